circuit-short-title = Circuito
circuit-tagline = Conecta cada pareja, entre chispas y puertas, contra el reloj
circuit-tier-easy = Un rodeo corto, y uno o dos peligros que pasar a tiempo
circuit-tier-medium = Cables que deben dejar espacio, y esperas más largas
circuit-tier-hard = Rodeos largos, y peligros que deciden el orden
circuit-tier-expert = Rodeos muy largos, como en los niveles avanzados
circuit-award-clean = sin cortocircuitos { $xp }
circuit-award-fast = oro { $xp }
circuit-ticks = { $ticks ->
        [one] { $ticks } pulso
       *[other] { $ticks } pulsos
    }

circuit-goal = Une cada terminal con su gemelo.
circuit-pace = { $pace ->
       *[trial] El reloj arranca con tu primera casilla.
        [plan-ahead] El reloj espera a que pulses Iniciar.
        [practice] Práctica: sin reloj y sin registro.
    }
circuit-keys = <kbd>Flechas</kbd> o <kbd>WASD</kbd> trazar · <kbd>Retroceso</kbd> borrar · <kbd>Tab</kbd> elegir un cable · <kbd>X</kbd> cambiar su extremo de salida · <kbd>+</kbd> y <kbd>−</kbd> ajustar su retardo · <kbd>E</kbd> explorar · <kbd>1</kbd>–<kbd>4</kbd> leer las parejas, chispas, puertas y componentes, e <kbd>I</kbd> los peligros en este momento · <kbd>R</kbd> reiniciar · <kbd>P</kbd> pausar · <kbd>Esc</kbd> ir a los botones{ $pace ->
       *[trial] {""}
        [plan-ahead] {" "}· <kbd>[</kbd> y <kbd>]</kbd> recorrer los pulsos · <kbd>Enter</kbd> iniciar el reloj
        [practice] {" "}· <kbd>Espacio</kbd> o <kbd>.</kbd> esperar un pulso · <kbd>[</kbd> y <kbd>]</kbd> recorrer los pulsos · <kbd>H</kbd> ayuda
    }
circuit-how-picture = Un cable une una pareja de terminales. Entre los de otra pareja hay una chispa en su recorrido y una puerta.
circuit-how-plans = { circuit-goal } Arrastra desde cualquiera de los dos para planear el cable. Los cables nunca se cruzan ni atraviesan un componente.
circuit-how-current = La corriente sigue tu plan, una casilla por pulso, a { $rate ->
        [one] { $rate } pulso
       *[other] { $rate } pulsos
    } por segundo. Pasar a otro cable cuesta un pulso. { circuit-pace }
circuit-how-hazards = Una <b>chispa</b> avanza por su recorrido, una casilla por pulso. Una <b>puerta</b> se enciende y se apaga, y su número cuenta lo que falta para el próximo cambio. Su aro muestra los siguientes pulsos en el sentido de las agujas del reloj: si la línea es gruesa, estará encendida.
circuit-how-shorts = Si una chispa, o una puerta encendida, toca la parte iluminada de un cable sin terminar, hay un <b>cortocircuito</b>. Tienes que trazarlo de nuevo, y tu tiempo aumenta en { $cost }. Un cable terminado queda <b>fijo</b>, y ya nada puede causarle un cortocircuito.
circuit-how-delays = Un <b>retardo</b> hace que la corriente espere en su terminal durante ese número de pulsos. Toca el terminal, ajusta el retardo y luego traza.
circuit-how-medals = El <b>par</b> es el tiempo que hay que intentar lograr, y siempre es posible. Si lo logras, ganas el oro. Con hasta un { $silver } % más de tiempo ganas la plata, y con hasta un { $bronze } % más, el bronce.

circuit-figure-ticks = Pulsos
circuit-figure-par = Par
circuit-delay = Retardo { $delay }
circuit-arrival = en { circuit-ticks }
circuit-shorter-delay = Menos retardo
circuit-longer-delay = Más retardo
circuit-wait = Esperar
circuit-watch-par = Ver el par
circuit-restart = Reiniciar
circuit-plan-ahead = Traza primero y luego inicia el reloj.
circuit-edit-copy = Editar copia

circuit-greeting = { $lesson } { circuit-pace }
circuit-pace-kept = { circuit-pace } Reinicia para usar tu nuevo ajuste.
circuit-started = El reloj está en marcha.
circuit-exploring = Explorando, con el reloj detenido. Las flechas mueven, y E vuelve al cable.
circuit-explored = De vuelta en el cable.
circuit-draw-first = Primero traza un cable.
circuit-watching = Viendo el par: { circuit-ticks }. Tus cables se conservan.
circuit-shorted = Cortocircuito del cable { $pair } en la { $place }: +{ $cost }. Trázalo de nuevo.
circuit-locked = { $left ->
        [0] Todas las parejas están unidas.
        [one] Cable { $pair } fijo. Falta { $left } pareja.
       *[other] Cable { $pair } fijo. Faltan { $left } parejas.
    }

circuit-hint-looking = Buscando un camino…
circuit-hint-lay = Trazarlo
circuit-hint-next-wire = Otro cable
circuit-hint-no-way = No se encontró una forma segura de seguir desde aquí.
circuit-hint-stuck = { $why } Puedes retirar el último cable.
circuit-hint-take-back = Retirar
circuit-hint-taken-back = Cable { $pair } retirado.

