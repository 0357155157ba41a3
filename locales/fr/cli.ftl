cli-complaint = gridproof : { CLAUSE($cause) }
cli-on-line = Ligne { $line } : { CLAUSE($cause) }.
cli-no-board = L’entrée ne contient aucune grille.
cli-no-operators = Le jeu { $mode } n’a pas d’opérations à cacher ; seul Calcul en cages en a.
cli-no-operations = { $mode } n’a pas d’opérations à choisir ; seul { cages-title } en a.
cli-no-styles = Le jeu { $mode } n’a pas de styles ; seul le jeu Nombres croisés en a.
cli-topic-needs-equations = Une notion est un type d’équation, et une grille d’énigmes n’a pas d’équations.
cli-no-topics = Seuls match et crossword acceptent une notion, et il s’agit ici de { $mode }.
cli-no-hand-in-yet = gridproof : l’entrée est vide, donc le tableau n’a aucune ligne

cli-unreadable = Impossible de lire { $name } : { $detail }.
cli-unwritable = Impossible d’écrire la sortie : { $detail }.
cli-unwritable-file = Impossible d’écrire { $name } : { $detail }.

cli-standard-input = l’entrée standard
cli-too-large = gridproof : { $name } dépasse la limite de { $most } Mio

cli-heading = { $mode }, ligne { $line } : { CLAUSE($outcome) }
cli-solved = Résolue.
cli-solved-in = Résolue en { $count ->
        [one] { $count } étape
       *[other] { $count } étapes
    }.
cli-unknown = Résultat inconnu ; { CLAUSE($cause) }.

cli-too-many-boards = Le nombre de grilles dessinées à la fois est d’au plus { $most }, pas { $count }.
cli-not-a-font = Le fichier { $name } n’est pas une police TrueType ou OpenType.
cli-no-font = Aucune police de cet ordinateur ne peut imprimer « { $letter } » ({ $code }). Installez-en une, comme Noto Sans CJK pour le japonais et le chinois, ou indiquez son fichier avec --font.
cli-stale-files = gridproof : le dossier contient encore des images d’une exécution précédente, { $count } en tout, à partir de { $name }
cli-fewer-to-a-page = gridproof : certaines pages ont moins de { $most } grilles, pour garder un texte d’au moins { $points } pt
cli-book-title = Jeux de logique
cli-book-count = { $count ->
        [one] { $count } grille
       *[other] { $count } grilles
    }
cli-book-caption = { $game } · { $grade }
cli-beyond-expert = Au-delà d’Expert
cli-book-answers = Solutions
cli-book-answers-on = Solutions page { $page }
cli-rules-cages = Les chiffres d’une cage, bordée d’un trait épais, donnent le résultat écrit dans son coin : avec 3+, leur somme est 3 ; avec 6×, leur produit est 6. Les signes − et ÷ s’utilisent avec deux chiffres, dans n’importe quel ordre. { cages-rule-repeats }
cli-rules-match = Découpez les tuiles dans une copie, ou écrivez leurs lettres dans une grille à part.
