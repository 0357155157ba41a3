rank-name = { $rank ->
   *[apprentice] Aprendiz
    [solver] Detective
    [thinker] Estratega
    [expert] Experto
    [master] Maestro
    [sage] Sabio
    [grand-master] Gran maestro
}
skin-name = { $skin ->
   *[classic] Clásico
    [blueprint] Plano azul
    [copper] Cobre
    [phosphor] Fósforo
}

badge-first-win = Primera victoria
badge-first-win-how = Gana cualquier partida.
badge-perfect-solve = Partida perfecta
badge-perfect-solve-how = Gana al primer intento, sin errores ni ayudas.
badge-speed-demon = Como un rayo
badge-speed-demon-how = Gana un juego matemático sin ayudas en menos de 3 minutos. Cálculo en jaulas cuenta desde 6×6, y los tableros propios no cuentan.
badge-three-days = Racha de 3 días
badge-three-days-how = Juega tres días seguidos.
badge-seven-days = Racha de 7 días
badge-seven-days-how = Juega siete días seguidos.
badge-hard-mode = Modo difícil
badge-hard-mode-how = Gana un tablero en Difícil. Cálculo en jaulas cuenta desde 6×6.
badge-ten-puzzles = 10 tableros
badge-ten-puzzles-how = Gana diez tableros distintos.
badge-daily-champ = As del día
badge-daily-champ-how = Gana un reto diario en su día.
badge-gold-contact = Contacto de oro
badge-gold-contact-how = Gana una medalla de oro en Circuito, en un tablero que no sea propio.
badge-live-wire = Alta tensión
badge-live-wire-how = Termina diez niveles de la campaña de Circuito.
badge-full-circuit = Circuito cerrado
badge-full-circuit-how = Termina todos los niveles de la primera campaña de Circuito.
badge-not-a-grain-more = Ni un grano más
badge-not-a-grain-more-how = Gana en Reacción en cadena con una ruta mínima al primer intento, en un tablero que no sea propio.
badge-avalanche = Avalancha
badge-avalanche-how = Gana en Reacción en cadena, en Difícil o Experto, al primer intento y sin retrocesos.
badge-deep-end = Aguas profundas
badge-deep-end-how = Gana un tablero en Experto sin ayudas.
badge-all-rounder = Todoterreno
badge-all-rounder-how = Gana un tablero en Experto en cada uno de los cinco juegos.
badge-overclocked = A toda máquina
badge-overclocked-how = Termina todos los niveles de la segunda campaña de Circuito.

badge-count = { $done } de { $goal }
badge-untried = Aún sin una victoria así
badge-near-mistakes = Lo más cerca: { $mistakes ->
        [one] { $mistakes } error
       *[other] { $mistakes } errores
    }
badge-near-seconds = Lo más cerca: { $seconds ->
        [one] { $seconds } segundo
       *[other] { $seconds } segundos
    } de más
badge-near-ticks = Lo más cerca: { $ticks ->
        [one] { $ticks } pulso
       *[other] { $ticks } pulsos
    } sobre par
badge-near-taps = Lo más cerca: { $taps ->
        [one] { $taps } toque
       *[other] { $taps } toques
    } de más
badge-near-take-backs = Lo más cerca: { $count ->
        [one] { $count } retroceso
       *[other] { $count } retrocesos
    }
badge-near-tiers = { $tiers ->
        [one] Falta { $tiers } grado de dificultad
       *[other] Faltan { $tiers } grados de dificultad
    }

save-too-large = Ocupa más de lo que un navegador puede guardar.
save-unknown-format = Tiene un formato desconocido.
save-newer = Se guardó con una versión más reciente de { -app }.
save-truncated = Le falta el final.
save-damaged = Sus datos están dañados.
save-wrong-proof = Su solución no corresponde a su tablero.
save-wrong-moves = Sus jugadas no se pueden reproducir: { CLAUSE($cause) }.
save-damaged-ghost = El intento del fantasma está dañado.
save-misplaced-results = Los resultados no pueden ir entre los elementos.

import-too-large = El archivo pasa de { $most } MiB, más de lo que un navegador puede guardar.
import-truncated = Al archivo le falta el final.
import-newer = Este archivo se creó con una versión más reciente de { -app }; actualiza para importarlo.
import-damaged = El archivo está dañado en la línea { $line }, columna { $column }.
import-not-progress = Este no es un archivo de progreso de { -app }.
import-bad-result = El resultado { $number } del archivo está dañado.
import-bad-item = No se puede leer el elemento { $number } del archivo: { CLAUSE($cause) }.
