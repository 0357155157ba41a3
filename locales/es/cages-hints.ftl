cages-hint-cage = la jaula { $clue } de la { $place }
cages-hint-rows = { $count ->
        [one] la fila { $numbers }
       *[other] las filas { $numbers }
    }
cages-hint-columns = { $count ->
        [one] la columna { $numbers }
       *[other] las columnas { $numbers }
    }

cages-hint-look-given = Mira la { $place }.
cages-hint-look-candidates = Mira la { $place }. ¿Qué dígitos le dejan su fila y su columna?
cages-hint-look-last-of-cage = Mira { $cage }. ¿Qué dígito la completa?
cages-hint-look-combinations = Mira { $cage }. ¿Qué dígitos pueden formarla?
cages-hint-look-confined = Mira { $cage }. ¿Qué tiene que poner en { $line }?
cages-hint-look-last-of-line = Mira { $line }. ¿Qué dígito falta?
cages-hint-look-place = Mira { $line }. ¿Dónde puede ir su { $digit }?
cages-hint-look-subset = Mira { $line }. ¿Qué casillas comparten los mismos pocos dígitos?
cages-hint-look-x-wing = Mira { $lines }. ¿Dónde puede ir el { $digit } en cada una?
cages-hint-look-sum = Mira { $lines }. ¿Cuánto tienen que sumar los dígitos?
cages-hint-look-product = Mira { $lines }. ¿Cuánto tienen que dar los dígitos al multiplicarlos?
cages-hint-look-chain = Mira la { $place }. Prueba uno de los dígitos que le quedan: ¿qué pasaría después?
cages-hint-route = Es el primero de { $steps } pasos para llegar al dígito de la { $place }.

cages-hint-look-mistake = Primero, un error: el dígito de la { $place } es incorrecto.
cages-hint-look-suppose = Veamos qué pasaría si se quedara.
cages-hint-look-work-out = Haz como si no estuviera, y averigua qué puede ir en esa casilla.
cages-hint-look-others = Si hay otros dígitos incorrectos, quedan ocultos hasta que termine la ayuda.
cages-hint-repeats = Este { $digit } repite el de la { $place }.
cages-hint-misses = Con este { $digit }, la jaula no cumple la pista { $clue }.
cages-hint-cannot-make = Con este { $digit }, no hay dígitos para el resto de la jaula que cumplan la pista { $clue }.
cages-hint-leaves-no-digit = Con este { $digit }, no queda ningún dígito para la { $place }.
cages-hint-supposing = Si el { $digit } fuera correcto: { $step }
cages-hint-impasse-cell = No queda ningún dígito para la { $place }.
cages-hint-impasse-cage = No se puede llenar { $cage } con los dígitos que les quedan a sus casillas.
cages-hint-impasse-line = No hay lugar para el { $digit } en { $line }.
cages-hint-stuck-seen = En su fila o en su columna ya hay { $seen }.
cages-hint-stuck-argued = Los pasos anteriores descartaron { $argued }.
cages-hint-stuck-blocked = El { $digit } ya está en { $blocked }.
cages-hint-stuck-argued-in = Los pasos anteriores descartaron el { $digit } en { $argued }.
cages-hint-stuck-choices = Pero eso no se consigue con los dígitos que les quedan a sus casillas.
cages-hint-stuck-full = { CAPITAL($cage) } está llena, y sus dígitos no cumplen su pista.
cages-hint-refuted = Es un callejón sin salida, así que el { $digit } de la { $place } no puede ser correcto.
cages-hint-excluded = Por tanto, en la { $place } solo puede ir { $digits }, y no el { $digit }.
cages-hint-go-on = Por eso el dígito que pusiste está mal. Puedes volver atrás ahora, o seguir leyendo para encontrar el correcto.
cages-hint-unexplained = El motivo es demasiado difícil de explicar en una ayuda. Pero el programa probó todas las formas de llenar el tablero, y la única solución no tiene un { $digit } aquí.
cages-hint-go-back = Puedes volver atrás { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }, hasta donde no había errores, o borrar solo ese dígito.

cages-hint-given = En la { $place }, el { $digit } viene dado.
cages-hint-look-reveal = El siguiente paso es demasiado difícil de explicar, así que esta ayuda solo te dice qué dígito va en la { $place }.
cages-hint-reveal = Al probar todas las formas de llenar el tablero, se ve que en la { $place } va el { $digit }.

