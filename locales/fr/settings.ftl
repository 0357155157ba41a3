settings = Réglages
settings-description = Thèmes, son, aides pour chaque jeu et transfert de votre progression vers un autre navigateur.
settings-look = Apparence et son
settings-comfort = Confort
setting-language = Langue
language-automatic = Automatique : { $name }
language-note = Sauf l’anglais, toutes les langues sont traduites par un modèle d’IA et peuvent contenir des erreurs. Pour en corriger ou en ajouter une, suivez « docs/languages.md » dans le code source de Gridproof.
language-not-loaded = Cette langue n’a pas pu se charger. Vérifiez votre connexion.
setting-theme = Thème
theme-automatic = Automatique
theme-is-new = Nouveau
setting-sound = Son
setting-sound-detail = Des sons brefs pour les coups, les erreurs et les victoires.
setting-particles = Particules
setting-particles-detail = Les pièces des jeux flottent à côté de la page, là où il y a de la place.
setting-reduce-motion = Réduire les animations
setting-reduce-motion-detail = Rien ne glisse, ne coule ni ne flotte. Suit votre système tant que vous n’avez pas choisi.
setting-colour-blind = Palette pour daltoniens
setting-colour-blind-detail = Des couleurs qui restent distinctes si l’on voit mal le rouge, le vert ou le bleu.
setting-hide-timer = Masquer le chrono
setting-hide-timer-detail = Votre temps compte toujours, et s’affiche à la fin.
setting-keep-awake = Garder l’écran allumé
setting-keep-awake-detail = Pendant une partie, hors pause.
setting-vibration = Vibration
setting-vibration-detail = Une légère vibration pour les coups, les erreurs et les victoires, si l’appareil le permet.
setting-digit-first = Le chiffre d’abord
setting-digit-first-detail = Choisissez un chiffre sur le pavé, puis touchez chaque case qui le reçoit. Un appui long l’écrit en note.
setting-fill-by-cages = Annoter selon les cages
setting-fill-by-cages-detail = Omet les chiffres qui ne figurent dans aucune combinaison de la cage.
setting-shortcuts = Raccourcis à une touche
setting-shortcuts-detail = Des lettres, comme H pour un indice. Sans cette option, les lettres ne font rien, et les chiffres et les signes n’agissent que si la grille a le focus.
setting-show-errors = Montrer les erreurs
setting-show-errors-detail = Signale un chiffre faux dès que vous le placez. Sans cette option, le nombre d’erreurs reste caché jusqu’à la fin.
setting-show-repeats = Signaler les doublons
setting-show-repeats-detail = Entoure un chiffre répété dans sa ligne ou sa colonne, et hachure une cage pleine qui ne respecte pas sa consigne.
setting-same-numbers = Surligner les mêmes chiffres
setting-same-numbers-detail = Fait ressortir les chiffres et les notes identiques à la case choisie.
setting-division-sign = Signe de division
setting-practice = Entraînement
setting-practice-detail = { $on ->
        [yes] Entraînement : ni chrono ni résultat enregistré. La grille ne bouge que si vous tracez ou attendez.
       *[no] Désactivé : les courses sont chronométrées et enregistrées.
    }
setting-practice-restarts = { $detail } Changer ce réglage relance la course.
setting-plan-ahead = Planifier
setting-plan-ahead-detail = La grille reste figée pendant que vous tracez, jusqu’à l’appui sur « Démarrer ». Ces courses comptent.
setting-skin = Habillage
skin-to-earn = L’habillage { $skin } se débloque avec au moins { $medal ->
        [gold] l’or
        [silver] l’argent
       *[bronze] le bronze
    } sur { $levels ->
        [one] { $levels } niveau
       *[other] { $levels } niveaux
    }.
setting-name = Nom affiché sur les duels que vous partagez

transfer-note = Votre progression n’existe que dans ce navigateur. Un fichier importé s’y ajoute. Si deux parties ou deux brouillons diffèrent, les deux sont gardés.
export-progress = Exporter
import-progress = Importer
import-done = Importation terminée : { $results ->
        [one] { $results } nouveau résultat
       *[other] { $results } nouveaux résultats
    } et { $games ->
        [one] { $games } partie en cours
       *[other] { $games } parties en cours
    }.
import-no-room = Le stockage de ce navigateur est plein : { $count ->
        [one] { $count } élément n’a pas été enregistré
       *[other] { $count } éléments n’ont pas été enregistrés
    }. Il a reçu { $results ->
        [one] { $results } nouveau résultat
       *[other] { $results } nouveaux résultats
    } et { $games ->
        [one] { $games } partie en cours
       *[other] { $games } parties en cours
    }. Gardez le fichier, et réimportez-le quand il y aura de la place.
import-games-kept = { $count ->
        [one] { $count } partie, plus avancée ici, a été conservée.
       *[other] { $count } parties, plus avancées ici, ont été conservées.
    }
import-games-doubled = { $count ->
        [one] { $count } partie a été jouée autrement dans le fichier. Les deux versions sont gardées : voyez « Parties en cours » à l’accueil.
       *[other] { $count } parties ont été jouées autrement dans le fichier. Les deux versions de chacune sont gardées : voyez « Parties en cours » à l’accueil.
    }
import-games-ended = { $count ->
        [one] { $count } partie qui attendait ici a pris fin dans l’autre navigateur.
       *[other] { $count } parties qui attendaient ici ont pris fin dans l’autre navigateur.
    }
import-pack-items = { $count ->
        [one] { $count } élément (recueil, partie de recueil ou copie) a été importé.
       *[other] { $count } éléments (recueils, parties de recueils et copies) ont été importés.
    }
import-drafts = { $count ->
        [one] { $count } brouillon a été ajouté.
       *[other] { $count } brouillons ont été ajoutés.
    }
import-settings = { $count ->
        [one] { $count } réglage a été ajouté.
       *[other] { $count } réglages ont été ajoutés.
    }
import-settings-kept = { $count ->
        [one] { $count } réglage diffère dans le fichier et a gardé sa valeur actuelle.
       *[other] { $count } réglages diffèrent dans le fichier et ont gardé leur valeur actuelle.
    }
import-use-settings = Utiliser les réglages du fichier
import-settings-used = Les réglages du fichier sont maintenant appliqués.
import-refused = { $cause } Rien n’a été modifié.
import-unreadable = Le fichier est illisible.

room = Stockage
room-share = { $percent ->
        [0] <1 %
       *[other] { $percent } %
    }
room-used = La plupart des navigateurs gardent environ 5 millions de caractères par site. Place utilisée : { $used }.
room-kind = { $kind ->
        [games] Parties
        [results] Résultats
        [drafts] Brouillons
        [packs] Recueils
        [hand-ins] Copies
       *[other] Autre
    }
room-classes = Pour libérer de la place, exportez une ancienne classe puis videz-la.
room-class-size = { $count ->
        [one] { $count } copie
       *[other] { $count } copies
    } · { $share }
room-class-unknown = Un recueil absent de cet appareil
room-class-clear = Exporter ou vider : { $name }
room-clear-detail = Vider la classe supprime ses copies de ce navigateur. Exportez-les d’abord : importer ce fichier les fera revenir.
room-export = Exporter la classe
room-clear = Vider la classe
one-file = Jouer sans réseau
one-file-note = Toute l’application en un seul fichier, à ouvrir d’un double-clic, à envoyer ou à mettre sur une clé USB. Il ne contient pas votre progression.
one-file-download = Télécharger { -app }
one-file-missing = Le fichier n’a pas pu être récupéré. Vérifiez votre connexion, puis réessayez.
