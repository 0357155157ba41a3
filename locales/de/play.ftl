play = Spielen
play-description = Ein Logikrätsel, das schon bewiesen ist, wenn du es bekommst.
play-title = { $name }, { $origin } { $size }
no-game = Gerade läuft kein Spiel.

figure-time = Zeit
figure-moves = Züge
figure-mistakes = Fehler
figure-hints = Tipps
time-left = Restzeit
time-limit = Gegen die Uhr: Du hast { $time } für jedes Rätsel.
time-left-now = Gegen die Uhr: noch { $time }.

menu = Menü
pause = Pause
paused = Pause
paused-detail = { $saved ->
        [yes] Die Uhr steht, und dein Spiel ist gespeichert.
       *[no] Die Uhr steht. Dieser Browser konnte deine neueste Arbeit nicht speichern, lass diesen Tab also offen.
    }
resume = Weiter
quit = Beenden
new = Neu
new-game = Neues Spiel
new-game-question = Ein neues Spiel beginnen?
new-game-detail = Du kehrst zur Lobby zurück. Dieses Spiel kann dort auf dich warten, oder du gibst es auf.
keep-for-later = Später spielen
give-it-up = Aufgeben
reset = Neustart
reset-question = Dieses Rätsel neu starten?
reset-detail = Deine Eingaben und die Uhr werden zurückgesetzt. Ein neu gestartetes Rätsel bringt keinen Bonus und keinen Platz in der Bestenliste.
rules = Regeln
rules-heading = { $mode }: So geht’s
rules-done = Alles klar

undone = Rückgängig gemacht. { $place }
redone = Wiederhergestellt. { $place }
went-back = { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    } zurückgegangen, bis dahin, wo noch alles stimmte.
check = Prüfen
check-clean = Bisher ist nichts falsch.
keep-going = Ein paar Fehler gehören zum Knobeln. Bleib dran!

hint = Tipp
hint-limited = Tipp ({ $left })
hint-working = Ein Tipp wird gesucht …
hint-nothing-left = Es gibt nichts mehr zu lösen.
hint-none-left = In diesem Spiel hast du keine Tipps mehr.
hint-step = Schritt { $step } von { $steps }. { $reason }
hint-why = Warum?
hint-next = Weiter
hint-previous = Voriger Schritt
hint-close = Tipp schließen
hint-make-move = Zug machen
hint-go-back = Zurückgehen
hint-erase = Löschen

told-digit = { $digit } in { $place }
told-note = Notiz { $digit } in { $place }
told-erase = { $place } gelöscht
told-fill = Notizen ausgefüllt
told-notes = Notiz { $digit } in { $count ->
        [one] { $count } Feld
       *[other] { $count } Feldern
    }
told-wipe = Notizen in { $count ->
        [one] { $count } Feld
       *[other] { $count } Feldern
    } gelöscht
told-strike = Eine Kombination für den Käfig mit „{ $clue }“
told-checkpoint = Merkpunkt
told-entry = { $entry }, { $nth }. Ziffer
told-swap = { $one } ⇄ { $other }
told-tap = { $place } angetippt
told-draw = Schritt { circuit-say-way }
told-pick = { $pair } gewählt
told-trim = Auf { $steps ->
        [one] { $steps } Schritt
       *[other] { $steps } Schritte
    } gekürzt
told-other-end = Zum anderen Ende gewechselt
told-delay = Wartezeit auf { $ticks } gesetzt

pencil = Stift
pencil-turned = { $on ->
        [yes] Stift an: Ziffern werden zu Notizen.
       *[no] Stift aus.
    }