cages-hint-last-candidate-seen = En la { $place } solo puede ir el { $digit }: en su fila o en su columna ya hay { $seen }.
cages-hint-last-candidate-argued = En la { $place } solo puede ir el { $digit }: los pasos anteriores descartaron { $argued }.
cages-hint-last-candidate-both = En la { $place } solo puede ir el { $digit }: en su fila o en su columna ya hay { $seen }, y los pasos anteriores descartaron { $argued }.

cages-hint-last-of-line = { CAPITAL($line) } tiene todos los dígitos menos el { $digit }, así que en la { $place } va el { $digit }.
cages-hint-last-place-blocked = En { $line } solo queda un lugar para el { $digit }: { $blocked } ya { $count ->
        [one] tiene
       *[other] tienen
    } su { $digit }.
cages-hint-last-place-argued = En { $line } solo queda un lugar para el { $digit }: los pasos anteriores lo descartaron en { $argued }.
cages-hint-last-place-both = En { $line } solo queda un lugar para el { $digit }: { $blocked } ya { $count ->
        [one] tiene
       *[other] tienen
    } su { $digit }, y los pasos anteriores lo descartaron en { $argued }.
cages-hint-conclusion = Por tanto, en la { $place } va el { $digit }.

cages-hint-naked-set =
    En { $line }, las casillas de { $crossing } solo pueden ser { $digits }. { $count ->
        [2] Esas dos casillas se quedan con esos dos dígitos, así que ninguna otra casilla de { $line } puede llevarlos.
        [3] Esas tres casillas se quedan con esos tres dígitos, así que ninguna otra casilla de { $line } puede llevarlos.
       *[4] Esas cuatro casillas se quedan con esos cuatro dígitos, así que ninguna otra casilla de { $line } puede llevarlos.
    }
cages-hint-hidden-set =
    Los dígitos { $digits } de { $line } solo pueden ir en { $crossing }. { $count ->
        [2] Esos dos dígitos llenan esas dos casillas, así que ahí no puede ir ningún otro.
        [3] Esos tres dígitos llenan esas tres casillas, así que ahí no puede ir ningún otro.
       *[4] Esos cuatro dígitos llenan esas cuatro casillas, así que ahí no puede ir ningún otro.
    }
cages-hint-x-wing = { CAPITAL($lines) } necesitan un { $digit } cada una, y solo puede ir en { $crossing }. Así, { $crossing } reciben su { $digit } en esas casillas, y sus otras casillas no pueden ser { $digit }. Esto se llama X-wing.

cages-hint-choices =
    { $count ->
        [0] { CAPITAL($cage) } solo puede ser { $sets }.
       *[other] Como ya tiene { $held }, { $cage } solo puede ser { $sets }.
    }
cages-hint-choices-narrowed =
    { $count ->
        [0] { CAPITAL($cage) } podría ser { $all }, pero los dígitos que les quedan a sus casillas solo permiten { $sets }.
       *[other] Con { $held } ya dentro, { $cage } podría ser { $all }, pero los dígitos que les quedan a sus casillas solo permiten { $sets }.
    }
cages-hint-choices-left = Con los dígitos que les quedan a sus casillas, { $cage } solo puede ser { $sets }.

cages-hint-barred-by-row = El { $digit } no puede ir en la { $place }: esa fila ya tiene su { $digit }.
cages-hint-barred-by-column = El { $digit } no puede ir en la { $place }: esa columna ya tiene su { $digit }.
cages-hint-barred-earlier = El { $digit } no puede ir en la { $place }: un paso anterior lo descartó.
cages-hint-barred = En la { $place } no puede ir { $digits }.
cages-hint-only-digits = Por tanto, sus casillas vacías solo pueden llevar { $digits }.
cages-hint-orders =
    { $repeats ->
        [yes] De izquierda a derecha y de arriba abajo, sus casillas solo pueden llevar { $orders }, sin repetir dígitos en ninguna fila ni columna.
       *[no] De izquierda a derecha y de arriba abajo, sus casillas solo pueden llevar { $orders }.
    }
cages-hint-order = ({ $digits })
cages-hint-misfits = Así que sus casillas no pueden llevar ningún otro dígito. Y las demás casillas no podrían completar la jaula con { $misfits }.
cages-hint-misfit = { $digits } en la { $place }
cages-hint-misfit-list = { $list }, ni con { $item }

cages-hint-try = Prueba dígitos en { $cage }.
cages-hint-try-misfit =
    { $product ->
        [yes] En la { $place } no puede ir { $digits }, porque dividir { $target } entre { $digits } no da un resultado exacto.
       *[no] En la { $place } no puede ir { $digits }, porque es más que { $target }.
    }
