circuit-title = Circuito
circuit-pair-name =
    { $pair ->
       *[0] Círculo
        [1] Triângulo
        [2] Quadrado
        [3] Estrela
        [4] Cruz
        [5] Losango
        [6] Coração
        [7] Lua
        [8] Barras
        [9] Ampulheta
        [10] Arco
        [11] Gota
    }
circuit-medal =
    { $medal ->
        [gold] Ouro
        [silver] Prata
       *[bronze] Bronze
    }

circuit-foul-solved = O quebra-cabeça já está resolvido.
circuit-foul-already-begun = A corrida já começou.
circuit-foul-not-begun = A corrida ainda não começou.
circuit-foul-no-such-pair = O tabuleiro não tem esse par.
circuit-foul-locked = Este fio está fixado.
circuit-foul-nothing-to-erase = Não há nada para apagar.
circuit-foul-under-way = A corrente já saiu deste terminal.
circuit-foul-longest-delay = O atraso já está no máximo.
circuit-foul-clock-waits = O relógio espera a primeira casa planejada.
circuit-foul-run-too-long = A corrida já durou demais; reinicie-a.
circuit-foul-crosses-itself = Um fio não pode cruzar a si mesmo.
circuit-foul-component-in-the-way = Há um componente no caminho.
circuit-foul-terminal-in-the-way = Há um terminal de outro par no caminho.
circuit-foul-wire-in-the-way = Há outro fio no caminho.
circuit-foul-already-planned = Este fio já chega ao terminal.
circuit-foul-edge = Essa é a borda do tabuleiro.
circuit-foul-wait-outside-practice = Só dá para usar Esperar no treino.
circuit-foul-route-off-terminal = Uma rota começa em um terminal.
circuit-foul-no-safe-timing = Não há momento seguro para essa rota.

circuit-stretch =
    { $way ->
        [up] { $steps } para cima
        [right] { $steps } para a direita
        [down] { $steps } para baixo
       *[left] { $steps } para a esquerda
    }
circuit-hint-next = Agora trace o fio { $pair }, a partir da { $from }.
circuit-hint-way = O fio { $pair } segue { $directions }. { $steps ->
        [one] É { $steps } passo
       *[other] São { $steps } passos
    }, { $detour ->
        [0] o caminho mais curto possível
       *[other] { $detour } a mais do que indo direto
    }. Ainda dá para completar o resto do tabuleiro.
circuit-hint-par =
    { $delay ->
        [0] Comece o par { $pair } na { $from }: siga { $directions } até a { $to }.
        [one] Comece o par { $pair } na { $from }: espere { $delay } pulso até o caminho ficar livre e siga { $directions } até a { $to }.
       *[other] Comece o par { $pair } na { $from }: espere { $delay } pulsos até o caminho ficar livre e siga { $directions } até a { $to }.
    } O fio se fixa no pulso { $tick }.

circuit-flaw-unroutable = Não há como ligar todos os pares.
circuit-flaw-unschedulable = Os pares podem ser ligados, mas não há momento seguro para isso.
circuit-sealed =
    { $alone ->
        [yes] A partir daqui, não dá para terminar: o par { $pair } ficou sem passagem.
       *[no] A partir daqui, não dá para terminar: o fio { $pair } não consegue passar sem fechar o caminho de outro par.
    } Reinicie para tentar outro caminho.

circuit-replay-foul = A corrida não pode ser reproduzida neste tabuleiro: { CLAUSE($cause) }.
circuit-replay-unfinished = A corrida não completa este tabuleiro.
circuit-replay-practice = Uma corrida de treino não tem tempo para disputar.
circuit-replay-moves = Uma corrida compartilhada tem no máximo { $most } jogadas.
circuit-replay-characters = Uma corrida compartilhada tem no máximo { $most } caracteres.
circuit-replay-damaged = A corrida está danificada: { CLAUSE($cause) }.
circuit-replay-unknown-move = A corrida está danificada: contém uma jogada que não existe em Circuito.

circuit-unfit = Fora dos limites: { CLAUSE($cause) }.
circuit-error-side = Cada lado de um tabuleiro de Circuito deve ter de { $least } a { $most } casas, e não { $value }.
circuit-error-pairs = O número de pares deve ser de { $least } a { $most }, e não { $value }.
circuit-error-sparks = O número de faíscas deve ser de { $least } a { $most }, e não { $value }.
circuit-error-gates = O número de portões deve ser de { $least } a { $most }, e não { $value }.
circuit-error-cycle = O ciclo dos perigos deve ter no máximo { $most } pulsos, e não { $value }.
circuit-error-outside =
    { $part ->
        [terminal] Um terminal
        [component] Um componente
        [spark] Uma faísca
       *[gate] Um portão
    } em { $cell } está fora do tabuleiro { $cols }×{ $rows }.
