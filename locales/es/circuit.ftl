circuit-title = Circuito
circuit-pair-name =
    { $pair ->
       *[0] Círculo
        [1] Triángulo
        [2] Cuadrado
        [3] Estrella
        [4] Cruz
        [5] Rombo
        [6] Corazón
        [7] Luna
        [8] Barras
        [9] Reloj de arena
        [10] Arco
        [11] Gota
    }
circuit-medal =
    { $medal ->
        [gold] Oro
        [silver] Plata
       *[bronze] Bronce
    }

circuit-foul-solved = El rompecabezas ya está resuelto.
circuit-foul-already-begun = El intento ya empezó.
circuit-foul-not-begun = El intento aún no ha empezado.
circuit-foul-no-such-pair = El tablero no tiene esa pareja.
circuit-foul-locked = Este cable está fijo.
circuit-foul-nothing-to-erase = No hay nada que borrar.
circuit-foul-under-way = La corriente ya salió de este terminal.
circuit-foul-longest-delay = El retardo ya está al máximo.
circuit-foul-clock-waits = El reloj espera a la primera casilla planeada.
circuit-foul-run-too-long = El intento ya dura demasiado; reinícialo.
circuit-foul-crosses-itself = Un cable no puede cruzarse consigo mismo.
circuit-foul-component-in-the-way = Hay un componente en medio.
circuit-foul-terminal-in-the-way = Hay un terminal de otra pareja en medio.
circuit-foul-wire-in-the-way = Hay otro cable en medio.
circuit-foul-already-planned = Este cable ya llega a su terminal.
circuit-foul-edge = Ese es el borde del tablero.
circuit-foul-wait-outside-practice = Solo se puede usar Esperar en la práctica.
circuit-foul-route-off-terminal = Una ruta empieza en un terminal.
circuit-foul-no-safe-timing = No hay ningún momento seguro para esa ruta.

circuit-stretch =
    { $way ->
        [up] { $steps } hacia arriba
        [right] { $steps } a la derecha
        [down] { $steps } hacia abajo
       *[left] { $steps } a la izquierda
    }
circuit-hint-next = Ahora traza el cable { $pair }, desde la { $from }.
circuit-hint-way = El cable { $pair } va { $directions }. { $steps ->
        [one] Es { $steps } paso
       *[other] Son { $steps } pasos
    }, { $detour ->
        [0] lo más corto posible
       *[other] { $detour } más que si fuera directo
    }. Aún se puede terminar el resto del tablero.
circuit-hint-par =
    { $delay ->
        [0] Empieza la pareja { $pair } en la { $from }: avanza { $directions } hasta la { $to }.
        [one] Empieza la pareja { $pair } en la { $from }: espera { $delay } pulso a que el camino quede libre y luego avanza { $directions } hasta la { $to }.
       *[other] Empieza la pareja { $pair } en la { $from }: espera { $delay } pulsos a que el camino quede libre y luego avanza { $directions } hasta la { $to }.
    } El cable queda fijo en el pulso { $tick }.

circuit-flaw-unroutable = No hay forma de unir todas las parejas.
circuit-flaw-unschedulable = Las parejas se pueden unir, pero ninguna combinación de tiempos es segura.
circuit-sealed =
    { $alone ->
        [yes] Desde aquí no puedes terminar: la pareja { $pair } se quedó sin paso.
       *[no] Desde aquí no puedes terminar: la pareja { $pair } no puede pasar sin cerrarle el paso a otra.
    } Reinicia para probar de otra forma.

circuit-replay-foul = El intento no se puede reproducir en este tablero: { CLAUSE($cause) }.
circuit-replay-unfinished = El intento no termina este tablero.
circuit-replay-practice = Un intento de práctica no tiene un tiempo contra el que competir.
circuit-replay-moves = Un intento compartido tiene como máximo { $most } jugadas.
circuit-replay-characters = Un intento compartido tiene como máximo { $most } caracteres.
circuit-replay-damaged = El intento está dañado: { CLAUSE($cause) }.
circuit-replay-unknown-move = El intento está dañado: contiene una jugada que no existe en Circuito.

