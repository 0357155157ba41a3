match-title = Mosaico de ecuaciones
match-spoken-blank = lado en blanco
match-clue-name = { $clue }, en la ficha { $letter }

match-drawing-dealt = inicial
match-drawing-solved = resuelto

match-size = El tamaño debe ser de { $least } a { $most }, no { $value }.
match-tile-count = Un tablero de { $size }×{ $size } necesita { $needed } fichas, no { $listed }.
match-in-edge = En el campo «{ $field }» de la ficha de { $cell }, { CLAUSE($cause) }.
match-edge-shape = Un lado debe ser null, una ecuación { "{a,b,c}" } o { "{equation}" }, o una respuesta { "{x}" }.

match-impossible = Ninguna disposición de las fichas hace encajar todos los lados.
match-ambiguous = Más de una disposición de las fichas hace encajar todos los lados.

match-swap-off-board = Esa casilla está fuera del tablero.
match-swap-same-tile = Para intercambiar hacen falta dos fichas distintas.
match-jot-no-equation = Ahí no hay ninguna ecuación donde anotar.
match-told-pin = Fijación de la ficha { $letter }
match-told-jot = Nota en la ficha { $letter }

match-tile-at = la ficha { $letter } (ahora en la { $place })
match-side =
    { $side ->
        [up] arriba
        [right] a la derecha
        [down] abajo
       *[left] a la izquierda
    }
match-neighbour-place =
    { $side ->
        [up] de arriba
        [right] de la derecha
        [down] de abajo
       *[left] de la izquierda
    }
match-need-answer =
    { $side ->
        [up] { $answer } en su lado superior
        [right] { $answer } en su lado derecho
        [down] { $answer } en su lado inferior
       *[left] { $answer } en su lado izquierdo
    }
match-need-equation =
    { $side ->
        [up] una ecuación que da { $answer } en su lado superior
        [right] una ecuación que da { $answer } en su lado derecho
        [down] una ecuación que da { $answer } en su lado inferior
       *[left] una ecuación que da { $answer } en su lado izquierdo
    }

match-look = Mira la { $home }.
match-look-shaded = Las fichas sombreadas ya están en su sitio.
match-look-question =
    { $count ->
        [0] ¿Cuáles de sus lados tienen que estar en blanco?
        [one] ¿Qué tiene que quedar frente a la ficha sombreada { $places }?
       *[other] ¿Qué tiene que quedar frente a las fichas sombreadas { $places }?
    }
match-look-corner = ¿Qué ficha no encaja con ninguna otra por los lados que tiene { $sides }?
match-take = Toma { $tile }.
match-edge-shows =
    { $side ->
        [up] Su lado superior muestra { $edge }.
        [right] Su lado derecho muestra { $edge }.
        [down] Su lado inferior muestra { $edge }.
       *[left] Su lado izquierdo muestra { $edge }.
    }
match-unmatched =
    { $side ->
        [up] Ninguna otra ficha encaja con eso por su lado inferior.
        [right] Ninguna otra ficha encaja con eso por su lado izquierdo.
        [down] Ninguna otra ficha encaja con eso por su lado superior.
       *[left] Ninguna otra ficha encaja con eso por su lado derecho.
    }
match-both-face-the-rim = Por tanto, dos de sus lados tienen que dar al borde, y va en la { $home }.
match-neighbour-shows =
    { $side ->
        [up] La ficha de arriba muestra { $edge }.
        [right] La ficha de la derecha muestra { $edge }.
        [down] La ficha de abajo muestra { $edge }.
       *[left] La ficha de la izquierda muestra { $edge }.
    }
match-only-tile =
    De las fichas que faltan por colocar, solo una { $blanks ->
        [0] no tiene ningún lado en blanco
       *[other] está en blanco únicamente { $sides }
    }{ $needs ->
        [0] : { $tile }.
        [1] { " " }y tiene { $first }: { $tile }.
        [2] , tiene { $first } y tiene { $second }: { $tile }.
        [3] , tiene { $first }, tiene { $second } y tiene { $third }: { $tile }.
       *[4] , tiene { $first }, tiene { $second }, tiene { $third } y tiene { $fourth }: { $tile }.
    }
match-only-match = De las fichas que faltan por colocar, solo una tiene { $needs }: { $tile }.
match-matches = Quedan { $count } fichas por probar: cada una tiene { $needs }.
match-tile-shows = Muestra { $edge }.
match-so-it-belongs = Por tanto, va en la { $home }.
match-candidates =
    { $needs ->
        [0] Quedan { $count } fichas por probar: cada una tiene en blanco solo los lados que dan al borde.
        [1] Quedan { $count } fichas por probar: cada una tiene en blanco solo los lados que dan al borde y tiene { $first }.
        [2] Quedan { $count } fichas por probar: cada una tiene en blanco solo los lados que dan al borde, tiene { $first } y tiene { $second }.
        [3] Quedan { $count } fichas por probar: cada una tiene en blanco solo los lados que dan al borde, tiene { $first }, tiene { $second } y tiene { $third }.
       *[4] Quedan { $count } fichas por probar: cada una tiene en blanco solo los lados que dan al borde, tiene { $first }, tiene { $second }, tiene { $third } y tiene { $fourth }.
    }
match-try =
    { $side ->
        [up] Prueba { $tile }. Su lado superior muestra { $edge }.
        [right] Prueba { $tile }. Su lado derecho muestra { $edge }.
        [down] Prueba { $tile }. Su lado inferior muestra { $edge }.
       *[left] Prueba { $tile }. Su lado izquierdo muestra { $edge }.
    }
match-dead-end =
    { $side ->
        [up] De las fichas que faltan por colocar, ninguna encaja con eso y además sirve para la casilla de arriba.
        [right] De las fichas que faltan por colocar, ninguna encaja con eso y además sirve para la casilla de la derecha.
        [down] De las fichas que faltan por colocar, ninguna encaja con eso y además sirve para la casilla de abajo.
       *[left] De las fichas que faltan por colocar, ninguna encaja con eso y además sirve para la casilla de la izquierda.
    }
match-last-candidate = Solo queda { $tile }. Va en la { $home }.
match-stuck = El siguiente paso es demasiado difícil de explicar, así que esta ayuda solo te dice qué ficha va en la { $home }.
match-reveal = En la { $home } va { $tile }. El juego lo averiguó revisando todas las formas de colocar las fichas.
