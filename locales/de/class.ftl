class = Ergebnisse der Klasse
class-all = Alle Klassen
class-description = Öffne oder scanne die Abgabe-Links deiner Klasse oder füge sie ein, und sieh, wie jedes Rätsel lief.
class-shows = Jede Abgabe wird an ihrem Rätsel nachgespielt. „Gelöst“ heißt, dass ihre Züge das Rätsel lösen. Das zeigt nicht, wer sie gemacht hat oder wie schnell: Namen, Zeiten, Tipps und Fehler stehen hier so, wie das jeweilige Gerät sie gemeldet hat. Daten verlassen dieses Gerät nur, wenn du sie teilst.
class-limits = Ein Paket fasst bis zu { $boards } Rätsel, seine Klasse bis zu { $pupils } Lernende.
class-none = Erstelle unter „Meine Pakete“ ein Paket und teile es. Seine Klasse erscheint dann hier.
class-none-yet = Noch hat niemand abgegeben. Die Lernenden drücken dazu im Paket auf „Abgeben“.
class-count = { $count ->
        [0] Noch keine Abgaben
        [one] { $count } Person
       *[other] { $count } Personen
    }
class-pack-unknown = { $count ->
        [one] { $count } Abgabe gehört zu einem Paket, das nicht auf diesem Gerät ist. Öffne den Link des Pakets oder füge ihn ein, um sie zu sehen.
       *[other] { $count } Abgaben gehören zu Paketen, die nicht auf diesem Gerät sind. Öffne die Links der Pakete oder füge sie ein, um die Abgaben zu sehen.
    }
class-pack-added = „{ $title }“ ist jetzt auf diesem Gerät.
class-some-sheets = Auf diesem Gerät sind { $count } von { $total } Rätseln des Übungsblatts. Um die Klasse zu sehen, füge die Codes der anderen Blätter ein oder scanne sie, oder füge den Link des Übungsblatts ein.
class-marking = Die Abgaben werden nachgespielt …
class-unreadable = { $count ->
        [one] { $count } gespeicherte Abgabe ist beschädigt und fehlt hier. Füge ihren Link noch einmal hinzu.
       *[other] { $count } gespeicherte Abgaben sind beschädigt und fehlen hier. Füge ihre Links noch einmal hinzu.
    }
csv-separator = ;
class-export = CSV-Export

class-paste = Abgaben einfügen
class-paste-accepts = Beliebig viele Links, auch mit der Mail oder dem Chat drumherum
class-take = Hinzufügen
class-open-files = Dateien öffnen
class-drop = Du kannst Abgabe-Dateien auch hierher ziehen.
class-scan = QR-Codes scannen
class-too-much-text = Füge höchstens { $most } MiB Text auf einmal ein.
class-full = Eine Klasse fasst höchstens { $most } Lernende. Lösche eine Abgabe oder erstelle für eine andere Klasse ein weiteres Paket.
class-received-one =
    { $fate ->
        [new] { $name } hat abgegeben.
        [update] Die Abgabe von { $name } wurde aktualisiert.
       *[known] Diese oder eine spätere Abgabe von { $name } ist schon da.
    }
class-received = Abgaben: { $new } neu, { $updated } aktualisiert, { $known } schon da.
class-not-stored = { $count ->
        [one] { $count } Abgabe wurde nicht gespeichert: { $names }.
       *[other] { $count } Abgaben wurden nicht gespeichert: { $names }.
    } { $full ->
        [yes] Der Speicher dieses Browsers ist voll. Schaffe in den Einstellungen Platz und versuche es noch einmal.
       *[no] Dieser Browser blockiert das Speichern. Erlaube es oder nimm einen anderen Browser.
    }
class-kept-both = { $name } hat aus zwei Browsern Verschiedenes abgegeben, darum bleibt beides erhalten.
class-file-fault = In „{ $file }“: { $cause }
class-pack-not-kept = Der Text enthält auch ein Paket. { $cause }
class-other-packs = { $count ->
        [one] { $count } gehört zu einem anderen Paket und steht unter „Alle Klassen“.
       *[other] { $count } gehören zu anderen Paketen und stehen unter „Alle Klassen“.
    }
camera = Kamerabild
camera-starting = Die Kamera startet …
camera-ready = Halte jeden QR-Code groß und ruhig in das Quadrat.
camera-refused =
    { $cause ->
        [insecure] Browser erlauben die Kamera nur bei Adressen, die mit https beginnen, und diese tut das nicht. Füge stattdessen die Links ein oder öffne die Dateien.
        [missing] Es wurde keine Kamera gefunden, oder eine andere App nutzt sie gerade. Du kannst stattdessen die Links einfügen.
        [offline] Beim ersten Mal braucht die Kamera eine Verbindung, um ihren QR-Leser zu laden. Geh online oder füge die Links ein.
       *[denied] Die Kamera lässt sich nicht nutzen. Erlaube sie in den Einstellungen des Browsers oder füge die Links ein.
    }

class-solved = Gelöst
class-when = Abgegeben
class-standing =
    { $standing ->
        [won] Gelöst
        [unfinished] Angefangen
        [lost] Verloren
        [unverified] Züge passen nicht
       *[unopened] Nicht geöffnet
    }
class-key = Die Zahl in einer Zelle zählt die Fehler. Wähle einen Namen oder eine Zelle, um die Züge nachzuspielen.
class-key-several = #1 und #2 sind verschiedene Abgaben derselben Person aus zwei Browsern. Lösche die, die du nicht brauchst.
class-key-unverified = „Züge passen nicht“ heißt: Die Züge verstoßen gegen die Regeln, oder die Abgabe meldet „gelöst“, aber ihre Züge lösen das Rätsel nicht.
class-board = Rätsel { $number }, { $mode }
class-clue = Rätsel { $number }: { $clue }
class-hard-boards = Rätsel mit den meisten Fehlern
class-hard-clues = Aufgaben mit den meisten Fehlern
class-trouble = { $mistakes } Fehler von { $pupils ->
        [one] { $pupils } Person
       *[other] { $pupils } Personen
    }

class-account = { $standing } · { $time } · { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    } · { $hints ->
        [one] { $hints } Tipp
       *[other] { $hints } Tipps
    } · { $mistakes } Fehler
class-delete = Diese Abgabe löschen
class-delete-question = Von diesem Gerät löschen?
class-delete-detail = Mit ihrem Link lässt sich eine Abgabe zurückholen.
replay-board = Rätsel { $number } nachspielen
replay-play = Züge abspielen
replay-back = Voriger Zug
replay-forward = Nächster Zug
replay-start = { $count ->
        [0] Es wurde kein Zug gemacht.
        [one] Das Rätsel am Anfang. Es folgt { $count } Zug.
       *[other] Das Rätsel am Anfang. Es folgen { $count } Züge.
    }
replay-move = Zug { $at } von { $count }: { $told }
replay-illegal = Die Wiedergabe endet nach Zug { $at }, weil der nächste gegen die Regeln verstößt.
replay-misfit = Diese Züge gehören nicht zu diesem Rätsel, deshalb gibt es nichts nachzuspielen.
