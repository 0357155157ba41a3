editor = Éditeur
editor-description = Dessinez votre propre grille, faites-la prouver et partagez-la par un lien.
editor-mode = Jeu
editor-draft-damaged = Votre brouillon est endommagé ou vient d’une version plus récente de { -app }. Il est mis de côté.
editor-clear = Vider
editor-load = Ouvrir
editor-load-heading = Ouvrir une grille
editor-reading = Lecture de la grille…
editor-verify = Vérifier
editor-test-play = Tester

drafts = Brouillons
draft-title = Titre de ce brouillon
draft-untitled = Brouillon { $number }
draft-namesake = { $title } ({ $number })
draft-new = Nouveau
draft-opened-beside = Ceci est un brouillon à part. Les autres sont dans « Brouillons ».
draft-delete = Supprimer { $name }
draft-delete-question = Supprimer ce brouillon ?

list-label = Vos équations, une par ligne
list-loads = Un lien, un code ou un JSON de grille pour { $mode }
list-as-read = Les équations telles qu’elles ont été lues
list-fill = Compléter
list-lay-out-again = Redisposer
list-laying-out = Disposition et preuve…
list-laid-out = Chaque équation a sa place.
list-figure-equations = Équations
list-figure-solutions = Solutions

stepper-less = { $name } : moins
stepper-more = { $name } : plus
stepper-value = { $name } { $value }
