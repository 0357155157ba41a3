quick-set = Lot rapide
full-set = Lot grand format
day-number = nº { $number }
set-name = { $quick ->
        [yes] Lot rapide { $number }
       *[no] Lot grand format { $number }
    }
quick-set-today = Lot rapide du jour
quick-set-of = Lot rapide du { $day }
quick-set-detail = Une petite grille de chaque jeu, en dix minutes environ.
quick-set-play = Jouer le lot rapide
full-set-detail = De grandes grilles, pour jouer plus longtemps.
daily-card = { $quick ->
        [yes] Défi rapide { $mode }
       *[no] Défi { $mode }
    }{ $state ->
        [done] , terminé
        [lost] , perdu
       *[open] {""}
    }
daily-result = Résolu en { $time }{ $unhinted ->
        [yes] , sans indice
       *[no] {""}
    }{ $faultless ->
        [yes] , sans erreur
       *[no] {""}
    }
day-next = { $today ->
        [yes] Et aujourd’hui : { $mode }
       *[no] Suivant : { $mode }
    }
day-total = { $set } en { $time }
day-tomorrow = Nouvelles grilles dans { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    }.

streak-none = Un défi gagné lance la série
streak-days = { $streak ->
        [one] Série de { $streak } jour
       *[other] Série de { $streak } jours
    }
streak-weeks = { $weeks ->
        [one] { $weeks } semaine entière !
       *[other] { $weeks } semaines entières !
    }
weekday-letter = { $day ->
        [1] L
        [2] M
        [3] M
        [4] J
        [5] V
        [6] S
       *[7] D
    }

day-share = Partager ce jour
day-share-text = Partager en texte
day-share-picture = Partager en image
day-copied = Votre journée est copiée
day-key = Résolu · Sans indice · Sans erreur
share-quick = { -app } · { $set } · { $mode } : { $result }
embed-quick = HTML pour le défi rapide { $mode } de chaque jour

daily-stats = Vos défis
daily-stats-longest = Meilleure série
daily-stats-days = Jours terminés
daily-stats-set = Lot
daily-stats-all = Tous les jeux ensemble
daily-stats-empty = Vos temps s’afficheront ici quand vous aurez terminé un lot.
daily-stats-verdict = { $percent ->
        [0] Cette semaine, vous allez aussi vite que d’habitude.
       *[other] { $faster ->
            [yes] Cette semaine, vous avez mis { $percent } % de temps en moins que d’habitude.
           *[no] Cette semaine, vous avez mis { $percent } % de temps en plus que d’habitude.
        }
    }
daily-stats-weekdays = Par jour de la semaine
daily-stats-usual = Habituel
daily-stats-method = « Habituel » est votre temps du milieu pour ce jour de la semaine, sur { $weeks ->
        [one] la semaine précédente
       *[other] les { $weeks } semaines précédentes
    }.
daily-stats-weeks = Vos dernières semaines
daily-stats-week = { $ago ->
        [0] Cette sem.
        [one] Sem. passée
       *[other] Il y a { $ago } sem.
    }
daily-stats-beaten = { $time }, plus rapide que d’habitude
daily-stats-key = Un temps encadré est plus rapide que d’habitude.
