match-title = Tuiles d’équations
match-spoken-blank = vide
match-clue-name = { $clue }, sur la tuile { $letter }

match-drawing-dealt = départ
match-drawing-solved = solution

match-size = La taille doit être de { $least } à { $most }, et non { $value }.
match-tile-count = Une grille { $size }×{ $size } demande { $needed } tuiles, et non { $listed }.
match-in-edge = Dans le champ « { $field } » de la tuile en { $cell }, { CLAUSE($cause) }.
match-edge-shape = Un côté doit être null, une équation { "{a,b,c}" } ou { "{equation}" }, ou une solution { "{x}" }.

match-impossible = Aucune disposition des tuiles ne fait correspondre tous les côtés.
match-ambiguous = Plusieurs dispositions des tuiles font correspondre tous les côtés.

match-swap-off-board = Cette case est hors de la grille.
match-swap-same-tile = Un échange demande deux tuiles différentes.
match-jot-no-equation = Il n’y a pas d’équation à annoter ici.
match-told-pin = Épingle sur la tuile { $letter }
match-told-jot = Note sur la tuile { $letter }

match-tile-at = la tuile { $letter } (actuellement en { $place })
match-side = { $side ->
        [up] en haut
        [right] à droite
        [down] en bas
       *[left] à gauche
    }
match-neighbour-place = { $side ->
        [up] au-dessus
        [right] à droite
        [down] au-dessous
       *[left] à gauche
    }
match-need-answer = { $side ->
        [up] en haut
        [right] à droite
        [down] en bas
       *[left] à gauche
    } la solution { $answer }
match-need-equation = { $side ->
        [up] en haut
        [right] à droite
        [down] en bas
       *[left] à gauche
    } une équation qui donne { $answer }

match-look = Regardez la case { $home }.
match-look-shaded = Les tuiles grisées sont déjà à la bonne place.
match-look-question = { $count ->
        [0] Lesquels de ses côtés doivent être vides ?
        [one] Que faut-il face à la tuile grisée { $places } ?
       *[other] Que faut-il face aux tuiles grisées { $places } ?
    }
match-look-corner = Quelle tuile a, { $sides }, des côtés auxquels rien ne correspond ?
match-take = Prenez { $tile }.
match-edge-shows = Son côté { $side ->
        [up] du haut
        [right] droit
        [down] du bas
       *[left] gauche
    } indique { $edge }.
match-unmatched = Aucune autre tuile n’y correspond par son côté { $side ->
        [up] du bas
        [right] gauche
        [down] du haut
       *[left] droit
    }.
match-both-face-the-rim = Deux de ses côtés doivent donc être face au bord : elle va en { $home }.
match-neighbour-shows = La tuile { $side ->
        [up] du dessus
        [right] de droite
        [down] du dessous
       *[left] de gauche
    } indique { $edge }.
match-only-tile = Parmi les tuiles qui restent à placer, une seule { $blanks ->
        [0] n’a aucun côté vide
       *[other] est vide uniquement { $sides }
    }{ $needs ->
        [0] { "" }
        [1] { " " }et porte { $first }
        [2] , porte { $first } et porte { $second }
        [3] , porte { $first }, porte { $second } et porte { $third }
       *[4] , porte { $first }, porte { $second }, porte { $third } et porte { $fourth }
    } : { $tile }.
match-only-match = Parmi les tuiles qui restent à placer, une seule porte { $needs } : { $tile }.
match-matches = Il reste { $count } tuiles à essayer : chacune porte { $needs }.
match-tile-shows = Elle indique { $edge }.
match-so-it-belongs = Elle va donc en { $home }.
match-candidates = Il reste { $count } tuiles à essayer : chacune n’est vide que face au bord{ $needs ->
        [0] { "" }
        [1] { " " }et porte { $first }
        [2] , porte { $first } et porte { $second }
        [3] , porte { $first }, porte { $second } et porte { $third }
       *[4] , porte { $first }, porte { $second }, porte { $third } et porte { $fourth }
    }.
match-try = Essayez { $tile }. Son côté { $side ->
        [up] du haut
        [right] droit
        [down] du bas
       *[left] gauche
    } indique { $edge }.
match-dead-end = Parmi les tuiles qui restent à placer, aucune ne va à la fois avec ce côté et dans la case { $side ->
        [up] du dessus
        [right] de droite
        [down] du dessous
       *[left] de gauche
    }.
match-last-candidate = Il ne reste que { $tile }. Elle va en { $home }.
match-stuck = L’étape suivante est trop difficile à expliquer ici. Cet indice vous dit donc quelle tuile va en { $home }.
match-reveal = La case { $home } reçoit { $tile }. L’ordinateur l’a trouvé en examinant toutes les façons de placer les tuiles.
