equation-no-unknown = a darf nicht 0 sein, sonst hat die Gleichung keine Unbekannte.
equation-too-many-digits = { $name } darf höchstens 15 Ziffern haben, und { $number } hat mehr.

equation-fields = Eine Aufgabe braucht entweder „a“, „b“ und „c“ oder „equation“.

equation-stray = Die Gleichung enthält „{ $stray }“. Das ist keine Zahl, kein Buchstabe und kein Zeichen, das sie verwenden kann.
equation-two-letters = Die Gleichung hat zwei Buchstaben, { $one } und { $other }, darf aber nur eine Unbekannte haben.
equation-no-letter = Die Gleichung hat keinen Buchstaben, nach dem man auflösen kann.
equation-unclear-comma = Das Komma könnte Tausender oder Dezimalstellen abtrennen. Lass es weg oder schreibe einen Dezimalpunkt.
equation-equals-signs = Die Gleichung braucht genau ein Gleichheitszeichen.
equation-brackets = Die Klammern der Gleichung passen nicht zusammen.
equation-malformed = In der Gleichung fehlt irgendwo eine Zahl oder ein Rechenzeichen.
equation-not-linear = Die Gleichung ist nicht linear: Die Unbekannte wird mit sich selbst multipliziert, oder es wird durch sie geteilt.
equation-divides-by-zero = In der Gleichung wird durch null geteilt.
equation-no-answer = Die Gleichung hat keine Lösung: Für keine Zahl sind beide Seiten gleich.
equation-every-answer = Die Gleichung hat keine eindeutige Lösung: Für jede Zahl sind beide Seiten gleich.
equation-not-whole = Die Gleichung hat keine ganzzahlige Lösung: Sie ergibt { $answer }.
equation-too-large = Die Gleichung braucht eine Zahl mit mehr als 15 Ziffern.
equation-too-long = Die Gleichung überschreitet das Limit von { $most } Zeichen, Leerzeichen nicht mitgezählt.

list-too-long = Die Liste überschreitet das Limit von { $most } KiB, deshalb bleibt der Entwurf, wie er war.
list-unreadable = Zeile { $line }, „{ $text }“: { $cause }
list-not-positive = Zeile { $line }: Die Lösung ist { $answer }, aber im Kreuzzahlrätsel ist jede Lösung mindestens 1.
list-too-many = Zeile { $line } ist eine zu viel: Ein Rätsel fasst { $most } Gleichungen.
list-too-few = { $count ->
        [0] Schreibe deine Gleichungen oder füge sie ein, eine pro Zeile. Das kleinste Rätsel braucht { $missing }.
       *[other] Du hast { $count }, und das Rätsel braucht noch { $missing }. Ergänze sie oder fülle aus einem Thema auf.
    }
list-ambiguous = Zeile { $line } macht das Rätsel mehrdeutig: { $count } Zeilen haben die Lösung { $answer }, und keine der probierten Anordnungen ist eindeutig lösbar. Ändere einige davon.
list-no-room = Für Zeile { $line } war auch im größten Gitter kein Platz. Entferne einige Zeilen oder nimm kürzere Lösungen.
list-not-laid-out = Die Gleichungen sind noch nicht angeordnet.
list-laid-out-before = Dieses Rätsel wurde früher erstellt und hat andere Gleichungen als die Liste. Ändere die Liste oder ordne sie neu an.
list-skipped =
    { $kind ->
        [heading] Überschrift, nicht verwendet
        [remark] Anmerkung, nicht verwendet
        [answer] Lösung, nicht verwendet
       *[layout] Formatierung, nicht verwendet
    }

question-no-equation = Das ist keine Gleichung zum Lösen und keine Rechenaufgabe. Wenn es eine Überschrift ist, schreibe # davor.
question-several = In dieser Zeile steht mehr als eine Aufgabe. Schreibe jede in eine eigene Zeile.
question-disagrees = In der Zeile steht die Lösung { $stated }, aber die Gleichung ergibt { $answer }.
question-latex = Der LaTeX-Befehl { $command } kann hier nicht in einer Gleichung stehen.
question-unclear-label = Es ist unklar, ob „{ $label }“ eine Nummerierung ist oder zur Gleichung gehört. Lösche die Nummerierung oder schreibe eine wie „1)“ davor.
question-unclear-dash = Es ist unklar, ob der Strich ein Aufzählungszeichen oder ein Minus ist. Lösche das Aufzählungszeichen oder das Leerzeichen nach dem Minus.
question-unclear-score = Es ist unklar, ob „{ $score }“ die Punktzahl oder ein Faktor ist. Lösche es oder schreibe „·“ davor.
question-unclear-stroke = Es ist unklar, ob „{ $score }“ die Punktzahl oder eine Division ist. Lösche es oder lösche das Leerzeichen davor.
question-unclear-answer = Es ist unklar, ob { $number } die Lösung oder ein Teil der Aufgabe ist. Setze vor eine Lösung ein Semikolon oder lösche die Leerzeichen um das Zeichen.
question-unclear-page = Es ist unklar, ob „{ $number }“ eine Seitenzahl oder eine Division ist. Lösche es oder schreibe es mit ÷.
question-unclear-number = Es ist unklar, ob { $number } Tausender oder Dezimalstellen hat. Schreibe Tausender ohne Trennzeichen oder schreibe einen Bruch.
question-unclear-columns = Es ist unklar, ob das Komma in einer Zahl oder zwischen zwei Spalten steht. Trenne Spalten mit einem Semikolon oder schreibe die Zahl mit Punkt.
question-unclear-word = Es ist unklar, ob „{ $word }“ zur Gleichung gehört. Schreibe die Gleichung nur mit Zeichen, und setze nach den Wörtern davor einen Doppelpunkt.

question-read = Zeile { $line }: { $question } ergibt { $answer }
question-skipped = Zeile { $line }, „{ $text }“: { $why }
question-list-too-long = Die Liste ist größer als die erlaubten { $most } MiB.

topic = Thema
topic-usual = Wie üblich
topic-name =
    { $topic ->
        [tables] Einmaleins
        [one-step] Ein Schritt
        [two-step] Zwei Schritte
        [brackets] Klammern
        [both-sides] Unbekannte auf beiden Seiten
        [fractions] Brüche
       *[mixed] Gemischt
    }
topic-negatives = Negative Zahlen

sign-plus = plus
sign-minus = minus
sign-negative = minus
sign-times = mal
sign-divided-by = geteilt durch
sign-equals = gleich
sign-open-bracket = Klammer auf
sign-close-bracket = Klammer zu
equation-spoken-fraction =
    { $plain ->
        [yes] { $over } durch { $under }
       *[no] Bruch, Zähler { $over }, Nenner { $under }, Bruchende
    }

equation-work-out = Rechne aus: { $result }.
equation-multiply = Multipliziere beide Seiten mit { $number }: { $result }.
equation-expand = Löse die Klammern auf: { $result }.
equation-collect = Fasse gleichartige Terme zusammen: { $result }.
equation-swap = Vertausche die Seiten: { $result }.
equation-add = Addiere { $number } auf beiden Seiten: { $result }.
equation-subtract = Subtrahiere { $number } auf beiden Seiten: { $result }.
equation-divide = Teile beide Seiten durch { $number }: { $result }.
equation-solve = Auflösen ergibt { $result }.
