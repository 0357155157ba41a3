solved = Résolu
time-is-up = Temps écoulé
play-again = Rejouer
step-up = Envie de plus ? Essayez { $tier } { $size }
step-up-tier = Envie de plus ? Essayez { $tier }
past-win = { $origin }, { $size }. Vous avez résolu cette grille le { $day }.
share-solved-in = résolu en { $time }
award-nothing = Cette grille ne rapporte pas de nouveaux XP
award-xp = +{ $xp } XP : { $parts }
award-win = victoire { $xp }
award-rank = Nouveau rang : { $rank }
award-skin = Habillage { $skin }
share-daily = Défi { -app } du { $day } · { $mode } : { $result }
embed = L’intégrer à votre site
embed-board = HTML pour cette grille
embed-daily = HTML pour { $mode } du jour
embed-copy = Copier
embed-copied = HTML copié
embed-name = Une seule grille
embed-description = La grille du jour ou une autre, pour un cadre sur tout site.
embed-unknown = Le # de l’adresse de ce cadre doit être suivi du code d’une grille ou de l’un de ces noms : { $ids }.
embed-one-board = Un cadre ne contient qu’une grille : ceci s’ouvre donc dans son propre onglet.
embed-open-tab = Ouvrir dans un nouvel onglet
share-day =
    { $lines }
    { $mode } : résolu en { $time }{ $hinted ->
        [yes] , avec indices
       *[no] { "" }
    }
day-note = { $streak ->
        [one] Série : { $streak } jour.
       *[other] Série : { $streak } jours.
    } Nouvelles grilles dans { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    }.
day-next = Défi suivant : { $mode }
share-solved = résolu en { $time }, { $mistakes ->
        [one] { $mistakes } erreur
       *[other] { $mistakes } erreurs
    }{ $hints ->
        [0] { "" }
        [one] , { $hints } indice
       *[other] , { $hints } indices
    }
