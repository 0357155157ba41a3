circuit-short-title = Circuit
circuit-tagline = Reliez chaque paire contre la montre, entre éclairs et portes
circuit-tier-easy = Un petit détour, et un ou deux dangers à guetter
circuit-tier-medium = Des fils qui doivent se faire de la place, et plus d’attente
circuit-tier-hard = De longs détours, et des dangers qui dictent l’ordre
circuit-tier-expert = De très longs détours, comme dans les niveaux avancés
circuit-award-clean = sans court-circuit { $xp }
circuit-award-fast = or { $xp }
circuit-ticks = { $ticks ->
        [one] { $ticks } tic
       *[other] { $ticks } tics
    }

circuit-goal = Reliez chaque borne à sa jumelle.
circuit-pace = { $pace ->
       *[trial] Le chrono part à votre première case.
        [plan-ahead] Le chrono attend « Démarrer ».
        [practice] Entraînement : ni chrono ni résultat enregistré.
    }
circuit-keys = <kbd>Flèches</kbd> ou <kbd>WASD</kbd> tracer · <kbd>Retour arrière</kbd> effacer · <kbd>Tab</kbd> choisir un fil · <kbd>X</kbd> changer sa borne de départ · <kbd>+</kbd> et <kbd>−</kbd> régler son délai · <kbd>E</kbd> explorer · <kbd>1</kbd>–<kbd>4</kbd> lire les paires, les éclairs, les portes et les composants, et <kbd>I</kbd> l’état des dangers · <kbd>R</kbd> relancer · <kbd>P</kbd> pause · <kbd>Échap</kbd> aller aux boutons{ $pace ->
       *[trial] { "" }
        [plan-ahead] { " " }· <kbd>[</kbd> et <kbd>]</kbd> parcourir les tics · <kbd>Entrée</kbd> démarrer le chrono
        [practice] { " " }· <kbd>Espace</kbd> ou <kbd>.</kbd> attendre un tic · <kbd>[</kbd> et <kbd>]</kbd> parcourir les tics · <kbd>H</kbd> indice
    }
circuit-how-picture = Une paire de bornes est reliée par un fil. Entre les bornes d’une autre paire se trouvent un éclair sur sa piste et une porte.
circuit-how-plans = { circuit-goal } Glissez depuis l’une ou l’autre pour faire un tracé. Un fil ne croise jamais un autre fil ni un composant.
circuit-how-current = Le courant suit votre tracé, d’une case par tic, à { $rate ->
        [one] { $rate } tic
       *[other] { $rate } tics
    } par seconde. Passer à un autre fil prend un tic. { circuit-pace }
circuit-how-hazards = Un <b>éclair</b> parcourt sa piste, d’une case par tic. Une <b>porte</b> s’active et se désactive, et son nombre indique dans combien de tics elle changera. Son anneau montre les tics à venir dans le sens des aiguilles d’une montre : un trait épais veut dire active.
circuit-how-shorts = Si un éclair ou une porte active touche la partie allumée d’un fil pas encore fini, c’est le <b>court-circuit</b> : il faut retracer le fil, avec { $cost } de pénalité. Un fil fini se <b>verrouille</b>, et plus rien ne peut le court-circuiter.
circuit-how-delays = Un <b>délai</b> retient le courant sur sa borne pendant ce nombre de tics. Touchez la borne, réglez le délai, puis tracez.
circuit-how-medals = Le <b>par</b> est le temps à viser, et on peut toujours y arriver. Atteignez-le pour gagner l’or. Avec jusqu’à { $silver } % de temps en plus, vous gagnez la médaille d’argent, et jusqu’à { $bronze } %, celle de bronze.

circuit-figure-ticks = Tics
circuit-figure-par = Par
circuit-delay = Délai { $delay }
circuit-arrival = dans { circuit-ticks }
circuit-shorter-delay = Réduire le délai
circuit-longer-delay = Allonger le délai
circuit-wait = Attendre
circuit-watch-par = Voir le par
circuit-restart = Relancer
circuit-plan-ahead = Tracez d’abord, puis lancez le chrono.
circuit-edit-copy = Dupliquer

circuit-greeting = { $lesson } { circuit-pace }
circuit-pace-kept = { circuit-pace } Relancez pour utiliser votre nouveau réglage.
circuit-started = Le chrono tourne.
circuit-exploring = Exploration, chrono arrêté. Les flèches déplacent le curseur, et E ramène au fil.
circuit-explored = Retour au fil.
circuit-draw-first = Tracez d’abord un fil.
circuit-watching = Démonstration du par : { circuit-ticks }. Vos fils sont conservés.
circuit-shorted = Fil { $pair } court-circuité en { $place } : +{ $cost }. Retracez-le.
circuit-locked = { $left ->
        [0] Toutes les paires sont reliées.
        [one] Fil { $pair } verrouillé. Encore { $left } paire.
       *[other] Fil { $pair } verrouillé. Encore { $left } paires.
    }

circuit-hint-looking = Recherche d’un chemin…
circuit-hint-lay = Le poser
circuit-hint-next-wire = Fil suivant
circuit-hint-no-way = Aucune suite sans risque n’a été trouvée à partir d’ici.
circuit-hint-stuck = { $why } Vous pouvez retirer le dernier fil.
circuit-hint-take-back = Retirer
circuit-hint-taken-back = Le fil { $pair } est retiré.

