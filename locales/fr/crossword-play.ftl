crossword-short-title = Croisés
crossword-tagline = Trouvez n, et écrivez-le chiffre par chiffre
crossword-tier-easy = 6 définitions, réponses de 2 ou 3 chiffres
crossword-tier-medium = 8 définitions, réponses de 3 ou 4 chiffres
crossword-tier-hard = 10 définitions, réponses de 5 chiffres au plus
crossword-tier-expert = Une grille complète, avec environ 40 définitions
crossword-award-clean = sans erreur { $xp }
crossword-award-fast = sous le temps de référence { $xp }
crossword-style = Style
crossword-style-equations = Équations
crossword-style-crossnumber = Énigmes : carrés, nombres premiers…
crossword-size-clues = { $clues ->
        [one] { $clues } définition
       *[other] { $clues } définitions
    }
crossword-size-up-to = Jusqu’à { $size }
crossnumber-tier = { $tier ->
       *[easy] Chaque définition et ses croisements laissent un seul nombre
        [medium] Notez jusqu’à 4 nombres, puis faites le tri
        [hard] Notez jusqu’à 10 nombres, puis faites le tri
        [expert] Notez jusqu’à 24 nombres, puis faites le tri
    }

crossword-rule-picture = Le 1 horizontal, 6 n plus 7 égale 529, vaut 87. Il partage son 7 avec le 2 vertical, 2 n moins 1 égale 149, qui vaut 75.
crossword-rule-solve = Trouvez <b>n</b> dans chaque définition, et écrivez un chiffre par case. Aucune réponse ne commence par 0.
crossword-rule-crossnumber = Dans une <b>grille d’énigmes</b>, la définition décrit sa réponse, comme « un cube » ou « le double du 3 vertical ». Plusieurs nombres peuvent convenir, et les croisements permettent de choisir. <kbd>P</kbd> ou <kbd>Maj</kbd> avec un chiffre écrit une note.
crossword-rule-crossings = Les cases d’une réponse forment une entrée. Deux entrées qui se croisent partagent un chiffre : chaque réponse aide à trouver la suivante.
crossword-rule-choose = Touchez une case ou une définition pour choisir une entrée. Là où deux entrées se croisent, touchez de nouveau pour changer entre horizontal et vertical.
crossword-rule-mistakes = Un chiffre faux est barré et compte pour une erreur. « Indice » vous guide pas à pas pour une définition.
crossword-rule-keys = <kbd>Flèches</kbd> se déplacer · <kbd>0</kbd>–<kbd>9</kbd> saisir · <kbd>Retour arrière</kbd> reculer · <kbd>Espace</kbd> changer de direction · <kbd>Entrée</kbd> définition suivante, ou avec <kbd>Maj</kbd> la précédente · <kbd>C</kbd> vérifier · <kbd>H</kbd> indice, ou avec <kbd>Maj</kbd> jouer le coup · <kbd>Ctrl</kbd>+<kbd>Z</kbd> annuler

crossword-clues = Liste
crossword-previous-clue = Définition précédente
crossword-next-clue = Définition suivante
crossword-does-not-fit = Ce { $digit } ne convient pas pour le { $entry }.
crossword-check-found = La vérification a trouvé { $count ->
        [one] { $count } chiffre faux
       *[other] { $count } chiffres faux
    }.

crossword-clue = { $entry } : { $clue }
crossword-clue-filled = { $entry } : { $clue }, rempli
crossword-cell = { $wrong ->
        [yes] { $contents }, faux. { $clue }
       *[no] { $contents }. { $clue }
    }
crossword-crossing = { $wrong ->
        [yes] { $contents }, faux. { $clue }. Croise le { $other }
       *[no] { $contents }. { $clue }. Croise le { $other }
    }
crossword-cell-report = { CAPITAL($contents) }.
crossword-holds-digit = { $entry }, chiffre { $place } sur { $length } : { $digit }
crossword-holds-nothing = { $entry }, chiffre { $place } sur { $length } : vide
crossword-holds-notes = { $entry }, chiffre { $place } sur { $length } : vide, notes { $notes }
