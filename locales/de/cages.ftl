cages-title = Käfigrätsel

cages-grade-easy = Leicht
cages-grade-medium = Mittel
cages-grade-hard = Schwer
cages-grade-expert = Experte
cages-grade-beyond = Über Experte
cages-drawn-grade = Stufe: { $grade }
cages-flaw-ambiguous = Das Rätsel ist mehrdeutig: Es hat mehr als eine Lösung.
cages-flaw-impossible = Das Rätsel ist unlösbar: Kein Gitter erfüllt alle Aufgaben.

cages-foul-off-board = Dieses Feld liegt außerhalb des Spielfelds.
cages-foul-given = Diese Ziffer ist vorgegeben.
cages-foul-unused-digit = Diese Ziffer kommt in diesem Rätsel nicht vor.
cages-foul-note-on-digit = Lösche die Ziffer, bevor du hier Notizen machst.
cages-foul-no-change = Es gibt nichts zu ändern.

cages-error-size = Die Größe eines Käfigrätsels muss { $least } bis { $most } betragen, nicht { $value }.
cages-error-too-many-cages = Ein { $size }×{ $size }-Spielfeld fasst höchstens { $most } Käfige.
cages-error-outside = Feld { $cell } liegt außerhalb des { $size }×{ $size }-Spielfelds.
cages-error-listed-twice = Feld { $cell } ist doppelt aufgeführt.
cages-error-uncaged = Feld { $cell } liegt in keinem Käfig.
cages-error-empty-cage = Ein Käfig hat keine Felder.
cages-error-wide-given = Eine Vorgabe belegt ein Feld, aber der Käfig bei { $cell } hat { $cells }.
cages-error-not-a-pair = Zu „−“ und „:“ gehören zwei Felder, aber der Käfig bei { $cell } hat { $cells }.
cages-error-scattered = Die Felder des Käfigs bei { $cell } hängen nicht alle zusammen.
cages-error-no-operation = Wähle mindestens eine Rechenart.
cages-error-only-division = Mit „:“ allein lässt sich kein Spielfeld füllen, denn bei den meisten Ziffernpaaren geht die Division nicht auf.

cages-keen-random-seed = Das ist ein Zufallsstartwert, aus dem nur Keen ein Rätsel machen kann. Kopiere stattdessen die Spiel-ID (in Keen über Game → Specific oder den Link „by game ID“).
cages-keen-hidden-operator = Keen kennt keine versteckten Rechenzeichen, deshalb hat dieses Rätsel keine Spiel-ID.
cages-keen-no-clues = Die Keen-ID hat kein Komma und keine Aufgaben. Vielleicht wurde ihr Ende abgeschnitten.
cages-keen-stray-wall = „{ $symbol }“ gehört nicht in die Wände einer Keen-ID.
cages-keen-too-many-walls = Die Keen-ID hat zu viele Wände für die Größe { $size }.
cages-keen-too-few-walls = Die Keen-ID hat zu wenige Wände für die Größe { $size }.
cages-keen-unknown-operation = Eine Keen-Aufgabe beginnt mit a, s, m oder d, nicht mit „{ $symbol }“.
cages-keen-no-target = Aufgabe { $clue } der Keen-ID hat keine Zahl.
cages-keen-huge-target = Die Zahl in Aufgabe { $clue } der Keen-ID ist zu groß.
cages-keen-too-few-clues = Die Keen-ID hat { $cages ->
        [one] { $cages } Käfig
       *[other] { $cages } Käfige
    }, aber { $clues ->
        [one] { $clues } Aufgabe
       *[other] { $clues } Aufgaben
    }.
cages-keen-too-many-clues = Die Keen-ID hat mehr Aufgaben als Käfige ({ $cages }).
cages-keen-other-game = Dieser Spielstand stammt aus einem anderen Spiel der Sammlung. Nur die von Keen lassen sich öffnen.
cages-keen-no-game-id = Der Keen-Spielstand hat in den Zeilen PARAMS und DESC keine Spiel-ID. Vielleicht fehlt ein Teil.
cages-keen-save-length = Der Keen-Spielstand ist beschädigt: DESC hat die Länge { $found }, nicht { $stated }.

