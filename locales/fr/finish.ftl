solved = Résolu
time-is-up = Temps écoulé
finish-first = Votre première victoire en { $table }.
finish-best = Votre record en { $table }, amélioré de { $gap } !
finish-faster = { $gap } de moins que votre temps habituel en { $table }.
finish-usual = Votre temps habituel en { $table } est de { $time }.
finish-board-best = { $beaten ->
        [yes] Vous avez battu votre record de { $best } !
       *[no] Votre record est de { $best }.
    }
finish-details = Détails
award-total = +{ $xp } XP
award-more = et { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }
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
share-solved = résolu en { $time }, { $mistakes ->
        [one] { $mistakes } erreur
       *[other] { $mistakes } erreurs
    }{ $hints ->
        [0] { "" }
        [one] , { $hints } indice
       *[other] , { $hints } indices
    }

carry = Continuer sur un autre appareil
carry-detail = Scannez le code ou ouvrez le lien sur l’autre appareil. Vos réponses, vos notes et votre chrono vous suivent, sans rien remplacer chez vous.
carry-too-long = Cette partie est trop longue pour un lien. Exportez votre progression dans les réglages, puis importez-la sur l’autre appareil.
carry-further-here = Votre partie était plus avancée sur cet appareil : c’est donc elle qui continue.
carry-unreadable = La partie de ce lien est illisible, car { CLAUSE($cause) }.
