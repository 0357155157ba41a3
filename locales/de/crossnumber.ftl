crossnumber-clue =
    { $count ->
        [0] Keine Aufgabe
       *[other] { CAPITAL($facts) }
    }
crossnumber-reference = [{ $entry }]
crossnumber-is =
    { $family ->
       *[square] eine Quadratzahl
        [cube] eine Kubikzahl
        [prime] eine Primzahl
        [triangular] eine Dreieckszahl
        [fibonacci] eine Fibonacci-Zahl
        [palindrome] ein Palindrom
        [odd] ungerade
        [even] gerade
    }
crossnumber-multiple = ein Vielfaches von { $of }
crossnumber-factor = ein Teiler von { $of }
crossnumber-power = eine Potenz von { $of }
crossnumber-digit-sum = eine Zahl mit der Quersumme { $sum }
crossnumber-digit-product = eine Zahl mit dem Querprodukt { $product }
crossnumber-clue-digit-sum = Quersumme { $sum }
crossnumber-clue-digit-product = Querprodukt { $product }
crossnumber-times =
    { $times ->
        [1] { $entry }
        [2] das Doppelte von { $entry }
       *[other] das { $times }-Fache von { $entry }
    }
crossnumber-same = dieselbe Zahl wie { $entry }
crossnumber-more = um { $by } größer als { $of }
crossnumber-less = um { $by } kleiner als { $of }
crossnumber-sum = { $one } plus { $other }
crossnumber-difference = { $one } minus { $other }
crossnumber-product = { $one } mal { $other }
crossnumber-reverse = { $entry } rückwärts gelesen

crossnumber-clue-shape = Eine Aufgabe muss genau eine Sache aussagen, etwa { "{" }"is":"square"{ "}" } oder { "{" }"digit_sum":12{ "}" }.
crossnumber-clue-number = Die Zahl in einer Aufgabe muss { $least } bis { $most } betragen, nicht { $value }.
crossnumber-no-such-entry = Eine Aufgabe nennt Eintrag { $value }, aber es gibt nur die Einträge 0 bis { $last }.
crossnumber-too-many-clues = Ein Eintrag hat höchstens { $most } Aufgaben.
crossnumber-beside-equation = Ein Eintrag hat einen Steckbrief oder eine Gleichung, nicht beides.
crossnumber-too-long = Das Rätsel ist zu groß für einen Code. Gib ihm weniger oder kürzere Aufgaben.
crossnumber-impossible = Es gibt keine Zahlen, die alle Aufgaben erfüllen.
crossnumber-ambiguous = Das Gitter lässt sich auf mehr als eine Art so füllen, dass alle Aufgaben erfüllt sind.

crossnumber-hint-look =
    { $steps ->
        [1] Sieh dir { $first } an. Welche Zahlen kommen infrage?
       *[other] Sieh dir { $first } an. Welche Zahlen kommen infrage? Das ist der erste von { $steps } Schritten zu einer Ziffer von { $entry }.
    }
crossnumber-hint-is = { $entry } ist { $what }.
crossnumber-hint-known =
    { $count ->
        [1] { $entry } ist { $numbers }.
       *[other] Bisher kann { $entry } noch { $numbers } sein.
    }
crossnumber-hint-crossed = Die Einträge, die { $entry } kreuzen, zeigen: { CAPITAL($places) }.
crossnumber-hint-digit = die { $place }. Ziffer ist eine { $digits }
crossnumber-hint-digit-not = die { $place }. Ziffer ist keine { $digits }
crossnumber-hint-digit-list = { $list }; { $item }
crossnumber-hint-leaves =
    Bei { $length ->
        [one] { $length } Ziffer
       *[other] { $length } Ziffern
    } { $count ->
        [1] bleibt für { $entry } nur { $numbers }.
       *[other] kann { $entry } damit nur noch { $numbers } sein.
    }
crossnumber-hint-settles = Für jede dieser Zahlen gilt: { CAPITAL($places) }.
crossnumber-hint-stuck = Es passen noch zu viele Zahlen, um alle aufzuzählen. Deshalb verrät dir dieser Tipp die { $place }. Ziffer von { $entry }.
crossnumber-hint-reveal = Die { $place }. Ziffer von { $entry } ist eine { $digit }. Der Computer hat dafür alle Möglichkeiten geprüft, das Gitter zu füllen.
crossnumber-hint-unmet = { $entry } muss { $what } sein, und auf { $number } trifft das nicht zu.
crossnumber-hint-astray = Dieses Rätsel hat nur eine Lösung, und darin steht hier eine andere Ziffer.
