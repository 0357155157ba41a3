match-short-title = Puzzle
match-tagline = Tausche Teile, bis jede Gleichung an ihre Lösung grenzt
match-tier-easy = Kleine Zahlen, und keine Lösung kommt doppelt vor
match-tier-medium = Lösungen wiederholen sich: Eine Kante kann zu mehreren Teilen passen
match-tier-hard = Wenige verschiedene Lösungen und negative Vielfache von x
match-tier-expert = Keine leeren Kanten als Hilfe, und du musst vorausdenken
match-award-clean = fehlerfrei { $xp }
match-award-fast = unter der Richtzeit { $xp }

match-rule-picture = Zwei Teile übereinander. An der unteren Kante des oberen steht 4 x plus 9 gleich 5, an der oberen Kante des unteren steht x gleich minus 1.
match-rule-goal = Ordne die Teile so an, dass überall, wo sich zwei berühren, eine Gleichung an ihre Lösung grenzt. Nur eine Anordnung passt.
match-rule-swap = Wähle zwei Teile oder ziehe eines auf ein anderes, um sie zu tauschen. Passt nicht alles auf den Bildschirm, wische darüber, und halte ein Teil gedrückt, um es zu ziehen.
match-rule-rim = Teile werden nie gedreht. Eine leere Kante gehört außen an den Rand. Auf der Stufe Experte ist keine Kante leer, und die Kanten am Rand müssen zu nichts passen.
match-rule-notes = Um eine Lösung zu notieren, wähle ein Teil und drücke über den Tasten auf eine seiner Gleichungen. Hefte ein Teil an, bei dem du sicher bist: Dann lässt es sich nicht tauschen. Beides wird nicht geprüft.
match-rule-check = Drücke „Prüfen“, um zu sehen, welche Kanten passen. Jede bekommt einen Haken oder ein Kreuz. Sind Kreuze dabei, zählt das als ein Fehler.
match-rule-hint = „Tipp“ zeigt, wohin ein Teil gehört und warum.
match-rule-keys = <kbd>Pfeile</kbd> bewegen · <kbd>Enter</kbd> oder <kbd>Leertaste</kbd> wählt · <kbd>Esc</kbd> legt ab · <kbd>J</kbd> notiert oder geht zur nächsten Gleichung · <kbd>P</kbd> heftet an · <kbd>Z</kbd> zoomt · <kbd>C</kbd> prüft · <kbd>H</kbd> gibt einen Tipp oder macht mit <kbd>Umschalt</kbd> den Zug · <kbd>Strg</kbd>+<kbd>Z</kbd> macht rückgängig · <kbd>R</kbd> liest ein Teil vor und sagt, welche Kanten passen

match-how-to-swap = Wähle zum Tauschen zwei Teile oder ziehe eines aufs andere.
match-how-to-pan = Wähle zwei Teile zum Tauschen. Wische, um den Rest zu sehen.
match-pin = Anheften
match-whole = Alles
match-stays-pinned = Teil { $letter } ist angeheftet. Löse es, um es zu bewegen.
match-now-pinned = { $pinned ->
        [yes] Teil { $letter } ist angeheftet.
       *[no] Teil { $letter } ist nicht angeheftet.
    }
match-jot-ask = Lösung von { $equation } notieren
match-jot-done = Fertig
match-picked = Teil { $letter } gewählt. Wähle ein zweites zum Tauschen.
match-put-down = Teil { $letter } abgelegt.
match-now-at = Teil { $letter } liegt in { $place }.
match-now-home = Teil { $letter } liegt jetzt richtig, in { $place }.
match-check-found = Die Prüfung hat { $count ->
        [one] { $count } falsche Kante
       *[other] { $count } falsche Kanten
    } gefunden.

match-cell = { $place }: Teil { $letter }{ $pinned ->
        [yes] , angeheftet
       *[no] {""}
    }. Oben: { $top }. Rechts: { $right }. Unten: { $bottom }. Links: { $left }
match-cell-jot = { $edge }, Notiz { $answer }
match-cell-edge = { $verdict ->
        [correct] { $edge }, richtig
        [wrong] { $edge }, falsch
       *[unchecked] { $edge }
    }

match-read-tile = Teil { $letter }. { $edges }
match-read-edge = { $side ->
       *[top] Oben
        [right] Rechts
        [bottom] Unten
        [left] Links
    }: { $edge }, { $meeting }.
match-read-facing = { $fits ->
        [yes] passt zu { $other }
       *[no] passt nicht zu { $other }
    }
match-read-decoy = liegt am Rand
match-read-rim = { $fits ->
        [yes] passt zum Rand
       *[no] passt nicht zum Rand
    }