circuit-challenger = Votre adversaire
circuit-challenge = { $name } a terminé en { COMMA($seconds) } s
circuit-challenge-refused = Le duel a été refusé : { CLAUSE($cause) }.
circuit-own-best = Votre record est de { COMMA($seconds) } s
circuit-race = Défier le fantôme
circuit-race-won = { $name } a mis { $gap } de plus. Vous gagnez !
circuit-race-tied = { $name } a mis exactement le même temps : égalité.
circuit-race-lost = { $name } a mis { $gap } de moins.
circuit-race-same-moves = Ce lien contient les mêmes coups que votre course. S’il vient de quelqu’un d’autre, vous êtes à égalité.

circuit-complete = Circuit terminé
circuit-figure-best = Record
circuit-figure-new-best = Record battu
circuit-unrecorded = L’entraînement n’est pas enregistré.
circuit-under-par = { circuit-ticks } sous le par, en laissant un fil à moitié fait pendant que vous en posiez un autre{ $shorts ->
        [0] { "" }
        [one] , avec { $shorts } court-circuit
       *[other] , avec { $shorts } courts-circuits
    }.
circuit-on-par = Pile dans le par{ $shorts ->
        [0] { "" }
        [one] , avec { $shorts } court-circuit
       *[other] , avec { $shorts } courts-circuits
    }.
circuit-over-par = { circuit-ticks } au-dessus du par{ $shorts ->
        [0] { "" }
        [one] , avec { $shorts } court-circuit
       *[other] , avec { $shorts } courts-circuits
    }.
circuit-next = Suivant
circuit-share-result = { $medal ->
        [gold] or en { $time }
        [silver] argent en { $time }
        [bronze] bronze en { $time }
       *[none] câblé en { $time }
    }
circuit-share-board-only = Seule la grille est partagée : { CLAUSE($cause) }.

circuit-board = Grille de Circuit
circuit-description = { circuit-goal } { circuit-pace } { $board } Les flèches tracent, Tab choisit un fil et E explore. Les touches 1 à 4 listent les paires, les éclairs, les portes et les composants. Échap mène aux boutons, où Menu donne les règles et les autres touches.
circuit-say-summary = { $size } { $pairs ->
        [one] { $pairs } paire
       *[other] { $pairs } paires
    }, { $sparks ->
        [one] { $sparks } éclair
       *[other] { $sparks } éclairs
    }, { $gates ->
        [one] { $gates } porte
       *[other] { $gates } portes
    } et { $components ->
        [one] { $components } composant
       *[other] { $components } composants
    }.
circuit-say-no-pairs = Il n’y a aucune paire.
circuit-say-no-sparks = Il n’y a aucun éclair.
circuit-say-no-gates = Il n’y a aucune porte.
circuit-say-no-components = Il n’y a aucun composant.
circuit-say-size = { $cols ->
        [one] { $cols } colonne
       *[other] { $cols } colonnes
    } et { $rows ->
        [one] { $rows } ligne
       *[other] { $rows } lignes
    }.
circuit-say-pair = La paire { $pair } relie la case { $from } à la case { $to }.
circuit-say-components = Cases bloquées par des composants : { $places }.
circuit-say-places = { $places } ; { $place }
circuit-say-spark = Un éclair fait sa ronde de la case { $patrol } ; il est en { $place } et va { $way }.
circuit-say-patrol = { $patrol } jusqu’à la case { $place }
circuit-say-gate = Une porte en { $place } est active { $on ->
        [one] { $on } tic
       *[other] { $on } tics
    } sur { $period } ; elle { $firing ->
        [yes] s’éteint
       *[no] s’active
    } dans { circuit-ticks }.
circuit-say-tick = Tic { $tick }.
circuit-say-head = { $pair }, { $place }{ $delay ->
        [0] { "" }
       *[other] , délai { $delay }
    }{ $arrival ->
        [0] { "" }
        [one] , arrivée dans { $arrival } tic
       *[other] , arrivée dans { $arrival } tics
    }.
circuit-say-joined = Paire reliée.
circuit-say-open = Voie libre : { $ways }.
circuit-say-shut = Aucune voie libre.
circuit-say-way = { $way ->
        [up] vers le haut
        [right] vers la droite
        [down] vers le bas
       *[left] vers la gauche
    }
circuit-say-twin = Sa jumelle est en { $place }.
circuit-say-cell = { $place }. { $contents }
circuit-say-terminal = Borne { $pair }.
circuit-say-wire = { $state ->
        [locked] Le fil { $pair } est verrouillé ici.
        [live] Le fil { $pair } est sous tension ici.
       *[planned] Le fil { $pair } est prévu ici.
    }
circuit-say-component = Composant.
circuit-say-empty = Vide.

circuit-timeline = Déroulé
circuit-earlier = Un tic plus tôt
circuit-later = Un tic plus tard
circuit-timeline-tick = Tic { $tick }
circuit-forecast-short = Le fil { $pair } est court-circuité en { $place }.
circuit-forecast-locked = Le fil { $pair } est verrouillé.
circuit-forecast-live = Le fil { $pair } a atteint la case { $place }.
