print-description = Jogos de lógica para imprimir, com o gabarito em páginas separadas.

print-operations = Operações
print-count = Quantidade, de 1 a { $most }
print-title = Título (opcional)
print-make = Criar atividades
print-another = Nova atividade

print-per-page = Tabuleiros por página
print-language = Idioma da folha
print-paper = Papel
print-paper-a4 = A4
print-paper-letter = Carta
print-summary = { $count ->
        [0] { $count } tabuleiros
        [one] { $count } tabuleiro
       *[other] { $count } tabuleiros
    } e, depois, o gabarito em páginas separadas.
print-no-answers = { $count ->
        [0] { $count } tabuleiros
        [one] { $count } tabuleiro
       *[other] { $count } tabuleiros
    }. Quem criou o pacote pode imprimir o gabarito.
print-some-answers = Os tabuleiros do pacote de outra pessoa ficam sem gabarito aqui.
print-with-answers = Incluir o gabarito
print-with-answers-detail = Só para professores.
print-no-code = Algumas folhas estão sem código QR, porque os tabuleiros não cabem em um. Tente menos tabuleiros por página.
print-not-kept = Para receber as entregas desta folha, guarde o endereço dela e abra-o de novo mais tarde.
print-open-pack = Abrir como pacote
print-no-answer = O gabarito fica de fora até você resolver o tabuleiro.

print-name = Nome
print-date = Data
print-answers = { $title }: gabarito
print-task-cages = Escreva os números de 1 a { $size } uma vez em cada linha e coluna, de modo que cada gaiola dê o resultado da pista.
print-task-hidden-operators = Escreva os números de 1 a { $size } uma vez em cada linha e coluna. Cada gaiola dá seu resultado com +, −, × ou ÷; − e ÷ usam duas casas.
print-task-crossnumber = Escreva um algarismo em cada casa, de modo que cada resposta cumpra sua pista. Nenhuma resposta começa com 0.
print-task-match = Recorte as peças. Sem girar as letras, monte um quadrado em que cada equação encoste na sua resposta.
print-task-crossword = Descubra o valor de n em cada equação e escreva seus algarismos na grade.
print-task-chain = Cada casa mostra seus grãos e depois seu alvo. Um toque acrescenta um grão. Com 4, ela estoura: vai um grão para cada lado, ou para fora do tabuleiro. Escreva quantas vezes tocar em cada casa. O total está embaixo.
print-task-circuit = Ligue cada letra ao seu par pelas linhas e colunas, um fio de cada vez. Os fios não se cruzam nem atravessam blocos cinza. Cada passo leva um pulso, e passar para o próximo fio também. Tente terminar nos pulsos indicados embaixo.
print-task-hazards = A seta vai e volta pela sua trilha, uma casa por pulso. O anel mostra os pulsos em sentido horário a partir do alto, sem parar, e fica ligado nos pretos. Um fio inacabado nunca pode tocar uma seta nem um anel ligado. Você pode esperar antes do primeiro passo de um fio.
print-task-of = { $numbers }: { $task }
print-taps = Toques: { $taps }
print-par = Pulsos: { $ticks }
print-key-chain = { chain-title }: cada número indica os toques na sua casa, em qualquer ordem.
print-key-circuit = { circuit-title }: trace os fios na ordem indicada embaixo, cada um a partir da ponta preta. A+2 espera antes 2 pulsos.
