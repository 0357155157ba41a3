cages-hint-cage = la cage { $clue } ({ $place })
cages-hint-rows = { $count ->
        [one] la ligne { $numbers }
       *[other] les lignes { $numbers }
    }
cages-hint-columns = { $count ->
        [one] la colonne { $numbers }
       *[other] les colonnes { $numbers }
    }

cages-hint-look-given = Regardez la case { $place }.
cages-hint-look-candidates = Regardez la case { $place }. Quels chiffres sa ligne et sa colonne permettent-elles encore ?
cages-hint-look-last-of-cage = Regardez { $cage }. Quel chiffre la complète ?
cages-hint-look-combinations = Regardez { $cage }. Quels chiffres peuvent la remplir ?
cages-hint-look-confined = Regardez { $cage }. Que doit-elle placer dans { $line } ?
cages-hint-look-last-of-line = Regardez { $line }. Quel chiffre manque ?
cages-hint-look-place = Regardez { $line }. Où peut aller son { $digit } ?
cages-hint-look-subset = Regardez { $line }. Quelles cases se partagent le même petit groupe de chiffres ?
cages-hint-look-x-wing = Regardez { $lines }. Où le { $digit } peut-il aller dans chacune ?
cages-hint-look-sum = Regardez { $lines }. Quelle doit être la somme des chiffres ?
cages-hint-look-product = Regardez { $lines }. Quel doit être le produit des chiffres ?
cages-hint-look-chain = Regardez la case { $place }. Essayez un des chiffres qui y sont encore possibles : que se passerait-il ?
cages-hint-route = C’est la première des { $steps } étapes qui mènent au chiffre de la case { $place }.

cages-hint-look-mistake = D’abord, une erreur : le chiffre de la case { $place } est faux.
cages-hint-look-suppose = Voyons ce qui se passerait s’il restait.
cages-hint-look-work-out = Laissez-le de côté, et cherchez ce que cette case peut valoir.
cages-hint-look-others = Les autres chiffres faux sont cachés jusqu’à la fin de l’indice.
cages-hint-repeats = Ce { $digit } répète celui de la case { $place }.
cages-hint-misses = Avec ce { $digit }, la cage ne donne pas { $clue }.
cages-hint-cannot-make = Avec ce { $digit }, aucun choix de chiffres dans le reste de la cage ne peut donner { $clue }.
cages-hint-leaves-no-digit = Avec ce { $digit }, il ne reste aucun chiffre pour la case { $place }.
cages-hint-supposing = Si le { $digit } était juste : { $step }
cages-hint-impasse-cell = Il ne reste aucun chiffre pour la case { $place }.
cages-hint-impasse-cage = On ne peut pas remplir { $cage } avec les chiffres encore possibles dans ses cases.
cages-hint-impasse-line = Il n’y a aucune place pour le { $digit } dans { $line }.
cages-hint-stuck-seen = Sa ligne et sa colonne ont déjà { $seen }.
cages-hint-stuck-argued = Les étapes précédentes ont éliminé { $argued }.
cages-hint-stuck-blocked = Le { $digit } est déjà dans { $blocked }.
cages-hint-stuck-argued-in = Les étapes précédentes ont éliminé le { $digit } dans { $argued }.
cages-hint-stuck-choices = Mais les chiffres encore possibles dans ses cases ne le permettent pas.
cages-hint-stuck-full = { CAPITAL($cage) } est pleine, mais ses chiffres ne donnent pas son résultat.
cages-hint-refuted = C’est une impasse, donc le { $digit } de la case { $place } ne peut pas être juste.
cages-hint-excluded = Donc la case { $place } ne peut valoir que { $digits }, et pas { $digit }.
cages-hint-go-on = Voilà pourquoi le chiffre que vous avez mis est faux. Vous pouvez revenir en arrière maintenant, ou lire la suite pour trouver le bon.
cages-hint-unexplained = La raison est trop difficile à expliquer dans un indice. Mais l’ordinateur a essayé toutes les façons de remplir la grille, et la seule solution n’a pas de { $digit } ici.
cages-hint-go-back = Vous pouvez revenir { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    } en arrière, là où tout était juste, ou n’effacer que ce chiffre.

cages-hint-given = Le { $digit } de la case { $place } est donné.
cages-hint-look-reveal = L’étape suivante est trop difficile à expliquer, alors cet indice vous donne directement le chiffre de la case { $place }.
cages-hint-reveal = En essayant toutes les façons de remplir la grille, on trouve que la case { $place } vaut { $digit }.

