chain-title = Reacción en cadena

chain-drawing-start = inicio
chain-drawing-target = meta
chain-drawing-taps = toques

chain-size = El tamaño debe ser de { $least } a { $most }, no { $value }.
chain-columns = El número de columnas debe ser de { $least } a { $most }, no { $value }.
chain-rows = El número de filas debe ser de { $least } a { $most }, no { $value }.
chain-cell-count =
    { $layer ->
        [start] El inicio debe tener { $needed } casillas, no { $listed }.
       *[target] La meta debe tener { $needed } casillas, no { $listed }.
    }
chain-grains =
    { $layer ->
        [start] En la casilla { $cell } del inicio debe haber de { $least } a { $most } granos, no { $value }.
       *[target] En la casilla { $cell } de la meta debe haber de { $least } a { $most } granos, no { $value }.
    }

chain-unreachable = Ninguna cantidad de toques permite llegar a la meta.
chain-draft-target-is-start = Sin terminar: la meta es igual al inicio.

chain-tap-off-board = Esa casilla está fuera del tablero.
chain-no-taps-left = No quedan toques.

chain-look = Mira la { $place }. ¿Cómo puede pasar de { $holds } a { $wanted }, que es su meta?
chain-must-burst = La casilla de la { $place } tiene { $holds } y la meta pide { $wanted }. Los toques solo añaden granos, así que tiene que estallar.
chain-others-burst =
    { $others ->
        [one] También tiene que estallar { $others } casilla más: ya supera su meta, o la superará cuando estallen las de al lado.
       *[other] También tienen que estallar otras { $others } casillas: ya superan su meta, o la superarán cuando estallen las de al lado.
    }
chain-nothing-bursts = Ninguna casilla supera su meta, así que no hace falta ningún estallido.
chain-count-grains =
    { $gains ->
        [0]
            { $loses ->
                [0] La casilla de la { $place } tiene { $holds } y debe terminar con { $wanted }.
               *[other] La casilla de la { $place } tiene { $holds }, pierde { $loses } al estallar y debe terminar con { $wanted }.
            }
       *[other]
            { $loses ->
                [0] La casilla de la { $place } tiene { $holds }, gana { $gains } cuando estallan las de al lado y debe terminar con { $wanted }.
               *[other] La casilla de la { $place } tiene { $holds }, gana { $gains } cuando estallan las de al lado, pierde { $loses } al estallar y debe terminar con { $wanted }.
            }
    }
chain-needs-taps = Por tanto, necesita { $taps ->
        [one] { $taps } toque
       *[other] { $taps } toques
    }, y el orden de los toques da igual.

chain-wrong-tap = Desde aquí ya no puedes ganar. El error fue el toque en la { $place }.
chain-too-far = Desde aquí, la meta está a { $distance ->
        [one] { $distance } toque
       *[other] { $distance } toques
    }, y te { $left ->
        [one] queda { $left }
       *[other] quedan { $left }
    }.
chain-unreachable-from-here = Desde aquí no se puede llegar a la meta, por muchos toques que des.
chain-take-back = Retrocede { $back ->
        [one] { $back } toque
       *[other] { $back } toques
    }: así la meta estará a { $distance ->
        [one] { $distance } toque
       *[other] { $distance } toques
    }, y te { $left ->
        [one] quedará { $left }
       *[other] quedarán { $left }
    }.
