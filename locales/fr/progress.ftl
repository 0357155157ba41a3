rank-name = { $rank ->
       *[apprentice] Novice
        [solver] Adepte
        [thinker] Stratège
        [expert] Expert
        [master] Maître
        [sage] Sage
        [grand-master] Grand maître
    }
skin-name = { $skin ->
       *[classic] Classique
        [blueprint] Plan bleu
        [copper] Cuivre
        [phosphor] Phosphore
    }

badge-first-win = Première victoire
badge-first-win-how = Gagnez une partie, dans n’importe quel jeu.
badge-perfect-solve = Sans faute
badge-perfect-solve-how = Gagnez au premier essai, sans erreur ni indice.
badge-speed-demon = Bolide
badge-speed-demon-how = Résolvez une grille de maths sans indice en moins de 3 minutes. Calcul en cages compte à partir de 6×6, et les grilles sur mesure ne comptent pas.
badge-three-days = Série de 3 jours
badge-three-days-how = Jouez trois jours de suite.
badge-seven-days = Série de 7 jours
badge-seven-days-how = Jouez sept jours de suite.
badge-hard-mode = Mode difficile
badge-hard-mode-how = Résolvez une grille en Difficile. Calcul en cages compte à partir de 6×6.
badge-ten-puzzles = 10 grilles
badge-ten-puzzles-how = Résolvez dix grilles différentes.
badge-daily-champ = As du jour
badge-daily-champ-how = Gagnez un défi le jour même.
badge-gold-contact = Contact en or
badge-gold-contact-how = Gagnez une médaille d’or dans Circuit, hors grille sur mesure.
badge-live-wire = Sous tension
badge-live-wire-how = Terminez dix niveaux de la campagne de Circuit.
badge-full-circuit = Circuit bouclé
badge-full-circuit-how = Terminez tous les niveaux de la première campagne de Circuit.
badge-not-a-grain-more = Pas un grain de plus
badge-not-a-grain-more-how = Gagnez à Réaction en chaîne au plus court et au premier essai, hors grille sur mesure.
badge-avalanche = Avalanche
badge-avalanche-how = Gagnez à Réaction en chaîne en Difficile ou en Expert, au premier essai et sans reprise.
badge-deep-end = Grand bain
badge-deep-end-how = Résolvez une grille en Expert sans indice.
badge-all-rounder = Tout-terrain
badge-all-rounder-how = Résolvez une grille en Expert dans chacun des cinq jeux.
badge-overclocked = Survolté
badge-overclocked-how = Terminez tous les niveaux de la seconde campagne de Circuit.

badge-count = { $done } sur { $goal }
badge-untried = Pas encore de victoire de ce type
badge-near-mistakes = Au mieux : { $mistakes ->
        [one] { $mistakes } erreur
       *[other] { $mistakes } erreurs
    }
badge-near-seconds = Au mieux : { $seconds ->
        [one] { $seconds } seconde
       *[other] { $seconds } secondes
    } de trop
badge-near-ticks = Au mieux : { $ticks ->
        [one] { $ticks } tic
       *[other] { $ticks } tics
    } au-dessus du par
badge-near-taps = Au mieux : { $taps ->
        [one] { $taps } coup
       *[other] { $taps } coups
    } de trop
badge-near-take-backs = Au mieux : { $count ->
        [one] { $count } reprise
       *[other] { $count } reprises
    }
badge-near-tiers = Encore { $tiers ->
        [one] { $tiers } palier
       *[other] { $tiers } paliers
    } de difficulté

save-too-large = Elle est trop grande pour le stockage d’un navigateur.
save-unknown-format = Son format est inconnu.
save-newer = Elle vient d’une version plus récente de { -app }.
save-truncated = Il en manque la fin.
save-damaged = Elle est endommagée.
save-wrong-proof = Sa solution ne correspond pas à sa grille.
save-wrong-moves = Ses coups ne se rejouent pas : { CLAUSE($cause) }.
save-damaged-ghost = La course du fantôme est endommagée.
save-misplaced-results = Les résultats n’ont pas leur place parmi les éléments.

import-too-large = Le fichier dépasse { $most } Mio : c’est plus qu’un navigateur ne peut stocker.
import-truncated = Il manque la fin du fichier.
import-newer = Ce fichier vient d’une version plus récente de { -app } ; faites la mise à jour pour l’importer.
import-damaged = Le fichier est endommagé à la ligne { $line }, colonne { $column }.
import-not-progress = Ce n’est pas un fichier de progression { -app }.
import-bad-result = Le résultat { $number } du fichier est endommagé.
import-bad-item = La donnée { $number } du fichier est illisible : { CLAUSE($cause) }.
