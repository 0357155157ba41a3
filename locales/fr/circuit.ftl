circuit-title = Circuit
circuit-pair-name = { $pair ->
       *[0] Cercle
        [1] Triangle
        [2] Carré
        [3] Étoile
        [4] Croix
        [5] Losange
        [6] Cœur
        [7] Lune
        [8] Barres
        [9] Sablier
        [10] Arche
        [11] Goutte
    }
circuit-medal = { $medal ->
        [gold] Or
        [silver] Argent
       *[bronze] Bronze
    }

circuit-foul-solved = La grille est déjà résolue.
circuit-foul-already-begun = La course a déjà commencé.
circuit-foul-not-begun = La course n’a pas commencé.
circuit-foul-no-such-pair = Cette paire n’est pas sur la grille.
circuit-foul-locked = Ce fil est verrouillé.
circuit-foul-nothing-to-erase = Il n’y a rien à effacer.
circuit-foul-under-way = Le courant a déjà quitté cette borne.
circuit-foul-longest-delay = Le délai est au maximum.
circuit-foul-clock-waits = Le chrono attend la première case tracée.
circuit-foul-run-too-long = La course a trop duré ; relancez-la.
circuit-foul-crosses-itself = Un fil ne peut pas se croiser lui-même.
circuit-foul-component-in-the-way = Un composant fait obstacle.
circuit-foul-terminal-in-the-way = La borne d’une autre paire fait obstacle.
circuit-foul-wire-in-the-way = Un autre fil fait obstacle.
circuit-foul-already-planned = Ce fil atteint déjà sa borne.
circuit-foul-edge = C’est le bord de la grille.
circuit-foul-wait-outside-practice = « Attendre » ne sert qu’à l’entraînement.
circuit-foul-route-off-terminal = Un tracé part d’une borne.
circuit-foul-no-safe-timing = Aucun moment n’est sans risque pour ce tracé.

circuit-stretch = { $steps ->
        [one] { $steps } case
       *[other] { $steps } cases
    } { $way ->
        [up] vers le haut
        [right] vers la droite
        [down] vers le bas
       *[left] vers la gauche
    }
circuit-hint-next = Tracez maintenant le fil { $pair }, depuis la case { $from }.
circuit-hint-way = Le fil { $pair } parcourt { $directions }. Cela fait { $steps ->
        [one] { $steps } case
       *[other] { $steps } cases
    }, { $detour ->
        [0] le plus court possible
       *[other] soit { $detour } de plus qu’en allant au plus direct
    }. Le reste de la grille peut encore être terminé.
circuit-hint-par = Commencez la paire { $pair } en { $from } : { $delay ->
        [0] parcourez
        [one] attendez { $delay } tic que la voie soit libre, puis parcourez
       *[other] attendez { $delay } tics que la voie soit libre, puis parcourez
    } { $directions }, jusqu’en { $to }. Le fil se verrouille au tic { $tick }.

circuit-flaw-unroutable = Il est impossible de relier toutes les paires.
circuit-flaw-unschedulable = Les paires peuvent être reliées, mais on ne peut à aucun moment éviter tous les dangers.
circuit-sealed = { $alone ->
        [yes] Vous ne pouvez plus finir : la paire { $pair } n’a plus de passage.
       *[no] Vous ne pouvez plus finir : la paire { $pair } ne peut pas passer sans en bloquer une autre.
    } Relancez pour essayer autrement.

circuit-replay-foul = La course ne se rejoue pas sur cette grille : { CLAUSE($cause) }.
circuit-replay-unfinished = La course ne termine pas cette grille.
circuit-replay-practice = Une course d’entraînement n’a pas de temps à battre.
circuit-replay-moves = Une course partagée compte au plus { $most } coups.
circuit-replay-characters = Une course partagée compte au plus { $most } caractères.
circuit-replay-damaged = La course est endommagée : { CLAUSE($cause) }.
circuit-replay-unknown-move = La course est endommagée : elle contient un coup qui n’existe pas dans Circuit.

