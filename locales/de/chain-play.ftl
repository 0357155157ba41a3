chain-short-title = Kette
chain-tagline = Lass Körner fallen und lenke die Explosionen zu einem Muster
chain-tier-easy = 3 oder 4 Züge, mit einer Explosion
chain-tier-medium = 5 oder 6 Züge; eine Explosion löst die nächste aus
chain-tier-hard = 7 bis 9 Züge und längere Ketten
chain-tier-expert = Lange Ketten; was falsch aussieht, musst du meist nicht antippen
chain-award-clean = ohne Rücknahme { $xp }
chain-award-fast = kürzester Weg in der Zeit { $xp }

chain-rule-picture = Ein volles Feld am Rand wird angetippt. Es leert sich, seine drei Nachbarn bekommen je ein Korn, und ein Korn fällt vom Spielfeld.
chain-rule-tap = Mit jedem Zug tippst du ein Feld an und legst ein Korn dazu. Die Zahl zeigt, wie viele Körner es hat. Es fasst bis zu { $full }. Ist es voll, hat seine Kugel einen Ring.
chain-rule-burst = Bei { $grains } Körnern explodiert es: Zu jeder Seite fliegt ein Korn und kann auch dort eine Explosion auslösen. Körner, die vom Spielfeld fallen, sind weg.
chain-rule-target = Am Ende soll alles wie im Bild „Ziel“ aussehen. Weicht ein Feld ab, steht sein Ziel in der Ecke:
chain-rule-budget = Du bekommst { $taps ->
        [one] { $taps } Zug
       *[other] { $taps } Züge
    } mehr, als der kürzeste Weg braucht. Die Reihenfolge der Züge ist egal. Jeder Zug, den du am Ende übrig hast, ist ein Punkt.
chain-rule-take-backs = Du kannst { $taps ->
        [one] { $taps } Zug
       *[other] { $taps } Züge
    } zurücknehmen. Ist das Ziel auch damit nicht mehr zu erreichen, endet die Runde.
chain-rule-keys = <kbd>Pfeile</kbd> bewegen · <kbd>Enter</kbd> oder <kbd>Leertaste</kbd> tippt an · <kbd>Esc</kbd> nimmt zurück · <kbd>H</kbd> gibt einen Tipp oder macht mit <kbd>Umschalt</kbd> den Zug · <kbd>D</kbd> liest die Felder vor, die vom Ziel abweichen

chain-mark-short = zu wenig
chain-mark-matched = passt
chain-mark-over = zu viel

chain-cell = { $place }: { $grains ->
        [one] { $grains } Korn
       *[other] { $grains } Körner
    }, Ziel { $target }, { $mark }{ $full ->
        [yes] . Noch eins, dann explodiert es
       *[no] {""}
    }
chain-cell-on-route = { $cell }. Zug { $taps } des Wegs

chain-target = Ziel
chain-figure-taps-left = Restzüge
chain-figure-take-backs-left = Rücknahmen
chain-take-back-one = Zug zurück
chain-take-back-several = { $taps } zurück
chain-give-up = Aufgeben

chain-standing = { $matched } von { $cells } Feldern { $matched ->
        [one] passt
       *[other] passen
    }, noch { $taps ->
        [one] { $taps } Zug
       *[other] { $taps } Züge
    }.
chain-tapped = { $bursts ->
        [0] { $standing }
        [one] { $bursts } Explosion. { $standing }
       *[other] { $bursts } Explosionen. { $standing }
    }
chain-taken-back = Zurückgenommen; noch { $left ->
        [one] { $left } Rücknahme
       *[other] { $left } Rücknahmen
    }. { $standing }
chain-no-take-backs-left = Du hast keine Rücknahme mehr.
chain-nothing-to-take-back = Es gibt keinen Zug zum Zurücknehmen.
chain-rescue = Du hast keine Züge mehr. Nimm { $taps ->
        [one] { $taps } Zug
       *[other] { $taps } Züge
    } zurück, um die Runde zu retten, oder gib auf.

chain-read-cell = { $place } hat { $grains }{ $mark ->
        [matched] , passt
       *[other] , Ziel { $target }
    }.
chain-read-no-change = Jedes Feld ist am Ende wie vorher.
chain-read-many-changes = { $count ->
        [one] { $count } Feld hat sich geändert.
       *[other] { $count } Felder haben sich geändert.
    } D liest die vor, die vom Ziel abweichen.
chain-read-differences = { $count ->
        [one] { $count } Feld weicht ab.
       *[other] { $count } Felder weichen ab.
    } { $cells }

chain-figure-score = Punkte
chain-figure-taps = Züge
chain-figure-shortest = Minimum
chain-share-solved = gelöst, { $taps ->
        [one] { $taps } Zug
       *[other] { $taps } Züge
    } übrig
chain-out-of-taps = Keine Züge mehr
chain-out-of-reach = Nicht mehr erreichbar
chain-shortest-route = Vom Start aus braucht der kürzeste Weg { $taps ->
        [one] { $taps } Zug
       *[other] { $taps } Züge
    }.
chain-route-shown = Die Zahlen zeigen einen kürzesten Weg vom Start aus. Die Reihenfolge ist egal.
