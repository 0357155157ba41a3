leaderboard = Classement
leaderboard-description = Vos meilleures victoires dans chaque jeu, et l’évolution de vos temps.
leaderboard-empty = Le classement est vide. Une victoire y figure si elle est obtenue sans indice et, sauf dans Circuit, au premier essai. Les défis du jour et les grilles sur mesure ne comptent pas.
leaderboard-tables = Difficulté et taille
leaderboard-table = { $tier } { $size }
leaderboard-table-hidden = { $name } · { cages-hide-operators }
leaderboard-table-crossnumber = { $name } · Énigmes
leaderboard-clear = Vider le classement
leaderboard-clear-question = Vider le classement ?
leaderboard-clear-detail = Le classement de chaque jeu sera vidé. Vos XP, badges, statistiques et records de niveaux sont conservés.
leaderboard-clear-verb = Vider
column-place = Rang
column-date = Date
column-board = Grille
column-shorts = Courts-circuits
column-take-backs = Reprises
column-unused-taps = Coups restants
endless = Sans fin
statistics = Statistiques
figure-won = Gagnées
figure-win-rate = Réussite
figure-flawless = Sans faute
chart-comparison = { $today ->
        [yes] Votre temps du jour
       *[no] Votre dernier temps
    } en { $table }, { $time }, est meilleur que { $beaten } de vos temps, sur { $earlier ->
        [one] { $earlier } victoire précédente
       *[other] { $earlier } victoires précédentes
    }.
chart-weeks = Votre temps médian, semaine par semaine
chart-this-week = Cette semaine
chart-trend = { $table } : { $weeks }.
chart-week = { $time } la semaine du { $day }
