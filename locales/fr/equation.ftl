equation-no-unknown = a ne doit pas valoir 0, sinon l’équation n’a pas d’inconnue.
equation-too-many-digits = { $name } doit avoir au plus 15 chiffres, et { $number } en a davantage.
equation-fields = Une définition doit avoir soit « a », « b » et « c », soit « equation ».

equation-stray = L’équation contient « { $stray } », qui n’est ni un nombre, ni une lettre, ni un signe admis.
equation-two-letters = L’équation a deux lettres, { $one } et { $other }, mais ne peut avoir qu’une inconnue.
equation-no-letter = L’équation ne contient aucune lettre, donc aucune inconnue.
equation-unclear-comma = La virgule peut marquer les milliers ou les décimales ; enlevez-la, ou utilisez un point.
equation-equals-signs = L’équation doit avoir exactement un signe égal.
equation-brackets = Les parenthèses de l’équation ne vont pas par paires.
equation-malformed = Il manque un nombre ou un signe dans l’équation.
equation-not-linear = L’équation n’est pas du premier degré : elle multiplie l’inconnue par elle-même, ou divise par l’inconnue.
equation-divides-by-zero = L’équation contient une division par zéro.
equation-no-answer = L’équation n’a pas de solution : aucun nombre ne rend ses membres égaux.
equation-every-answer = L’équation n’a pas de solution unique : tout nombre rend ses membres égaux.
equation-not-whole = L’équation n’a pas de solution entière : elle donne { $answer }.
equation-too-large = L’équation demande un nombre de plus de 15 chiffres.
equation-too-long = L’équation dépasse la limite de { $most } caractères, hors espaces.

list-too-long = La liste dépasse la limite de { $most } Kio : le brouillon reste inchangé.
list-unreadable = Ligne { $line }, « { $text } » : { CLAUSE($cause) }.
list-not-positive = Ligne { $line } : sa solution est { $answer }, mais les réponses des nombres croisés valent au moins 1.
list-too-many = La ligne { $line } est de trop : une grille contient au plus { $most } équations.
list-too-few = { $count ->
        [0] Tapez ou collez vos équations, une par ligne. La plus petite grille en demande { $missing }.
       *[other] Vous en avez { $count }, et la grille en demande encore { $missing }. Ajoutez-les, ou complétez à partir d’une notion.
    }
list-ambiguous = La ligne { $line } rend la grille ambiguë : { $count } lignes ont pour réponse { $answer }, et aucune disposition essayée n’a de solution unique. Modifiez-en quelques-unes.
list-no-room = La ligne { $line } n’a pas trouvé de place dans la plus grande grille. Retirez des lignes, ou prenez des réponses plus courtes.
list-not-laid-out = Les équations ne sont pas encore disposées.
list-laid-out-before = Cette grille a été faite avant, et ses équations ne sont pas celles de la liste. Modifiez la liste, ou redisposez-la.
list-skipped =
    { $kind ->
        [heading] Titre, ligne ignorée
        [remark] Remarque, ligne ignorée
        [answer] Réponse, ligne ignorée
       *[layout] Mise en page, ligne ignorée
    }

question-no-equation = Ce n’est ni une équation à résoudre ni un calcul à faire. Si c’est un titre, mettez # devant.
question-several = Cette ligne contient plusieurs questions. Mettez chacune sur sa propre ligne.
question-disagrees = La ligne indique la réponse { $stated }, mais son équation donne { $answer }.
question-latex = La commande LaTeX { $command } ne peut pas servir ici dans une équation.
question-unclear-label = On ne sait pas si « { $label } » est un numéro ou fait partie de l’équation. Enlevez le numéro, ou mettez-en un comme « 1) » devant.
question-unclear-dash = On ne sait pas si le tiret est une puce ou un signe moins. Enlevez la puce, ou l’espace qui suit le signe moins.
question-unclear-score = On ne sait pas si « { $score } » est le barème ou un nombre par lequel multiplier. Enlevez-le, ou mettez × devant.
question-unclear-stroke = On ne sait pas si « { $score } » est le barème ou une division. Enlevez-le, ou enlevez l’espace devant.
question-unclear-answer = On ne sait pas si { $number } est la réponse ou une partie de la question. Mettez un point-virgule avant une réponse, ou enlevez les espaces autour du signe.
question-unclear-page = On ne sait pas si « { $number } » est un numéro de page ou une division. Enlevez-le, ou écrivez-le avec ÷.
question-unclear-number = On ne sait pas si { $number } a des milliers ou des décimales. Écrivez les milliers sans séparateur, ou écrivez une fraction.
question-unclear-columns = On ne sait pas si la virgule est dans un nombre ou entre deux colonnes. Séparez les colonnes par un point-virgule, ou écrivez le nombre avec un point.
question-unclear-word = On ne sait pas si « { $word } » fait partie de l’équation. Écrivez l’équation avec des signes seulement, et mettez deux-points après les mots qui la précèdent.

question-read = Ligne { $line } : { $question } donne { $answer }
question-skipped = Ligne { $line }, « { $text } » : { $why }
question-list-too-long = La liste dépasse la limite de { $most } Mio.

topic = Notion
topic-usual = Standard
topic-name = { $topic ->
        [tables] Tables (×)
        [one-step] Une étape
        [two-step] Deux étapes
        [brackets] Parenthèses
        [both-sides] Inconnue des deux côtés
        [fractions] Fractions
       *[mixed] Mélange
    }
topic-negatives = Nombres négatifs

sign-plus = plus
sign-minus = moins
sign-negative = moins
sign-times = fois
sign-divided-by = divisé par
sign-equals = égale
sign-open-bracket = parenthèse ouvrante
sign-close-bracket = parenthèse fermante
equation-spoken-fraction = { $plain ->
        [yes] { $over } sur { $under }
       *[no] fraction, { $over }, sur { $under }, fin de fraction
    }

equation-work-out = Calculez : { $result }.
equation-multiply = Multipliez les deux membres par { $number } : { $result }.
equation-expand = Développez : { $result }.
equation-collect = Regroupez les termes semblables : { $result }.
equation-swap = Échangez les deux membres : { $result }.
equation-add = Ajoutez { $number } aux deux membres : { $result }.
equation-subtract = Soustrayez { $number } aux deux membres : { $result }.
equation-divide = Divisez les deux membres par { $number } : { $result }.
equation-solve = En la résolvant, on obtient { $result }.
