learn = Apprendre
learn-description = Une leçon d’une minute par jeu, et des exercices pour chaque technique de Calcul en cages.
learn-lessons = Leçons d’une minute
learn-techniques = Techniques de Calcul en cages

lesson-take = Suivre la leçon
lesson-offer = Vous débutez ? Suivez la leçon d’une minute
lesson-title = Leçon : { $mode }
lesson-place = Grille { $number } sur { $steps }.
lesson-skip = Passer
lesson-restart = Refaire cette grille
lesson-next = Suivant
lesson-play = Jouer pour de bon
lesson-return = Revenir à votre partie
lesson-astray = Ce n’était pas le chemin prévu. Appuyez sur le bouton marqué pour refaire cette grille.
lesson-wrong-digit = Le chiffre de la case { $place } est faux.
crossword-lesson-wrong = Ce { $digit } ne va pas : la solution de { $clue } est { $answer }.

lesson-right = C’est cela.
lesson-prompt-go = Allez à la case { $place }.
lesson-prompt-type = Tapez { $digit }.
lesson-prompt-press = Allez à la case { $place }, et appuyez sur Entrée.
lesson-prompt-restart = Ce n’était pas le chemin prévu. Utilisez le bouton « Refaire cette grille ».
circuit-lesson-pick = Appuyez sur Tab pour choisir le fil suivant.
circuit-lesson-delay = Appuyez sur plus pour ajouter un tic de délai.
circuit-lesson-draw = Appuyez sur la flèche { $way }.

cages-lesson = { $number ->
        [1] Les chiffres d’une cage (trait épais) donnent son résultat. Ces deux-là ont pour somme 5.
        [2] Aucun chiffre ne se répète dans une ligne ou colonne. Cela décide de l’ordre ici.
        [3] Pour − et ÷, partez du plus grand chiffre, où qu’il soit.
       *[4] Une cage peut répéter un chiffre, en changeant de ligne et de colonne : 3 × 3 × 1.
    }
cages-lesson-keys = <kbd>Flèches</kbd> <kbd>1</kbd>–<kbd>3</kbd>
match-lesson = { $number ->
        [1] Touchez une tuile, puis une autre, pour les échanger.
        [2] Un côté vide va au bord. Avec deux côtés vides, la tuile va dans un coin.
       *[3] Chaque équation doit toucher sa solution, comme 2x + 1 = 7 et x = 3.
    }
match-lesson-keys = <kbd>Flèches</kbd> <kbd>Entrée</kbd>
crossword-lesson = { $number ->
        [1] Trouvez n dans la définition, et écrivez un chiffre par case.
        [2] Une réponse verticale s’écrit vers le bas et partage un chiffre à chaque croisement.
       *[3] Remontez le calcul : retirez 3, puis divisez par 2.
    }
crossword-lesson-keys = <kbd>Flèches</kbd> <kbd>0</kbd>–<kbd>9</kbd>
chain-lesson = { $number ->
        [1] Toucher une case ajoute un grain. ▲2 signifie qu’elle doit arriver à 2.
        [2] Au quatrième grain, la case éclate et un grain part de chaque côté.
        [3] Un éclatement peut en déclencher un autre. Les grains qui tombent de la grille sont perdus.
       *[4] Seul un éclatement peut vider une case. En vraie partie, vos coups sont limités.
    }
chain-lesson-keys = <kbd>Flèches</kbd> <kbd>Entrée</kbd>
circuit-lesson = { $number ->
        [1] Tracez un fil d’une borne à sa jumelle.
        [2] Les fils ne se croisent jamais. Laissez de la place à l’autre paire.
        [3] Un éclair court-circuite tout fil pas fini qu’il touche. Contournez-le.
       *[4] Une porte s’active et s’éteint. Retardez le fil jusqu’à ce qu’elle soit éteinte.
    }
circuit-lesson-keys = <kbd>Flèches</kbd> <kbd>+</kbd> <kbd>Esc</kbd>

technique-name = { $technique ->
       *[naked-single] Singleton nu
        [hidden-single] Singleton caché
        [cage-combinations] Combinaisons de cage
        [cage-line] Cage et alignement
        [naked-pair] Paire nue
        [hidden-pair] Paire cachée
        [naked-triple] Triplet nu
        [hidden-triple] Triplet caché
        [naked-quad] Quadruplet nu
        [hidden-quad] Quadruplet caché
        [line-sum] Somme d’alignement
        [line-product] Produit d’alignement
        [x-wing] X-wing
        [short-chain] Chaîne courte
    }
