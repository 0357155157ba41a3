my-packs = Mes recueils
packs-description = Un recueil réunit des grilles dans un seul lien. Distribuez-le, jouez hors ligne et récupérez les résultats.
packs-none = Les recueils que vous créez ou ouvrez sont gardés ici.
packs-in-the-making = En préparation
pack-paste = Coller un lien
pack-open-file = Ouvrir un fichier
pack-open = Ouvrir un recueil
pack-proving = Preuve de chaque grille…
proving-board = Preuve de la grille { $number } sur { $count }…
making-board = Création et preuve de la grille { $number } sur { $count }…
bad-count = « Nombre » doit être un entier de 1 à { $most }.

pack-missing = { $kind ->
        [pack] Le texte ne contient aucun recueil.
       *[hand-in] Le texte ne contient aucune copie. Le lien d’une copie contient « #GP1H ».
    }
pack-refused = { $kind ->
        [pack] Impossible d’ouvrir le recueil : { CLAUSE($cause) }.
       *[hand-in] Impossible de lire la copie : { CLAUSE($cause) }.
    }
pack-too-long = { $kind ->
        [pack] Le code d’un recueil compte au plus { $most } caractères ; répartissez ces grilles entre deux recueils.
       *[hand-in] Le code d’une copie compte au plus { $most } caractères.
    }
pack-json-truncated = Le fichier du recueil s’arrête avant sa fin.
pack-json-syntax = Le fichier du recueil est mal formé : { $detail }.
pack-json-missing = Dans le fichier du recueil, il manque le champ « { $field } ».
pack-json-repeated = Dans le fichier du recueil, le champ « { $field } » figure deux fois.
pack-json-shape = Dans le fichier du recueil, { $found } n’est pas le type de valeur attendu à cet endroit.
pack-newer = Le recueil vient d’une version plus récente de { -app } ; faites la mise à jour pour l’ouvrir.
pack-no-title = Un recueil doit avoir un titre.
pack-long-text = { $field ->
        [title] Le titre
        [author] Le nom de l’auteur
       *[note] Le message
    } d’un recueil compte au plus { $most } caractères.
pack-bad-hints = La limite d’indices d’un recueil est d’au plus { $most }.
pack-board-count = Un recueil contient de 1 à { $most } grilles, et non { $count }.
pack-bad-board = La grille { $number } du recueil est refusée : { CLAUSE($cause) }.
line-left-out = La ligne { $line } a été écartée : { CLAUSE($cause) }.
lines-left-out = { $count ->
        [one] { $count } autre l’a été aussi.
       *[other] { $count } autres l’ont été aussi.
    }

pack-by = Par { $author }
pack-progress = { $won ->
        [one] { $won } résolue
       *[other] { $won } résolues
    } sur { $count }
pack-author-progress = { $author } · { $progress }
pack-hint-limit = { $hints ->
        [0] Ce recueil est sans indices.
        [one] Chaque grille permet { $hints } indice.
       *[other] Chaque grille permet { $hints } indices.
    }
pack-board = Grille { $number }, { $mode }, { $standing ->
        [won] résolue
        [played] commencée
       *[new] non ouverte
    }
pack-place = { $number } sur { $count }
pack-more-sheets = Scannez le code de chacune de vos autres fiches pour ajouter ses grilles.
pack-all-boards = Les grilles
pack-next-board = Suivante
pack-finish = Finir le recueil
pack-share = Partager le recueil
pack-save-file = Enregistrer le fichier
pack-edit = Dupliquer
pack-afresh = Recommencer
pack-afresh-question = Recommencer ce recueil ?
pack-afresh-detail = Ses parties seront effacées ici, comme pour un autre élève. Rendez d’abord votre copie pour en garder une trace.
pack-remove = Retirer
pack-remove-question = Retirer ce recueil ?
pack-remove-detail = { $hand_ins ->
        [0] Ses parties disparaissent avec lui. Son lien permet toujours de l’ouvrir.
        [one] Ses parties disparaissent avec lui, ainsi que { $hand_ins } copie de votre classe.
       *[other] Ses parties disparaissent avec lui, ainsi que { $hand_ins } copies de votre classe.
    }

