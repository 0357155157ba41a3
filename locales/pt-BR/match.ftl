match-title = Encaixe de Equações
match-spoken-blank = lado em branco
match-clue-name = { $clue }, na peça { $letter }

match-drawing-dealt = inicial
match-drawing-solved = resolvido

match-size = O tamanho deve ser de { $least } a { $most }, e não { $value }.
match-tile-count = Um tabuleiro { $size }×{ $size } precisa de { $needed } peças, e não de { $listed }.
match-in-edge = No campo “{ $field }” da peça em { $cell }, { CLAUSE($cause) }.
match-edge-shape = Um lado deve ser null, uma equação { "{a,b,c}" } ou { "{equation}" }, ou uma resposta { "{x}" }.

match-impossible = Nenhuma arrumação das peças faz todos os lados combinarem.
match-ambiguous = Mais de uma arrumação das peças faz todos os lados combinarem.

match-swap-off-board = Essa casa está fora do tabuleiro.
match-swap-same-tile = Uma troca exige duas peças diferentes.
match-jot-no-equation = Não há equação ali para anotar.
match-told-pin = Alfinete na peça { $letter }
match-told-jot = Nota na peça { $letter }

match-tile-at = peça { $letter }, agora na { $place }
match-side =
    { $side ->
        [up] em cima
        [right] à direita
        [down] embaixo
       *[left] à esquerda
    }
match-neighbour-place =
    { $side ->
        [up] acima
        [right] à direita
        [down] abaixo
       *[left] à esquerda
    }
match-need-answer =
    { $side ->
        [up] { $answer } em cima
        [right] { $answer } à direita
        [down] { $answer } embaixo
       *[left] { $answer } à esquerda
    }
match-need-equation =
    { $side ->
        [up] uma equação que dá { $answer } em cima
        [right] uma equação que dá { $answer } à direita
        [down] uma equação que dá { $answer } embaixo
       *[left] uma equação que dá { $answer } à esquerda
    }

match-look = Observe a casa da { $home }.
match-look-shaded = As peças sombreadas já estão no lugar certo.
match-look-question =
    { $count ->
        [0] Quais lados dela devem ficar em branco?
        [one] O que deve encostar na peça sombreada { $places }?
       *[other] O que deve encostar nas peças sombreadas { $places }?
    }
match-look-corner = Que peça não combina com nenhuma outra pelos lados que tem { $sides }?
match-take = Pegue a { $tile }.
match-edge-shows =
    { $side ->
        [up] O lado de cima mostra { $edge }.
        [right] O lado direito mostra { $edge }.
        [down] O lado de baixo mostra { $edge }.
       *[left] O lado esquerdo mostra { $edge }.
    }
match-unmatched =
    { $side ->
        [up] Nenhuma outra peça tem um lado de baixo que combine com isso.
        [right] Nenhuma outra peça tem um lado esquerdo que combine com isso.
        [down] Nenhuma outra peça tem um lado de cima que combine com isso.
       *[left] Nenhuma outra peça tem um lado direito que combine com isso.
    }
match-both-face-the-rim = Logo, dois lados dela precisam ficar na borda, e o lugar dela é na { $home }.
match-neighbour-shows =
    { $side ->
        [up] A peça de cima mostra { $edge }.
        [right] A peça da direita mostra { $edge }.
        [down] A peça de baixo mostra { $edge }.
       *[left] A peça da esquerda mostra { $edge }.
    }
match-only-tile =
    Das peças que falta colocar, só uma { $blanks ->
        [0] não tem lado em branco
       *[other] está em branco apenas { $sides }
    }{ $needs ->
        [0] : a { $tile }.
        [1] { " " }e tem { $first }: a { $tile }.
        [2] , tem { $first } e tem { $second }: a { $tile }.
        [3] , tem { $first }, tem { $second } e tem { $third }: a { $tile }.
       *[4] , tem { $first }, tem { $second }, tem { $third } e tem { $fourth }: a { $tile }.
    }
match-only-match = Das peças que falta colocar, só uma tem { $needs }: a { $tile }.
match-matches = Restam { $count } peças para testar: cada uma tem { $needs }.
match-tile-shows = Ela mostra { $edge }.
match-so-it-belongs = Logo, o lugar dela é na { $home }.
match-candidates =
    { $needs ->
        [0] Restam { $count } peças para testar: cada uma está em branco só na borda.
        [1] Restam { $count } peças para testar: cada uma está em branco só na borda e tem { $first }.
        [2] Restam { $count } peças para testar: cada uma está em branco só na borda, tem { $first } e tem { $second }.
        [3] Restam { $count } peças para testar: cada uma está em branco só na borda, tem { $first }, tem { $second } e tem { $third }.
       *[4] Restam { $count } peças para testar: cada uma está em branco só na borda, tem { $first }, tem { $second }, tem { $third } e tem { $fourth }.
    }
match-try =
    { $side ->
        [up] Teste a { $tile }. O lado de cima mostra { $edge }.
        [right] Teste a { $tile }. O lado direito mostra { $edge }.
        [down] Teste a { $tile }. O lado de baixo mostra { $edge }.
       *[left] Teste a { $tile }. O lado esquerdo mostra { $edge }.
    }
match-dead-end =
    { $side ->
        [up] Das peças que falta colocar, nenhuma combina com isso e também serve na casa de cima.
        [right] Das peças que falta colocar, nenhuma combina com isso e também serve na casa da direita.
        [down] Das peças que falta colocar, nenhuma combina com isso e também serve na casa de baixo.
       *[left] Das peças que falta colocar, nenhuma combina com isso e também serve na casa da esquerda.
    }
match-last-candidate = Sobra a { $tile }. O lugar dela é na { $home }.
match-stuck = O próximo passo é difícil demais para explicar, então esta dica só diz qual peça vai na casa da { $home }.
match-reveal = A casa da { $home } recebe a { $tile }. O computador descobriu isso conferindo todos os jeitos de colocar as peças.
