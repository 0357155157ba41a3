learn = Lernen
learn-description = Eine einminütige Lektion zu jedem Spiel und ein Training zu jeder Technik im Käfigrätsel.
learn-lessons = Einminütige Lektionen
learn-techniques = Techniken im Käfigrätsel

lesson-take = Zur Lektion
lesson-offer = Neu hier? Lerne es in einer Minute
lesson-title = Lektion: { $mode }
lesson-place = Rätsel { $number } von { $steps }.
lesson-skip = Auslassen
lesson-restart = Dieses Rätsel neu starten
lesson-next = Weiter
lesson-play = Zum echten Spiel
lesson-return = Zurück zu deinem Spiel
lesson-astray = Das lief anders. Starte dieses Rätsel mit der markierten Schaltfläche neu.
lesson-wrong-digit = Die Ziffer in { $place } ist falsch.
crossword-lesson-wrong = Die { $digit } passt nicht: Die Lösung von { $clue } ist { $answer }.

lesson-right = Genau so.
lesson-prompt-go = Gehe zu { $place }.
lesson-prompt-type = Gib { $digit } ein.
lesson-prompt-press = Gehe zu { $place } und drücke Enter.
lesson-prompt-restart = Das lief anders. Nutze die Schaltfläche „Dieses Rätsel neu starten“.
circuit-lesson-pick = Drücke Tab, um den nächsten Draht zu wählen.
circuit-lesson-delay = Drücke Plus für einen Takt mehr Wartezeit.
circuit-lesson-draw = Drücke die Pfeiltaste { $way }.

cages-lesson = { $number ->
        [1] Die Ziffern im umrandeten Käfig ergeben die Zahl in seiner Ecke. Hier ist die Summe 5.
        [2] Keine Ziffer steht doppelt in einer Zeile oder Spalte. Das entscheidet hier die Reihenfolge.
        [3] Beginne bei „−“ und „:“ mit der größeren Ziffer, egal wo sie steht.
       *[4] Im Käfig dürfen gleiche Ziffern stehen, in verschiedenen Zeilen und Spalten: 3 · 3 · 1.
    }
cages-lesson-keys = <kbd>Pfeile</kbd> <kbd>1</kbd>–<kbd>3</kbd>
match-lesson = { $number ->
        [1] Tippe zwei Teile nacheinander an, um sie zu tauschen.
        [2] Leere Kanten zeigen nach außen. Ein Teil mit zwei leeren Kanten gehört in eine Ecke.
       *[3] Jede Gleichung muss an ihre Lösung grenzen: 2x + 1 = 7 an x = 3.
    }
match-lesson-keys = <kbd>Pfeile</kbd> <kbd>Enter</kbd>
crossword-lesson = { $number ->
        [1] Berechne n in der Aufgabe und schreibe in jedes Feld eine Ziffer.
        [2] Senkrechte Lösungen laufen nach unten. An einer Kreuzung gilt die Ziffer für beide.
       *[3] Rechne rückwärts: Ziehe 3 ab und halbiere dann.
    }
crossword-lesson-keys = <kbd>Pfeile</kbd> <kbd>0</kbd>–<kbd>9</kbd>
chain-lesson = { $number ->
        [1] Antippen legt ein Korn dazu. ▲2 heißt: Das Feld soll auf 2 kommen.
        [2] Beim vierten Korn explodiert ein Feld, und zu jeder Seite fliegt ein Korn.
        [3] Eine Explosion kann die nächste auslösen. Körner, die über den Rand fliegen, sind weg.
       *[4] Nur eine Explosion kann ein Feld leeren. Im echten Spiel sind deine Züge begrenzt.
    }
chain-lesson-keys = <kbd>Pfeile</kbd> <kbd>Enter</kbd>
circuit-lesson = { $number ->
        [1] Zeichne einen Draht von einem Kontakt zu seinem Gegenstück.
        [2] Drähte kreuzen sich nie, also lass Platz für das andere Paar.
        [3] Ein Funke schließt jeden unfertigen Draht kurz, den er berührt. Weiche ihm aus.
       *[4] Eine Sperre geht an und aus. Lass den Draht warten, bis sie aus ist.
    }
circuit-lesson-keys = <kbd>Pfeile</kbd> <kbd>+</kbd> <kbd>Esc</kbd>

technique-name = { $technique ->
       *[naked-single] Nackter Einer
        [hidden-single] Versteckter Einer
        [cage-combinations] Käfig-Kombinationen
        [cage-line] Käfig und Linie
        [naked-pair] Nacktes Paar
        [hidden-pair] Verstecktes Paar
        [naked-triple] Nackter Dreier
        [hidden-triple] Versteckter Dreier
        [naked-quad] Nackter Vierer
        [hidden-quad] Versteckter Vierer
        [line-sum] Liniensumme
        [line-product] Linienprodukt
        [x-wing] X-Wing
        [short-chain] Kurze Kette
    }
