chain-title = Reação em Cadeia

chain-drawing-start = início
chain-drawing-target = alvo
chain-drawing-taps = toques

chain-size = O tamanho deve ser de { $least } a { $most }, e não { $value }.
chain-columns = O número de colunas deve ser de { $least } a { $most }, e não { $value }.
chain-rows = O número de linhas deve ser de { $least } a { $most }, e não { $value }.
chain-cell-count =
    { $layer ->
        [start] O início deve listar { $needed } casas, e não { $listed }.
       *[target] O alvo deve listar { $needed } casas, e não { $listed }.
    }
chain-grains =
    { $layer ->
        [start] Na casa { $cell } do início, o número de grãos deve ser de { $least } a { $most }, e não { $value }.
       *[target] Na casa { $cell } do alvo, o número de grãos deve ser de { $least } a { $most }, e não { $value }.
    }

chain-unreachable = Nenhuma quantidade de toques chega ao alvo.
chain-draft-target-is-start = Falta terminar: o alvo é igual ao início.

chain-tap-off-board = Essa casa está fora do tabuleiro.
chain-no-taps-left = Os toques acabaram.

chain-look = Observe a casa da { $place }. Como ela pode ir de { $holds } para { $wanted }, que é o alvo?
chain-must-burst = A casa da { $place } tem { $holds }, e o alvo pede { $wanted }. Os toques só acrescentam grãos, então ela precisa estourar.
chain-others-burst =
    { $others ->
        [one] O mesmo vale para mais { $others } casa: ela já passou do alvo, ou vai passar quando as vizinhas estourarem.
       *[other] O mesmo vale para mais { $others } casas: elas já passaram do alvo, ou vão passar quando as vizinhas estourarem.
    }
chain-nothing-bursts = Nenhuma casa passou do alvo, então nada precisa estourar.
chain-count-grains =
    { $gains ->
        [0]
            { $loses ->
                [0] A casa da { $place } tem { $holds } e deve terminar com { $wanted }.
               *[other] A casa da { $place } tem { $holds }, perde { $loses } ao estourar e deve terminar com { $wanted }.
            }
       *[other]
            { $loses ->
                [0] A casa da { $place } tem { $holds }, ganha { $gains } quando as vizinhas estouram e deve terminar com { $wanted }.
               *[other] A casa da { $place } tem { $holds }, ganha { $gains } quando as vizinhas estouram, perde { $loses } ao estourar e deve terminar com { $wanted }.
            }
    }
chain-needs-taps = Logo, ela precisa de { $taps ->
        [one] { $taps } toque
       *[other] { $taps } toques
    }, e a ordem dos toques não importa.

chain-wrong-tap = A partir daqui, não dá mais para vencer. O erro foi o toque na { $place }.
chain-too-far = A partir daqui, o alvo está a { $distance ->
        [one] { $distance } toque
       *[other] { $distance } toques
    } de distância, e você só tem mais { $left }.
chain-unreachable-from-here = A partir daqui, não dá para chegar ao alvo, por mais toques que você dê.
chain-take-back = Recue { $back ->
        [one] { $back } toque
       *[other] { $back } toques
    }: o alvo fica a { $distance ->
        [one] { $distance } toque
       *[other] { $distance } toques
    } de distância, e você fica com { $left }.