circuit-unfit = Fuera de los límites: { CLAUSE($cause) }.
circuit-error-side = Cada lado de un tablero de Circuito debe tener de { $least } a { $most } casillas, no { $value }.
circuit-error-pairs = El número de parejas debe ser de { $least } a { $most }, no { $value }.
circuit-error-sparks = El número de chispas debe ser de { $least } a { $most }, no { $value }.
circuit-error-gates = El número de puertas debe ser de { $least } a { $most }, no { $value }.
circuit-error-cycle = El ciclo de los peligros debe durar como máximo { $most } pulsos, no { $value }.
circuit-error-outside =
    { $part ->
        [terminal] Un terminal
        [component] Un componente
        [spark] Una chispa
       *[gate] Una puerta
    } en { $cell } está fuera del tablero de { $cols }×{ $rows }.
circuit-error-overlap =
    { $part ->
        [terminal] Un terminal
        [component] Un componente
        [spark] Una chispa
       *[gate] Una puerta
    } en { $cell } se superpone a { $other ->
        [terminal] un terminal
       *[component] un componente
    }.
circuit-error-spark-length = El recorrido de una chispa debe tener de { $least } a { $most } casillas, no { $value }.
circuit-error-spark-phase = La fase de esta chispa debe ser de { $least } a { $most }, no { $value }.
circuit-error-repeated-waypoint = Una chispa repite su punto de paso { $cell }.
circuit-error-out-of-line = Los puntos de paso { $from } y { $to } de una chispa no están en la misma fila ni en la misma columna.
circuit-error-spark-crosses = El recorrido de una chispa pasa dos veces por { $cell }.
circuit-error-spark-leaves = El recorrido de una chispa se sale del tablero.
circuit-error-gate-period = El periodo de una puerta debe ser de { $least } a { $most }, no { $value }.
circuit-error-gate-on = El número de pulsos que esta puerta está encendida debe ser de { $least } a { $most }, no { $value }.
circuit-error-gate-phase = La fase de esta puerta debe ser de { $least } a { $most }, no { $value }.
circuit-error-endless-size = El tamaño de un tablero de Circuito sin fin debe ser de { $least } a { $most }, no { $value }.

circuit-numberlink-stray = «{ $text }», en la fila { $row }, no es una letra, un número ni un punto.
circuit-numberlink-ragged = La fila { $row } tiene { $cells ->
        [one] { $cells } casilla
       *[other] { $cells } casillas
    }, pero la fila 1 tiene { $first }.
circuit-numberlink-size = La cuadrícula es de { $cols }×{ $rows }, pero su línea de tamaño dice { $width }×{ $height }.
circuit-numberlink-unpaired =
    { $times ->
        [1] «{ $label }» aparece una sola vez, pero una pareja tiene dos extremos.
       *[other] «{ $label }» aparece { $times } veces, pero una pareja tiene dos extremos.
    }

circuit-numberlink-last-column = Todas las filas terminan en un separador, así que la cuadrícula puede ser de { $fewer }×{ $rows }, o de { $cols }×{ $rows } con la última columna vacía; pon «{ $fewer } { $rows }» o «{ $cols } { $rows }» en una línea encima.
circuit-numberlink-row-by-caption = La fila vacía junto al título o la nota de la cuadrícula puede ser una separación o parte de ella; pon «{ $cols } { $fewer }» o «{ $cols } { $rows }» en una línea encima de la cuadrícula.
circuit-numberlink-size-or-row = La primera fila puede ser el tamaño de la cuadrícula o dos terminales; pon el tamaño en una sola celda encima de la cuadrícula, como en «{ $cols } { $rows }».
circuit-numberlink-empty-fields = La cuadrícula tiene campos marcados y vacíos, y los vacíos pueden ser casillas o relleno; pon su ancho y su alto en una línea encima.

circuit-numberlink-not-a-pair = «{ $line }» no indica los dos extremos de una pareja, como en «(0, 0) (2, 0)».
circuit-numberlink-pair-count = La lista tiene { $found ->
        [one] { $found } pareja
       *[other] { $found } parejas
    }, pero su primera línea dice { $stated }.
circuit-numberlink-no-size-line = Una lista de parejas necesita una primera línea con el ancho, el alto y el número de parejas.
circuit-numberlink-other-genre = Esta URL de puzz.link es de un rompecabezas «{ $genre }», y solo se pueden abrir los de Numberlink («numlin»).
circuit-numberlink-url-size = La URL de puzz.link no indica el ancho y el alto después de «numlin».
circuit-numberlink-url-stray = La URL de puzz.link de un tablero de Numberlink no puede contener «{ $symbol }».
circuit-numberlink-url-cells = El tablero tiene { $wanted } casillas, pero su URL de puzz.link describe { $found }, así que la URL está dañada o incompleta.
