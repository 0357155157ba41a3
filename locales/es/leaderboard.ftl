leaderboard = Récords
leaderboard-description = Tus mejores victorias en cada juego y cómo han cambiado tus tiempos.
leaderboard-empty = Aún no hay récords. Una victoria cuenta si fue sin ayudas, no es de un reto diario ni de un tablero propio y, salvo en Circuito, fue al primer intento.
leaderboard-tables = Dificultad y tamaño
leaderboard-table = { $tier } { $size }
leaderboard-table-hidden = { $name } · { cages-hide-operators }
leaderboard-table-crossnumber = { $name } · Crucinúmero
leaderboard-clear = Vaciar los récords
leaderboard-clear-question = ¿Vaciar la tabla de récords?
leaderboard-clear-detail = Se vaciarán los puestos de todos los modos. Conservarás tus XP, insignias, estadísticas y mejores tiempos de cada nivel.
leaderboard-clear-verb = Vaciar
column-place = Puesto
column-date = Fecha
column-board = Tablero
column-shorts = Cortos
column-take-backs = Retrocesos
column-unused-taps = Toques de sobra
endless = Sin fin
statistics = Estadísticas
figure-won = Ganadas
figure-win-rate = % ganadas
figure-flawless = Perfectas
chart-comparison = { $today ->
        [yes] Tu tiempo de hoy, { $time },
       *[no] Tu último tiempo, { $time },
    } en { $table } supera { $beaten } de { $earlier ->
        [one] { $earlier } victoria anterior
       *[other] las { $earlier } victorias anteriores
    }.
chart-weeks = La mediana de tus tiempos, semana a semana
chart-this-week = Esta semana
chart-trend = { $table }: { $weeks }.
chart-week = { $time } en la semana del { $day }