cages-hint-last-candidate-seen = La case { $place } ne peut valoir que { $digit } : sa ligne et sa colonne contiennent déjà { $seen }.
cages-hint-last-candidate-argued = La case { $place } ne peut valoir que { $digit } : les étapes précédentes ont éliminé { $argued }.
cages-hint-last-candidate-both = La case { $place } ne peut valoir que { $digit } : sa ligne et sa colonne contiennent déjà { $seen }, et les étapes précédentes ont éliminé { $argued }.

cages-hint-last-of-line = { CAPITAL($line) } a tous ses chiffres sauf le { $digit }, donc la case { $place } vaut { $digit }.
cages-hint-last-place-blocked = { CAPITAL($line) } n’a plus qu’une place pour son { $digit } : { $blocked } { $count ->
        [one] a déjà son
       *[other] ont déjà leur
    } { $digit }.
cages-hint-last-place-argued = { CAPITAL($line) } n’a plus qu’une place pour son { $digit } : les étapes précédentes l’ont éliminé dans { $argued }.
cages-hint-last-place-both = { CAPITAL($line) } n’a plus qu’une place pour son { $digit } : { $blocked } { $count ->
        [one] a déjà son
       *[other] ont déjà leur
    } { $digit }, et les étapes précédentes l’ont éliminé dans { $argued }.
cages-hint-conclusion = Donc la case { $place } vaut { $digit }.

cages-hint-naked-set = Dans { $line }, les cases situées dans { $crossing } ne peuvent valoir que { $digits }. { $count ->
        [2] Ces deux cases prennent ces deux chiffres
        [3] Ces trois cases prennent ces trois chiffres
       *[4] Ces quatre cases prennent ces quatre chiffres
    }, donc aucune autre case dans { $line } ne peut les contenir.
cages-hint-hidden-set = Dans { $line }, les chiffres { $digits } ne peuvent aller que dans { $crossing }. { $count ->
        [2] Ces deux chiffres occupent ces deux cases
        [3] Ces trois chiffres occupent ces trois cases
       *[4] Ces quatre chiffres occupent ces quatre cases
    }, donc aucun autre chiffre ne peut y aller.
cages-hint-x-wing = { CAPITAL($lines) } ont chacune besoin d’un { $digit }, qui ne peut aller que dans { $crossing }. Donc { $crossing } reçoivent chacune leur { $digit } dans ces cases, et leurs autres cases ne peuvent pas valoir { $digit }. Cela s’appelle un X-wing.

cages-hint-choices = { $count ->
        [0] { CAPITAL($cage) } ne peut être que { $sets }.
        [one] Avec son { $held }, { $cage } ne peut être que { $sets }.
       *[other] Avec ses chiffres { $held }, { $cage } ne peut être que { $sets }.
    }
cages-hint-choices-narrowed = { $count ->
        [0] { CAPITAL($cage) }
        [one] Avec son { $held }, { $cage }
       *[other] Avec ses chiffres { $held }, { $cage }
    } pourrait être { $all }, mais les chiffres encore possibles dans ses cases ne permettent que { $sets }.
cages-hint-choices-left = Avec les chiffres encore possibles dans ses cases, { $cage } ne peut être que { $sets }.

cages-hint-barred-by-row = Le { $digit } ne peut pas aller en { $place } : cette ligne a déjà son { $digit }.
cages-hint-barred-by-column = Le { $digit } ne peut pas aller en { $place } : cette colonne a déjà son { $digit }.
cages-hint-barred-earlier = Le { $digit } ne peut pas aller en { $place } : une étape précédente l’a éliminé.
cages-hint-barred = La case { $place } ne peut pas valoir { $digits }.
cages-hint-only-digits = Ses cases vides ne peuvent donc contenir que { $digits }.
cages-hint-orders = De gauche à droite et de haut en bas, ses cases ne peuvent recevoir que { $orders }{ $repeats ->
        [yes] , sans répétition dans une ligne ou une colonne
       *[no] { "" }
    }.
cages-hint-order = ({ $digits })
cages-hint-misfits = Ses cases ne peuvent donc recevoir aucun autre chiffre. Et on ne pourrait pas finir la cage avec { $misfits }.
cages-hint-misfit = { $digits } en { $place }
cages-hint-misfit-list = { $list }, ni avec { $item }

