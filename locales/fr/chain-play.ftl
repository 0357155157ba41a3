chain-short-title = Chaîne
chain-tagline = Semez des grains et guidez les éclatements pour former un motif
chain-tier-easy = 3 ou 4 coups, avec un éclatement
chain-tier-medium = 5 ou 6 coups ; un éclatement en déclenche un autre
chain-tier-hard = 7 à 9 coups, et des chaînes plus longues
chain-tier-expert = De longues chaînes où les cases qui semblent fausses sont rarement à toucher
chain-award-clean = sans reprise { $xp }
chain-award-fast = au plus court et à temps { $xp }

chain-rule-picture = On touche une case pleine, au bord. Elle se vide, ses trois voisines gagnent chacune un grain, et un grain tombe de la grille.
chain-rule-tap = Chaque coup ajoute un grain à la case touchée. Son nombre compte ses grains. Elle en contient jusqu’à { $full }, et un anneau entoure alors sa boule.
chain-rule-burst = À { $grains }, elle éclate : un grain part de chaque côté, et peut faire éclater la voisine. Les grains qui tombent de la grille sont perdus.
chain-rule-target = Reproduisez l’image de la cible. Une case qui en diffère montre sa cible dans le coin :
chain-rule-budget = Vous avez { $taps ->
        [one] { $taps } coup
       *[other] { $taps } coups
    } de plus que le chemin le plus court n’en demande. L’ordre des coups ne compte pas. Chaque coup qui vous reste à la fin vaut un point.
chain-rule-take-backs = Vous pouvez reprendre { $taps ->
        [one] { $taps } coup
       *[other] { $taps } coups
    }. Si cela ne suffit plus pour atteindre la cible, la partie s’arrête.
chain-rule-keys = <kbd>Flèches</kbd> se déplacer · <kbd>Entrée</kbd> ou <kbd>Espace</kbd> jouer · <kbd>Échap</kbd> reprendre un coup · <kbd>H</kbd> indice, ou avec <kbd>Maj</kbd> jouer le coup · <kbd>D</kbd> lire les cases qui diffèrent de la cible

chain-mark-short = trop peu
chain-mark-matched = juste
chain-mark-over = trop

chain-cell = { $place } : { $grains ->
        [one] { $grains } grain
       *[other] { $grains } grains
    }, cible { $target }, { $mark }{ $full ->
        [yes] . Un de plus la fait éclater
       *[no] { "" }
    }
chain-cell-on-route = { $cell }. Coup { $taps } du chemin

chain-target = Cible
chain-figure-taps-left = Coups restants
chain-figure-take-backs-left = Reprises
chain-take-back-one = Reprendre
chain-take-back-several = Reprendre { $taps }
chain-give-up = Abandon

chain-standing = { $matched ->
        [one] { $matched } case juste
       *[other] { $matched } cases justes
    } sur { $cells } ; il reste { $taps ->
        [one] { $taps } coup
       *[other] { $taps } coups
    }.
chain-tapped = { $bursts ->
        [0] { $standing }
        [one] { $bursts } éclatement. { $standing }
       *[other] { $bursts } éclatements. { $standing }
    }
chain-taken-back = Coup repris ; il reste { $left ->
        [one] { $left } reprise
       *[other] { $left } reprises
    }. { $standing }
chain-no-take-backs-left = Il ne reste aucune reprise.
chain-nothing-to-take-back = Il n’y a aucun coup à reprendre.
chain-rescue = Il ne reste aucun coup. Reprenez { $taps ->
        [one] { $taps } coup
       *[other] { $taps } coups
    } pour sauver la partie, ou abandonnez.

chain-read-cell = { CAPITAL($place) } : { $grains }{ $mark ->
        [matched] , juste
       *[other] , cible { $target }
    }.
chain-read-no-change = Chaque case finit comme elle était.
chain-read-many-changes = { $count ->
        [one] { $count } case a changé.
       *[other] { $count } cases ont changé.
    } D lit celles qui diffèrent de la cible.
chain-read-differences = { $count ->
        [one] { $count } case diffère.
       *[other] { $count } cases diffèrent.
    } { $cells }

chain-figure-score = Score
chain-figure-taps = Coups
chain-figure-shortest = Minimum
chain-share-solved = résolu avec { $taps ->
        [one] { $taps } coup
       *[other] { $taps } coups
    } en réserve
chain-out-of-taps = Coups épuisés
chain-out-of-reach = Hors d’atteinte
chain-shortest-route = Depuis le départ, le chemin le plus court demande { $taps ->
        [one] { $taps } coup
       *[other] { $taps } coups
    }.
chain-route-shown = Les numéros montrent l’un des chemins les plus courts depuis le départ. L’ordre est libre.
