cages-hint-cage = Käfig mit „{ $clue }“ ({ $place })
cages-hint-rows =
    { $count ->
        [one] Zeile { $numbers }
       *[other] Zeile { $numbers }
    }
cages-hint-columns =
    { $count ->
        [one] Spalte { $numbers }
       *[other] Spalte { $numbers }
    }

cages-hint-look-given = Sieh dir { $place } an.
cages-hint-look-candidates = Sieh dir { $place } an. Welche Ziffern lassen Zeile und Spalte noch zu?
cages-hint-look-last-of-cage = Sieh dir den { $cage } an. Welche Ziffer fehlt ihm noch?
cages-hint-look-combinations = Sieh dir den { $cage } an. Mit welchen Ziffern geht er auf?
cages-hint-look-confined = Sieh dir den { $cage } an. Was muss er in { $line } enthalten?
cages-hint-look-last-of-line = Sieh dir { $line } an. Welche Ziffer fehlt?
cages-hint-look-place = Sieh dir { $line } an. Wo kann dort die { $digit } stehen?
cages-hint-look-subset = Sieh dir { $line } an. Welche Felder teilen sich dieselben wenigen Ziffern?
cages-hint-look-x-wing = Sieh dir { $lines } an. Wo kann dort jeweils die { $digit } stehen?
cages-hint-look-sum = Sieh dir { $lines } an. Welche Summe müssen die Ziffern haben?
cages-hint-look-product = Sieh dir { $lines } an. Welches Produkt müssen die Ziffern haben?
cages-hint-look-chain = Sieh dir { $place } an. Probiere im Kopf eine der Ziffern, die dort noch möglich sind: Was würde daraus folgen?
cages-hint-route = Das ist der erste von { $steps } Schritten zur Ziffer in { $place }.

cages-hint-look-mistake = Zuerst ein Fehler: Die Ziffer in { $place } ist falsch.
cages-hint-look-suppose = Schau, was passieren würde, wenn sie stehen bliebe.
cages-hint-look-work-out = Lass sie erst einmal weg und finde heraus, was in dieses Feld passt.
cages-hint-look-others = Andere falsche Ziffern sind ausgeblendet, bis der Tipp zu Ende ist.
cages-hint-repeats = Diese { $digit } steht schon in { $place }.
cages-hint-misses = Mit dieser { $digit } geht der Käfig mit „{ $clue }“ nicht auf.
cages-hint-cannot-make = Mit dieser { $digit } kann der Käfig mit „{ $clue }“ nicht aufgehen, egal was in seinen übrigen Feldern steht.
cages-hint-leaves-no-digit = Mit dieser { $digit } bleibt für { $place } keine Ziffer übrig.
cages-hint-supposing = Angenommen, die { $digit } stimmt: { $step }
cages-hint-impasse-cell = Für { $place } bleibt keine Ziffer übrig.
cages-hint-impasse-cage = Der { $cage } lässt sich nicht mit den Ziffern füllen, die in seinen Feldern noch möglich sind.
cages-hint-impasse-line = In { $line } ist kein Platz für die { $digit }.
cages-hint-stuck-seen = Diese Zeile und diese Spalte enthalten zusammen schon die { $seen }.
cages-hint-stuck-argued = Die vorigen Schritte haben die { $argued } ausgeschlossen.
cages-hint-stuck-blocked = In { $blocked } steht schon eine { $digit }.
cages-hint-stuck-argued-in = Die vorigen Schritte haben die { $digit } dort in { $argued } ausgeschlossen.
cages-hint-stuck-choices = Aber das geht nicht mit den Ziffern, die in seinen Feldern noch möglich sind.
cages-hint-stuck-full = Der { $cage } ist voll, aber seine Ziffern ergeben nicht diese Zahl.
cages-hint-refuted = Das ist eine Sackgasse. Also kann die { $digit } in { $place } nicht stimmen.
cages-hint-excluded = Also kann in { $place } nur eine { $digits } stehen, keine { $digit }.
cages-hint-go-on = Darum ist die eingetragene Ziffer falsch. Du kannst jetzt zurückgehen oder weiterlesen, um die richtige zu finden.
cages-hint-unexplained = Der Grund ist zu schwierig für einen Tipp. Aber der Computer hat alle Möglichkeiten ausprobiert, das Gitter zu füllen, und in der einzigen Lösung steht hier keine { $digit }.
cages-hint-go-back =
    { $moves ->
        [one] Du kannst { $moves } Zug zurückgehen, bis dahin, wo noch alles stimmte, oder nur diese Ziffer löschen.
       *[other] Du kannst { $moves } Züge zurückgehen, bis dahin, wo noch alles stimmte, oder nur diese Ziffer löschen.
    }

cages-hint-given = In { $place } ist die { $digit } vorgegeben.
cages-hint-look-reveal = Der nächste Schritt ist zu schwer zu erklären. Deshalb verrät dir dieser Tipp einfach die Ziffer in { $place }.
cages-hint-reveal = Wenn man alle Möglichkeiten ausprobiert, das Gitter zu füllen, zeigt sich: In { $place } steht die { $digit }.

