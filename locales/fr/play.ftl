play = Jouer
play-description = Un jeu de logique dont la grille est prouvée avant de vous être proposée.
play-title = { $name }, { $origin } { $size }
no-game = Aucune partie n’est en cours.
figure-time = Temps
figure-moves = Coups
figure-mistakes = Erreurs
figure-hints = Indices
time-left = Temps restant
time-limit = Contre-la-montre : vous avez { $time } pour finir chaque grille.
time-left-now = Contre-la-montre : il reste { $time }.

menu = Menu
pause = Pause
paused = En pause
paused-detail = { $saved ->
        [yes] Le chrono est arrêté, et votre partie est enregistrée.
       *[no] Le chrono est arrêté. Ce navigateur n’a pas pu enregistrer votre travail récent : gardez cet onglet ouvert.
    }
resume = Continuer
quit = Quitter
new = Nouveau
new-game = Nouvelle partie
new-game-question = Commencer une nouvelle partie ?
new-game-detail = Vous allez revenir à l’accueil. Cette partie peut vous y attendre, ou vous pouvez l’abandonner.
keep-for-later = La garder
give-it-up = L’abandonner
reset = Relancer
reset-question = Relancer cette grille ?
reset-detail = Vos réponses seront effacées et le chrono remis à zéro. Une grille relancée ne rapporte ni bonus ni place au classement.
rules = Règles
rules-heading = Comment jouer à { $mode }
rules-done = Compris

undone = Coup annulé. { $place }
redone = Coup rétabli. { $place }
went-back = Retour { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    } en arrière, là où tout était juste.
check = Vérifier
check-clean = Tout est juste jusqu’ici.
keep-going = Quelques erreurs, cela fait partie du jeu. Continuez !

hint = Indice
hint-limited = Indice ({ $left })
hint-working = Recherche d’un indice…
hint-nothing-left = Il ne reste rien à résoudre.
hint-none-left = Il ne reste aucun indice dans cette partie.
hint-step = Étape { $step } sur { $steps }. { $reason }
hint-why = Pourquoi ?
hint-next = Suite
hint-previous = Étape précédente
hint-close = Fermer l’indice
hint-make-move = Jouer le coup
hint-go-back = Revenir
hint-erase = L’effacer

told-digit = { $digit } placé ({ $place })
told-note = Note { $digit } ({ $place })
told-erase = Case effacée ({ $place })
told-fill = Notes remplies
told-notes = Note { $digit } dans { $count ->
        [one] { $count } case
       *[other] { $count } cases
    }
told-wipe = Notes effacées dans { $count ->
        [one] { $count } case
       *[other] { $count } cases
    }
told-strike = Une combinaison pour { $clue }
told-checkpoint = Repère
told-entry = { $entry }, chiffre n° { $nth }
told-swap = { CAPITAL($one) } ⇄ { $other }
told-tap = Grain ajouté en { $place }
told-draw = Tracé { circuit-say-way }
told-pick = Fil { $pair } choisi
told-trim = Fil ramené à { $steps } pas
told-other-end = Passage à l’autre borne
told-delay = Délai réglé sur { $ticks }

pencil = Crayon
pencil-turned = { $on ->
        [yes] Crayon activé : les chiffres s’écrivent en notes.
       *[no] Crayon désactivé.
    }
