cages-short-title = Jaulas
cages-tagline = Llena el cuadrado para que cuadren todas las jaulas
cages-tier-easy = Jaulas pequeñas, con + y −
cages-tier-medium = Jaulas más grandes y ×; busca pares y dígitos atrapados
cages-tier-hard = Las cuatro operaciones; compara casillas o suma filas enteras
cages-tier-expert = Jaulas grandes, sin dígitos dados; prueba uno y mira qué pasaría
cages-award-clean = sin errores { $xp }
cages-award-fast = tiempo bajo par { $xp }
cages-hide-operators = Operadores ocultos
cages-hide-operators-detail = Cada jaula muestra solo su resultado.

cages-rule-picture = Un tablero de 3 por 3 resuelto. Su primera fila es 1, 2, 3, y el 1 y el 2 comparten una jaula marcada con 3 más.
cages-rule-lines = Cada fila y cada columna lleva una vez cada dígito, desde el 1 hasta el tamaño del tablero.
cages-rule-cages = Una jaula es un grupo de casillas con borde grueso. Sus dígitos cumplen su pista: con <b>3+</b> suman 3, y con <b>6×</b> multiplicados dan 6.
cages-rule-pairs = <b>−</b> y <b>÷</b> usan dos dígitos, en cualquier orden.
cages-rule-repeats = Un dígito puede repetirse en una jaula, pero nunca en una fila o columna.
cages-rule-marks = Un dígito con un círculo está repetido en su fila o columna. Uno tachado es incorrecto.
cages-rule-hidden = Si el número de la esquina de una jaula no lleva signo, la operación está oculta. Puede ser cualquiera de las cuatro.
cages-rule-tools = <b>Combos</b> muestra las combinaciones de la jaula para que las taches. Con <b>Útiles</b> puedes rellenar las notas, elegir varias casillas para anotarlas a la vez y sumarlas, y guardar una marca a la que volver.
cages-rule-keys = <kbd>Flechas</kbd> mover · <kbd>1</kbd>–<kbd>9</kbd> escribir · <kbd>Retroceso</kbd> borrar · <kbd>P</kbd> lápiz, o <kbd>Mayús</kbd> con un dígito · <kbd>F</kbd> poner notas · <kbd>C</kbd> revisar · <kbd>H</kbd> ayuda, o con <kbd>Mayús</kbd> hacer la jugada · <kbd>Ctrl</kbd>+<kbd>Z</kbd> deshacer · <kbd>N</kbd> ir a la siguiente casilla vacía · <kbd>R</kbd>, <kbd>L</kbd> y <kbd>G</kbd> leer la fila, la columna y la jaula · <kbd>T</kbd> abrir Útiles · <kbd>Mayús</kbd> con una flecha o un clic, elegir casillas, igual que <kbd>S</kbd> y luego <kbd>Espacio</kbd> · <kbd>K</kbd> guardar una marca, o con <kbd>Mayús</kbd> volver a ella

cages-pad = Dígitos
cages-fill-notes = { $ink ->
        [yes] Fijar
       *[no] Anotar
    }
cages-notes-filled = Las casillas sin notas muestran ahora los dígitos que faltan tanto en su fila como en su columna.
cages-notes-fitted = Las casillas sin notas muestran ahora los dígitos que caben en su fila, su columna y su jaula.
cages-can-ink = Cada casilla vacía tiene una sola nota. «Fijar» las convierte en dígitos.
cages-inked-unsolved = Las notas ya son dígitos, pero no son la solución.
cages-none-empty = No hay casillas vacías.
cages-all-notes = Todas las notas.
cages-row-has = Esta fila ya tiene su { $digit }.
cages-column-has = Esta columna ya tiene su { $digit }.
cages-clue-missed = Esta jaula no cumple la pista { $clue }.
cages-clue-out-of-reach = Esta jaula ya no puede cumplir la pista { $clue }.
cages-not-the-solution = Ese dígito aún no rompe ninguna regla, pero es incorrecto.
cages-check-found = La revisión encontró { $count ->
        [one] { $count } dígito incorrecto
       *[other] { $count } dígitos incorrectos
    }.

cages-workbench = Útiles
cages-listing = Combos
cages-combinations-left = { $count ->
        [one] { $count } forma
       *[other] { $count } formas
    }
cages-combinations = Combinaciones de { $clue }. Al pulsar una, se tacha
cages-combinations-none = No queda ninguna combinación para esta jaula.
cages-combinations-too-many = Esta jaula es demasiado grande para mostrar la lista.
cages-select = Elegir
cages-gathering = { $on ->
        [yes] Elige casillas para anotarlas a la vez y sumarlas.
       *[no] Selección desactivada.
    }
cages-selection-sum = { $count ->
        [one] { $count } casilla
       *[other] { $count } casillas
    }: suma { $exact ->
        [yes] { $least }
       *[no] de { $least } a { $most }
    }.
cages-checkpoint = Marca
cages-return = Volver
cages-checkpoint-set = Marca guardada.
cages-checkpoint-returned = De vuelta en la marca{ $count ->
        [0] .
        [one] , con { $count } jugada deshecha.
       *[other] , con { $count } jugadas deshechas.
    }
cages-no-checkpoint = No hay ninguna marca guardada.

cages-cell = { $place }: { $contents }{ $repeated ->
        [yes] , repetido en su fila o columna
       *[no] {""}
    }{ $wrong ->
        [yes] , incorrecto
       *[no] {""}
    }. { $cage }{ $missed ->
        [yes] , no se cumple
       *[no] {""}
    }
cages-cell-in-cage = { $cell }. También en la jaula: { $others }
cages-cell-report = { CAPITAL($place) }: { $contents }.
cages-cell-given = Dígito dado
cages-cell-cage = Jaula de { $cells ->
        [one] { $cells } casilla
       *[other] { $cells } casillas
    } desde la { $start }, { $operation ->
       *[sum] suma
        [difference] diferencia
        [product] producto
        [quotient] cociente
        [hidden] operador oculto, resultado
    } { $target }
cages-holds-nothing = vacía
cages-holds-digit = { $digit }
cages-holds-hinted = { $digit }, puesto por la ayuda
cages-holds-notes = vacía, notas { $digits }
cages-holds-candidates = vacía, candidatos de la ayuda { $digits }
cages-holds-struck = vacía, candidatos de la ayuda { $digits }, descartados { $struck }

cages-row = Fila { $number }
cages-column = Columna { $number }
cages-read-line = { $name }: { $cells }.
cages-read-open-line = { $name }: { $cells }. Por colocar: { $missing }.
cages-read-cage = { $cage }. { $cells }
cages-read-cell = { CAPITAL($place) }: { $entry }.
