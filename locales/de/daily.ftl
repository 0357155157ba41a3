quick-set = Schnelles Set
full-set = Großes Set
day-number = Nr. { $number }
set-name = { $quick ->
        [yes] Schnelles Set { $number }
       *[no] Großes Set { $number }
    }
quick-set-today = Schnelles Set von heute
quick-set-of = Schnelles Set vom { $day }
quick-set-detail = Ein kleines Rätsel aus jedem Spiel, zusammen etwa zehn Minuten.
quick-set-play = Schnelles Set spielen
full-set-detail = Große Rätsel, wenn du mehr Zeit hast.
daily-card = { $quick ->
        [yes] Schnelles Rätsel: { $mode }
       *[no] Tagesrätsel: { $mode }
    }{ $state ->
        [done] , geschafft
        [lost] , verloren
       *[open] {""}
    }
daily-result = Gelöst in { $time }{ $unhinted ->
        [yes] , ohne Tipps
       *[no] {""}
    }{ $faultless ->
        [yes] , ohne Fehler
       *[no] {""}
    }
day-next = { $today ->
        [yes] Weiter mit heute: { $mode }
       *[no] Weiter: { $mode }
    }
day-total = { $set } in { $time }
day-tomorrow = Neue Rätsel in { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    }.

streak-none = Ein Sieg startet eine Serie
streak-days = { $streak ->
        [one] Serie: { $streak } Tag
       *[other] Serie: { $streak } Tage
    }
streak-weeks = { $weeks ->
        [one] Eine ganze Woche!
       *[other] { $weeks } ganze Wochen!
    }
weekday-letter = { $day ->
        [1] M
        [2] D
        [3] M
        [4] D
        [5] F
        [6] S
       *[7] S
    }

day-share = Deinen Tag teilen
day-share-text = Als Text teilen
day-share-picture = Als Bild teilen
day-copied = Dein Tag ist kopiert
day-key = Gelöst · Ohne Tipps · Ohne Fehler
share-quick = { -app } · { $set } · { $mode }: { $result }
embed-quick = HTML für das schnelle Tagesrätsel: { $mode }

daily-stats = Deine Tagesrätsel
daily-stats-longest = Längste Serie
daily-stats-days = Tage geschafft
daily-stats-set = Set
daily-stats-all = Alle Spiele zusammen
daily-stats-empty = Hier stehen deine Zeiten, sobald du ein Set geschafft hast.
daily-stats-verdict = { $percent ->
        [0] Diese Woche bist du so schnell wie üblich.
       *[other] { $faster ->
            [yes] Diese Woche hast du { $percent } % weniger Zeit gebraucht als üblich.
           *[no] Diese Woche hast du { $percent } % mehr Zeit gebraucht als üblich.
        }
    }
daily-stats-weekdays = Nach Wochentag
daily-stats-usual = Üblich
daily-stats-method = „Üblich“ ist deine mittlere Zeit an diesem Wochentag in { $weeks ->
        [one] der Woche
       *[other] den { $weeks } Wochen
    } davor.
daily-stats-weeks = Deine letzten Wochen
daily-stats-week = { $ago ->
        [0] Diese Woche
        [one] Vorwoche
       *[other] Vor { $ago } Wochen
    }
daily-stats-beaten = { $time }, schneller als üblich
daily-stats-key = Eine umrahmte Zeit war schneller als üblich.