technique-idea = { $technique ->
       *[naked-single] Enthalten Zeile und Spalte eines Felds alle Ziffern bis auf eine, gehört diese hinein.
        [hidden-single] Bleibt einer Ziffer in einer Zeile oder Spalte nur ein Platz, gehört sie dorthin.
        [cage-combinations] Liste auf, wie sich ein Käfig füllen lässt. Eine Notiz, die dabei nie vorkommt, fällt weg.
        [cage-line] Egal wie du einen Käfig füllst: Eine Ziffer landet immer in derselben Zeile oder Spalte. Dann kann sie in dieser Zeile oder Spalte nicht außerhalb des Käfigs stehen.
        [naked-pair] In zwei Felder einer Zeile oder Spalte passen nur dieselben zwei Ziffern. Dann fallen diese Ziffern in allen anderen Feldern dieser Zeile oder Spalte weg.
        [hidden-pair] Zwei Ziffern, die nur in dieselben zwei Felder einer Zeile oder Spalte passen, füllen diese Felder. Andere Notizen dort fallen weg.
        [naked-triple] In drei Felder einer Zeile oder Spalte passen zusammen nur drei Ziffern. Dann fallen diese Ziffern in allen anderen Feldern dieser Zeile oder Spalte weg.
        [hidden-triple] Drei Ziffern, die nur in dieselben drei Felder einer Zeile oder Spalte passen, füllen diese Felder. Andere Notizen dort fallen weg.
        [naked-quad] In vier Felder einer Zeile oder Spalte passen zusammen nur vier Ziffern. Dann fallen diese Ziffern in allen anderen Feldern dieser Zeile oder Spalte weg.
        [hidden-quad] Vier Ziffern, die nur in dieselben vier Felder einer Zeile oder Spalte passen, füllen diese Felder. Andere Notizen dort fallen weg.
        [line-sum] Jede Zeile und jede Spalte hat dieselbe Summe. Ziehe ab, was du kennst: Der Rest muss aus den übrigen Käfigen kommen.
        [line-product] Jede Zeile und jede Spalte hat dasselbe Produkt. Teile durch das, was du kennst: Das Ergebnis muss aus den übrigen Käfigen kommen.
        [x-wing] Passt eine Ziffer in zwei Zeilen nur in dieselben zwei Spalten, kann sie in keinem anderen Feld dieser Spalten stehen. Das gilt auch mit Zeilen und Spalten vertauscht.
        [short-chain] Nimm in einem Feld mit zwei Notizen eine als richtig an und verfolge, was daraus folgt. Geht ein Feld, ein Käfig, eine Zeile oder eine Spalte nicht mehr auf, fällt diese Notiz weg.
    }

trainer-found = Gefunden
trainer-practise = Üben
trainer-next = Neue Stellung
trainer-show = Zeigen
trainer-question = { $places ->
        [yes] { $technique }: Wähle das Feld, das dadurch feststeht, und gib seine Ziffer ein.
       *[no] { $technique }: Wähle ein Feld und gib eine Notiz ein, die dadurch wegfällt.
    }
trainer-right = Das stimmt.
trainer-wrong = { $places ->
        [yes] Diese Technik bringt keine { $digit } in dieses Feld. Versuch es noch einmal.
       *[no] Diese Technik schließt die { $digit } in diesem Feld nicht aus. Versuch es noch einmal.
    }
trainer-no-candidate = Die { $digit } ist in diesem Feld schon ausgeschlossen. Versuch es noch einmal.
trainer-long-chain = Stimmt, dort passt keine { $digit }, aber diese Kette ist zu lang. Finde eine kürzere.
trainer-wide-chain = Stimmt, dort passt keine { $digit }, aber eine kurze Kette beginnt in einem Feld mit zwei Notizen.
job-no-drill = Diesmal hat sich keine Stellung gefunden. Versuch es noch einmal.

review = Spiel auswerten
review-working = Das Rätsel wird ausgewertet …
review-techniques = Was dieses Rätsel verlangt hat
review-method = Diese Techniken brauchst du, wenn du immer die leichteste nimmst, die weiterhilft.{ $beyond ->
        [yes] {" "}Für dieses Rätsel reichen sie nicht bis zum Ende.
       *[no] {""}
    }
review-used = { $technique }, { $count }-mal
review-hints = { $count ->
        [0] Du hast keinen Tipp genutzt
        [one] Du hast { $count } Tipp genutzt
       *[other] Du hast { $count } Tipps genutzt
    }
review-hint = { $place }: { $technique }
review-plain-hint = { $place }: korrigiert oder aufgedeckt
review-practise = Üben: { $technique }
