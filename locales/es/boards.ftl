code-no-prefix = Un código de { -app } empieza por { $prefix }.
code-too-long = Un código tiene como máximo { $most } caracteres.
code-stray = El código está dañado: no puede contener «{ $stray }».
code-too-short = El código está dañado: es demasiado corto, así que quizá le falte el final.
code-checksum = El código está dañado: su suma de control no coincide, así que una parte falta o está mal escrita.
code-newer = El código se creó con una versión más reciente de { -app }; actualiza para abrirlo.
code-not-for = Este código no es de { $mode }.
code-is-pack = Este código es de un paquete, no de un solo tablero; ábrelo en Mis paquetes.
code-is-hand-in = Esto es una entrega, no un tablero; ábrela en Resultados de clase.
code-wrong-mode = Este código es de { $found }, no de { $wanted }.
board-no-keen-id = Solo los tableros de Cálculo en jaulas tienen ID de Keen, y este es de { $mode }.

json-truncated = El JSON termina antes de la llave de cierre del tablero.
json-syntax = El JSON del tablero está mal formado: { $detail }.
json-not-whole = En el JSON del tablero se esperaba un número entero, no { $found }.
json-not-natural = En el JSON del tablero se esperaba un número entero mayor o igual que 0, no { $found }.
json-not-a-list = En el JSON del tablero se esperaba una lista, no { $found }.
json-not-an-object = En el JSON del tablero se esperaba un objeto, no { $found }.
json-unknown-name = En el JSON del tablero se esperaba { $known }, no «{ $name }».
json-missing = En el JSON del tablero falta el campo «{ $field }».
json-repeated = En el JSON del tablero, el campo «{ $field }» aparece dos veces.
json-misfit = En el JSON del tablero, { $found } no tiene la longitud o el tipo que corresponde a su lugar.
json-refused = En el JSON del tablero, { CLAUSE($cause) }.

link-cut-off = El enlace está dañado: le falta el final.
link-bad-day = En el enlace, { CLAUSE($cause) }.
link-run-too-long = El intento grabado en un enlace tiene como máximo { $most } caracteres.
link-run-damaged = El intento grabado en el enlace está dañado: una parte falta o está mal escrita.
link-game-damaged = La partida del enlace está dañada: una parte falta o está mal escrita.

job-unverified = Este tablero es demasiado difícil de verificar. El juego se detuvo antes de saber si el tablero funciona.
job-misfit = La partida no corresponde a su tablero.
job-malformed = La solicitud está mal formada: { $detail }.
job-unknown = La solicitud está mal formada: ninguna tarea se llama «{ $name }».
job-unreadable-reply = No se puede leer la respuesta del solucionador: { $detail }.
job-worker-lost = No se pudo ejecutar el solucionador; revisa la conexión o recarga la página.
