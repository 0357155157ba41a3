match-short-title = Tuiles
match-tagline = Échangez les tuiles pour que chaque équation touche sa solution
match-tier-easy = De petits nombres, et aucune solution en double
match-tier-medium = Les solutions se répètent : un côté peut aller avec plusieurs tuiles
match-tier-hard = Peu de solutions différentes, et des coefficients de x négatifs
match-tier-expert = Aucun côté vide pour démarrer, et il faut anticiper
match-award-clean = sans erreur { $xp }
match-award-fast = sous le temps de référence { $xp }

match-rule-picture = Deux tuiles, l’une au-dessus de l’autre. Le bas de la première indique 4 x plus 9 égale 5, et le haut de la seconde x égale moins 1.
match-rule-goal = Disposez les tuiles pour qu’à chaque contact une équation soit face à sa solution. Une seule disposition convient.
match-rule-swap = Choisissez deux tuiles, ou glissez l’une sur l’autre, pour les échanger. Si la grille dépasse de l’écran, faites-la défiler, et maintenez une tuile pour la glisser.
match-rule-rim = Les tuiles ne tournent jamais. Un côté vide va au bord de la grille. En Expert, aucun côté n’est vide, et ceux du bord n’ont pas besoin de correspondre à un autre.
match-rule-notes = Pour noter une réponse, choisissez une tuile et appuyez sur une de ses équations, au-dessus des outils. Épinglez une tuile qui vous semble bien placée : elle ne s’échange plus. Ni les notes ni les épingles ne sont vérifiées.
match-rule-check = Appuyez sur « Vérifier » pour voir quels côtés vont ensemble. Chacun reçoit une coche ou une croix. S’il y a des croix, cela compte pour une seule erreur.
match-rule-hint = « Indice » montre où va une tuile, et pourquoi.
match-rule-keys = <kbd>Flèches</kbd> se déplacer · <kbd>Entrée</kbd> ou <kbd>Espace</kbd> choisir · <kbd>Échap</kbd> reposer · <kbd>J</kbd> noter, ou passer à l’équation suivante · <kbd>P</kbd> épingler · <kbd>Z</kbd> zoomer · <kbd>C</kbd> vérifier · <kbd>H</kbd> indice, ou avec <kbd>Maj</kbd> jouer le coup · <kbd>Ctrl</kbd>+<kbd>Z</kbd> annuler · <kbd>R</kbd> lire une tuile et savoir quels côtés conviennent

match-how-to-swap = Choisissez deux tuiles, ou glissez l’une sur l’autre, pour les échanger.
match-how-to-pan = Choisissez deux tuiles à échanger. Faites défiler pour voir le reste.
match-pin = Épingler
match-whole = Aperçu
match-stays-pinned = La tuile { $letter } est épinglée. Retirez l’épingle pour la déplacer.
match-now-pinned = { $pinned ->
        [yes] La tuile { $letter } est épinglée.
       *[no] La tuile { $letter } n’est pas épinglée.
    }
match-jot-ask = Noter la réponse de { $equation }
match-jot-done = OK
match-picked = Tuile { $letter } choisie. Choisissez-en une autre pour l’échange.
match-put-down = Tuile { $letter } reposée.
match-now-at = La tuile { $letter } est en { $place }.
match-now-home = La tuile { $letter } est maintenant à sa place, en { $place }.
match-check-found = La vérification a trouvé { $count ->
        [one] { $count } côté faux
       *[other] { $count } côtés faux
    }.

match-cell = { $place } : tuile { $letter }{ $pinned ->
        [yes] , épinglée
       *[no] {""}
    }. haut : { $top }. droite : { $right }. bas : { $bottom }. gauche : { $left }
match-cell-jot = { $edge }, note { $answer }
match-cell-edge = { $verdict ->
        [correct] { $edge }, juste
        [wrong] { $edge }, faux
       *[unchecked] { $edge }
    }

match-read-tile = Tuile { $letter }. { $edges }
match-read-edge = { $side ->
       *[top] Haut
        [right] Droite
        [bottom] Bas
        [left] Gauche
    } : { $edge }, { $meeting }.
match-read-facing = { $fits ->
        [yes] va avec { $other }
       *[no] ne va pas avec { $other }
    }
match-read-decoy = face au bord
match-read-rim = { $fits ->
        [yes] convient au bord
       *[no] ne convient pas au bord
    }
