quick-set = Ronda rápida
full-set = Ronda grande
day-number = n.º { $number }
set-name = { $quick ->
        [yes] Ronda rápida { $number }
       *[no] Ronda grande { $number }
    }
quick-set-today = Ronda rápida de hoy
quick-set-of = Ronda rápida del { $day }
quick-set-detail = Un tablero pequeño de cada juego, en unos diez minutos.
quick-set-play = Jugar la ronda rápida
full-set-detail = Tableros grandes, para jugar más rato.
daily-card = { $quick ->
        [yes] Reto rápido de { $mode }
       *[no] Reto diario de { $mode }
    }{ $state ->
        [done] , hecho
        [lost] , perdido
       *[open] {""}
    }
daily-result = Resuelto en { $time }{ $unhinted ->
        [yes] , sin ayudas
       *[no] {""}
    }{ $faultless ->
        [yes] , sin errores
       *[no] {""}
    }
day-next = { $today ->
        [yes] Pasar a hoy: { $mode }
       *[no] Siguiente: { $mode }
    }
day-total = { $set } en { $time }
day-tomorrow = Nuevos tableros en { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    }.

streak-none = Gana uno y empieza una racha
streak-days = { $streak ->
        [one] Racha de { $streak } día
       *[other] Racha de { $streak } días
    }
streak-weeks = { $weeks ->
        [one] ¡Una semana entera!
       *[other] ¡{ $weeks } semanas enteras!
    }
weekday-letter = { $day ->
        [1] L
        [2] M
        [3] M
        [4] J
        [5] V
        [6] S
       *[7] D
    }

day-share = Compartir tu día
day-share-text = Compartir texto
day-share-picture = Compartir imagen
day-copied = Tu día se ha copiado
day-key = Resuelto · Sin ayudas · Sin errores
share-quick = { -app } · { $set } · { $mode }: { $result }
embed-quick = HTML para el reto rápido de { $mode } de cada día

daily-stats = Tus retos diarios
daily-stats-longest = Mejor racha
daily-stats-days = Días completos
daily-stats-set = Ronda
daily-stats-all = Todos los juegos juntos
daily-stats-empty = Tus tiempos aparecerán aquí cuando termines una ronda.
daily-stats-verdict = { $percent ->
        [0] Esta semana vas tan rápido como de costumbre.
       *[other] { $faster ->
            [yes] Esta semana tardaste un { $percent } % menos de lo habitual.
           *[no] Esta semana tardaste un { $percent } % más de lo habitual.
        }
    }
daily-stats-weekdays = Por día de la semana
daily-stats-usual = Habitual
daily-stats-method = «Habitual» es tu tiempo del medio para ese día de la semana, en { $weeks ->
        [one] la semana anterior
       *[other] las { $weeks } semanas anteriores
    }.
daily-stats-weeks = Tus últimas semanas
daily-stats-week = { $ago ->
        [0] Esta sem.
        [one] Sem. pasada
       *[other] Hace { $ago } sem.
    }
daily-stats-beaten = { $time }, más rápido de lo habitual
daily-stats-key = Un tiempo en un recuadro fue más rápido de lo habitual.
