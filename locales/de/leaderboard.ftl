leaderboard = Bestenliste
leaderboard-description = Deine besten Siege in jedem Spiel und wie sich deine Zeiten entwickelt haben.
leaderboard-empty = Noch keine Plätze. Ein Sieg zählt, wenn er ohne Tipp und, außer im Spiel Stromkreis, im ersten Versuch gelang. Tagesrätsel und Eigenbauten zählen nicht.
leaderboard-tables = Schwierigkeit und Größe
leaderboard-table = { $tier } { $size }
leaderboard-table-hidden = { $name } · { cages-hide-operators }
leaderboard-table-crossnumber = { $name } · Steckbriefe
leaderboard-clear = Bestenliste leeren
leaderboard-clear-question = Die Bestenliste leeren?
leaderboard-clear-detail = Die Plätze aller Spiele werden gelöscht. Deine XP, Abzeichen, Statistiken und Level-Rekorde bleiben.
leaderboard-clear-verb = Leeren

column-place = Platz
column-date = Datum
column-board = Rätsel
column-shorts = Kurzschlüsse
column-take-backs = Rücknahmen
column-unused-taps = Restzüge
endless = Endlos

statistics = Statistik
figure-won = Siege
figure-win-rate = Siegquote
figure-flawless = Makellos
chart-comparison = { $today ->
        [yes] Deine heutige Zeit
       *[no] Deine letzte Zeit
    } bei { $table }, { $time }, schlägt { $beaten } von { $earlier ->
        [one] { $earlier } früheren Sieg
       *[other] { $earlier } früheren Siegen
    }.
chart-weeks = Der Median deiner Zeiten, Woche für Woche
chart-this-week = Diese Woche
chart-trend = { $table }: { $weeks }.
chart-week = { $time } in der Woche vom { $day }
