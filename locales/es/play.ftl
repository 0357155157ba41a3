play = Jugar
play-description = Un rompecabezas de lógica verificado antes de llegar a ti.
play-title = { $name }, { $origin } { $size }
no-game = No hay ninguna partida en curso.
figure-time = Tiempo
figure-moves = Jugadas
figure-mistakes = Errores
figure-hints = Ayudas
time-left = Te queda
time-limit = Contrarreloj: tienes { $time } para terminar cada rompecabezas.
time-left-now = Contrarreloj: quedan { $time }.

menu = Menú
pause = Pausa
paused = En pausa
paused-detail = { $saved ->
        [yes] El reloj está detenido y tu partida, guardada.
       *[no] El reloj está detenido. Este navegador no ha podido guardar tu trabajo más reciente, así que no cierres esta pestaña.
    }
resume = Seguir
quit = Salir
new = Nueva
new-game = Nueva partida
new-game-question = ¿Empezar una partida nueva?
new-game-detail = Volverás al inicio. Esta partida puede esperarte allí, o puedes abandonarla.
keep-for-later = Dejar para luego
give-it-up = Abandonar
reset = Reiniciar
reset-question = ¿Reiniciar este rompecabezas?
reset-detail = Se borrarán tus jugadas y el reloj. Un rompecabezas reiniciado no da bonificación ni puesto en los récords.
rules = Reglas
rules-heading = Cómo se juega a { $mode }
rules-done = Entendido

undone = Deshecho. { $place }
redone = Rehecho. { $place }
went-back = Retrocediste { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }, hasta donde no había errores.
check = Revisar
check-clean = Por ahora no hay errores.
keep-going = Equivocarse es parte del juego. ¡Sigue adelante!

hint = Ayuda
hint-limited = Ayuda ({ $left })
hint-working = Preparando una ayuda…
hint-nothing-left = No queda nada por resolver.
hint-none-left = No quedan ayudas en esta partida.
hint-step = Paso { $step } de { $steps }. { $reason }
hint-why = ¿Por qué?
hint-next = Seguir
hint-previous = Paso anterior
hint-close = Cerrar ayuda
hint-make-move = Hacer jugada
hint-go-back = Volver
hint-erase = Borrarlo

told-digit = { $digit } en { $place }
told-note = Nota { $digit } en { $place }
told-erase = Borrado en { $place }
told-fill = Notas puestas
told-notes = Nota { $digit } en { $count ->
        [one] { $count } casilla
       *[other] { $count } casillas
    }
told-wipe = Notas borradas en { $count ->
        [one] { $count } casilla
       *[other] { $count } casillas
    }
told-strike = Una combinación de { $clue }
told-checkpoint = Marca
told-entry = { $entry }, dígito { $nth }
told-swap = { CAPITAL($one) } ⇄ { $other }
told-tap = Toque en { $place }
told-draw = Trazo { circuit-say-way }
told-pick = Cable { $pair } elegido
told-trim = Recorte a { $steps ->
        [one] { $steps } paso
       *[other] { $steps } pasos
    }
told-other-end = Cambio al otro extremo
told-delay = Retardo ajustado a { $ticks }

pencil = Lápiz
pencil-turned = { $on ->
        [yes] Lápiz activado: los dígitos se escriben como notas.
       *[no] Lápiz desactivado.
    }