link = Lien
share-link = Partager le lien
share-code = Partager le code
code-to-paste = Code, à ouvrir avec « { paste-board } »
qr-code-too-long = Ce code est trop long pour un code QR. Envoyez-le, ou envoyez le fichier.
pack-save-playable = Enregistrer un fichier jouable
pack-playable-detail = Toute l’application et ce recueil dans un seul fichier, jouable sans réseau.
qr = Code QR du lien
qr-too-long = Ce lien est trop long pour un code QR lisible par un téléphone.
link-too-long = Ce lien est si long que certaines applications le couperaient. Envoyez plutôt le fichier.

hand-in = Rendre
hand-in-name = Votre nom
hand-in-holds = Le lien contient ce nom, ainsi que vos coups, temps, indices et erreurs dans ce recueil. Il ne part nulle part tant que vous ne le partagez pas. Vous pourrez rendre une nouvelle copie plus tard.
hand-in-make = Créer mon lien
hand-in-ready =
    { $by ->
        [file] { $name }, enregistrez le fichier et envoyez-le à votre professeur.
        [link] { $name }, envoyez ce lien à votre professeur.
       *[qr] { $name }, montrez ceci à la caméra de votre professeur, ou envoyez le lien.
    }
hand-in-ready-file = { $name }, montrez ceci à la caméra de votre professeur, ou enregistrez le fichier et envoyez-le.
hand-in-tag = Réf. { $tag }
hand-in-stamp = Réf. { $tag } · rendue le { $when }
hand-in-time = { $day } à { $time }
hand-in-not-saved = Ce navigateur ne peut pas enregistrer votre travail. Envoyez ceci avant de partir.
hand-in-no-name = Une copie doit porter un nom.
hand-in-too-many-moves = La grille { $number } compte plus de { $most } coups : c’est trop pour la rendre.
hand-in-other-pack = La copie concerne un autre recueil.

maker = Créer un recueil
title = Titre
maker-details = Pour les joueurs
maker-author = Auteur (facultatif)
maker-note = Message aux joueurs (facultatif)
maker-hints = Indices par grille
maker-hints-usual = Standard
maker-hint-limit = { $hints ->
        [0] Aucun
       *[other] { $hints } au plus
    }
maker-hide-timer = Masquer le chrono
maker-hide-timer-detail = Les copies contiennent tout de même les temps.
maker-boards = { $count ->
        [0] Grilles
        [one] { $count } grille
       *[other] { $count } grilles
    }
maker-empty = Ajoutez de nouvelles grilles, vos brouillons ou des grilles que vous collez.
maker-add = Ajouter des grilles
maker-add-these = Ajouter
maker-added = { $count ->
        [one] { $count } grille a été ajoutée au recueil.
       *[other] { $count } grilles ont été ajoutées au recueil.
    }
maker-source = Provenance
maker-source-new = Recette
maker-source-text = Texte
maker-row = Ligne { $number }
maker-count = Nombre
maker-another-row = Autre ligne
maker-remove-row = Retirer la ligne { $number }
maker-draft = { $title } · { $mode }
maker-no-drafts = Aucun éditeur n’a encore de brouillon terminé.
maker-paste = Autant de grilles que vous voulez : liens, codes, recueils, identifiants Keen, grilles en texte ou JSON de grille
maker-bad-line = Rien n’a été ajouté, à cause de la grille de la ligne { $line } : { CLAUSE($cause) }.
maker-up = Monter la grille { $number }
maker-down = Descendre la grille { $number }
maker-moved = C’est maintenant la grille { $number }.
maker-replace = Remplacer
maker-replace-board = Remplacer la grille { $number }
maker-replaced = La grille { $number } a été remplacée.
maker-remove = Retirer la grille { $number }
maker-removed = La grille { $number } a été retirée.
maker-clear-question = Effacer le titre et les grilles de ce recueil ?
maker-listed = { $count ->
        [one] Inachevé · { $count } grille
       *[other] Inachevé · { $count } grilles
    }
maker-unreadable = Ce recueil en préparation est illisible.
maker-too-large = Le recueil est trop grand : il n’y a plus de place à partir de la grille { $number }. Retirez des grilles.
maker-not-finished = Le recueil n’est pas fini, et ses grilles sont toujours ici. Vous pouvez aussi l’enregistrer dans un fichier.
maker-finish = Prouver et finir