technique-idea = { $technique ->
       *[naked-single] Si la ligne et la colonne d’une case contiennent tous les chiffres sauf un, c’est lui qui va dans la case.
        [hidden-single] Si un chiffre n’a plus qu’une place dans une ligne ou une colonne, c’est là qu’il va.
        [cage-combinations] Listez les façons de remplir une cage. Une note qui ne figure dans aucune peut être effacée.
        [cage-line] Si toutes les façons de remplir une cage placent un chiffre dans une même ligne ou colonne, ce chiffre ne peut pas aller dans les cases de cette ligne ou colonne qui sont hors de la cage.
        [naked-pair] Deux cases d’une ligne ou colonne qui n’ont que les deux mêmes chiffres les prennent tous les deux. On les élimine donc des autres cases de cette ligne ou colonne.
        [hidden-pair] Deux chiffres qui ne peuvent aller que dans les deux mêmes cases d’une ligne ou colonne les occupent. Les autres notes de ces cases s’effacent.
        [naked-triple] Trois cases d’une ligne ou colonne qui n’ont que trois chiffres à elles trois les prennent tous. On les élimine donc des autres cases de cette ligne ou colonne.
        [hidden-triple] Trois chiffres qui ne peuvent aller que dans les trois mêmes cases d’une ligne ou colonne les occupent. Les autres notes de ces cases s’effacent.
        [naked-quad] Quatre cases d’une ligne ou colonne qui n’ont que quatre chiffres à elles quatre les prennent tous. On les élimine donc des autres cases de cette ligne ou colonne.
        [hidden-quad] Quatre chiffres qui ne peuvent aller que dans les quatre mêmes cases d’une ligne ou colonne les occupent. Les autres notes de ces cases s’effacent.
        [line-sum] Toutes les lignes et colonnes ont la même somme. Retirez ce que vous connaissez : le reste doit venir des cages restantes.
        [line-product] Toutes les lignes et colonnes ont le même produit. Divisez par ce que vous connaissez : le quotient doit venir des cages restantes.
        [x-wing] Si, dans deux lignes, un chiffre ne peut aller que dans les deux mêmes colonnes, aucune autre case de ces colonnes ne peut l’avoir. Cela vaut aussi en échangeant lignes et colonnes.
        [short-chain] Dans une case à deux notes, essayez-en une et regardez ce qui en découle. Si une case, une cage, une ligne ou une colonne se retrouve bloquée, cette note s’efface.
    }

trainer-found = Trouvées
trainer-practise = S’exercer
trainer-next = Suivante
trainer-show = Montrer
trainer-question = { $places ->
        [yes] { $technique } : choisissez la case que cette technique résout, puis saisissez son chiffre.
       *[no] { $technique } : choisissez une case, puis saisissez une note que cette technique élimine.
    }
trainer-right = C’est juste.
trainer-wrong = { $places ->
        [yes] Cette technique ne place pas le { $digit } dans cette case. Réessayez.
       *[no] Cette technique n’élimine pas le { $digit } de cette case. Réessayez.
    }
trainer-no-candidate = Le { $digit } est déjà éliminé de cette case. Réessayez.
trainer-long-chain = C’est vrai, le { $digit } ne va pas là, mais cette chaîne est trop longue. Trouvez-en une plus courte.
trainer-wide-chain = C’est vrai, le { $digit } ne va pas là, mais une chaîne courte part d’une case à deux notes.
job-no-drill = Aucune position n’a été trouvée cette fois. Réessayez.

review = Bilan de la partie
review-working = Analyse de la grille…
review-techniques = Ce que demandait cette grille
review-method = Voici les techniques qu’il faut si vous prenez toujours la plus facile qui fait avancer.{ $beyond ->
        [yes] { " " }Elles ne suffisent pas à finir cette grille.
       *[no] { "" }
    }
review-used = { $technique }, { $count } fois
review-hints = { $count ->
        [0] Vous n’avez pris aucun indice
        [one] Vous avez pris { $count } indice
       *[other] Vous avez pris { $count } indices
    }
review-hint = { CAPITAL($place) } : { $technique }
review-plain-hint = { CAPITAL($place) } : une correction ou un chiffre révélé
review-practise = S’exercer : { $technique }
