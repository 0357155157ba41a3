-paste-formats = un código o enlace de { -app }, un JSON de tablero, un ID de juego o archivo de partida de Keen, una lista o mapa de jaulas, una cuadrícula de dígitos resuelta o un tablero de Numberlink
paste-empty = No hay nada que abrir; se esperaba { -paste-formats }.
paste-not-a-board = «{ $start }» no es un tablero en un formato que { -app } conozca; se esperaba { -paste-formats }.
paste-not-utf8 = El archivo no es texto UTF-8, así que algunas letras saldrían mal; vuelve a guardarlo como UTF-8.
paste-several = Este texto contiene { $count } tableros; pégalos de uno en uno.
paste-too-long = Un tablero admite como máximo { $most } KiB de texto.
paste-list-too-long = Los tableros de un paquete admiten como máximo { $most } MiB de texto.
paste-too-many-faults = La lectura se detiene aquí, tras { $most } elementos que no son tableros.
paste-not-a-digit = La fila { $row } de la cuadrícula contiene «{ $stray }», que no es un dígito.
paste-stray-in-run = La casilla { $number } de la serie de dígitos contiene «{ $stray }», que no es un dígito.
paste-digit-count = La serie tiene { $count ->
        [one] { $count } dígito
       *[other] { $count } dígitos
    }, pero una cuadrícula resuelta tiene 9, 16, 25, 36, 49, 64 u 81.
paste-blank-line = Una línea en blanco entre las filas permite leer esto como más de un tablero; elimínala o escribe sus casillas vacías.
paste-not-its-solution = La cuadrícula que hay bajo las jaulas no es su solución; corrígela o quítala.