cages-hint-try = Essayez des chiffres dans { $cage }.
cages-hint-try-misfit =
    { $product ->
        [yes] La case { $place } ne peut pas valoir { $digits }, car { $target } n’est pas divisible par { $digits }.
       *[no] La case { $place } ne peut pas valoir { $digits }, car c’est plus que { $target }.
    }
cages-hint-try-no-operation = Avec { $digits } en { $place }, aucune opération ne donne { $target } avec les chiffres encore possibles dans les autres cases.
cages-hint-try-unreachable = Avec { $digits } en { $place }, les autres cases devraient donner { $rests }. Les chiffres qui leur restent ne le permettent pas.

cages-hint-confined-by-sets = { $count ->
        [1] Cela place { $digits } dans { $line }.
       *[other] Chacune de ces combinaisons place { $digits } dans { $line }.
    }
cages-hint-confined-by-orders = Tous les ordres possibles dans ses cases placent { $digits } dans { $line }.
cages-hint-confined-by-target = { CAPITAL($cage) } ne peut pas donner { $target } sans { $digits } dans { $line }.
cages-hint-confined = Donc, dans { $line }, aucune case hors de la cage ne peut valoir { $digits }.

cages-hint-sum = { $count ->
        [1] { CAPITAL($lines) } contient les chiffres de 1 à { $size }, soit une somme de { $whole }.
       *[2] { CAPITAL($lines) } contiennent deux fois les chiffres de 1 à { $size }, soit une somme de { $whole }.
    }
cages-hint-product = { $count ->
        [1] { CAPITAL($lines) } contient les chiffres de 1 à { $size }, soit un produit de { $whole }.
       *[2] { CAPITAL($lines) } contiennent deux fois les chiffres de 1 à { $size }, soit un produit de { $whole }.
    }
cages-hint-take-away = Retirez { $shares }.
cages-hint-divide-out = Divisez par { $shares }.
cages-hint-leftover =
    { $product ->
        [yes] Donc, dans { $lines }, les chiffres placés dans { $cages } doivent avoir pour produit { $rest }.
       *[no] Donc, dans { $lines }, les chiffres placés dans { $cages } doivent avoir pour somme { $rest }.
    }

cages-hint-share = { $value } pour la cage { $clue }
cages-hint-share-one-cell = { $value } pour la cage { $clue } (sa seule case dans { $lines } doit valoir { $value })
cages-hint-share-outside = { $value } pour la cage { $clue } (ses cases qui ne sont pas dans { $lines } donnent { $outside })
cages-hint-share-sets = { $value } pour la cage { $clue } (ses cases dans { $lines } ne peuvent être que { $sets })
cages-hint-share-digit = le { $digit } de la case { $place }
cages-hint-share-filled = { $value } pour les chiffres déjà placés dans { $lines } ({ $sum })

cages-hint-split-one-cell = La seule case de la cage dans { $lines } vaut donc { $rest }, et ses autres cases doivent compléter la cage.
cages-hint-split-sets = Donc, dans { $lines }, les cases de la cage ne peuvent être que { $sets }, ce qui donne { $rest }. La cage entière doit aussi donner son résultat.
cages-hint-split-many-sets = Donc, dans { $lines }, les cases de la cage donnent { $rest }. La cage entière doit aussi donner son résultat.
cages-hint-split-two-cages = Dans { $lines }, la cage { $clue } peut donner { $values }, et { $twins ->
        [yes] la seconde cage
       *[no] la cage
    } { $other_clue } peut donner { $other_values }. On n’obtient { $rest } qu’avec { $pairs }, et chaque cage doit aussi donner son résultat.
cages-hint-range = de { $least } à { $most }
cages-hint-losses = Cela élimine { $losses }.
cages-hint-loss = { $digits } dans { $columns } de la ligne { $row }
cages-hint-loss-list = { $list } ; { $item }

cages-hint-chain-suppose = Supposons qu’il y ait un { $digit } dans la case { $place }.
cages-hint-chain-last-candidate = Alors la case { $place } ne peut valoir que { $digit }.
cages-hint-chain-last-place = Alors, dans { $line }, le { $digit } ne peut aller qu’en { $place }.
cages-hint-chain-narrows = Alors { $cage } { $effects }.
cages-hint-chain-needs = a besoin d’un { $digit } en { $place }
cages-hint-chain-bars = ne peut pas avoir { $digits } en { $place }
cages-hint-chain-effects = { $list }, et { $item }
cages-hint-chain-end = Mais alors, { CLAUSE($impasse) }. Donc la case { $place } ne vaut pas { $digit }.
