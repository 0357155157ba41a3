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

solved = Gelöst
time-is-up = Die Zeit ist um
play-again = Nochmal
step-up = Lust auf mehr? Probiere „{ $tier }“ in { $size }
step-up-tier = Lust auf mehr? Probiere „{ $tier }“
past-win = { $origin }, { $size }. Du hast dieses Rätsel am { $day } gelöst.
share-solved-in = gelöst in { $time }
award-nothing = Keine neuen XP für dieses Rätsel
award-xp = +{ $xp } XP: { $parts }
award-win = Sieg { $xp }
award-rank = Neuer Rang: { $rank }
award-skin = Skin „{ $skin }“
share-daily = { -app }-Tagesrätsel { $day } · { $mode }: { $result }
embed = Auf deiner Website einbetten
embed-board = HTML für dieses Rätsel
embed-daily = HTML für das Tagesrätsel: { $mode }
embed-copy = Kopieren
embed-copied = HTML kopiert
embed-name = Ein Rätsel
embed-description = Das Tagesrätsel oder ein einzelnes Rätsel, für einen Frame auf jeder Website.
embed-unknown = Hinter das # in der Adresse dieses Frames gehört der Code eines Rätsels oder eines davon: { $ids }.
embed-one-board = Ein Frame fasst nur ein Rätsel, darum öffnet sich dies in einem eigenen Tab.
embed-open-tab = In neuem Tab öffnen
share-day =
    { $lines }
    { $mode }: gelöst in { $time }{ $hinted ->
        [yes] , mit Tipps
       *[no] {""}
    }
day-note = { $streak ->
        [one] Serie: { $streak } Tag.
       *[other] Serie: { $streak } Tage.
    } Neue Rätsel in { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    }.
day-next = Nächstes Tagesrätsel: { $mode }
share-solved = gelöst in { $time }, { $mistakes } Fehler{ $hints ->
        [0] {""}
        [one] , { $hints } Tipp
       *[other] , { $hints } Tipps
    }

beside = Aufgaben und Züge
beside-clues = Aufgaben und Regeln
history-empty = Hier erscheinen deine Züge.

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
