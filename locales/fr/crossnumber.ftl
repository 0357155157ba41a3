crossnumber-clue = { $count ->
        [0] Pas de définition
       *[other] { CAPITAL($facts) }
    }
crossnumber-reference = [{ $entry }]
crossnumber-is = { $family ->
       *[square] un carré
        [cube] un cube
        [prime] un nombre premier
        [triangular] un nombre triangulaire
        [fibonacci] un nombre de Fibonacci
        [palindrome] un palindrome
        [odd] impair
        [even] pair
    }
crossnumber-multiple = un multiple de { $of }
crossnumber-factor = un diviseur de { $of }
crossnumber-power = une puissance de { $of }
crossnumber-digit-sum = un nombre dont la somme des chiffres est { $sum }
crossnumber-digit-product = un nombre dont le produit des chiffres est { $product }
crossnumber-clue-digit-sum = somme des chiffres : { $sum }
crossnumber-clue-digit-product = produit des chiffres : { $product }
crossnumber-times = { $times ->
        [1] le { $entry }
        [2] le double du { $entry }
       *[other] { $times } fois le { $entry }
    }
crossnumber-same = égal au { $entry }
crossnumber-more = { $by } de plus que { $of }
crossnumber-less = { $by } de moins que { $of }
crossnumber-sum = le { $one } plus le { $other }
crossnumber-difference = le { $one } moins le { $other }
crossnumber-product = le { $one } multiplié par le { $other }
crossnumber-reverse = le { $entry } à l’envers

crossnumber-clue-shape = Une définition doit dire exactement une chose, comme { "{" }"is":"square"{ "}" } ou { "{" }"digit_sum":12{ "}" }.
crossnumber-clue-number = Le nombre d’une définition doit valoir de { $least } à { $most }, et non { $value }.
crossnumber-no-such-entry = Une définition cite l’entrée { $value }, mais les entrées vont de 0 à { $last }.
crossnumber-too-many-clues = Une entrée a au plus { $most } définitions.
crossnumber-beside-equation = Une entrée a des définitions ou une équation, pas les deux.
crossnumber-too-long = La grille est trop grande pour un code. Réduisez le nombre ou la longueur de ses définitions.
crossnumber-impossible = Aucun choix de nombres ne respecte toutes les définitions.
crossnumber-ambiguous = Plusieurs façons de remplir la grille respectent toutes les définitions.

crossnumber-hint-look = Regardez le { $first }. Quels nombres peuvent convenir ?{ $steps ->
        [1] { "" }
       *[other] { " " }C’est la première des { $steps } étapes qui mènent à un chiffre du { $entry }.
    }
crossnumber-hint-is = Définition du { $entry } : { $what }.
crossnumber-hint-known = { $count ->
        [1] Le { $entry } vaut { $numbers }.
       *[other] À ce stade, le { $entry } peut valoir { $numbers }.
    }
crossnumber-hint-crossed = D’après les entrées qui croisent le { $entry }, { $places }.
crossnumber-hint-digit = le chiffre n° { $place } vaut { $digits }
crossnumber-hint-digit-not = le chiffre n° { $place } ne vaut pas { $digits }
crossnumber-hint-digit-list = { $list } ; { $item }
crossnumber-hint-leaves = Avec { $length ->
        [one] { $length } chiffre
       *[other] { $length } chiffres
    }, { $count ->
        [1] il ne reste que
       *[other] il reste
    } { $numbers } pour le { $entry }.
crossnumber-hint-settles = Dans chacun de ces nombres, { $places }.
crossnumber-hint-stuck = Il reste trop de nombres possibles pour tous les écrire. Cet indice vous donne donc le chiffre n° { $place } du { $entry }.
crossnumber-hint-reveal = Le chiffre n° { $place } du { $entry } vaut { $digit }. L’ordinateur l’a trouvé en examinant toutes les façons de remplir la grille.
crossnumber-hint-unmet = Le { $entry } doit respecter la définition « { $what } », ce qui n’est pas le cas de { $number }.
crossnumber-hint-astray = Cette grille n’a qu’une solution, et dans cette solution, il y a un autre chiffre ici.
