my-packs = Meine Pakete
packs-description = Ein Paket bündelt mehrere Rätsel in einem Link. Verteile es, spiele es offline und bekomme die Ergebnisse zurück.
packs-none = Hier liegen die Pakete, die du erstellst oder öffnest.
packs-in-the-making = In Arbeit
pack-paste = Link einfügen
pack-open-file = Datei öffnen
pack-open = Paket öffnen
pack-proving = Alle Rätsel werden bewiesen …
proving-board = Rätsel { $number } von { $count } wird bewiesen …
making-board = Rätsel { $number } von { $count } wird erstellt und bewiesen …
bad-count = Die Anzahl muss eine ganze Zahl von 1 bis { $most } sein.

pack-missing =
    { $kind ->
        [pack] Der Text enthält kein Paket.
       *[hand-in] Der Text enthält keine Abgabe. Im Link einer Abgabe steht „#GP1H“.
    }
pack-refused =
    { $kind ->
        [pack] Das Paket lässt sich nicht öffnen: { $cause }
       *[hand-in] Die Abgabe lässt sich nicht lesen: { $cause }
    }
pack-too-long =
    { $kind ->
        [pack] Der Code eines Pakets hat höchstens { $most } Zeichen. Verteile diese Rätsel auf zwei Pakete.
       *[hand-in] Der Code einer Abgabe hat höchstens { $most } Zeichen.
    }
pack-json-truncated = Die Paketdatei bricht vor ihrem Ende ab.
pack-json-syntax = Die Paketdatei ist fehlerhaft: { $detail }.
pack-json-missing = In der Paketdatei fehlt das Feld „{ $field }“.
pack-json-repeated = In der Paketdatei kommt das Feld „{ $field }“ zweimal vor.
pack-json-shape = In der Paketdatei ist { $found } für diese Stelle die falsche Art von Wert.
pack-newer = Das Paket stammt aus einer neueren Version. Aktualisiere { -app }, um es zu öffnen.
pack-no-title = Ein Paket braucht einen Titel.
pack-long-text =
    { $field ->
        [title] Der Titel eines Pakets hat höchstens { $most } Zeichen.
        [author] Die Angabe „Erstellt von“ hat höchstens { $most } Zeichen.
       *[note] Die Nachricht in einem Paket hat höchstens { $most } Zeichen.
    }
pack-bad-hints = Das Tipp-Limit eines Pakets beträgt höchstens { $most }.
pack-board-count = Ein Paket fasst 1 bis { $most } Rätsel, nicht { $count }.
pack-bad-board = Rätsel { $number } des Pakets wird abgelehnt: { $cause }
line-left-out = Zeile { $line } wurde ausgelassen: { $cause }
lines-left-out = Ebenso { $count } weitere.

pack-by = Von { $author }
pack-progress = { $won } von { $count } gelöst
pack-author-progress = { $author } · { $progress }
pack-hint-limit = { $hints ->
        [0] In diesem Paket gibt es keine Tipps.
        [one] Pro Rätsel ist { $hints } Tipp erlaubt.
       *[other] Pro Rätsel sind { $hints } Tipps erlaubt.
    }
pack-board = Rätsel { $number }, { $mode }, { $standing ->
        [won] gelöst
        [played] angefangen
       *[new] nicht geöffnet
    }
pack-place = { $number } von { $count }
pack-more-sheets = Scanne den Code auf jedem deiner anderen Blätter, um dessen Rätsel hinzuzufügen.
pack-all-boards = Alle Rätsel
pack-next-board = Nächstes Rätsel
pack-finish = Paket beenden
pack-share = Paket teilen
pack-save-file = Als Datei sichern
pack-edit = Kopie ändern
pack-afresh = Neu beginnen
pack-afresh-question = Dieses Paket neu beginnen?
pack-afresh-detail = Seine Spiele hier werden gelöscht, etwa für die nächste Person. Gib vorher ab, um sie festzuhalten.
pack-remove = Entfernen
pack-remove-question = Dieses Paket entfernen?
pack-remove-detail = { $hand_ins ->
        [0] Seine Spiele werden mit entfernt. Mit seinem Link lässt es sich weiterhin öffnen.
        [one] Seine Spiele werden mit entfernt, ebenso { $hand_ins } Abgabe aus deiner Klasse.
       *[other] Seine Spiele werden mit entfernt, ebenso { $hand_ins } Abgaben aus deiner Klasse.
    }

