crossword-short-title = Crucigrama
crossword-tagline = Despeja n y escribe su valor dígito a dígito
crossword-tier-easy = 6 pistas, con respuestas de 2 o 3 dígitos
crossword-tier-medium = 8 pistas, con respuestas de 3 o 4 dígitos
crossword-tier-hard = 10 pistas, con respuestas de hasta 5 dígitos
crossword-tier-expert = Una cuadrícula completa, con unas 40 pistas
crossword-award-clean = sin errores { $xp }
crossword-award-fast = tiempo bajo par { $xp }
crossword-style = Estilo
crossword-style-equations = Ecuaciones
crossword-style-crossnumber = Crucinúmero: cuadrados, primos y más
crossword-size-clues = { $clues ->
        [one] { $clues } pista
       *[other] { $clues } pistas
    }
crossword-size-up-to = Hasta { $size }
crossnumber-tier =
    { $tier ->
       *[easy] Cada pista y sus cruces dejan un solo número
        [medium] Anota hasta 4 números y ve descartando
        [hard] Anota hasta 10 números y ve descartando
        [expert] Anota hasta 24 números y ve descartando
    }

crossword-rule-picture = Horizontal 1, 6 n más 7 igual a 529, es 87. Comparte su 7 con Vertical 2, 2 n menos 1 igual a 149, que es 75.
crossword-rule-solve = Despeja <b>n</b> en cada pista y escribe su valor, un dígito por casilla. Ninguna respuesta empieza por 0.
crossword-rule-crossnumber = En un <b>crucinúmero</b>, cada pista dice algo de su respuesta, como «un cubo perfecto» o «el doble de Vertical 3». Pueden servir varios números, y los cruces deciden. <kbd>P</kbd>, o <kbd>Mayús</kbd> con un dígito, pone una nota.
crossword-rule-crossings = Las casillas de una respuesta forman una entrada. Las entradas que se cruzan comparten un dígito, así que cada respuesta ayuda con la siguiente.
crossword-rule-choose = Toca una casilla o una pista para elegir una entrada. Donde se cruzan dos entradas, toca otra vez para cambiar entre Horizontal y Vertical.
crossword-rule-mistakes = Un dígito incorrecto se tacha y cuenta como un error. El botón Ayuda te explica una pista paso a paso.
crossword-rule-keys = <kbd>Flechas</kbd> mover · <kbd>0</kbd>–<kbd>9</kbd> escribir · <kbd>Retroceso</kbd> volver atrás · <kbd>Espacio</kbd> cambiar de dirección · <kbd>Enter</kbd> pista siguiente, o con <kbd>Mayús</kbd> la anterior · <kbd>C</kbd> revisar · <kbd>H</kbd> ayuda, o con <kbd>Mayús</kbd> hacer la jugada · <kbd>Ctrl</kbd>+<kbd>Z</kbd> deshacer

crossword-clues = Pistas
crossword-previous-clue = Pista anterior
crossword-next-clue = Pista siguiente
crossword-does-not-fit = Ese { $digit } no encaja en { $entry }.
crossword-check-found = La revisión encontró { $count ->
        [one] { $count } dígito incorrecto
       *[other] { $count } dígitos incorrectos
    }.

crossword-clue = { $entry }: { $clue }
crossword-clue-filled = { $entry }: { $clue }, completada
crossword-cell = { $wrong ->
        [yes] { $contents }, incorrecto. { $clue }
       *[no] { $contents }. { $clue }
    }
crossword-crossing = { $wrong ->
        [yes] { $contents }, incorrecto. { $clue }. Se cruza con { $other }
       *[no] { $contents }. { $clue }. Se cruza con { $other }
    }
crossword-cell-report = { CAPITAL($contents) }.
crossword-holds-digit = { $entry }, dígito { $place } de { $length }: { $digit }
crossword-holds-nothing = { $entry }, dígito { $place } de { $length }: vacío
crossword-holds-notes = { $entry }, dígito { $place } de { $length }: vacío, notas { $notes }
