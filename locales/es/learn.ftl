learn = Aprender
learn-description = Una lección de un minuto para cada juego, y un entrenador para cada técnica de Cálculo en jaulas.
learn-lessons = Lecciones de un minuto
learn-techniques = Técnicas de Cálculo en jaulas

lesson-take = Ver la lección
lesson-offer = ¿Primera vez? Aprende en un minuto
lesson-title = Lección de { $mode }
lesson-place = Tablero { $number } de { $steps }.
lesson-skip = Omitir
lesson-restart = Reiniciar este tablero
lesson-next = Siguiente
lesson-play = Jugar de verdad
lesson-return = Volver a tu partida
lesson-astray = Tomaste otro camino. Pulsa el botón marcado para reiniciar este tablero.
lesson-wrong-digit = El dígito de la { $place } es incorrecto.
crossword-lesson-wrong = Ese { $digit } no encaja: la solución de { $clue } es { $answer }.

lesson-right = Eso es.
lesson-prompt-go = Ve a la { $place }.
lesson-prompt-type = Escribe { $digit }.
lesson-prompt-press = Ve a la { $place } y pulsa Enter.
lesson-prompt-restart = Tomaste otro camino. Usa el botón «Reiniciar este tablero».
circuit-lesson-pick = Pulsa Tab para elegir el siguiente cable.
circuit-lesson-delay = Pulsa la tecla más para añadir un pulso de retardo.
circuit-lesson-draw = Pulsa la flecha { $way }.

cages-lesson = { $number ->
        [1] El borde grueso marca una jaula. Sus dígitos cumplen la pista. Estos dos suman 5.
        [2] Ningún dígito se repite en una fila o columna. Eso decide dónde va cada uno.
        [3] Con − y ÷, empieza por el dígito mayor, esté donde esté.
       *[4] Una jaula puede repetir un dígito, en otra fila y columna: 3 × 3 × 1.
    }
cages-lesson-keys = <kbd>Flechas</kbd> <kbd>1</kbd>–<kbd>3</kbd>
match-lesson = { $number ->
        [1] Toca una ficha y luego otra para intercambiarlas.
        [2] Un lado en blanco mira hacia fuera: una ficha con dos va en una esquina.
       *[3] Cada ecuación debe tocar su respuesta: 2x + 1 = 7 con x = 3.
    }
match-lesson-keys = <kbd>Flechas</kbd> <kbd>Enter</kbd>
crossword-lesson = { $number ->
        [1] Halla n en la pista y escribe su valor, un dígito por casilla.
        [2] Una respuesta vertical va hacia abajo y comparte un dígito en cada cruce.
       *[3] Deshaz los pasos en orden inverso: resta 3 y luego divide entre 2.
    }
crossword-lesson-keys = <kbd>Flechas</kbd> <kbd>0</kbd>–<kbd>9</kbd>
chain-lesson = { $number ->
        [1] Cada toque añade un grano. ▲2 indica que la casilla debe llegar a 2.
        [2] El cuarto grano hace estallar la casilla, y sale un grano hacia cada lado.
        [3] Un estallido puede provocar otro. Los granos que caen del tablero se pierden.
       *[4] Solo un estallido vacía una casilla. En las partidas reales, los toques son limitados.
    }
chain-lesson-keys = <kbd>Flechas</kbd> <kbd>Enter</kbd>
circuit-lesson = { $number ->
        [1] Traza un cable de un terminal a su gemelo.
        [2] Los cables nunca se cruzan, así que deja espacio para la otra pareja.
        [3] Si una chispa toca un cable sin terminar, hay un cortocircuito. Rodéala.
       *[4] Una puerta se enciende y se apaga. Retrasa el cable hasta que esté apagada.
    }
circuit-lesson-keys = <kbd>Flechas</kbd> <kbd>+</kbd> <kbd>Esc</kbd>

technique-name = { $technique ->
       *[naked-single] Único desnudo
        [hidden-single] Único oculto
        [cage-combinations] Combinaciones de jaula
        [cage-line] Jaula y línea
        [naked-pair] Par desnudo
        [hidden-pair] Par oculto
        [naked-triple] Trío desnudo
        [hidden-triple] Trío oculto
        [naked-quad] Cuarteto desnudo
        [hidden-quad] Cuarteto oculto
        [line-sum] Suma de línea
        [line-product] Producto de línea
        [x-wing] X-wing
        [short-chain] Cadena corta
    }
