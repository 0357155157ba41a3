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
