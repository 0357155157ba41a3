crossword-short-title = Cruzada
crossword-tagline = Descubra n e escreva-o algarismo por algarismo
crossword-tier-easy = 6 pistas, com respostas de 2 ou 3 algarismos
crossword-tier-medium = 8 pistas, com respostas de 3 ou 4 algarismos
crossword-tier-hard = 10 pistas, com respostas de até 5 algarismos
crossword-tier-expert = Uma grade cheia, com cerca de 40 pistas
crossword-award-clean = sem erros { $xp }
crossword-award-fast = abaixo da meta de tempo { $xp }
crossword-style = Estilo
crossword-style-equations = Equações
crossword-style-crossnumber = Números cruzados: quadrados, primos etc.
crossword-size-clues = { $clues ->
        [one] { $clues } pista
       *[other] { $clues } pistas
    }
crossword-size-up-to = Até { $size }
crossnumber-tier =
    { $tier ->
       *[easy] Cada pista e seus cruzamentos deixam um só número
        [medium] Anote até 4 números e vá descartando
        [hard] Anote até 10 números e vá descartando
        [expert] Anote até 24 números e vá descartando
    }

crossword-rule-picture = A Horizontal 1, 6 n mais 7 igual a 529, é 87. Ela compartilha o 7 com a Vertical 2, 2 n menos 1 igual a 149, que é 75.
crossword-rule-solve = Descubra o valor de <b>n</b> em cada pista e escreva um algarismo por casa. Nenhuma resposta começa com 0.
crossword-rule-crossnumber = Nos <b>números cruzados</b>, a pista diz algo sobre a resposta, como “um cubo perfeito” ou “o dobro da Vertical 3”. Vários números podem servir, e os cruzamentos decidem. <kbd>P</kbd> ou <kbd>Shift</kbd> com um algarismo faz uma nota.
crossword-rule-crossings = As casas de uma resposta formam uma entrada. Entradas que se cruzam têm um algarismo em comum, então cada resposta ajuda na seguinte.
crossword-rule-choose = Toque em uma casa ou em uma pista para escolher uma entrada. Onde duas entradas se cruzam, toque de novo para trocar entre Horizontal e Vertical.
crossword-rule-mistakes = Um algarismo errado fica riscado e conta como um erro. A Dica explica uma pista para você, passo a passo.
crossword-rule-keys = <kbd>Setas</kbd> movem · <kbd>0</kbd>–<kbd>9</kbd> preenchem · <kbd>Backspace</kbd> volta · <kbd>Espaço</kbd> muda a direção · <kbd>Enter</kbd> vai à próxima pista ou, com <kbd>Shift</kbd>, à anterior · <kbd>C</kbd> confere · <kbd>H</kbd> dá uma dica ou, com <kbd>Shift</kbd>, faz a jogada · <kbd>Ctrl</kbd>+<kbd>Z</kbd> desfaz

crossword-clues = Pistas
crossword-previous-clue = Pista anterior
crossword-next-clue = Próxima pista
crossword-does-not-fit = Esse { $digit } não serve na { $entry }.
crossword-check-found = Conferido: { $count ->
        [one] { $count } algarismo errado
       *[other] { $count } algarismos errados
    }.

crossword-clue = { $entry }: { $clue }
crossword-clue-filled = { $entry }: { $clue }, preenchida
crossword-cell = { $wrong ->
        [yes] { $contents }, errado. { $clue }
       *[no] { $contents }. { $clue }
    }
crossword-crossing = { $wrong ->
        [yes] { $contents }, errado. { $clue }. Cruza a { $other }
       *[no] { $contents }. { $clue }. Cruza a { $other }
    }
crossword-cell-report = { CAPITAL($contents) }.
crossword-holds-digit = { $entry }, algarismo { $place } de { $length }: { $digit }
crossword-holds-nothing = { $entry }, algarismo { $place } de { $length }: vazio
crossword-holds-notes = { $entry }, algarismo { $place } de { $length }: vazio, notas { $notes }