technique-idea = { $technique ->
       *[naked-single] Si entre la fila y la columna de una casilla están todos los dígitos menos uno, ese va ahí.
        [hidden-single] Si a un dígito le queda un solo lugar en una fila o columna, va ahí.
        [cage-combinations] Haz una lista de las formas de llenar una jaula. Una nota que no esté en ninguna se descarta.
        [cage-line] Si todas las formas de llenar una jaula ponen un dígito en una misma fila o columna, ese dígito no puede ir en las casillas de esa fila o columna que quedan fuera de la jaula.
        [naked-pair] Si dos casillas de una fila o columna solo pueden llevar los mismos dos dígitos, se quedan con ellos. Ninguna otra casilla de esa fila o columna puede llevarlos.
        [hidden-pair] Si dos dígitos solo caben en las mismas dos casillas de una fila o columna, van ahí. Descarta las otras notas de esas casillas.
        [naked-triple] Si tres casillas de una fila o columna solo pueden llevar tres dígitos entre todas, se quedan con ellos. Ninguna otra casilla de esa fila o columna puede llevarlos.
        [hidden-triple] Si tres dígitos solo caben en las mismas tres casillas de una fila o columna, van ahí. Descarta las otras notas de esas casillas.
        [naked-quad] Si cuatro casillas de una fila o columna solo pueden llevar cuatro dígitos entre todas, se quedan con ellos. Ninguna otra casilla de esa fila o columna puede llevarlos.
        [hidden-quad] Si cuatro dígitos solo caben en las mismas cuatro casillas de una fila o columna, van ahí. Descarta las otras notas de esas casillas.
        [line-sum] Todas las filas y columnas suman lo mismo. Resta lo que ya sabes: lo que falta tiene que salir de las jaulas que quedan.
        [line-product] Todas las filas y columnas tienen el mismo producto. Divide entre lo que ya sabes: lo que falta tiene que salir de las jaulas que quedan.
        [x-wing] Si en dos filas un dígito solo cabe en las mismas dos columnas, ninguna otra casilla de esas columnas puede llevarlo. También vale cambiando filas por columnas.
        [short-chain] En una casilla con dos notas, prueba una y mira qué pasa después. Si una casilla, jaula, fila o columna queda sin salida, esa nota se descarta.
    }

trainer-found = Aciertos
trainer-practise = Practicar
trainer-next = Otra posición
trainer-show = Mostrar
trainer-question = { $places ->
        [yes] { $technique }: elige la casilla que esta técnica resuelve y escribe su dígito.
       *[no] { $technique }: elige una casilla y escribe una nota que esta técnica descarte.
    }
trainer-right = Correcto.
trainer-wrong = { $places ->
        [yes] Esta técnica no pone el { $digit } en esa casilla. Inténtalo de nuevo.
       *[no] Esta técnica no descarta el { $digit } en esa casilla. Inténtalo de nuevo.
    }
trainer-no-candidate = El { $digit } ya está descartado en esa casilla. Inténtalo de nuevo.
trainer-long-chain = Cierto, ahí no va el { $digit }, pero esa cadena es demasiado larga. Busca una más corta.
trainer-wide-chain = Cierto, ahí no va el { $digit }, pero una cadena corta empieza en una casilla con dos notas.
job-no-drill = Esta vez no salió ninguna posición. Inténtalo de nuevo.

review = Repasar partida
review-working = Repasando el tablero…
review-techniques = Lo que exigía este tablero
review-method = Estas son las técnicas que usas si siempre das el paso más fácil que funciona.{ $beyond ->
        [yes] {" "}No bastan para terminar este tablero.
       *[no] {""}
    }
review-used = { $technique }, { $count ->
        [one] { $count } vez
       *[other] { $count } veces
    }
review-hints = { $count ->
        [0] No usaste ayudas
        [one] Usaste { $count } ayuda
       *[other] Usaste { $count } ayudas
    }
review-hint = { CAPITAL($place) }: { $technique }
review-plain-hint = { CAPITAL($place) }: una corrección o un dígito revelado
review-practise = Practicar: { $technique }