cages-hint-last-candidate-seen = In { $place } kann nur die { $digit } stehen: Zeile und Spalte enthalten schon die { $seen }.
cages-hint-last-candidate-argued = In { $place } kann nur die { $digit } stehen: Die vorigen Schritte haben die { $argued } ausgeschlossen.
cages-hint-last-candidate-both = In { $place } kann nur die { $digit } stehen: Zeile und Spalte enthalten schon die { $seen }, und die vorigen Schritte haben die { $argued } ausgeschlossen.

cages-hint-last-of-line = In { $line } fehlt nur die { $digit }. Also steht in { $place } die { $digit }.
cages-hint-last-place-blocked =
    { $count ->
        [one] In { $line } bleibt nur ein Platz für die { $digit }: { $blocked } hat schon eine { $digit }.
       *[other] In { $line } bleibt nur ein Platz für die { $digit }: { $blocked } haben schon je eine { $digit }.
    }
cages-hint-last-place-argued = In { $line } bleibt nur ein Platz für die { $digit }: Die vorigen Schritte haben sie dort in { $argued } ausgeschlossen.
cages-hint-last-place-both =
    { $count ->
        [one] In { $line } bleibt nur ein Platz für die { $digit }: { $blocked } hat schon eine { $digit }, und die vorigen Schritte haben sie in { $argued } ausgeschlossen.
       *[other] In { $line } bleibt nur ein Platz für die { $digit }: { $blocked } haben schon je eine { $digit }, und die vorigen Schritte haben sie in { $argued } ausgeschlossen.
    }
cages-hint-conclusion = Also steht in { $place } die { $digit }.

cages-hint-naked-set =
    In { $line } können die Felder in { $crossing } nur { $digits } enthalten. { $count ->
        [2] Diese zwei Felder verbrauchen beide Ziffern, also kann kein anderes Feld in { $line } eine davon enthalten.
        [3] Diese drei Felder verbrauchen alle drei Ziffern, also kann kein anderes Feld in { $line } eine davon enthalten.
       *[4] Diese vier Felder verbrauchen alle vier Ziffern, also kann kein anderes Feld in { $line } eine davon enthalten.
    }
cages-hint-hidden-set =
    In { $line } können die Ziffern { $digits } nur in { $crossing } stehen. { $count ->
        [2] Diese zwei Ziffern füllen beide Felder, also kann dort keine andere Ziffer stehen.
        [3] Diese drei Ziffern füllen alle drei Felder, also kann dort keine andere Ziffer stehen.
       *[4] Diese vier Ziffern füllen alle vier Felder, also kann dort keine andere Ziffer stehen.
    }
cages-hint-x-wing = { $lines } brauchen je eine { $digit }, und die passt nur in { $crossing }. Also bekommen { $crossing } ihre { $digit } in diesen Feldern, und in ihren anderen Feldern kann keine { $digit } stehen. Das nennt man X-Wing.

cages-hint-choices =
    { $count ->
        [0] Der { $cage } kann nur { $sets } sein.
       *[other] Mit der { $held } darin kann der { $cage } nur { $sets } sein.
    }
cages-hint-choices-narrowed =
    { $count ->
        [0] Der { $cage } könnte { $all } sein, aber in seinen Feldern ist nur noch { $sets } möglich.
       *[other] Mit der { $held } darin könnte der { $cage } noch { $all } sein, aber in seinen Feldern ist nur noch { $sets } möglich.
    }
cages-hint-choices-left = Mit den Ziffern, die in seinen Feldern noch möglich sind, kann der { $cage } nur { $sets } sein.

cages-hint-barred-by-row = Die { $digit } kann nicht in { $place } stehen: Diese Zeile hat schon eine { $digit }.
cages-hint-barred-by-column = Die { $digit } kann nicht in { $place } stehen: Diese Spalte hat schon eine { $digit }.
cages-hint-barred-earlier = Die { $digit } kann nicht in { $place } stehen: Ein früherer Schritt hat sie dort ausgeschlossen.
cages-hint-barred = In { $place } kann keine { $digits } stehen.
cages-hint-only-digits = Also können seine leeren Felder nur { $digits } enthalten.
cages-hint-orders =
    { $repeats ->
        [yes] Von links nach rechts und von oben nach unten passt in seine Felder nur { $orders }. So steht keine Ziffer doppelt in einer Zeile oder Spalte.
       *[no] Von links nach rechts und von oben nach unten passt in seine Felder nur { $orders }.
    }
cages-hint-order = ({ $digits })
cages-hint-misfits = Andere Ziffern können also nicht in seinen Feldern stehen. Und mit { $misfits } geht der Käfig nicht auf, egal was in den übrigen Feldern steht.
cages-hint-misfit = einer { $digits } in { $place }
cages-hint-misfit-list = { $list } oder mit { $item }

