equation-no-unknown = El valor de a no puede ser 0, o la ecuación no tendría incógnita.
equation-too-many-digits = El valor de { $name } debe tener como máximo 15 dígitos, y { $number } tiene más.
equation-fields = Una pista debe tener o bien «a», «b» y «c», o bien «equation».

equation-stray = La ecuación contiene «{ $stray }», que no es un número, una letra ni un signo que pueda usar.
equation-two-letters = La ecuación tiene dos letras, «{ $one }» y «{ $other }», pero solo puede tener una incógnita.
equation-no-letter = La ecuación no tiene ninguna letra que despejar.
equation-unclear-comma = La coma podría indicar miles o decimales; quítala o usa un punto.
equation-equals-signs = La ecuación necesita exactamente un signo igual.
equation-brackets = Los paréntesis de la ecuación no están emparejados.
equation-malformed = A la ecuación le falta un número o un signo en algún lugar.
equation-not-linear = La ecuación no es lineal: multiplica la incógnita por sí misma o divide entre ella.
equation-divides-by-zero = La ecuación divide entre cero.
equation-no-answer = La ecuación no tiene solución: ningún número hace iguales sus dos miembros.
equation-every-answer = La ecuación no tiene una solución única: cualquier número hace iguales sus dos miembros.
equation-not-whole = La ecuación no tiene solución entera: da { $answer }.
equation-too-large = La ecuación necesita un número de más de 15 dígitos.
equation-too-long = La ecuación supera el límite de { $most } caracteres, sin contar los espacios.

list-too-long = La lista supera el límite de { $most } KiB, así que el borrador queda como estaba.
list-unreadable = Línea { $line }, «{ $text }»: { CLAUSE($cause) }.
list-not-positive = Línea { $line }: su respuesta es { $answer }, pero las de un crucigrama son de 1 en adelante.
list-too-many = La línea { $line } sobra: en un tablero caben { $most } ecuaciones.
list-too-few = { $count ->
        [0] Escribe o pega tus ecuaciones, una por línea. El tablero más pequeño lleva { $missing }.
       *[other] Tienes { $count }, y el tablero necesita { $missing } más. Añade lo que falta, o complétalo con un tema.
    }
list-ambiguous = La línea { $line } hace ambiguo el tablero: { $count } líneas tienen la respuesta { $answer }, y ninguna de las disposiciones probadas tiene una sola solución. Cambia algunas de esas líneas.
list-no-room = La línea { $line } no cupo en la cuadrícula más grande. Quita algunas líneas o usa respuestas más cortas.
list-not-laid-out = Las ecuaciones aún no están colocadas.
list-laid-out-before = Este tablero se hizo antes, y sus ecuaciones no son las de la lista. Cambia la lista o vuelve a colocarlas.
list-skipped =
    { $kind ->
        [heading] Título, no se usa
        [remark] Comentario, no se usa
        [answer] Respuesta, no se usa
       *[layout] Formato, no se usa
    }

question-no-equation = Esto no es una ecuación para resolver ni una operación para calcular. Si es un título, ponle # delante.
question-several = Esta línea tiene más de una pregunta. Escribe cada una en su propia línea.
question-disagrees = La línea dice que la respuesta es { $stated }, pero su ecuación da { $answer }.
question-latex = El comando de LaTeX { $command } no se puede usar aquí en una ecuación.
question-unclear-label = No está claro si «{ $label }» es una etiqueta o parte de la ecuación. Quita la etiqueta o pon delante una como «1)».
question-unclear-dash = No está claro si el guion es una viñeta o un signo menos. Quita la viñeta, o quita el espacio que sigue al signo menos.
question-unclear-score = No está claro si «{ $score }» son los puntos de la pregunta o un número por el que multiplicar. Quítalo o ponle × delante.
question-unclear-stroke = No está claro si «{ $score }» son los puntos de la pregunta o una división. Quítalo o quita el espacio de delante.
question-unclear-answer = No está claro si { $number } es la respuesta o una parte de la pregunta. Pon un punto y coma antes de una respuesta o quita los espacios que rodean el signo.
question-unclear-page = No está claro si «{ $number }» es un número de página o una división. Quítalo o escríbelo con ÷.
question-unclear-number = No está claro si { $number } tiene miles o decimales. Escribe los miles sin ningún signo entre las cifras, o escribe una fracción.
question-unclear-columns = No está claro si la coma está dentro de un número o entre dos columnas. Separa las columnas con punto y coma, o escribe el número con punto.
question-unclear-word = No está claro si «{ $word }» es parte de la ecuación. Escribe la ecuación solo con signos, y pon dos puntos tras las palabras que la preceden.

question-read = Línea { $line }: { $question } da { $answer }
question-skipped = Línea { $line }, «{ $text }»: { $why }
question-list-too-long = La lista supera el límite de { $most } MiB.

topic = Tema
topic-usual = Lo habitual
topic-name =
    { $topic ->
        [tables] Tablas de multiplicar
        [one-step] De un paso
        [two-step] De dos pasos
        [brackets] Paréntesis
        [both-sides] Incógnita en ambos miembros
        [fractions] Fracciones
       *[mixed] De todo
    }
topic-negatives = Números negativos

sign-plus = más
sign-minus = menos
sign-negative = menos
sign-times = por
sign-divided-by = dividido entre
sign-equals = igual a
sign-open-bracket = abre paréntesis
sign-close-bracket = cierra paréntesis
equation-spoken-fraction =
    { $plain ->
        [yes] { $over } sobre { $under }
       *[no] fracción, { $over }, sobre { $under }, fin de la fracción
    }

equation-work-out = Calcula: { $result }.
equation-multiply = Multiplica ambos miembros por { $number }: { $result }.
equation-expand = Elimina los paréntesis: { $result }.
equation-collect = Reduce los términos semejantes: { $result }.
equation-swap = Intercambia los miembros: { $result }.
equation-add = Suma { $number } a ambos miembros: { $result }.
equation-subtract = Resta { $number } a ambos miembros: { $result }.
equation-divide = Divide ambos miembros entre { $number }: { $result }.
equation-solve = Al resolverla se obtiene { $result }.
