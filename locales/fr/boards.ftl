code-no-prefix = Un code { -app } commence par { $prefix }.
code-too-long = Un code compte au plus { $most } caractères.
code-stray = Le code est endommagé : « { $stray } » n’y a pas sa place.
code-too-short = Le code est endommagé : il est trop court, sa fin a peut-être été coupée.
code-checksum = Le code est endommagé : sa somme de contrôle ne correspond pas, donc une partie manque ou est mal saisie.
code-newer = Le code vient d’une version plus récente de { -app } ; faites la mise à jour pour l’ouvrir.
code-not-for = Ce code n’est pas un code de { $mode }.
code-is-pack = C’est le code d’un recueil, pas d’une seule grille ; ouvrez-le dans « Mes recueils ».
code-is-hand-in = C’est une copie d’élève, pas une grille ; ouvrez-la dans « Résultats de classe ».
code-wrong-mode = C’est un code de { $found }, pas de { $wanted }.
board-no-keen-id = Seule une grille de Calcul en cages a un identifiant Keen, et celle-ci est une grille de { $mode }.

json-truncated = Le JSON s’arrête avant l’accolade fermante de la grille.
json-syntax = Le JSON de la grille est mal formé : { $detail }.
json-not-whole = Dans le JSON de la grille, il faut un nombre entier, et non { $found }.
json-not-natural = Dans le JSON de la grille, il faut un entier positif ou nul, et non { $found }.
json-not-a-list = Dans le JSON de la grille, il faut une liste, et non { $found }.
json-not-an-object = Dans le JSON de la grille, il faut un objet, et non { $found }.
json-unknown-name = Dans le JSON de la grille, il faut { $known }, et non « { $name } ».
json-missing = Dans le JSON de la grille, il manque le champ « { $field } ».
json-repeated = Dans le JSON de la grille, le champ « { $field } » figure deux fois.
json-misfit = Dans le JSON de la grille, { $found } n’a pas la longueur ou le type attendu à cet endroit.
json-refused = Dans le JSON de la grille, { CLAUSE($cause) }.

link-cut-off = Le lien est endommagé : sa fin a été coupée.
link-bad-day = Dans le lien, { CLAUSE($cause) }.
link-run-too-long = La course d’un lien compte au plus { $most } caractères.
link-run-damaged = La course du lien est endommagée : une partie manque ou est mal saisie.
link-game-damaged = La partie du lien est endommagée : un morceau manque ou est mal saisi.

job-unverified = Cette grille est trop difficile à vérifier. L’ordinateur s’est arrêté avant de savoir si elle fonctionne.
job-misfit = La partie ne correspond pas à sa grille.
job-malformed = La requête est mal formée : { $detail }.
job-unknown = La requête est mal formée : aucune tâche ne s’appelle « { $name } ».
job-unreadable-reply = La réponse du solveur est illisible : { $detail }.
job-worker-lost = Le solveur n’a pas pu s’exécuter ; vérifiez la connexion ou rechargez la page.
