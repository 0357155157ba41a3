crossword-short-title = Kreuzzahl
crossword-tagline = Löse nach n auf und trage die Zahl Ziffer für Ziffer ein
crossword-tier-easy = 6 Aufgaben, Lösungen mit 2 oder 3 Ziffern
crossword-tier-medium = 8 Aufgaben, Lösungen mit 3 oder 4 Ziffern
crossword-tier-hard = 10 Aufgaben, Lösungen mit bis zu 5 Ziffern
crossword-tier-expert = Ein volles Gitter mit etwa 40 Aufgaben
crossword-award-clean = fehlerfrei { $xp }
crossword-award-fast = unter der Richtzeit { $xp }
crossword-style = Variante
crossword-style-equations = Gleichungen
crossword-style-crossnumber = Steckbriefe: Quadratzahlen, Primzahlen und mehr
crossword-size-clues = { $clues ->
        [one] { $clues } Aufgabe
       *[other] { $clues } Aufgaben
    }
crossword-size-up-to = Bis { $size }
crossnumber-tier =
    { $tier ->
       *[easy] Aufgabe und Kreuzungen lassen jeweils nur eine Zahl übrig
        [medium] Bis zu 4 Zahlen aufschreiben und aussortieren
        [hard] Bis zu 10 Zahlen aufschreiben und aussortieren
        [expert] Bis zu 24 Zahlen aufschreiben und aussortieren
    }

crossword-rule-picture = 1 waagerecht, 6 n plus 7 gleich 529, ist 87. Die 7 gehört auch zu 2 senkrecht, 2 n minus 1 gleich 149, und das ist 75.
crossword-rule-solve = Löse jede Aufgabe nach <b>n</b> auf und schreibe in jedes Feld eine Ziffer. Keine Lösung beginnt mit 0.
crossword-rule-crossnumber = Bei <b>Steckbriefen</b> beschreibt die Aufgabe ihre Lösung, etwa „eine Kubikzahl“ oder „das Doppelte von 3 senkrecht“. Passen mehrere Zahlen, entscheiden die Kreuzungen. Mit <kbd>P</kbd> oder mit <kbd>Umschalt</kbd> und einer Ziffer machst du eine Notiz.
crossword-rule-crossings = Die Felder einer Lösung nennt man Eintrag. Einträge, die sich kreuzen, teilen sich eine Ziffer. So hilft jede Lösung bei der nächsten.
crossword-rule-choose = Tippe ein Feld oder eine Aufgabe an, um einen Eintrag zu wählen. Wo sich zwei Einträge kreuzen, tippe noch einmal: So wechselst du zwischen waagerecht und senkrecht.
crossword-rule-mistakes = Eine falsche Ziffer zählt als ein Fehler und wird durchgestrichen. „Tipp“ führt dich Schritt für Schritt durch eine Aufgabe.
crossword-rule-keys = <kbd>Pfeile</kbd> bewegen · <kbd>0</kbd>–<kbd>9</kbd> tragen ein · <kbd>Rücktaste</kbd> geht zurück · <kbd>Leertaste</kbd> wechselt die Richtung · <kbd>Enter</kbd> nächste Aufgabe, mit <kbd>Umschalt</kbd> die vorige · <kbd>C</kbd> prüft · <kbd>H</kbd> gibt einen Tipp oder macht mit <kbd>Umschalt</kbd> den Zug · <kbd>Strg</kbd>+<kbd>Z</kbd> macht rückgängig

crossword-clues = Liste
crossword-previous-clue = Vorige Aufgabe
crossword-next-clue = Nächste Aufgabe
crossword-does-not-fit = Diese { $digit } passt nicht zu { $entry }.
crossword-check-found = Die Prüfung hat { $count ->
        [one] { $count } falsche Ziffer
       *[other] { $count } falsche Ziffern
    } gefunden.

crossword-clue = { $entry }: { $clue }
crossword-clue-filled = { $entry }: { $clue }, ausgefüllt
crossword-cell = { $wrong ->
        [yes] { $contents }, falsch. { $clue }
       *[no] { $contents }. { $clue }
    }
crossword-crossing = { $wrong ->
        [yes] { $contents }, falsch. { $clue }. Kreuzt { $other }
       *[no] { $contents }. { $clue }. Kreuzt { $other }
    }
crossword-cell-report = { $contents }.
crossword-holds-digit = { $entry }, Ziffer { $place } von { $length }: { $digit }
crossword-holds-nothing = { $entry }, Ziffer { $place } von { $length }: leer
crossword-holds-notes = { $entry }, Ziffer { $place } von { $length }: leer, Notizen { $notes }
