print-description = Jogos de lógica para imprimir, com o gabarito em páginas separadas.

print-operations = Operações
print-count = Quantidade, de 1 a { $most }
print-title = Título (opcional)
print-make = Criar atividades
print-another = Nova atividade
print-not-on-paper = Não dá para jogar { $mode } no papel.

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
print-left-out = { $count ->
        [one] Mais { $count } não pode ser jogado no papel e fica de fora.
       *[other] Mais { $count } não podem ser jogados no papel e ficam de fora.
    }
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
