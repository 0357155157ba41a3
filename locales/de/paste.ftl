-paste-formats = ein Code oder Link von { -app }, Board-JSON, eine Spiel-ID oder ein Spielstand aus Keen, eine Käfigliste oder ein Käfigplan, ein gelöstes Zifferngitter oder ein Numberlink-Rätsel
paste-empty = Es gibt nichts zu öffnen. Erwartet wird { -paste-formats }.
paste-not-a-board = „{ $start }“ ist kein Rätsel in einer Form, die { -app } kennt. Erwartet wird { -paste-formats }.
paste-not-utf8 = Die Datei ist kein UTF-8-Text, manche Buchstaben wären also falsch. Speichere sie noch einmal als UTF-8.
paste-several = Dieser Text enthält { $count } Rätsel. Füge sie einzeln ein.
paste-too-long = Ein Rätsel darf höchstens { $most } KiB Text umfassen.
paste-list-too-long = Die Rätsel für ein Paket dürfen höchstens { $most } MiB Text umfassen.
paste-too-many-faults = Das Lesen endet hier, nach { $most } Textstücken, die keine Rätsel sind.
paste-not-a-digit = Zeile { $row } des Gitters enthält „{ $stray }“, und das ist keine Ziffer.
paste-stray-in-run = Feld { $number } der Ziffernfolge enthält „{ $stray }“, und das ist keine Ziffer.
paste-digit-count = Die Folge hat { $count ->
        [one] { $count } Ziffer
       *[other] { $count } Ziffern
    }, aber ein gelöstes Gitter hat 9, 16, 25, 36, 49, 64 oder 81.
paste-blank-line = Wegen einer Leerzeile zwischen den Zeilen lässt sich das als mehr als ein Rätsel lesen. Lösche sie oder schreibe ihre leeren Felder aus.
paste-not-its-solution = Das Gitter unter den Käfigen ist nicht ihre Lösung. Korrigiere es oder lass es weg.