circuit-unfit = Hors limites : { CLAUSE($cause) }.
circuit-error-side = Chaque côté d’une grille de Circuit doit compter de { $least } à { $most } cases, et non { $value }.
circuit-error-pairs = Le nombre de paires doit être de { $least } à { $most }, et non { $value }.
circuit-error-sparks = Le nombre d’éclairs doit être de { $least } à { $most }, et non { $value }.
circuit-error-gates = Le nombre de portes doit être de { $least } à { $most }, et non { $value }.
circuit-error-cycle = Le cycle des dangers doit durer au plus { $most } tics, et non { $value }.
circuit-error-outside = { $part ->
        [terminal] Une borne
        [component] Un composant
        [spark] Un éclair
       *[gate] Une porte
    } en { $cell } est hors de la grille { $cols }×{ $rows }.
circuit-error-overlap = { $part ->
        [terminal] Une borne
        [component] Un composant
        [spark] Un éclair
       *[gate] Une porte
    } en { $cell } chevauche { $other ->
        [terminal] une borne
       *[component] un composant
    }.
circuit-error-spark-length = La piste d’un éclair doit compter de { $least } à { $most } cases, et non { $value }.
circuit-error-spark-phase = La phase de cet éclair doit être de { $least } à { $most }, et non { $value }.
circuit-error-repeated-waypoint = Un éclair répète son point de passage { $cell }.
circuit-error-out-of-line = Les points de passage { $from } et { $to } d’un éclair ne sont pas sur une même ligne ou colonne.
circuit-error-spark-crosses = La piste d’un éclair passe deux fois par { $cell }.
circuit-error-spark-leaves = La piste d’un éclair sort de la grille.
circuit-error-gate-period = La période d’une porte doit être de { $least } à { $most }, et non { $value }.
circuit-error-gate-on = Le nombre de tics où cette porte est active doit être de { $least } à { $most }, et non { $value }.
circuit-error-gate-phase = La phase de cette porte doit être de { $least } à { $most }, et non { $value }.
circuit-error-endless-size = En mode sans fin, la taille d’une grille de Circuit doit être de { $least } à { $most }, et non { $value }.

circuit-numberlink-stray = « { $text } », à la ligne { $row }, n’est ni une lettre, ni un nombre, ni un point.
circuit-numberlink-ragged = La ligne { $row } a { $cells ->
        [one] { $cells } case
       *[other] { $cells } cases
    }, mais la ligne 1 en a { $first }.
circuit-numberlink-size = La grille fait { $cols }×{ $rows }, mais sa ligne de taille indique { $width }×{ $height }.
circuit-numberlink-unpaired = « { $label } » { $times ->
        [1] n’apparaît qu’une fois
       *[other] apparaît { $times } fois
    }, mais une paire a deux extrémités.

circuit-numberlink-last-column = Chaque ligne finit par un séparateur : la grille peut donc faire { $fewer }×{ $rows }, ou { $cols }×{ $rows } avec une dernière colonne vide ; écrivez « { $fewer } { $rows } » ou « { $cols } { $rows } » sur une ligne au-dessus.
circuit-numberlink-row-by-caption = La ligne vide près du titre ou de la note peut être un espacement ou faire partie de la grille ; écrivez « { $cols } { $fewer } » ou « { $cols } { $rows } » sur une ligne au-dessus de la grille.
circuit-numberlink-size-or-row = La première ligne peut être la taille de la grille ou deux bornes ; écrivez la taille dans une seule cellule au-dessus de la grille, comme dans « { $cols } { $rows } ».
circuit-numberlink-empty-fields = La grille mêle des champs marqués et des champs vides, qui peuvent être des cases ou du remplissage ; écrivez sa largeur et sa hauteur sur une ligne au-dessus.

circuit-numberlink-not-a-pair = « { $line } » ne donne pas les deux extrémités d’une paire, comme dans « (0, 0) (2, 0) ».
circuit-numberlink-pair-count = La liste a { $found ->
        [one] { $found } paire
       *[other] { $found } paires
    }, mais sa première ligne indique { $stated }.
circuit-numberlink-no-size-line = Une liste de paires doit commencer par une ligne donnant la largeur, la hauteur et le nombre de paires.
circuit-numberlink-other-genre = Cette URL puzz.link est celle d’un jeu « { $genre } », et seul Numberlink (« numlin ») peut être ouvert.
circuit-numberlink-url-size = L’URL puzz.link ne donne pas la largeur et la hauteur après « numlin ».
circuit-numberlink-url-stray = « { $symbol } » n’a pas sa place dans l’URL puzz.link d’une grille Numberlink.
circuit-numberlink-url-cells = La grille a { $wanted } cases, mais son URL puzz.link en décrit { $found } : l’URL est donc endommagée ou coupée.
