-paste-formats = un code ou un lien { -app }, un JSON de grille, un identifiant de partie ou une sauvegarde Keen, une liste ou un plan de cages, une grille de chiffres résolue ou une grille Numberlink
paste-empty = Il n’y a rien à ouvrir ; il faut { -paste-formats }.
paste-not-a-board = « { $start } » n’est pas une grille dans un format que { -app } connaît ; il faut { -paste-formats }.
paste-not-utf8 = Le fichier n’est pas du texte UTF-8 : certaines lettres seraient fausses ; enregistrez-le de nouveau en UTF-8.
paste-several = Ce texte contient { $count } grilles ; collez-en une à la fois.
paste-too-long = Une grille est limitée à { $most } Kio de texte.
paste-list-too-long = Les grilles d’un recueil sont limitées à { $most } Mio de texte.
paste-too-many-faults = La lecture s’arrête ici, après { $most } éléments qui ne sont pas des grilles.
paste-not-a-digit = La ligne { $row } de la grille contient « { $stray } », qui n’est pas un chiffre.
paste-stray-in-run = La case { $number } de la suite de chiffres contient « { $stray } », qui n’est pas un chiffre.
paste-digit-count = La suite compte { $count ->
        [one] { $count } chiffre
       *[other] { $count } chiffres
    }, mais une grille résolue en a 9, 16, 25, 36, 49, 64 ou 81.
paste-blank-line = Une ligne vide parmi les autres permet de lire ici plus d’une grille ; supprimez-la, ou écrivez ses cases vides.
paste-not-its-solution = La grille placée sous les cages n’est pas leur solution ; corrigez-la ou retirez-la.
