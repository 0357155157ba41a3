mute = Silenciar
more = Más
continue = Continuar
continue-more = Más { $mode }
choose-game = Elige un juego
for-makers = Para docentes y creadores
mode-difficulty = Dificultad de { $mode }
levels = Niveles
worksheets = Imprimibles
endless-boards = Tableros sin fin

unfinished-games = Partidas sin terminar
saved-game = { $mode } · { $origin } · { $size }{ $timed ->
        [yes] {" "}· { $time }
       *[no] {""}
    }
saved-game-of-several = { $game } · { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }
give-up-game = Abandonar { $game }
give-up-question = ¿Abandonar esta partida?
gone-for-good = Se perderá para siempre.
other-game-of-board = Tienes otra partida de este tablero. Te espera en el inicio.
save-unreadable = No se puede leer una partida guardada, porque { CLAUSE($cause) }. Se conserva aparte, sin cambios.
save-delete = Eliminar esta partida
save-delete-question = ¿Eliminar esta partida guardada?

eviction-warning = Este navegador podría borrar tu progreso, tus borradores, tus paquetes y tus clases, como hace Safari tras siete días sin entrar. Instala { -app } para conservarlos, o exporta una copia.
eviction-warning-file = Tu progreso, tus borradores, tus paquetes y tus clases están en este navegador, que podría borrarlos. No están en el archivo. Exporta una copia para conservarlos.
install = Instalar
install-how = Abre el menú del navegador, o su botón Compartir en un iPhone o iPad, y elige Instalar o Añadir a pantalla de inicio.
install-then = En un iPhone o iPad, la aplicación instalada empieza vacía. Exporta antes tu progreso aquí e impórtalo en los Ajustes de la aplicación.

your-progress = Tu progreso
figure-played = Partidas
figure-best-time = Récord
figure-streak = Racha
progress-note = La racha cuenta las victorias seguidas.
progress-note-with-best = El récord es de { $mode }, { $table }. La racha cuenta las victorias seguidas.
xp = { $xp } XP
xp-to-next-rank = { $xp } XP · { $left } para { $rank }
rank-progress = Progreso hacia el siguiente rango
badges-to-earn = Insignias por ganar ({ $count })
badge-state = { $earned ->
        [yes] Ganada
       *[no] Aún sin ganar
    }

dailies = Retos
dailies-description = Cada día, un tablero nuevo de cada juego, y todos los de días anteriores.
dailies-today = Retos de hoy
dailies-archive = Archivo
dailies-worth = { $today ->
        [yes] Los tableros de hoy alargan tu racha diaria.
       *[no] Los tableros de días anteriores dan XP, pero no cuentan para ninguna racha.
    }
month-previous = Mes anterior
month-next = Mes siguiente
calendar-day = { $day }, { $done } de { $all } hechos{ $result ->
        [won] , día con victoria
        [played] , día jugado
       *[none] {""}
    }
calendar-played = Jugado
calendar-won = Ganado
calendar-dots = Cada punto es un reto hecho.
weekday = { $day ->
        [1] lun
        [2] mar
        [3] mié
        [4] jue
        [5] vie
        [6] sáb
       *[7] dom
    }