link = Link
share-link = Link teilen
share-code = Code teilen
code-to-paste = Code, zu öffnen mit „{ paste-board }“
qr-code-too-long = Dieser Code ist zu lang für einen QR-Code. Schicke ihn oder die Datei.
pack-save-playable = Als spielbare Datei sichern
pack-playable-detail = Die ganze App und dieses Paket in einer Datei, die ohne Netz läuft.
qr = QR-Code des Links
qr-too-long = Dieser Link ist zu lang für einen QR-Code, den ein Handy lesen kann.
link-too-long = Dieser Link ist so lang, dass manche Apps ihn abschneiden würden. Schicke lieber die Datei.

hand-in = Abgeben
hand-in-name = Dein Name
hand-in-holds = Der Link enthält diesen Namen und deine Züge, Zeiten, Tipps und Fehler in diesem Paket. Er geht nirgendwohin, bis du ihn teilst. Du kannst später noch einmal abgeben.
hand-in-make = Link erstellen
hand-in-ready =
    { $by ->
        [file] { $name }, sichere die Datei und schicke sie an deine Lehrkraft.
        [link] { $name }, schicke diesen Link an deine Lehrkraft.
       *[qr] { $name }, halte das vor die Kamera deiner Lehrkraft oder schicke den Link.
    }
hand-in-ready-file = { $name }, halte das vor die Kamera deiner Lehrkraft, oder sichere die Datei und schicke sie.
hand-in-tag = Kürzel { $tag }
hand-in-stamp = Kürzel { $tag } · abgegeben am { $when }
hand-in-time = { $day }, { $time }
hand-in-not-saved = Dieser Browser kann deine Arbeit nicht speichern. Schicke das hier ab, bevor du gehst.
hand-in-no-name = Eine Abgabe braucht einen Namen.
hand-in-too-many-moves = Rätsel { $number } hat mehr als { $most } Züge. Das sind zu viele zum Abgeben.
hand-in-other-pack = Die Abgabe gehört zu einem anderen Paket.

maker = Paket erstellen
title = Titel
maker-details = Für die Spielenden
maker-author = Erstellt von (optional)
maker-note = Nachricht an die Spielenden (optional)
maker-hints = Tipps pro Rätsel
maker-hints-usual = Wie üblich
maker-hint-limit = { $hints ->
        [0] Keine
       *[other] Bis zu { $hints }
    }
maker-hide-timer = Uhr ausblenden
maker-hide-timer-detail = Die Abgaben enthalten die Zeiten trotzdem.
maker-boards = { $count ->
        [0] Rätsel
       *[other] { $count } Rätsel
    }
maker-empty = Füge neue Rätsel, eigene Entwürfe oder kopierte Rätsel hinzu.
maker-add = Rätsel hinzufügen
maker-add-these = Hinzufügen
maker-added = { $count ->
        [one] { $count } Rätsel wurde zum Paket hinzugefügt.
       *[other] { $count } Rätsel wurden zum Paket hinzugefügt.
    }
maker-source = Quelle
maker-source-new = Rezept
maker-source-text = Text
maker-row = Zeile { $number }
maker-count = Anzahl
maker-another-row = Neue Zeile
maker-remove-row = Zeile { $number } entfernen
maker-draft = { $title } · { $mode }
maker-no-drafts = Noch hat kein Editor einen fertigen Entwurf.
maker-paste = Beliebig viele Rätsel: Links, Codes, Pakete, Keen-IDs, Gitter oder Board-JSON
maker-bad-line = Wegen des Rätsels in Zeile { $line } wurde nichts hinzugefügt: { $cause }
maker-up = Rätsel { $number } nach oben schieben
maker-down = Rätsel { $number } nach unten schieben
maker-moved = Jetzt Rätsel { $number }.
maker-replace = Ersetzen
maker-replace-board = Rätsel { $number } ersetzen
maker-replaced = Rätsel { $number } wurde ersetzt.
maker-remove = Rätsel { $number } entfernen
maker-removed = Rätsel { $number } wurde entfernt.
maker-clear-question = Titel und Rätsel dieses Pakets löschen?
maker-listed = Noch nicht fertig · { $count } Rätsel
maker-unreadable = Dieses angefangene Paket lässt sich nicht lesen.
maker-too-large = Das Paket ist zu groß: Ab Rätsel { $number } ist kein Platz mehr. Entferne einige Rätsel.
maker-not-finished = Das Paket ist nicht fertig, und seine Rätsel sind noch hier. Du kannst es auch als Datei speichern.
maker-finish = Beweisen und fertig