cages-square-ragged = Das Gitter ist nicht quadratisch: Es hat { $rows } Zeilen, und Zeile { $row } hat { $length ->
        [one] { $length } Ziffer
       *[other] { $length } Ziffern
    }.
cages-square-empty = { $place } ist leer, aber ein gelöstes { $size }×{ $size }-Gitter enthält nur 1 bis { $size }.
cages-square-too-large = In { $place } steht { $number }, aber ein gelöstes { $size }×{ $size }-Gitter enthält nur 1 bis { $size }.
cages-square-row-repeats = In Zeile { $row } wiederholt sich die Ziffer { $digit }.
cages-square-column-repeats = In Spalte { $column } wiederholt sich die Ziffer { $digit }.

cages-text-not-a-cage = „{ $line }“ ist kein Käfig. Erwartet wird eine Aufgabe mit ihren Feldern, etwa „3+ 1,2“.
cages-text-not-a-clue = „{ $line }“ ist kein Kürzel mit seiner Aufgabe wie „a 3+“.
cages-text-outside = „{ $line }“ nennt ein Feld außerhalb des { $size }×{ $size }-Spielfelds.
cages-text-listed-twice = Das Feld in { $place } ist doppelt aufgeführt.
cages-text-uncaged = Das Feld in { $place } liegt in keinem Käfig.
cages-text-scattered = Die Felder des Käfigs in { $place } hängen nicht alle zusammen.
cages-text-no-operation = Der Käfig in { $place } hat { $cells } Felder, aber kein Rechenzeichen.
cages-text-not-a-pair = Subtraktion und Division über drei oder mehr Felder sehen unsere Regeln nicht vor, und der Käfig in { $place } hat { $cells }.
cages-text-ragged = Der Käfigplan ist nicht quadratisch: Er hat { $rows } Zeilen, und Zeile { $row } hat { $length } Kürzel.
cages-text-no-map = Zu diesen Aufgaben fehlt der Käfigplan: ein Quadrat aus ihren Kürzeln, darüber oder darunter.
cages-text-no-clue = Käfig „{ $label }“ im Plan hat keine Aufgabe.
cages-text-two-clues = Käfig „{ $label }“ im Plan hat mehr als eine Aufgabe.
cages-text-not-in-map = Es gibt eine Aufgabe für „{ $label }“, aber keinen solchen Käfig im Plan.
cages-text-wrong-size = Das Rätsel hat { $found }×{ $found } Felder, aber seine Größenzeile nennt { $stated }.
cages-text-wrong-count =
    { $found ->
        [one] Das Rätsel hat { $found } Käfig, aber seine Größenzeile nennt { $stated }.
       *[other] Das Rätsel hat { $found } Käfige, aber seine Größenzeile nennt { $stated }.
    }
cages-text-two-readings = Diese Käfige lassen sich als zwei verschiedene Rätsel lesen. Schreibe für jeden erst die Aufgabe und dann die Felder, etwa „3+ r1c1 r1c2“.

cages-draft-not-touching = Wähle ein Feld, das an den Käfig grenzt.
cages-draft-size = Die Größe muss { $least } bis { $most } betragen, nicht { $value }.
cages-draft-given = Eine Vorgabe muss eine Ziffer von { $least } bis { $most } sein, nicht { $value }.
cages-draft-clue-too-long = Diese Aufgabe ist zu lang.
cages-draft-sign-on-one-cell = Ein Rechenzeichen braucht einen Käfig mit mindestens zwei Feldern.
cages-draft-not-a-pair = Zu „−“ und „:“ gehören zwei Felder.
cages-draft-lacks-cage = Noch nicht fertig: Das Feld in { $place } liegt in keinem Käfig.
cages-draft-lacks-clue = Noch nicht fertig: Der Käfig in { $place } hat keine Aufgabe.
cages-draft-lacks-sign = Noch nicht fertig: Der Käfig in { $place } hat kein Rechenzeichen.
cages-draft-lacks-pair = Noch nicht fertig: Der Käfig in { $place } hat „−“ oder „:“, und dazu gehören zwei Felder.
cages-draft-unfit = Noch nicht fertig: { $cause }

cages-clue-name = Käfig mit „{ $clue }“ ({ $place })
