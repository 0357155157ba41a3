-app = Gridproof
app-name = { -app }
app-tagline = Cinq jeux de logique. Chaque grille est prouvée avant de vous être proposée.
app-tagline-some = Chaque grille est prouvée avant de vous être proposée.
page-title = { $name } · { -app }

cancel = Annuler
close = Fermer
delete = Supprimer
difficulty = Difficulté
dismiss = Fermer
download = Télécharger
erase = Effacer
game = Jeu
go-to-lobby = Aller à l’accueil
how-to-play = Règles
loading = Chargement
lobby = Accueil
print = Imprimer
redo = Rétablir
retry = Réessayer
share = Partager
size = Taille
start = Démarrer
undo = Annuler
percent = { $percent } %
time-in-seconds = { COMMA($seconds) } s
time-on-clock = { $time }

grid-label = { $mode }, { $cols } sur { $rows }
grid-gap = Pas de case

origin-custom = Sur mesure
origin-level = Niveau { $number }
origin-daily = Défi du { $day }

dealing = Création et preuve d’une grille…
proving = Preuve de la grille…
cancelled = Annulé.
open-board = Ouvrir une grille
paste-board = Coller une grille
paste-accepts = Un lien, un code ou un recueil { -app }, un identifiant de partie Keen, une grille de chiffres résolue, une grille Numberlink ou un JSON de grille
paste-open = Ouvrir
paste-file = Choisir un fichier

share-copied = Lien copié
share-code-copied = Code copié
share-by-hand = Ce navigateur bloque l’accès au presse-papiers : copiez le lien ici

release-ready = { $saved ->
        [yes] Une nouvelle version de { -app } est prête. Vos parties seront conservées.
       *[no] Une nouvelle version de { -app } est prête. Votre travail récent n’est pas enregistré : exportez-le d’abord dans les Réglages.
    }
release-take = Actualiser
chunk-missing = Un élément de { -app } n’a pas pu se charger. Vérifiez votre connexion.
storage-blocked = Ce navigateur bloque le stockage. Vous pouvez jouer, mais rien ne sera conservé une fois cette page fermée ou rechargée.
storage-full = Le stockage de ce navigateur est plein, donc votre travail récent n’est pas enregistré. Vous pouvez continuer, et libérer de la place dans les Réglages.
not-kept-full = Le stockage de ce navigateur est plein, donc cela n’a pas été enregistré. Vous pouvez libérer de la place dans les Réglages.
not-kept-blocked = Ce navigateur bloque le stockage, donc cela n’a pas été enregistré.
config-problems = Le fichier config.json de ce site est à corriger. { $problems }
save-of-board-unreadable = Votre sauvegarde de cette grille est illisible, car { CLAUSE($cause) }. Elle est mise de côté, à l’accueil.

not-found = Page introuvable
not-found-detail = Il n’y a aucun écran à cette adresse.

sponsor = Partenaire
sponsor-heading = Message de notre partenaire
sponsor-skip = Passer
sponsor-wait = Passer dans { $seconds }
