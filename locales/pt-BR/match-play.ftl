match-short-title = Encaixe
match-tagline = Troque as peças até cada equação achar sua resposta
match-tier-easy = Números pequenos, e nenhuma resposta se repete
match-tier-medium = As respostas se repetem: um lado pode combinar com várias peças
match-tier-hard = Poucas respostas diferentes, e múltiplos negativos de x
match-tier-expert = Sem lados em branco para começar, e é preciso pensar à frente
match-award-clean = sem erros { $xp }
match-award-fast = abaixo da meta de tempo { $xp }

match-rule-picture = Duas peças, uma acima da outra. O lado de baixo da primeira diz 4 x mais 9 igual a 5, e o lado de cima da segunda diz x igual a menos 1.
match-rule-goal = Arrume as peças de modo que, onde duas se encostam, uma equação fique de frente para sua resposta. Só uma arrumação funciona.
match-rule-swap = Escolha duas peças, ou arraste uma sobre a outra, para trocá-las. Se o tabuleiro não couber na tela, deslize-o, e segure uma peça para arrastá-la.
match-rule-rim = As peças nunca giram. Um lado em branco fica na borda, virado para fora do tabuleiro. No Perito não há lados em branco, e os da borda não precisam combinar com nada.
match-rule-notes = Para anotar uma resposta, escolha uma peça e toque em uma das equações dela, acima dos botões. Fixe uma peça de que você tem certeza, e ela não poderá ser trocada. Ninguém confere o que você anota ou fixa.
match-rule-check = Aperte Checar para ver quais lados combinam. Cada um ganha um sinal de certo ou um X. Se aparecer algum X, conta como um só erro.
match-rule-hint = A Dica mostra o lugar de uma peça e explica por quê.
match-rule-keys = <kbd>Setas</kbd> movem · <kbd>Enter</kbd> ou <kbd>Espaço</kbd> escolhe · <kbd>Esc</kbd> solta · <kbd>J</kbd> anota ou passa à próxima equação · <kbd>P</kbd> fixa · <kbd>Z</kbd> afasta ou aproxima · <kbd>C</kbd> confere · <kbd>H</kbd> dá uma dica ou, com <kbd>Shift</kbd>, faz a jogada · <kbd>Ctrl</kbd>+<kbd>Z</kbd> desfaz · <kbd>R</kbd> lê uma peça e diz quais lados combinam

match-how-to-swap = Escolha duas peças, ou arraste uma sobre a outra, para trocá-las.
match-how-to-pan = Escolha duas peças para trocá-las. Deslize o tabuleiro para ver o resto.
match-pin = Fixar
match-whole = Afastar
match-stays-pinned = A peça { $letter } está fixada. Solte-a para movê-la.
match-now-pinned = { $pinned ->
        [yes] A peça { $letter } está fixada.
       *[no] A peça { $letter } não está fixada.
    }
match-jot-ask = Anotar a resposta de { $equation }
match-jot-done = Pronto
match-picked = Peça { $letter } escolhida. Escolha outra para trocar.
match-put-down = Você soltou a peça { $letter }.
match-now-at = A peça { $letter } está na { $place }.
match-now-home = A peça { $letter } agora está no lugar certo, na { $place }.
match-check-found = Conferido: { $count ->
        [one] { $count } lado errado
       *[other] { $count } lados errados
    }.

match-cell = { $place }: peça { $letter }{ $pinned ->
        [yes] , fixada
       *[no] {""}
    }. em cima: { $top }. à direita: { $right }. embaixo: { $bottom }. à esquerda: { $left }
match-cell-jot = { $edge }, com a nota { $answer }
match-cell-edge = { $verdict ->
        [correct] { $edge }, certo
        [wrong] { $edge }, errado
       *[unchecked] { $edge }
    }

match-read-tile = Peça { $letter }. { $edges }
match-read-edge = { $side ->
       *[top] Em cima
        [right] À direita
        [bottom] Embaixo
        [left] À esquerda
    }: { $edge }, { $meeting }.
match-read-facing = { $fits ->
        [yes] combina com { $other }
       *[no] não combina com { $other }
    }
match-read-decoy = dá para a borda
match-read-rim = { $fits ->
        [yes] combina com a borda
       *[no] não combina com a borda
    }
