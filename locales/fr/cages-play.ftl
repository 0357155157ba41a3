cages-short-title = Cages
cages-tagline = Remplissez le carré pour que chaque cage tombe juste
cages-tier-easy = Petites cages, avec + et −
cages-tier-medium = Cages plus grandes et × ; cherchez les paires et les chiffres piégés
cages-tier-hard = Les 4 opérations ; comparez des cases ou additionnez des lignes
cages-tier-expert = Grandes cages, aucun chiffre donné ; essayez-en un et anticipez
cages-award-clean = sans erreur { $xp }
cages-award-fast = sous le temps de référence { $xp }
cages-hide-operators = Opérations cachées
cages-hide-operators-detail = Une cage n’affiche que son résultat.

cages-rule-picture = Une grille de 3 sur 3 résolue. Sa première ligne est 1, 2, 3 ; le 1 et le 2 partagent une cage marquée 3 plus.
cages-rule-lines = Chaque ligne et chaque colonne contient une fois chaque chiffre, de 1 à la taille de la grille.
cages-rule-cages = Les chiffres d’une cage, bordée d’un trait épais, donnent le résultat écrit dans son coin. Avec <b>3+</b>, leur somme est 3. Avec <b>6×</b>, leur produit est 6.
cages-rule-pairs = <b>−</b> et <b>÷</b> s’utilisent avec deux chiffres, dans n’importe quel ordre.
cages-rule-repeats = Un chiffre peut figurer deux fois dans une cage, mais jamais deux fois dans une même ligne ou colonne.
cages-rule-marks = Un chiffre entouré se répète dans sa ligne ou sa colonne. Un chiffre barré est faux.
cages-rule-hidden = Un nombre seul dans le coin d’une cage cache son opération : les quatre sont possibles.
cages-rule-tools = <b>Combis</b> liste les combinaisons de la cage, à barrer. Avec <b>Outils</b>, on peut remplir les notes, sélectionner plusieurs cases pour les annoter ensemble et les additionner, et poser un repère.
cages-rule-keys = <kbd>Flèches</kbd> se déplacer · <kbd>1</kbd>–<kbd>9</kbd> saisir · <kbd>Retour arrière</kbd> effacer · <kbd>P</kbd> crayon, ou <kbd>Maj</kbd> avec un chiffre · <kbd>F</kbd> annoter · <kbd>C</kbd> vérifier · <kbd>H</kbd> indice, ou avec <kbd>Maj</kbd> jouer le coup · <kbd>Ctrl</kbd>+<kbd>Z</kbd> annuler · <kbd>N</kbd> case vide suivante · <kbd>R</kbd>, <kbd>L</kbd> et <kbd>G</kbd> lire la ligne, la colonne et la cage · <kbd>T</kbd> ouvrir les outils · <kbd>Maj</kbd> avec une flèche ou un clic pour sélectionner, ou <kbd>S</kbd> puis <kbd>Espace</kbd> · <kbd>K</kbd> poser un repère, ou avec <kbd>Maj</kbd> y revenir

cages-pad = Chiffres
cages-fill-notes = { $ink ->
        [yes] Encrer
       *[no] Annoter
    }
cages-notes-filled = Les cases sans notes montrent les chiffres qui manquent à leur ligne et à leur colonne.
cages-notes-fitted = Les cases sans notes montrent les chiffres qui vont avec leur ligne, leur colonne et leur cage.
cages-can-ink = Chaque case vide a une seule note. « Encrer » les change en chiffres.
cages-inked-unsolved = Les notes sont devenues des chiffres, mais ce n’est pas la solution.
cages-none-empty = Aucune case n’est vide.
cages-all-notes = Toutes les notes.
cages-row-has = Cette ligne a déjà son { $digit }.
cages-column-has = Cette colonne a déjà son { $digit }.
cages-clue-missed = Cette cage ne donne pas { $clue }.
cages-clue-out-of-reach = Cette cage ne peut plus donner { $clue }.
cages-not-the-solution = Ce chiffre n’enfreint encore aucune règle, mais il est faux.
cages-check-found = La vérification a trouvé { $count ->
        [one] { $count } chiffre faux
       *[other] { $count } chiffres faux
    }.

cages-workbench = Outils
cages-listing = Combis
cages-combinations-left = { $count ->
        [one] { $count } façon
       *[other] { $count } façons
    }
cages-combinations = Combinaisons pour { $clue }. Appuyez sur l’une d’elles pour la barrer
cages-combinations-none = Il ne reste aucune combinaison pour cette cage.
cages-combinations-too-many = Cette cage est trop grande pour tout lister.
cages-select = Sélection
cages-gathering = { $on ->
        [yes] Choisissez les cases à annoter ensemble et à additionner.
       *[no] Sélection désactivée.
    }
cages-selection-sum = { $count ->
        [one] { $count } case
       *[other] { $count } cases
    } : somme { $exact ->
        [yes] { $least }
       *[no] entre { $least } et { $most }
    }.
cages-checkpoint = Repère
cages-return = Revenir
cages-checkpoint-set = Repère posé.
cages-checkpoint-returned = Retour au repère{ $count ->
        [0] { "" }
        [one] , { $count } coup annulé
       *[other] , { $count } coups annulés
    }.
cages-no-checkpoint = Aucun repère n’est posé.

cages-cell = { $place } : { $contents }{ $repeated ->
        [yes] , répété dans sa ligne ou sa colonne
       *[no] { "" }
    }{ $wrong ->
        [yes] , faux
       *[no] { "" }
    }. { $cage }{ $missed ->
        [yes] , consigne non respectée
       *[no] { "" }
    }
cages-cell-in-cage = { $cell }. Aussi dans cette cage : { $others }
cages-cell-report = { CAPITAL($place) } : { $contents }.
cages-cell-given = Chiffre donné
cages-cell-cage = Cage de { $cells ->
        [one] { $cells } case
       *[other] { $cells } cases
    } commençant en { $start }, { $operation ->
       *[sum] somme
        [difference] différence
        [product] produit
        [quotient] quotient
        [hidden] opération cachée, résultat
    } { $target }
cages-holds-nothing = vide
cages-holds-digit = { $digit }
cages-holds-hinted = { $digit }, placé par l’indice
cages-holds-notes = vide, notes { $digits }
cages-holds-candidates = vide, candidats de l’indice { $digits }
cages-holds-struck = vide, candidats de l’indice { $digits }, éliminés { $struck }

cages-row = Ligne { $number }
cages-column = Colonne { $number }
cages-read-line = { $name } : { $cells }.
cages-read-open-line = { $name } : { $cells }. Il manque { $missing }.
cages-read-cage = { $cage }. { $cells }
cages-read-cell = { CAPITAL($place) } : { $entry }.
