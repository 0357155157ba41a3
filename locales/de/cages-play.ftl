cages-short-title = Käfig
cages-tagline = Fülle das Quadrat so, dass jeder Käfig aufgeht
cages-tier-easy = Kleine Käfige mit „+“ und „−“
cages-tier-medium = Größere Käfige und „·“; achte auf Paare und eingesperrte Ziffern
cages-tier-hard = Alle Rechenarten; vergleiche Felder oder addiere ganze Zeilen
cages-tier-expert = Große Käfige, keine Vorgaben; teste eine Ziffer und denke voraus
cages-award-clean = fehlerfrei { $xp }
cages-award-fast = unter der Richtzeit { $xp }
cages-hide-operators = Ohne Rechenzeichen
cages-hide-operators-detail = Ein Käfig zeigt nur seine Zielzahl.

cages-rule-picture = Ein gelöstes Rätsel mit 3 mal 3 Feldern. Die oberste Zeile lautet 1, 2, 3. Die 1 und die 2 stehen zusammen in einem Käfig mit der Aufgabe 3 plus.
cages-rule-lines = Jede Zeile und jede Spalte enthält jede Ziffer genau einmal, von 1 bis zur Größe des Spielfelds.
cages-rule-cages = Die Ziffern in einem dick umrandeten Käfig ergeben die Zahl in seiner Ecke. Bei <b>3+</b> ist ihre Summe 3, bei <b>6·</b> ist ihr Produkt 6.
cages-rule-pairs = Zu „<b>−</b>“ und „<b>:</b>“ gehören zwei Ziffern, in beliebiger Reihenfolge.
cages-rule-repeats = In einem Käfig darf eine Ziffer doppelt stehen, in einer Zeile oder Spalte nie.
cages-rule-marks = Eine eingekreiste Ziffer steht doppelt in ihrer Zeile oder Spalte. Eine durchgestrichene ist falsch.
cages-rule-hidden = Steht in der Ecke eines Käfigs nur eine Zahl, ist das Rechenzeichen versteckt: Es kann jedes der vier sein.
cages-rule-tools = Unter <b>Kombis</b> stehen die Kombinationen des Käfigs zum Durchstreichen. Unter <b>Hilfen</b> kannst du Notizen eintragen lassen oder mehrere Felder auswählen, um in alle Notizen zu schreiben oder sie zu addieren. Und du kannst einen Merkpunkt setzen.
cages-rule-keys = <kbd>Pfeile</kbd> bewegen · <kbd>1</kbd>–<kbd>9</kbd> tragen ein · <kbd>Rücktaste</kbd> löscht · <kbd>P</kbd> für Notizen, oder <kbd>Umschalt</kbd> mit einer Ziffer · <kbd>F</kbd> füllt Notizen aus · <kbd>C</kbd> prüft · <kbd>H</kbd> gibt einen Tipp oder macht mit <kbd>Umschalt</kbd> den Zug · <kbd>Strg</kbd>+<kbd>Z</kbd> macht rückgängig · <kbd>N</kbd> springt zum nächsten leeren Feld · <kbd>R</kbd>, <kbd>L</kbd> und <kbd>G</kbd> lesen Zeile, Spalte und Käfig vor · <kbd>T</kbd> öffnet die Hilfen · <kbd>Umschalt</kbd> mit Pfeil oder Klick wählt aus, ebenso <kbd>S</kbd> und dann <kbd>Leertaste</kbd> · <kbd>K</kbd> setzt einen Merkpunkt oder kehrt mit <kbd>Umschalt</kbd> dorthin zurück

cages-pad = Ziffern
cages-fill-notes = { $ink ->
        [yes] Setzen
       *[no] Füllen
    }
cages-notes-filled = Felder ohne Notizen zeigen jetzt, was weder in ihrer Zeile noch in ihrer Spalte steht.
cages-notes-fitted = Felder ohne Notizen zeigen jetzt die Ziffern, die zu Zeile, Spalte und Käfig passen.
cages-can-ink = Jedes leere Feld hat genau eine Notiz. „Setzen“ macht Ziffern daraus.
cages-inked-unsolved = Die Notizen sind jetzt Ziffern, aber sie sind nicht die Lösung.
cages-none-empty = Kein Feld ist leer.
cages-all-notes = Alle Notizen.
cages-row-has = Diese Zeile hat schon eine { $digit }.
cages-column-has = Diese Spalte hat schon eine { $digit }.
cages-clue-missed = Der Käfig mit „{ $clue }“ geht so nicht auf.
cages-clue-out-of-reach = Der Käfig mit „{ $clue }“ kann so nicht mehr aufgehen.
cages-not-the-solution = Die Ziffer bricht noch keine Regel, ist aber falsch.
cages-check-found = Die Prüfung hat { $count ->
        [one] { $count } falsche Ziffer
       *[other] { $count } falsche Ziffern
    } gefunden.

cages-workbench = Hilfen
cages-listing = Kombis
cages-combinations-left = { $count ->
        [one] { $count } Kombi
       *[other] { $count } Kombis
    }
cages-combinations = Kombinationen, die „{ $clue }“ erfüllen. Gedrückte sind durchgestrichen
cages-combinations-none = Für diesen Käfig ist keine Kombination übrig.
cages-combinations-too-many = Dieser Käfig ist zu groß für eine Liste.
cages-select = Auswahl
cages-gathering = { $on ->
        [yes] Wähle Felder für gemeinsame Notizen und zum Addieren.
       *[no] Die Auswahl ist aus.
    }
cages-selection-sum = { $count ->
        [one] { $count } Feld
       *[other] { $count } Felder
    }: Summe { $exact ->
        [yes] { $least }
       *[no] { $least } bis { $most }
    }.
cages-checkpoint = Merkpunkt
cages-return = Rückkehr
cages-checkpoint-set = Merkpunkt gesetzt.
cages-checkpoint-returned = Zurück am Merkpunkt{ $count ->
        [0] .
        [one] , { $count } Zug rückgängig gemacht.
       *[other] , { $count } Züge rückgängig gemacht.
    }
cages-no-checkpoint = Es ist kein Merkpunkt gesetzt.

cages-cell = { $place }: { $contents }{ $repeated ->
        [yes] , doppelt in Zeile oder Spalte
       *[no] {""}
    }{ $wrong ->
        [yes] , falsch
       *[no] {""}
    }. { $cage }{ $missed ->
        [yes] , nicht erfüllt
       *[no] {""}
    }
cages-cell-in-cage = { $cell }. Außerdem im Käfig: { $others }
cages-cell-report = { $place }: { $contents }.
cages-cell-given = Vorgabe
cages-cell-cage = Käfig mit { $cells ->
        [one] { $cells } Feld
       *[other] { $cells } Feldern
    } ab { $start }, { $operation ->
       *[sum] Summe
        [difference] Differenz
        [product] Produkt
        [quotient] Quotient
        [hidden] Rechenzeichen versteckt, Zielzahl
    } { $target }
cages-holds-nothing = leer
cages-holds-digit = { $digit }
cages-holds-hinted = { $digit }, vom Tipp eingesetzt
cages-holds-notes = leer, Notizen { $digits }
cages-holds-candidates = leer, Kandidaten laut Tipp { $digits }
cages-holds-struck = leer, Kandidaten laut Tipp { $digits }, ausgeschlossen { $struck }

cages-row = Zeile { $number }
cages-column = Spalte { $number }
cages-read-line = { $name }: { $cells }.
cages-read-open-line = { $name }: { $cells }. Noch offen: { $missing }.
cages-read-cage = { $cage }. { $cells }
cages-read-cell = { $place } ist { $entry }.