cages-hint-try = Probiere Ziffern im { $cage } aus.
cages-hint-try-misfit =
    { $product ->
        [yes] In { $place } kann keine { $digits } stehen, denn { $target } ist nicht durch { $digits } teilbar.
       *[no] In { $place } kann keine { $digits } stehen, denn das ist mehr als { $target }.
    }
cages-hint-try-no-operation = Mit einer { $digits } in { $place } kommt der Käfig mit keiner Rechenart auf { $target }. Dafür passen die Ziffern nicht, die in den übrigen Feldern noch möglich sind.
cages-hint-try-unreachable = Mit einer { $digits } in { $place } müssten die übrigen Felder { $rests } ergeben. Das geht nicht mit den Ziffern, die dort noch möglich sind.

cages-hint-confined-by-sets =
    { $count ->
        [1] Damit enthält der Käfig in { $line } die { $digits }.
       *[other] In jedem dieser Fälle enthält der Käfig in { $line } die { $digits }.
    }
cages-hint-confined-by-orders = Bei jeder Reihenfolge, die in seine Felder passt, enthält der Käfig in { $line } die { $digits }.
cages-hint-confined-by-target = Der { $cage } kann nur { $target } ergeben, wenn er in { $line } die { $digits } enthält.
cages-hint-confined = Also kann in { $line } außerhalb des Käfigs keine { $digits } stehen.

cages-hint-sum =
    { $count ->
        [1] { $lines } enthält die Ziffern 1 bis { $size }. Ihre Summe ist { $whole }.
       *[2] { $lines } enthalten zusammen zweimal die Ziffern 1 bis { $size }. Ihre Summe ist { $whole }.
    }
cages-hint-product =
    { $count ->
        [1] { $lines } enthält die Ziffern 1 bis { $size }. Ihr Produkt ist { $whole }.
       *[2] { $lines } enthalten zusammen zweimal die Ziffern 1 bis { $size }. Ihr Produkt ist { $whole }.
    }
cages-hint-take-away = Ziehe davon ab: { $shares }.
cages-hint-divide-out = Teile es durch { $shares }.
cages-hint-leftover =
    { $product ->
        [yes] Also müssen in { $lines } die Ziffern im { $cages } zusammen das Produkt { $rest } haben.
       *[no] Also müssen in { $lines } die Ziffern im { $cages } zusammen die Summe { $rest } haben.
    }

cages-hint-share = { $value } (für den Käfig mit „{ $clue }“)
cages-hint-share-one-cell = { $value } für den Käfig mit „{ $clue }“ (sein einziges Feld in { $lines } muss { $value } sein)
cages-hint-share-outside = { $value } für den Käfig mit „{ $clue }“ (seine Felder außerhalb von { $lines } ergeben { $outside })
cages-hint-share-sets = { $value } für den Käfig mit „{ $clue }“ (seine Felder in { $lines } können nur { $sets } sein)
cages-hint-share-digit = die { $digit } (in { $place })
cages-hint-share-filled = { $value } für die Ziffern, die schon in { $lines } stehen ({ $sum })

cages-hint-split-one-cell = Also steht im einzigen Feld des Käfigs in { $lines } die { $rest }. Mit seinen übrigen Feldern muss der Käfig dann aufgehen.
cages-hint-split-sets = Also können die Felder des Käfigs in { $lines } nur { $sets } sein. Das ergibt { $rest }. Auch der ganze Käfig muss noch aufgehen.
cages-hint-split-many-sets = Also ergeben die Felder des Käfigs in { $lines } zusammen { $rest }. Auch der ganze Käfig muss noch aufgehen.
cages-hint-split-two-cages =
    { $twins ->
        [yes] In { $lines } kann der Käfig mit „{ $clue }“ den Wert { $values } haben und der zweite Käfig mit „{ $other_clue }“ den Wert { $other_values }.
       *[no] In { $lines } kann der Käfig mit „{ $clue }“ den Wert { $values } haben und der Käfig mit „{ $other_clue }“ den Wert { $other_values }.
    } Nur { $pairs } ergibt { $rest }. Außerdem muss jeder Käfig noch aufgehen.
cages-hint-range = { $least } bis { $most }
cages-hint-losses = Damit ist ausgeschlossen: { $losses }.
cages-hint-loss = { $digits } in Zeile { $row }, { $columns }
cages-hint-loss-list = { $list }; { $item }

cages-hint-chain-suppose = Angenommen, in { $place } steht die { $digit }.
cages-hint-chain-last-candidate = Dann kann in { $place } nur die { $digit } stehen.
cages-hint-chain-last-place = Dann kann die { $digit } von { $line } nur in { $place } stehen.
cages-hint-chain-narrows = Dann gilt für den { $cage }: { CAPITAL($effects) }.
cages-hint-chain-needs = in { $place } muss die { $digit } stehen
cages-hint-chain-bars = in { $place } kann keine { $digits } stehen
cages-hint-chain-effects = { $list }, und { $item }
cages-hint-chain-end = Aber dann geht es nicht weiter: { $impasse } Also steht in { $place } keine { $digit }.
