cages-short-title = Gaiolas
cages-tagline = Preencha o quadrado e feche a conta de cada gaiola
cages-tier-easy = Gaiolas pequenas, com + e −
cages-tier-medium = Gaiolas maiores e ×; procure pares e algarismos presos
cages-tier-hard = As quatro operações; compare casas ou some linhas inteiras
cages-tier-expert = Gaiolas grandes, sem números dados; teste um e veja no que dá
cages-award-clean = sem erros { $xp }
cages-award-fast = abaixo da meta de tempo { $xp }
cages-hide-operators = Operações ocultas
cages-hide-operators-detail = A gaiola mostra só o resultado.

cages-rule-picture = Um quebra-cabeça 3 por 3 resolvido. A linha de cima é 1, 2, 3, e o 1 e o 2 estão na mesma gaiola, marcada com 3 mais.
cages-rule-lines = Cada linha e cada coluna tem cada algarismo uma só vez, de 1 até o tamanho do tabuleiro.
cages-rule-cages = Uma gaiola é um grupo de casas com contorno grosso. Os algarismos dela dão o resultado da pista: em <b>3+</b> somam 3, e em <b>6×</b> multiplicados dão 6.
cages-rule-pairs = <b>−</b> e <b>÷</b> usam dois algarismos, em qualquer ordem.
cages-rule-repeats = Um algarismo pode se repetir na gaiola, mas nunca na mesma linha ou coluna.
cages-rule-marks = Um algarismo circulado está repetido na linha ou coluna. Um riscado está errado.
cages-rule-hidden = Um número sem sinal no canto da gaiola esconde a operação: pode ser qualquer uma das quatro.
cages-rule-tools = <b>Combos</b> lista as combinações da gaiola, para você riscar. Com <b>Extras</b> você pode preencher as notas, selecionar várias casas para anotar em todas e somá-las, e guardar um marco.
cages-rule-keys = <kbd>Setas</kbd> movem · <kbd>1</kbd>–<kbd>9</kbd> preenchem · <kbd>Backspace</kbd> apaga · <kbd>P</kbd> lápis, ou <kbd>Shift</kbd> com um algarismo · <kbd>F</kbd> preenche as notas · <kbd>C</kbd> confere · <kbd>H</kbd> dá uma dica ou, com <kbd>Shift</kbd>, faz a jogada · <kbd>Ctrl</kbd>+<kbd>Z</kbd> desfaz · <kbd>N</kbd> vai à próxima casa vazia · <kbd>R</kbd>, <kbd>L</kbd> e <kbd>G</kbd> leem a linha, a coluna e a gaiola · <kbd>T</kbd> abre Extras · <kbd>Shift</kbd> com uma seta ou um clique seleciona, assim como <kbd>S</kbd> e depois <kbd>Espaço</kbd> · <kbd>K</kbd> cria um marco ou, com <kbd>Shift</kbd>, volta a ele

cages-pad = Algarismos
cages-fill-notes = { $ink ->
        [yes] Fixar
       *[no] Anotar
    }
cages-notes-filled = As casas sem notas agora mostram os algarismos que faltam tanto na linha quanto na coluna delas.
cages-notes-fitted = As casas sem notas agora mostram os algarismos que cabem na linha, na coluna e na gaiola delas.
cages-can-ink = Cada casa vazia tem uma só nota. “Fixar” as transforma em algarismos.
cages-inked-unsolved = As notas viraram algarismos, mas eles não são a solução.
cages-none-empty = Nenhuma casa está vazia.
cages-all-notes = Todas as notas.
cages-row-has = Esta linha já tem o { $digit }.
cages-column-has = Esta coluna já tem o { $digit }.
cages-clue-missed = Esta gaiola não dá { $clue }.
cages-clue-out-of-reach = Esta gaiola não pode mais dar { $clue }.
cages-not-the-solution = Esse algarismo ainda não quebra nenhuma regra, mas está errado.
cages-check-found = Conferido: { $count ->
        [one] { $count } algarismo errado
       *[other] { $count } algarismos errados
    }.

cages-workbench = Extras
cages-listing = Combos
cages-combinations-left = { $count ->
        [one] { $count } jeito
       *[other] { $count } jeitos
    }
cages-combinations = Combinações de { $clue }. As pressionadas ficam riscadas
cages-combinations-none = Não resta nenhuma combinação para esta gaiola.
cages-combinations-too-many = Esta gaiola é grande demais para listar.
cages-select = Seleção
cages-gathering = { $on ->
        [yes] Escolha casas para anotar em todas e somá-las.
       *[no] Seleção desativada.
    }
cages-selection-sum = { $count ->
        [0] { $count } casas
        [one] { $count } casa
       *[other] { $count } casas
    }: soma { $exact ->
        [yes] { $least }
       *[no] de { $least } a { $most }
    }.
cages-checkpoint = Marco
cages-return = Voltar
cages-checkpoint-set = Marco criado.
cages-checkpoint-returned = De volta ao marco{ $count ->
        [0] .
        [one] , com { $count } jogada desfeita.
       *[other] , com { $count } jogadas desfeitas.
    }
cages-no-checkpoint = Nenhum marco foi criado.

cages-cell = { $place }: { $contents }{ $repeated ->
        [yes] , repetido na linha ou coluna
       *[no] {""}
    }{ $wrong ->
        [yes] , errado
       *[no] {""}
    }. { $cage }{ $missed ->
        [yes] , pista não cumprida
       *[no] {""}
    }
cages-cell-in-cage = { $cell }. Também nela: { $others }
cages-cell-report = { CAPITAL($place) }: { $contents }.
cages-cell-given = Número dado
cages-cell-cage = Gaiola de { $cells ->
        [one] { $cells } casa
       *[other] { $cells } casas
    } a partir da { $start }, { $operation ->
       *[sum] soma
        [difference] diferença
        [product] produto
        [quotient] quociente
        [hidden] operação oculta, resultado
    } { $target }
cages-holds-nothing = vazia
cages-holds-digit = { $digit }
cages-holds-hinted = { $digit }, posto pela dica
cages-holds-notes = vazia, notas { $digits }
cages-holds-candidates = vazia, candidatos da dica { $digits }
cages-holds-struck = vazia, candidatos da dica { $digits }, descartados { $struck }

cages-row = Linha { $number }
cages-column = Coluna { $number }
cages-read-line = { $name }: { $cells }.
cages-read-open-line = { $name }: { $cells }. Falta pôr { $missing }.
cages-read-cage = { $cage }. { $cells }
cages-read-cell = { CAPITAL($place) }: { $entry }.
