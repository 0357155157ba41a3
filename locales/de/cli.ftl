cli-complaint = gridproof: { $cause }
cli-on-line = Zeile { $line }: { $cause }
cli-no-board = Die Eingabe enthält kein Rätsel.
cli-no-operators = Das Spiel { $mode } hat keine Rechenzeichen zum Verstecken. Die hat nur das Käfigrätsel.
cli-no-operations = Bei { $mode } gibt es keine Rechenarten zu wählen, nur bei { cages-title }.
cli-no-styles = Das Spiel { $mode } hat keine Varianten. Die hat nur das Kreuzzahlrätsel.
cli-topic-needs-equations = Ein Thema ist eine Art von Gleichung, und ein Rätsel mit Steckbriefen hat keine Gleichungen.
cli-no-topics = Ein Thema gibt es nur für match und crossword, und dies ist das Spiel { $mode }.
cli-no-hand-in-yet = gridproof: Die Eingabe ist leer, deshalb hat die Tabelle keine Zeilen.

cli-unreadable = { $name } lässt sich nicht lesen: { $detail }.
cli-unwritable = Die Ausgabe lässt sich nicht schreiben: { $detail }.
cli-unwritable-file = { $name } lässt sich nicht schreiben: { $detail }.

cli-standard-input = Die Standardeingabe
cli-too-large = gridproof: { $name } überschreitet das Limit von { $most } MiB.

cli-heading = { $mode }, Zeile { $line }: { $outcome }
cli-solved = Gelöst.
cli-solved-in = Gelöst in { $count ->
    [one] { $count } Schritt
   *[other] { $count } Schritten
}.
cli-unknown = Unbekannt. { $cause }

cli-too-many-boards = Auf einmal lassen sich höchstens { $most } Rätsel zeichnen, nicht { $count }.
cli-not-a-font = Die Datei { $name } ist keine TrueType- oder OpenType-Schrift.
cli-no-font = Keine Schrift auf diesem Computer kann „{ $letter }“ ({ $code }) drucken. Installiere eine passende, etwa Noto Sans CJK für Japanisch und Chinesisch, oder gib ihre Datei mit --font an.
cli-stale-files = gridproof: Im Ordner liegen noch Bilder eines früheren Laufs, insgesamt { $count }, zuerst { $name }
cli-fewer-to-a-page = gridproof: Manche Seiten haben weniger als { $most } Rätsel, damit die Schrift mindestens { $points } pt groß bleibt
cli-book-title = Logikrätsel
cli-book-count = { $count ->
        [one] { $count } Rätsel
       *[other] { $count } Rätsel
    }
cli-book-caption = { $game } · { $grade }
cli-beyond-expert = Über Experte
cli-book-answers = Lösungen
cli-book-answers-on = Lösungen auf Seite { $page }
cli-rules-cages = Die Ziffern in einem dick umrandeten Käfig ergeben die Zahl in seiner Ecke: Bei 3+ ist ihre Summe 3, bei 6· ist ihr Produkt 6. Zu „−“ und „:“ gehören zwei Ziffern, in beliebiger Reihenfolge. { cages-rule-repeats }
cli-rules-match = Schneide die Teile aus einer Kopie aus, oder schreibe ihre Buchstaben in ein eigenes Gitter.
