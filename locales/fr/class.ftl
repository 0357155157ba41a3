class = Résultats de classe
class-all = Toutes les classes
class-description = Ouvrez, collez ou scannez les liens des copies de vos élèves, et voyez comment chaque grille s’est passée.
class-shows = Chaque copie est rejouée sur sa grille. « Résolue » signifie que ses coups résolvent la grille. Cela ne dit ni qui les a joués ni à quelle vitesse : noms, temps, indices et erreurs sont ceux que chaque appareil a déclarés. Rien ne quitte cet appareil, sauf si vous le partagez.
class-limits = Un recueil contient jusqu’à { $boards } grilles, et sa classe jusqu’à { $pupils } élèves.
class-none = Créez un recueil dans « Mes recueils » et partagez-le. Sa classe apparaîtra ici.
class-none-yet = Personne n’a encore rendu de copie. Dans le recueil, l’élève appuie sur « Rendre ».
class-count = { $count ->
        [0] Aucune copie
        [one] { $count } élève
       *[other] { $count } élèves
    }
class-pack-unknown = { $count ->
        [one] { $count } copie concerne un recueil absent de cet appareil. Collez ou ouvrez le lien de ce recueil pour la voir.
       *[other] { $count } copies concernent des recueils absents de cet appareil. Collez ou ouvrez les liens de ces recueils pour les voir.
    }
class-pack-added = Le recueil « { $title } » est maintenant sur cet appareil.
class-some-sheets = Cet appareil a { $count } des { $total } grilles de la fiche. Pour voir sa classe, collez ou scannez les codes de ses autres pages, ou collez le lien de la fiche.
class-marking = Relecture des copies…
class-unreadable = { $count ->
        [one] { $count } copie enregistrée est endommagée et a été écartée. Ajoutez de nouveau son lien.
       *[other] { $count } copies enregistrées sont endommagées et ont été écartées. Ajoutez de nouveau leurs liens.
    }
csv-separator = ;
class-export = Export CSV

class-paste = Coller des copies
class-paste-accepts = Autant de liens que vous voulez, même au milieu d’un e-mail ou d’une discussion
class-take = Ajouter
class-open-files = Ouvrir des fichiers
class-drop = Vous pouvez aussi déposer ici les fichiers des travaux rendus.
class-scan = Scanner les codes QR
class-too-much-text = Collez au plus { $most } Mio de texte à la fois.
class-full = Une classe compte au plus { $most } élèves. Supprimez une copie, ou créez un autre recueil pour une autre classe.
class-received-one = { $fate ->
        [new] { $name } a rendu sa copie.
        [update] { $name } : copie mise à jour.
       *[known] { $name } : cette copie, ou une plus récente, est déjà là.
    }
class-received = Copies : { $new ->
        [one] { $new } nouvelle
       *[other] { $new } nouvelles
    }, { $updated ->
        [one] { $updated } mise à jour
       *[other] { $updated } mises à jour
    }, { $known } déjà là.
class-not-stored = { $count ->
        [one] { $count } copie n’a pas été enregistrée : { $names }.
       *[other] { $count } copies n’ont pas été enregistrées : { $names }.
    } { $full ->
        [yes] Le stockage de ce navigateur est plein. Libérez de la place dans les réglages, puis réessayez.
       *[no] Ce navigateur bloque le stockage. Autorisez-le, ou changez de navigateur.
    }
class-kept-both = { $name } a rendu deux copies différentes depuis deux navigateurs : les deux sont gardées.
class-file-fault = Dans « { $file } » : { CLAUSE($cause) }.
class-pack-not-kept = Le texte contient aussi un recueil. { $cause }
class-other-packs = { $count ->
        [one] { $count } copie concerne un autre recueil et se trouve dans « Toutes les classes ».
       *[other] { $count } copies concernent d’autres recueils et se trouvent dans « Toutes les classes ».
    }
camera = Ce que voit la caméra
camera-starting = Démarrage de la caméra…
camera-ready = Tenez le code QR de chaque élève dans le carré, en grand et sans bouger.
camera-refused =
    { $cause ->
        [insecure] Les navigateurs n’autorisent la caméra que si l’adresse commence par https, ce qui n’est pas le cas ici. Collez plutôt les liens, ou ouvrez les fichiers.
        [missing] Aucune caméra n’a été trouvée, ou une autre application l’utilise. Vous pouvez coller les liens.
        [offline] La première fois, la caméra a besoin d’une connexion pour charger son lecteur de codes QR. Connectez-vous, ou collez les liens.
       *[denied] La caméra est inutilisable. Autorisez-la dans les réglages du navigateur, ou collez les liens.
    }

class-solved = Résolues
class-when = Rendue le
class-standing = { $standing ->
        [won] Résolue
        [unfinished] Inachevée
        [lost] Perdue
        [unverified] Coups incohérents
       *[unopened] Non ouverte
    }
class-key = Le nombre dans une case compte les erreurs. Choisissez un nom ou une case pour revoir la partie.
class-key-several = #1 et #2 sont deux copies différentes du même élève, faites dans deux navigateurs. Supprimez celle qui ne vous sert pas.
class-key-unverified = « Coups incohérents » veut dire que les coups ne respectent pas les règles, ou que la copie annonce une grille résolue alors que ses coups ne la résolvent pas.
class-board = Grille { $number }, { $mode }
class-clue = Grille { $number } : { $clue }
class-hard-boards = Grilles avec le plus d’erreurs
class-hard-clues = Énoncés avec le plus d’erreurs
class-trouble = { $mistakes ->
        [one] { $mistakes } erreur
       *[other] { $mistakes } erreurs
    } chez { $pupils ->
        [one] { $pupils } élève
       *[other] { $pupils } élèves
    }

class-account = { $standing } · { $time } · { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    } · { $hints ->
        [one] { $hints } indice
       *[other] { $hints } indices
    } · { $mistakes ->
        [one] { $mistakes } erreur
       *[other] { $mistakes } erreurs
    }
class-delete = Supprimer cette copie
class-delete-question = Supprimer de cet appareil ?
class-delete-detail = Le lien d’un élève permet de retrouver sa copie.
replay-board = Revoir la grille { $number }
replay-play = Dérouler les coups
replay-back = Coup précédent
replay-forward = Coup suivant
replay-start = { $count ->
        [0] Aucun coup n’a été joué.
        [one] La grille avant son unique coup.
       *[other] La grille avant ses { $count } coups.
    }
replay-move = Coup { $at } sur { $count } : { $told }
replay-illegal = La relecture s’arrête après le coup { $at }, car le suivant enfreint les règles.
replay-misfit = Ces coups ne sont pas ceux de cette grille : il n’y a rien à revoir.
