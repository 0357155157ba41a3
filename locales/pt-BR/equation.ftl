equation-no-unknown = O campo “a” não pode ser 0, senão a equação fica sem incógnita.
equation-too-many-digits = O campo “{ $name }” deve ter no máximo 15 algarismos, e { $number } tem mais.

equation-fields = Uma pista deve ter ou “a”, “b” e “c”, ou “equation”.

equation-stray = A equação contém “{ $stray }”, que não é um número, uma letra nem um sinal que ela possa usar.
equation-two-letters = A equação tem duas letras, { $one } e { $other }, mas só pode ter uma incógnita.
equation-no-letter = A equação não tem nenhuma letra como incógnita.
equation-unclear-comma = A vírgula pode indicar milhares ou decimais; retire-a ou use um ponto como separador decimal.
equation-equals-signs = A equação precisa de exatamente um sinal de igual.
equation-brackets = Os parênteses da equação não formam pares.
equation-malformed = Falta um número ou um sinal em algum ponto da equação.
equation-not-linear = A equação não é do 1º grau: ela multiplica a incógnita por si mesma ou divide por ela.
equation-divides-by-zero = A equação divide por zero.
equation-no-answer = A equação não tem solução: nenhum número torna os dois membros iguais.
equation-every-answer = A equação não tem solução única: qualquer número torna os dois membros iguais.
equation-not-whole = A equação não tem solução inteira: ela dá { $answer }.
equation-too-large = A equação precisa de um número com mais de 15 algarismos.
equation-too-long = A equação passa do limite de { $most } caracteres, sem contar os espaços.

list-too-long = A lista passa do limite de { $most } KiB, então o rascunho continua como estava.
list-unreadable = Linha { $line }, “{ $text }”: { CLAUSE($cause) }.
list-not-positive = Linha { $line }: a resposta é { $answer }, mas as respostas de uma cruzada são 1 ou mais.
list-too-many = A linha { $line } está sobrando: um tabuleiro comporta { $most } equações.
list-too-few = { $count ->
        [0] Digite ou cole suas equações, uma por linha. O menor tabuleiro precisa de { $missing }.
       *[other] Você tem { $count }, e o tabuleiro precisa de mais { $missing }. Acrescente o que falta ou complete com um assunto.
    }
list-ambiguous = A linha { $line } torna o tabuleiro ambíguo: { $count } linhas têm a resposta { $answer }, e nenhuma das montagens testadas tem uma só solução. Mude algumas delas.
list-no-room = A linha { $line } não coube nem na maior grade. Retire algumas linhas ou use respostas mais curtas.
list-not-laid-out = As equações ainda não foram montadas no tabuleiro.
list-laid-out-before = Este tabuleiro foi feito antes, e as equações dele não são as da lista. Mude a lista ou monte de novo.
list-skipped =
    { $kind ->
        [heading] Título, não usado
        [remark] Comentário, não usado
        [answer] Resposta, não usada
       *[layout] Formatação, não usada
    }

question-no-equation = Isto não é uma equação para resolver nem uma conta para fazer. Se for um título, ponha # na frente.
question-several = Esta linha tem mais de uma questão. Escreva cada uma em sua própria linha.
question-disagrees = A linha diz que a resposta é { $stated }, mas a equação dá { $answer }.
question-latex = O comando LaTeX { $command } não pode ser usado em uma equação aqui.
question-unclear-label = Não está claro se “{ $label }” é uma numeração ou parte da equação. Retire a numeração ou ponha na frente uma como “1)”.
question-unclear-dash = Não está claro se o traço é um marcador ou um sinal de menos. Retire o marcador ou o espaço depois do sinal de menos.
question-unclear-score = Não está claro se “{ $score }” é o valor da questão ou um número para multiplicar. Retire-o ou ponha × antes dele.
question-unclear-stroke = Não está claro se “{ $score }” é o valor da questão ou uma divisão. Retire-o ou retire o espaço antes dele.
question-unclear-answer = Não está claro se { $number } é a resposta ou parte da questão. Ponha um ponto e vírgula antes de uma resposta ou retire os espaços em volta do sinal.
question-unclear-page = Não está claro se “{ $number }” é um número de página ou uma divisão. Retire-o ou escreva-o com ÷.
question-unclear-number = Não está claro se { $number } tem milhares ou decimais. Escreva os milhares sem sinal entre os algarismos ou escreva uma fração.
question-unclear-columns = Não está claro se a vírgula está dentro de um número ou entre duas colunas. Separe as colunas com ponto e vírgula ou escreva o número com ponto.
question-unclear-word = Não está claro se “{ $word }” faz parte da equação. Escreva a equação só com sinais e ponha dois-pontos depois das palavras que vêm antes dela.

question-read = Linha { $line }: { $question } dá { $answer }
question-skipped = Linha { $line }, “{ $text }”: { $why }
question-list-too-long = A lista passa do limite de { $most } MiB.

topic = Assunto
topic-usual = O de sempre
topic-name =
    { $topic ->
        [tables] Tabuada
        [one-step] Um passo
        [two-step] Dois passos
        [brackets] Parênteses
        [both-sides] Incógnita nos dois membros
        [fractions] Frações
       *[mixed] Misto
    }
topic-negatives = Números negativos

sign-plus = mais
sign-minus = menos
sign-negative = menos
sign-times = vezes
sign-divided-by = dividido por
sign-equals = igual a
sign-open-bracket = abre parêntese
sign-close-bracket = fecha parêntese
equation-spoken-fraction =
    { $plain ->
        [yes] { $over } sobre { $under }
       *[no] fração, { $over }, sobre { $under }, fim da fração
    }

equation-work-out = Faça a conta: { $result }.
equation-multiply = Multiplique os dois membros por { $number }: { $result }.
equation-expand = Elimine os parênteses: { $result }.
equation-collect = Junte os termos semelhantes: { $result }.
equation-swap = Troque os membros de lugar: { $result }.
equation-add = Some { $number } aos dois membros: { $result }.
equation-subtract = Subtraia { $number } dos dois membros: { $result }.
equation-divide = Divida os dois membros por { $number }: { $result }.
equation-solve = Resolvendo, temos { $result }.
