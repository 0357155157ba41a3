print-description = Logikrätsel zum Ausdrucken, mit den Lösungen auf eigenen Seiten.

print-operations = Rechenarten
print-count = Anzahl, von 1 bis { $most }
print-title = Titel (optional)
print-make = Blätter erstellen
print-another = Neues Blatt
print-not-on-paper = Das Spiel { $mode } lässt sich nicht auf Papier spielen.

print-per-page = Rätsel pro Seite
print-language = Sprache auf dem Blatt
print-paper = Papier
print-paper-a4 = A4
print-paper-letter = US Letter
print-summary = { $count } Rätsel, danach die Lösungen auf eigenen Seiten.
print-no-answers = { $count } Rätsel. Wer das Paket erstellt hat, kann die Lösungen drucken.
print-left-out = { $count ->
        [one] { $count } weiteres lässt sich nicht auf Papier spielen und wird ausgelassen.
       *[other] { $count } weitere lassen sich nicht auf Papier spielen und werden ausgelassen.
    }
print-some-answers = Für Rätsel aus einem fremden Paket wird hier keine Lösung gezeigt.
print-with-answers = Lösungen hinzufügen
print-with-answers-detail = Nur für die Lehrkraft.
print-no-code = Manche Blätter haben keinen QR-Code, weil ihre Rätsel nicht hineinpassen. Weniger Rätsel pro Seite können helfen.
print-not-kept = Um die Abgaben zu diesem Übungsblatt zu bekommen, bewahre seine Adresse auf und öffne sie später wieder.
print-open-pack = Als Paket öffnen
print-no-answer = Die Lösung wird ausgelassen, bis du das Rätsel gelöst hast.

print-name = Name
print-date = Datum
print-answers = { $title }: Lösungen
print-task-cages = Trage 1 bis { $size } je einmal in jede Zeile und Spalte ein, sodass jeder Käfig seine Aufgabe erfüllt.
print-task-hidden-operators = Trage 1 bis { $size } je einmal in jede Zeile und Spalte ein. Jeder Käfig ergibt seine Zahl mit „+“, „−“, „·“ oder „:“. Zu „−“ und „:“ gehören zwei Felder.
print-task-crossnumber = Schreibe in jedes Feld eine Ziffer, sodass jede Lösung zu ihrer Aufgabe passt. Keine Lösung beginnt mit 0.
print-task-match = Schneide die Teile aus. Lege ein Quadrat, in dem jede Gleichung an ihre Lösung grenzt. Die Buchstaben bleiben aufrecht.
print-task-crossword = Löse jede Gleichung nach n auf und trage die Ziffern ins Gitter ein.
