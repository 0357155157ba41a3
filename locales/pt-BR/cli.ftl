cli-complaint = gridproof: { CLAUSE($cause) }
cli-on-line = Linha { $line }: { CLAUSE($cause) }.
cli-no-board = A entrada não contém nenhum tabuleiro.
cli-no-operators = O jogo { $mode } não tem operações para ocultar; só Gaiolas Numéricas tem.
cli-no-operations = { $mode } não tem operações para escolher; só { cages-title } tem.
cli-no-styles = O jogo { $mode } não tem estilos; só Cruzada Numérica tem.
cli-topic-needs-equations = Um assunto é um tipo de equação, e os números cruzados não têm equações.
cli-no-topics = Só match e crossword aceitam um assunto, e este jogo é { $mode }.
cli-no-hand-in-yet = gridproof: a entrada está vazia, então a tabela não tem linhas

cli-unreadable = Não é possível ler { $name }: { $detail }.
cli-unwritable = Não é possível gravar a saída: { $detail }.
cli-unwritable-file = Não foi possível gravar { $name }: { $detail }.

cli-standard-input = a entrada padrão
cli-too-large = gridproof: { $name } passa do limite de { $most } MiB

cli-heading = { $mode }, linha { $line }: { CLAUSE($outcome) }
cli-solved = Resolvido.
cli-solved-in = Resolvido em { $count ->
        [0] { $count } passos
        [one] { $count } passo
       *[other] { $count } passos
    }.
cli-unknown = Indeterminado; { CLAUSE($cause) }.

cli-too-many-boards = O máximo de tabuleiros desenhados de uma vez é { $most }, não { $count }.
cli-not-a-font = O arquivo { $name } não é uma fonte TrueType nem OpenType.
cli-no-font = Nenhuma fonte deste computador imprime “{ $letter }” ({ $code }). Instale uma que imprima, como Noto Sans CJK para japonês e chinês, ou indique o arquivo dela com --font.
cli-stale-files = gridproof: a pasta ainda tem imagens de uma execução anterior, { $count } ao todo, a começar por { $name }
cli-fewer-to-a-page = gridproof: algumas páginas têm menos de { $most } tabuleiros, para a letra não ficar abaixo de { $points } pt
cli-book-title = Desafios de lógica
cli-book-count = { $count ->
        [0] { $count } desafios
        [one] { $count } desafio
       *[other] { $count } desafios
    }
cli-book-caption = { $game } · { $grade }
cli-beyond-expert = Além de Perito
cli-book-answers = Respostas
cli-book-answers-on = Respostas na página { $page }
cli-rules-cages = Os algarismos de uma gaiola, que tem contorno grosso, dão o resultado da pista: em 3+ somam 3, e em 6× multiplicados dão 6. Os sinais − e ÷ usam dois algarismos, em qualquer ordem. { cages-rule-repeats }
cli-rules-match = Recorte as peças de uma cópia, ou escreva as letras delas em uma grade à parte.