circuit-challenger = Tu rival
circuit-challenge = { $name } terminó en { COMMA($seconds) }{"\u00A0"}s
circuit-challenge-refused = Se rechazó el desafío: { CLAUSE($cause) }.
circuit-own-best = Tu récord es { COMMA($seconds) }{"\u00A0"}s
circuit-race = Retar al fantasma
circuit-race-won = { $name } tardó { $gap } más. ¡Ganas tú!
circuit-race-tied = { $name } tardó lo mismo: empate.
circuit-race-lost = { $name } tardó { $gap } menos.
circuit-race-same-moves = Este enlace tiene las mismas jugadas que tu intento. Si te lo envió alguien, es un empate.

circuit-complete = Circuito completo
circuit-figure-best = Récord
circuit-figure-new-best = Nuevo récord
circuit-unrecorded = La práctica no queda registrada.
circuit-under-par = { circuit-ticks } por debajo del par, al dejar un cable a medias mientras trazabas otro{ $shorts ->
        [0] {""}
        [one] , con { $shorts } cortocircuito
       *[other] , con { $shorts } cortocircuitos
    }.
circuit-on-par = Justo en el par{ $shorts ->
        [0] {""}
        [one] , con { $shorts } cortocircuito
       *[other] , con { $shorts } cortocircuitos
    }.
circuit-over-par = { circuit-ticks } por encima del par{ $shorts ->
        [0] {""}
        [one] , con { $shorts } cortocircuito
       *[other] , con { $shorts } cortocircuitos
    }.
circuit-next = Siguiente
circuit-share-result = { $medal ->
        [gold] oro en { $time }
        [silver] plata en { $time }
        [bronze] bronce en { $time }
       *[none] conectado en { $time }
    }
circuit-share-board-only = Solo se comparte el tablero: { CLAUSE($cause) }.

circuit-board = Tablero de Circuito
circuit-description = { circuit-goal } { circuit-pace } { $board } Las flechas trazan, Tab elige un cable y E explora. Las teclas 1 a 4 enumeran las parejas, chispas, puertas y componentes. Escape lleva a los botones, donde Menú tiene las reglas y las demás teclas.
circuit-say-summary = { $size } { $pairs ->
        [one] { $pairs } pareja
       *[other] { $pairs } parejas
    }, { $sparks ->
        [one] { $sparks } chispa
       *[other] { $sparks } chispas
    }, { $gates ->
        [one] { $gates } puerta
       *[other] { $gates } puertas
    } y { $components ->
        [one] { $components } componente
       *[other] { $components } componentes
    }.
circuit-say-no-pairs = No hay parejas.
circuit-say-no-sparks = No hay chispas.
circuit-say-no-gates = No hay puertas.
circuit-say-no-components = No hay componentes.
circuit-say-size = { $cols ->
        [one] { $cols } columna
       *[other] { $cols } columnas
    } y { $rows ->
        [one] { $rows } fila
       *[other] { $rows } filas
    }.
circuit-say-pair = { $pair } une la { $from } con la { $to }.
circuit-say-components = Los componentes bloquean: { $places }.
circuit-say-places = { $places }; { $place }
circuit-say-spark = Una chispa patrulla de la { $patrol }; está en la { $place } y va { $way }.
circuit-say-patrol = { $patrol } a la { $place }
circuit-say-gate = Una puerta en la { $place } está encendida { $on } de cada { $period ->
        [one] { $period } pulso
       *[other] { $period } pulsos
    }; se { $firing ->
        [yes] apaga
       *[no] enciende
    } dentro de { circuit-ticks }.
circuit-say-tick = Pulso { $tick }.
circuit-say-head = { $pair }, { $place }{ $delay ->
        [0] {""}
       *[other] , retardo { $delay }
    }{ $arrival ->
        [0] {""}
        [one] , llega en { $arrival } pulso
       *[other] , llega en { $arrival } pulsos
    }.
circuit-say-joined = Pareja unida.
circuit-say-open = Paso libre: { $ways }.
circuit-say-shut = No hay paso libre.
circuit-say-way = { $way ->
        [up] hacia arriba
        [right] hacia la derecha
        [down] hacia abajo
       *[left] hacia la izquierda
    }
circuit-say-twin = Su gemelo está en la { $place }.
circuit-say-cell = { $place }. { $contents }
circuit-say-terminal = Terminal { $pair }.
circuit-say-wire = { $state ->
        [locked] Aquí el cable { $pair } está fijo.
        [live] Aquí el cable { $pair } tiene corriente.
       *[planned] Aquí el cable { $pair } está planeado.
    }
circuit-say-component = Componente.
circuit-say-empty = Vacía.

circuit-timeline = Línea de tiempo
circuit-earlier = Un pulso antes
circuit-later = Un pulso después
circuit-timeline-tick = Pulso { $tick }
circuit-forecast-short = El cable { $pair } hizo cortocircuito en la { $place }.
circuit-forecast-locked = El cable { $pair } quedó fijo.
circuit-forecast-live = El cable { $pair } llegó a la { $place }.
