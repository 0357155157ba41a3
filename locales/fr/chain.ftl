chain-title = Réaction en chaîne

chain-drawing-start = départ
chain-drawing-target = cible
chain-drawing-taps = coups

chain-size = La taille doit être de { $least } à { $most }, et non { $value }.
chain-columns = Le nombre de colonnes doit être de { $least } à { $most }, et non { $value }.
chain-rows = Le nombre de lignes doit être de { $least } à { $most }, et non { $value }.
chain-cell-count = { $layer ->
        [start] Le départ
       *[target] La cible
    } doit compter { $needed } cases, et non { $listed }.
chain-grains = Dans la case { $cell } { $layer ->
        [start] du départ
       *[target] de la cible
    }, il faut de { $least } à { $most } grains, et non { $value }.

chain-unreachable = La cible est hors d’atteinte, quel que soit le nombre de coups.
chain-draft-target-is-start = Grille inachevée : la cible est identique au départ.

chain-tap-off-board = Cette case est hors de la grille.
chain-no-taps-left = Il ne reste aucun coup.

chain-look = Regardez la case { $place }. Comment peut-elle passer de { $holds } à { $wanted }, sa cible ?
chain-must-burst = La case { $place } contient { $holds ->
        [one] { $holds } grain
       *[other] { $holds } grains
    } et sa cible est { $wanted }. Les coups ne font qu’ajouter des grains, donc elle doit éclater.
chain-others-burst = { $others ->
        [one] C’est pareil pour { $others } autre case : elle dépasse déjà sa cible, ou la dépassera quand ses voisines auront éclaté.
       *[other] C’est pareil pour { $others } autres cases : elles dépassent déjà leur cible, ou la dépasseront quand leurs voisines auront éclaté.
    }
chain-nothing-bursts = Aucune case ne dépasse sa cible, donc aucune n’a besoin d’éclater.
chain-count-grains = La case { $place } contient { $holds ->
        [one] { $holds } grain
       *[other] { $holds } grains
    }{ $gains ->
        [0] { "" }
       *[other] , en reçoit { $gains } des éclatements voisins
    }{ $loses ->
        [0] { "" }
       *[other] , en perd { $loses } en éclatant
    } et doit finir à { $wanted }.
chain-needs-taps = Il lui faut donc { $taps ->
        [one] { $taps } coup
       *[other] { $taps } coups
    }, et l’ordre des coups est sans importance.

chain-wrong-tap = Vous ne pouvez plus gagner à partir d’ici. L’erreur vient du coup joué en { $place }.
chain-too-far = D’ici, la cible est à { $distance ->
        [one] { $distance } coup
       *[other] { $distance } coups
    }, et il vous en reste { $left }.
chain-unreachable-from-here = D’ici, la cible est hors d’atteinte, quel que soit le nombre de coups.
chain-take-back = Reprenez { $back ->
        [one] { $back } coup
       *[other] { $back } coups
    } : la cible sera alors à { $distance ->
        [one] { $distance } coup
       *[other] { $distance } coups
    }, et il vous en restera { $left }.
