mute = Couper le son
more = Plus
continue = Continuer
continue-more = Rejouer à { $mode }
choose-game = Choisissez un jeu
for-makers = Pour enseignants et créateurs
mode-difficulty = Difficulté de { $mode }
levels = Niveaux
worksheets = Fiches
endless-boards = Grilles sans fin

unfinished-games = Parties en cours
saved-game = { $mode } · { $origin } · { $size }{ $timed ->
        [yes] { " " }· { $time }
       *[no] { "" }
    }
saved-game-of-several = { $game } · { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
give-up-game = Abandonner { $game }
give-up-question = Abandonner cette partie ?
gone-for-good = La suppression est définitive.
other-game-of-board = Vous avez une autre partie de cette grille. Elle vous attend à l’accueil.
save-unreadable = Une sauvegarde est illisible, car { CLAUSE($cause) }. Elle est mise de côté, telle quelle.
save-delete = Supprimer la sauvegarde
save-delete-question = Supprimer cette sauvegarde ?

eviction-warning = Ce navigateur peut effacer votre progression, vos brouillons, vos recueils et vos classes, comme le fait Safari après sept jours d’absence. Installez { -app } pour les garder, ou exportez-les.
eviction-warning-file = Votre progression, vos brouillons, vos recueils et vos classes sont dans ce navigateur, qui peut les effacer. Ils ne sont pas dans le fichier. Exportez-les pour les garder.
install = Installer
install-how = Ouvrez le menu du navigateur, ou son bouton Partager sur iPhone ou iPad, et choisissez « Installer » ou « Sur l’écran d’accueil ».
install-then = Sur iPhone ou iPad, l’application installée démarre vide. Exportez d’abord votre progression ici, puis importez-la dans les réglages de l’application.

your-progress = Votre progression
figure-played = Jouées
figure-best-time = Record
figure-streak = Série
progress-note = La série compte les victoires d’affilée.
progress-note-with-best = Le record concerne { $mode }, { $table }. La série compte les victoires d’affilée.
xp = { $xp } XP
xp-to-next-rank = { $xp } XP · { $left } avant { $rank }
rank-progress = Progression vers le rang suivant
badges-to-earn = Badges à gagner ({ $count })
badge-state = { $earned ->
        [yes] Obtenu
       *[no] Pas encore obtenu
    }

dailies = Défis
dailies-description = Chaque jour, une nouvelle grille de chaque jeu, et toutes celles des jours passés.
dailies-today = Défis du jour
dailies-archive = Archives
dailies-worth = { $today ->
        [yes] Les grilles du jour prolongent votre série de défis.
       *[no] Les grilles d’un jour passé rapportent des XP, mais ne comptent dans aucune série.
    }
month-previous = Mois précédent
month-next = Mois suivant
calendar-day = { $day }, { $done ->
        [one] { $done } défi terminé
       *[other] { $done } défis terminés
    } sur { $all }{ $result ->
        [won] , jour avec victoire
        [played] , jour joué
       *[none] { "" }
    }
calendar-played = Joué
calendar-won = Gagné
calendar-dots = Les points sont les défis terminés.
weekday = { $day ->
        [1] lun.
        [2] mar.
        [3] mer.
        [4] jeu.
        [5] ven.
        [6] sam.
       *[7] dim.
    }
