solved = Resuelto
time-is-up = Tiempo agotado
finish-first = Tu primera victoria en { $table }.
finish-best = ¡Mejoraste en { $gap } tu récord de { $table }!
finish-faster = { $gap } menos que tu tiempo habitual en { $table }.
finish-usual = Tu tiempo habitual en { $table } es { $time }.
finish-board-best = { $beaten ->
        [yes] ¡Superaste tu récord de { $best }!
       *[no] Tu récord es { $best }.
    }
finish-details = Detalles
award-total = +{ $xp } XP
award-more = y { $count } más
play-again = Otra partida
step-up = ¿Quieres más? Prueba { $tier } { $size }
step-up-tier = ¿Quieres más? Prueba { $tier }
past-win = { $origin }, { $size }. Resolviste este tablero el { $day }.
share-solved-in = resuelto en { $time }
award-nothing = Este tablero no da más XP
award-xp = +{ $xp } XP: { $parts }
award-win = victoria { $xp }
award-rank = Nuevo rango: { $rank }
award-skin = Aspecto { $skin }
share-daily = Reto diario de { -app }, { $day } · { $mode }: { $result }
embed = Ponerlo en tu web
embed-board = HTML para este tablero
embed-daily = HTML para { $mode } de cada día
embed-copy = Copiar
embed-copied = HTML copiado
embed-name = Un solo tablero
embed-description = El reto de hoy o un tablero, para un marco en cualquier sitio.
embed-unknown = Tras el # de la dirección de este marco va el código de un tablero o uno de estos: { $ids }.
embed-one-board = En un marco cabe un solo tablero, así que esto se abre en su propia pestaña.
embed-open-tab = Abrir en una pestaña nueva
share-day =
    { $lines }
    { $mode }: resuelto en { $time }{ $hinted ->
        [yes] , con ayudas
       *[no] {""}
    }
share-solved = resuelto en { $time }, { $mistakes ->
        [one] { $mistakes } error
       *[other] { $mistakes } errores
    }{ $hints ->
        [0] {""}
        [one] , { $hints } ayuda
       *[other] , { $hints } ayudas
    }

carry = Continuar en otro dispositivo
carry-detail = Escanea el código o abre el enlace allí. Lleva tus jugadas, tus notas y tu reloj, y no reemplaza nada tuyo.
carry-too-long = Esta partida es demasiado larga para un enlace. Exporta tu progreso en Ajustes e impórtalo en el otro dispositivo.
carry-further-here = Habías avanzado más en este dispositivo, así que sigues con esa partida.
carry-unreadable = No se puede leer la partida de este enlace, porque { CLAUSE($cause) }.