cages-hint-try-no-operation = Con { $digits } en la { $place }, los dígitos que les quedan a las otras casillas no dan { $target } con ninguna operación.
cages-hint-try-unreachable = Con { $digits } en la { $place }, las otras casillas tendrían que dar { $rests }, y no pueden con los dígitos que les quedan.

cages-hint-confined-by-sets =
    { $count ->
        [1] Eso pone { $digits } en { $line }.
       *[other] Cada una de esas opciones pone { $digits } en { $line }.
    }
cages-hint-confined-by-orders = Todas las formas de colocar los dígitos en sus casillas ponen { $digits } en { $line }.
cages-hint-confined-by-target = { CAPITAL($cage) } no puede dar { $target } sin { $digits } en { $line }.
cages-hint-confined = Por tanto, fuera de la jaula, ninguna casilla de { $line } puede ser { $digits }.

cages-hint-sum =
    { $count ->
        [1] { CAPITAL($lines) } contiene los dígitos del 1 al { $size }, que suman { $whole }.
       *[2] { CAPITAL($lines) } contienen dos veces los dígitos del 1 al { $size }, que en total suman { $whole }.
    }
cages-hint-product =
    { $count ->
        [1] { CAPITAL($lines) } contiene los dígitos del 1 al { $size }, que multiplicados dan { $whole }.
       *[2] { CAPITAL($lines) } contienen dos veces los dígitos del 1 al { $size }, que multiplicados dan { $whole }.
    }
cages-hint-take-away = Resta lo que ya sabes: { $shares }.
cages-hint-divide-out = Divide entre lo que ya sabes: { $shares }.
cages-hint-leftover =
    { $product ->
        [yes] Por tanto, en { $lines }, los dígitos de { $cages } tienen que dar { $rest } al multiplicarlos.
       *[no] Por tanto, en { $lines }, los dígitos de { $cages } tienen que sumar { $rest }.
    }

cages-hint-share = { $value } de la jaula { $clue }
cages-hint-share-one-cell = { $value } de la jaula { $clue } (su única casilla en { $lines } tiene que ser { $value })
cages-hint-share-outside = { $value } de la jaula { $clue } (sus casillas fuera de { $lines } dan { $outside })
cages-hint-share-sets = { $value } de la jaula { $clue } (sus casillas en { $lines } solo pueden ser { $sets })
cages-hint-share-digit = el { $digit } de la { $place }
cages-hint-share-filled = el { $value } que dan los dígitos ya puestos en { $lines } ({ $sum })

cages-hint-split-one-cell = Por tanto, la única casilla de la jaula en { $lines } es { $rest }, y sus otras casillas tienen que completar la jaula.
cages-hint-split-sets = Por tanto, las casillas de la jaula en { $lines } solo pueden ser { $sets }, que da { $rest }. Además, la jaula entera tiene que cumplir su pista.
cages-hint-split-many-sets = Por tanto, las casillas de la jaula en { $lines } dan { $rest }. Además, la jaula entera tiene que cumplir su pista.
cages-hint-split-two-cages =
    { $twins ->
        [yes] En { $lines }, la jaula { $clue } puede dar { $values }, y la segunda jaula { $other_clue } puede dar { $other_values }.
       *[no] En { $lines }, la jaula { $clue } puede dar { $values }, y la jaula { $other_clue } puede dar { $other_values }.
    } Solo se obtiene { $rest } con { $pairs }, y además cada jaula tiene que cumplir su pista.
cages-hint-range = de { $least } a { $most }
cages-hint-losses = Eso descarta { $losses }.
cages-hint-loss = { $digits } en { $columns } de la fila { $row }
cages-hint-loss-list = { $list }; { $item }

cages-hint-chain-suppose = Imagina que en la { $place } va el { $digit }.
cages-hint-chain-last-candidate = Entonces, en la { $place } solo puede ir el { $digit }.
cages-hint-chain-last-place = Entonces, el { $digit } de { $line } solo puede ir en la { $place }.
cages-hint-chain-narrows = Entonces, { $cage } { $effects }.
cages-hint-chain-needs = necesita un { $digit } en la { $place }
cages-hint-chain-bars = no puede tener { $digits } en la { $place }
cages-hint-chain-effects = { $list }, y { $item }
cages-hint-chain-end = Pero entonces { CLAUSE($impasse) }. Por tanto, en la { $place } no va el { $digit }.
