mute = Ton aus
more = Mehr
continue = Weiter
continue-more = Noch eine Runde { $mode }
choose-game = Wähle ein Spiel
for-makers = Für Lehrkräfte und Rätselbauer
mode-difficulty = Schwierigkeit für { $mode }
levels = Level
worksheets = Übungsblätter
endless-boards = Endlos-Spiel

unfinished-games = Angefangene Spiele
saved-game = { $mode } · { $origin } · { $size }{ $timed ->
        [yes] {" "}· { $time }
       *[no] {""}
    }
saved-game-of-several = { $game } · { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }
give-up-game = Aufgeben: { $game }
give-up-question = Dieses Spiel aufgeben?
gone-for-good = Das lässt sich nicht rückgängig machen.
other-game-of-board = Du hast von diesem Rätsel noch ein Spiel. Es wartet in der Lobby.
save-unreadable = Ein Spielstand lässt sich nicht lesen: { $cause } Er wird unverändert aufbewahrt.
save-delete = Spielstand löschen
save-delete-question = Diesen Spielstand löschen?

eviction-warning = Dieser Browser kann deinen Fortschritt, deine Entwürfe, Pakete und Klassen löschen, so wie Safari nach sieben Tagen ohne Besuch. Installiere { -app }, um sie zu behalten, oder exportiere eine Kopie.
eviction-warning-file = Dein Fortschritt, deine Entwürfe, Pakete und Klassen liegen in diesem Browser, der sie löschen kann. In der Datei stehen sie nicht. Exportiere eine Kopie, um sie zu behalten.
install = Installieren
install-how = Öffne das Menü deines Browsers, auf dem iPhone oder iPad „Teilen“, und wähle „Installieren“ oder „Zum Home-Bildschirm“.
install-then = Auf dem iPhone oder iPad ist die installierte App anfangs leer. Exportiere deinen Fortschritt zuerst hier und importiere ihn in den Einstellungen der App.

your-progress = Dein Fortschritt
figure-played = Gespielt
figure-best-time = Bestzeit
figure-streak = Serie
progress-note = Die Serie zählt Siege in Folge.
progress-note-with-best = Die Bestzeit gilt für { $mode }, { $table }. Die Serie zählt Siege in Folge.
xp = { $xp } XP
xp-to-next-rank = { $xp } XP · noch { $left } bis { $rank }
rank-progress = Fortschritt zum nächsten Rang
badges-to-earn = Offene Abzeichen ({ $count })
badge-state = { $earned ->
        [yes] Verdient
       *[no] Noch nicht verdient
    }

dailies = Tagesrätsel
dailies-description = Jeden Tag ein neues Rätsel zu jedem Spiel, dazu alle der vergangenen Tage.
dailies-today = Rätsel des Tages
dailies-archive = Archiv
dailies-worth = { $today ->
        [yes] Die Rätsel von heute verlängern deine Tagesserie.
       *[no] Die Rätsel vergangener Tage bringen XP, zählen aber für keine Serie.
    }
month-previous = Voriger Monat
month-next = Nächster Monat
calendar-day = { $day }, { $done } von { $all } geschafft{ $result ->
        [won] , an diesem Tag gewonnen
        [played] , an diesem Tag gespielt
       *[none] {""}
    }
calendar-played = Gespielt
calendar-won = Gewonnen
calendar-dots = Punkte zeigen geschaffte Tagesrätsel.
weekday = { $day ->
        [1] Mo
        [2] Di
        [3] Mi
        [4] Do
        [5] Fr
        [6] Sa
       *[7] So
    }