circuit-error-overlap =
    { $part ->
        [terminal] Um terminal
        [component] Um componente
        [spark] Uma faísca
       *[gate] Um portão
    } em { $cell } se sobrepõe a { $other ->
        [terminal] um terminal
       *[component] um componente
    }.
circuit-error-spark-length = A trilha de uma faísca deve ter de { $least } a { $most } casas, e não { $value }.
circuit-error-spark-phase = A fase desta faísca deve ser de { $least } a { $most }, e não { $value }.
circuit-error-repeated-waypoint = Uma faísca repete o ponto de passagem { $cell }.
circuit-error-out-of-line = Os pontos de passagem { $from } e { $to } de uma faísca não estão na mesma linha nem na mesma coluna.
circuit-error-spark-crosses = A trilha de uma faísca passa duas vezes por { $cell }.
circuit-error-spark-leaves = A trilha de uma faísca sai do tabuleiro.
circuit-error-gate-period = O período de um portão deve ser de { $least } a { $most }, e não { $value }.
circuit-error-gate-on = Este portão deve ficar ligado de { $least } a { $most } pulsos, e não { $value }.
circuit-error-gate-phase = A fase deste portão deve ser de { $least } a { $most }, e não { $value }.
circuit-error-endless-size = No modo sem fim de Circuito, o tamanho do tabuleiro deve ser de { $least } a { $most }, e não { $value }.

circuit-numberlink-stray = “{ $text }”, na linha { $row }, não é letra, número nem ponto.
circuit-numberlink-ragged = A linha { $row } tem { $cells ->
        [0] { $cells } casas
        [one] { $cells } casa
       *[other] { $cells } casas
    }, mas a linha 1 tem { $first }.
circuit-numberlink-size = A grade é { $cols }×{ $rows }, mas a linha de tamanho diz { $width }×{ $height }.
circuit-numberlink-unpaired =
    { $times ->
        [1] “{ $label }” aparece só uma vez, mas um par tem duas pontas.
       *[other] “{ $label }” aparece { $times } vezes, mas um par tem duas pontas.
    }

circuit-numberlink-last-column = Todas as linhas terminam em separador, então a grade pode ser { $fewer }×{ $rows }, ou { $cols }×{ $rows } com a última coluna vazia; escreva “{ $fewer } { $rows }” ou “{ $cols } { $rows }” em uma linha acima dela.
circuit-numberlink-row-by-caption = A linha vazia junto ao título ou à nota da grade pode ser um espaço ou parte da grade; escreva “{ $cols } { $fewer }” ou “{ $cols } { $rows }” em uma linha acima da grade.
circuit-numberlink-size-or-row = A primeira linha pode ser o tamanho da grade ou dois terminais; escreva o tamanho em uma só célula acima da grade, como em “{ $cols } { $rows }”.
circuit-numberlink-empty-fields = A grade tem campos marcados e vazios, e os vazios podem ser casas ou só espaçamento; escreva a largura e a altura em uma linha acima dela.

circuit-numberlink-not-a-pair = “{ $line }” não indica as duas pontas de um par, como em “(0, 0) (2, 0)”.
circuit-numberlink-pair-count = A lista tem { $found ->
        [0] { $found } pares
        [one] { $found } par
       *[other] { $found } pares
    }, mas a primeira linha diz { $stated }.
circuit-numberlink-no-size-line = Uma lista de pares precisa de uma primeira linha com a largura, a altura e o número de pares.
circuit-numberlink-other-genre = Esta URL do puzz.link é de um quebra-cabeça “{ $genre }”, e só é possível abrir Numberlink (“numlin”).
circuit-numberlink-url-size = A URL do puzz.link não tem largura e altura depois de “numlin”.
circuit-numberlink-url-stray = “{ $symbol }” não pode aparecer na URL do puzz.link de um tabuleiro de Numberlink.
circuit-numberlink-url-cells = O tabuleiro tem { $wanted } casas, mas a URL do puzz.link descreve { $found }, então ela está danificada ou cortada.
