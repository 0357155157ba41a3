match-short-title = Mosaico
match-tagline = Intercambia fichas hasta que cada ecuación toque su respuesta
match-tier-easy = Números pequeños, y ninguna respuesta se repite
match-tier-medium = Las respuestas se repiten: un lado puede encajar con varias fichas
match-tier-hard = Pocas respuestas distintas, y múltiplos negativos de x
match-tier-expert = Sin lados en blanco para empezar, y hay que prever las jugadas
match-award-clean = sin errores { $xp }
match-award-fast = tiempo bajo par { $xp }

match-rule-picture = Dos fichas, una sobre otra. El lado inferior de la de arriba dice 4 x más 9 igual a 5, y el lado superior de la de abajo dice x igual a menos 1.
match-rule-goal = Coloca las fichas de modo que, donde se toquen dos, una ecuación quede frente a su respuesta. Solo hay una forma de lograrlo.
match-rule-swap = Elige dos fichas, o arrastra una sobre otra, para intercambiarlas. Si el tablero no cabe en la pantalla, deslízalo, y mantén pulsada una ficha para arrastrarla.
match-rule-rim = Las fichas nunca giran. Un lado en blanco va en el borde, mirando hacia fuera del tablero. En Experto no hay lados en blanco, y los del borde no tienen que encajar con nada.
match-rule-notes = Para anotar una respuesta, elige una ficha y pulsa una de sus ecuaciones encima de los botones. Fija una ficha que tengas clara y no se podrá intercambiar. Nadie revisa lo que anotas o fijas.
match-rule-check = Pulsa Revisar para ver qué lados encajan. Cada uno recibe una marca de acierto o una cruz. Si sale alguna cruz, cuenta como un solo error.
match-rule-hint = El botón Ayuda muestra dónde va una ficha y por qué.
match-rule-keys = <kbd>Flechas</kbd> mover · <kbd>Enter</kbd> o <kbd>Espacio</kbd> elegir · <kbd>Esc</kbd> soltar · <kbd>J</kbd> anotar, o pasar a la siguiente ecuación · <kbd>P</kbd> fijar · <kbd>Z</kbd> alejar o acercar · <kbd>C</kbd> revisar · <kbd>H</kbd> ayuda, o con <kbd>Mayús</kbd> hacer la jugada · <kbd>Ctrl</kbd>+<kbd>Z</kbd> deshacer · <kbd>R</kbd> leer una ficha y cuáles de sus lados encajan

match-how-to-swap = Elige dos fichas, o arrastra una sobre otra, para intercambiarlas.
match-how-to-pan = Elige dos fichas para intercambiarlas. Desliza el tablero para ver el resto.
match-pin = Fijar
match-whole = Alejar
match-stays-pinned = La ficha { $letter } está fijada. Libérala para moverla.
match-now-pinned = { $pinned ->
        [yes] La ficha { $letter } está fijada.
       *[no] La ficha { $letter } no está fijada.
    }
match-jot-ask = Anotar la respuesta de { $equation }
match-jot-done = Listo
match-picked = Ficha { $letter } elegida. Elige otra para intercambiarlas.
match-put-down = Soltaste la ficha { $letter }.
match-now-at = La ficha { $letter } está en la { $place }.
match-now-home = La ficha { $letter } ya está en su lugar, en la { $place }.
match-check-found = La revisión encontró { $count ->
        [one] { $count } lado incorrecto
       *[other] { $count } lados incorrectos
    }.

match-cell = { $place }: ficha { $letter }{ $pinned ->
        [yes] , fijada
       *[no] {""}
    }. arriba: { $top }. derecha: { $right }. abajo: { $bottom }. izquierda: { $left }
match-cell-jot = { $edge }, con la nota { $answer }
match-cell-edge = { $verdict ->
        [correct] { $edge }, correcto
        [wrong] { $edge }, incorrecto
       *[unchecked] { $edge }
    }

match-read-tile = Ficha { $letter }. { $edges }
match-read-edge = { $side ->
       *[top] Arriba
        [right] Derecha
        [bottom] Abajo
        [left] Izquierda
    }: { $edge }, { $meeting }.
match-read-facing = { $fits ->
        [yes] encaja con { $other }
       *[no] no encaja con { $other }
    }
match-read-decoy = da al borde
match-read-rim = { $fits ->
        [yes] encaja con el borde
       *[no] no encaja con el borde
    }
