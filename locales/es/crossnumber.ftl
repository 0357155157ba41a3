crossnumber-clue =
    { $count ->
        [0] Sin pista
       *[other] { CAPITAL($facts) }
    }
crossnumber-reference = [{ $entry }]
crossnumber-is =
    { $family ->
       *[square] un cuadrado perfecto
        [cube] un cubo perfecto
        [prime] un número primo
        [triangular] un número triangular
        [fibonacci] un número de Fibonacci
        [palindrome] un número capicúa
        [odd] un número impar
        [even] un número par
    }
crossnumber-multiple = un múltiplo de { $of }
crossnumber-factor = un divisor de { $of }
crossnumber-power = una potencia de { $of }
crossnumber-digit-sum = un número cuyos dígitos suman { $sum }
crossnumber-digit-product = un número cuyos dígitos multiplicados dan { $product }
crossnumber-clue-digit-sum = sus dígitos suman { $sum }
crossnumber-clue-digit-product = el producto de sus dígitos es { $product }
crossnumber-times =
    { $times ->
        [1] { $entry }
        [2] el doble de { $entry }
       *[other] { $times } veces { $entry }
    }
crossnumber-same = lo mismo que { $entry }
crossnumber-more = { $by } más que { $of }
crossnumber-less = { $by } menos que { $of }
crossnumber-sum = { $one } más { $other }
crossnumber-difference = { $one } menos { $other }
crossnumber-product = { $one } por { $other }
crossnumber-reverse = { $entry } al revés

crossnumber-clue-shape = Una pista debe decir exactamente una cosa, como { "{" }"is":"square"{ "}" } o { "{" }"digit_sum":12{ "}" }.
crossnumber-clue-number = El número de una pista debe ser de { $least } a { $most }, no { $value }.
crossnumber-no-such-entry = Una pista nombra la entrada { $value }, pero las entradas van de 0 a { $last }.
crossnumber-too-many-clues = Una entrada tiene como máximo { $most } pistas.
crossnumber-beside-equation = Una entrada tiene pistas o una ecuación, no ambas cosas.
crossnumber-too-long = El tablero es demasiado grande para un código. Usa menos pistas, o pistas más cortas.
crossnumber-impossible = No hay números que cumplan todas las pistas.
crossnumber-ambiguous = Hay más de una forma de llenar la cuadrícula que cumple todas las pistas.

crossnumber-hint-look =
    { $steps ->
        [1] Mira { $first }. ¿Qué números puede ser?
       *[other] Mira { $first }. ¿Qué números puede ser? Es el primero de { $steps } pasos para llegar a un dígito de { $entry }.
    }
crossnumber-hint-is = { $entry } es { $what }.
crossnumber-hint-known =
    { $count ->
        [1] { $entry } es { $numbers }.
       *[other] Por ahora, { $entry } puede ser { $numbers }.
    }
crossnumber-hint-crossed = Por las entradas que se cruzan con { $entry }, sabemos que { $places }.
crossnumber-hint-digit = el dígito en la posición { $place } es { $digits }
crossnumber-hint-digit-not = el dígito en la posición { $place } no es { $digits }
crossnumber-hint-digit-list = { $list }; { $item }
crossnumber-hint-leaves = Con { $length ->
        [one] { $length } dígito
       *[other] { $length } dígitos
    }, { $count ->
        [1] solo queda { $numbers } para { $entry }.
       *[other] quedan { $numbers } para { $entry }.
    }
crossnumber-hint-settles = En todos ellos, { $places }.
crossnumber-hint-stuck = Aún hay demasiados números posibles para hacer una lista. Por eso esta ayuda solo te dice el dígito en la posición { $place } de { $entry }.
crossnumber-hint-reveal = El dígito en la posición { $place } de { $entry } es { $digit }. El juego lo averiguó revisando todas las formas de llenar la cuadrícula.
crossnumber-hint-unmet = { $entry } debe ser { $what }, y { $number } no lo es.
crossnumber-hint-astray = Este rompecabezas tiene una sola solución, y esa solución lleva otro dígito aquí.
