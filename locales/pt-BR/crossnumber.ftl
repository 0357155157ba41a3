crossnumber-clue =
    { $count ->
        [0] Sem pista
       *[other] { CAPITAL($facts) }
    }
crossnumber-reference = [{ $entry }]
crossnumber-is =
    { $family ->
       *[square] um quadrado perfeito
        [cube] um cubo perfeito
        [prime] um número primo
        [triangular] um número triangular
        [fibonacci] um número de Fibonacci
        [palindrome] um palíndromo
        [odd] ímpar
        [even] par
    }
crossnumber-multiple = um múltiplo de { $of }
crossnumber-factor = um divisor de { $of }
crossnumber-power = uma potência de { $of }
crossnumber-digit-sum = um número cujos algarismos somam { $sum }
crossnumber-digit-product = um número cujos algarismos multiplicados dão { $product }
crossnumber-clue-digit-sum = soma dos algarismos igual a { $sum }
crossnumber-clue-digit-product = produto dos algarismos igual a { $product }
crossnumber-times =
    { $times ->
        [1] a { $entry }
        [2] o dobro da { $entry }
       *[other] { $times } vezes a { $entry }
    }
crossnumber-same = igual à { $entry }
crossnumber-more = { $by } a mais que { $of }
crossnumber-less = { $by } a menos que { $of }
crossnumber-sum = a { $one } mais a { $other }
crossnumber-difference = a { $one } menos a { $other }
crossnumber-product = a { $one } vezes a { $other }
crossnumber-reverse = a { $entry } de trás para a frente

crossnumber-clue-shape = Uma pista deve dizer exatamente uma coisa, como { "{" }"is":"square"{ "}" } ou { "{" }"digit_sum":12{ "}" }.
crossnumber-clue-number = O número de uma pista deve ser de { $least } a { $most }, e não { $value }.
crossnumber-no-such-entry = Uma pista cita a entrada { $value }, mas as entradas vão de 0 a { $last }.
crossnumber-too-many-clues = Uma entrada tem no máximo { $most } pistas.
crossnumber-beside-equation = Uma entrada tem pistas ou uma equação, não as duas coisas.
crossnumber-too-long = O tabuleiro é grande demais para um código. Use menos pistas, ou pistas mais curtas.
crossnumber-impossible = Não há números que cumpram todas as pistas.
crossnumber-ambiguous = Há mais de um jeito de preencher a grade cumprindo todas as pistas.

crossnumber-hint-look =
    { $steps ->
        [1] Observe a { $first }. Que números ela pode ser?
       *[other] Observe a { $first }. Que números ela pode ser? Esse é o primeiro de { $steps } passos até um algarismo da { $entry }.
    }
crossnumber-hint-is = A { $entry } é { $what }.
crossnumber-hint-known =
    { $count ->
        [1] A { $entry } é { $numbers }.
       *[other] Até aqui, a { $entry } pode ser { $numbers }.
    }
crossnumber-hint-crossed = Pelas entradas que cruzam a { $entry }, sabemos que { $places }.
crossnumber-hint-digit = o { $place }º algarismo é { $digits }
crossnumber-hint-digit-not = o { $place }º algarismo não é { $digits }
crossnumber-hint-digit-list = { $list }; { $item }
crossnumber-hint-leaves = Com { $length ->
        [one] { $length } algarismo
       *[other] { $length } algarismos
    }, { $count ->
        [1] só resta { $numbers } para a { $entry }.
       *[other] restam para a { $entry } estas opções: { $numbers }.
    }
crossnumber-hint-settles = Em cada um desses números, { $places }.
crossnumber-hint-stuck = Ainda há números possíveis demais para fazer uma lista. Por isso, esta dica só diz qual é o { $place }º algarismo da { $entry }.
crossnumber-hint-reveal = O { $place }º algarismo da { $entry } é { $digit }. O computador descobriu isso conferindo todos os jeitos de preencher a grade.
crossnumber-hint-unmet = A { $entry } deve ser { $what }, e { $number } não é.
crossnumber-hint-astray = Este quebra-cabeça tem uma só solução, e ela tem outro algarismo aqui.
