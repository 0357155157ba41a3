solved = Gelöst
time-is-up = Die Zeit ist um
finish-first = Dein erster Sieg bei { $table }.
finish-best = Deine Bestzeit bei { $table }, um { $gap } verbessert!
finish-faster = { $gap } schneller als deine übliche Zeit bei { $table }.
finish-usual = Deine übliche Zeit bei { $table } ist { $time }.
finish-board-best = { $beaten ->
        [yes] Du hast deine Bestzeit von { $best } geschlagen!
       *[no] Deine Bestzeit ist { $best }.
    }
finish-details = Details
award-total = +{ $xp } XP
award-more = und { $count } mehr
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
share-solved = gelöst in { $time }, { $mistakes } Fehler{ $hints ->
        [0] {""}
        [one] , { $hints } Tipp
       *[other] , { $hints } Tipps
    }

carry = Auf anderem Gerät fortsetzen
carry-detail = Scanne dort den Code oder öffne den Link. Deine Eingaben, Notizen und die Uhr kommen mit, und nichts von dir wird ersetzt.
carry-too-long = Dieses Spiel ist zu lang für einen Link. Exportiere deinen Fortschritt in den Einstellungen und importiere ihn auf dem anderen Gerät.
carry-further-here = Auf diesem Gerät warst du schon weiter, darum bleibt es bei diesem Spielstand.
carry-unreadable = Das Spiel in diesem Link lässt sich nicht lesen: { $cause }
