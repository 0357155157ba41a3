print-description = Des jeux de logique à imprimer, avec leurs corrigés sur des pages à part.

print-operations = Opérations
print-count = Nombre, de 1 à { $most }
print-title = Titre (facultatif)
print-make = Créer les fiches
print-another = Nouvelle fiche

print-per-page = Grilles par page
print-language = Langue de la fiche
print-paper = Papier
print-paper-a4 = A4
print-paper-letter = Lettre US
print-summary = { $count ->
        [one] { $count } grille
       *[other] { $count } grilles
    }, puis le corrigé sur des pages à part.
print-no-answers = { $count ->
        [one] { $count } grille
       *[other] { $count } grilles
    }. L’auteur du recueil peut imprimer le corrigé.
print-some-answers = Les grilles du recueil d’une autre personne n’ont pas de corrigé ici.
print-with-answers = Ajouter le corrigé
print-with-answers-detail = Réservé à l’enseignant.
print-no-code = Certaines fiches n’ont pas de code QR, car leurs grilles n’y tiennent pas. Essayez avec moins de grilles par page.
print-not-kept = Pour recevoir les copies de cette fiche, gardez son adresse et rouvrez-la plus tard.
print-open-pack = Ouvrir en recueil
print-no-answer = Son corrigé est omis tant que vous ne l’avez pas résolue.

print-name = Nom
print-date = Date
print-answers = { $title } : corrigé
print-task-cages = Placez les chiffres de 1 à { $size } une fois par ligne et par colonne, en respectant la consigne de chaque cage.
print-task-hidden-operators = Placez les chiffres de 1 à { $size } une fois par ligne et par colonne. Chaque cage donne son nombre par +, −, × ou ÷ ; − et ÷ portent sur deux cases.
print-task-crossnumber = Écrivez un chiffre par case pour que chaque réponse respecte sa définition. Aucune ne commence par 0.
print-task-match = Découpez les tuiles. En gardant les lettres à l’endroit, formez un carré où chaque équation touche sa solution.
print-task-crossword = Trouvez n dans chaque équation, et écrivez ses chiffres dans la grille.
print-task-chain = Chaque case indique ses grains, puis son objectif. Un coup ajoute un grain. À 4, elle éclate : un grain part de chaque côté, ou tombe de la grille. Écrivez le nombre de coups à jouer sur chaque case. Le total est indiqué dessous.
print-task-circuit = Reliez chaque lettre à sa jumelle en suivant les lignes et les colonnes, un fil après l’autre. Un fil ne croise ni un autre fil ni un bloc gris. Chaque pas dure un tic, tout comme le passage au fil suivant. Essayez de finir dans le nombre de tics indiqué dessous.
print-task-hazards = Une flèche fait l’aller-retour sur sa piste, d’une case par tic. Un anneau montre les tics en boucle, depuis le haut et dans le sens horaire ; il est actif aux tics noirs. Un fil inachevé ne doit jamais toucher une flèche ni un anneau actif. Vous pouvez attendre avant le premier pas d’un fil.
print-task-of = { $numbers } : { $task }
print-taps = Coups : { $taps }
print-par = Tics : { $ticks }
print-key-chain = { chain-title } : chaque nombre indique les coups sur sa case, dans n’importe quel ordre.
print-key-circuit = { circuit-title } : posez les fils dans l’ordre indiqué dessous, chacun depuis son bout noir. A+2 attend d’abord 2 tics.
