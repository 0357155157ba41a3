print-description = Rompecabezas de lógica para imprimir, con las soluciones en páginas aparte.

print-operations = Operaciones
print-count = Cantidad, de 1 a { $most }
print-title = Título (opcional)
print-make = Crear hojas
print-another = Nueva hoja

print-per-page = Tableros por página
print-language = Idioma de la hoja
print-paper = Papel
print-paper-a4 = A4
print-paper-letter = Carta
print-summary = { $count ->
        [one] { $count } tablero
       *[other] { $count } tableros
    } y, después, las soluciones en páginas aparte.
print-no-answers = { $count ->
        [one] { $count } tablero
       *[other] { $count } tableros
    }. Quien creó el paquete puede imprimir las soluciones.
print-some-answers = Los tableros del paquete de otra persona no llevan solución aquí.
print-with-answers = Añadir las soluciones
print-with-answers-detail = Solo para docentes.
print-no-code = Algunas hojas no tienen código QR porque sus tableros no caben en uno. Prueba con menos tableros por página.
print-not-kept = Para recibir las entregas de estas hojas, guarda su dirección y vuelve a abrirla más tarde.
print-open-pack = Abrir como paquete
print-no-answer = Su solución no se incluye hasta que lo resuelvas.

print-name = Nombre
print-date = Fecha
print-answers = { $title }: soluciones
print-task-cages = Escribe del 1 al { $size } una vez en cada fila y columna, de modo que cada jaula cumpla su pista.
print-task-hidden-operators = Escribe del 1 al { $size } una vez en cada fila y columna. Cada jaula da su número con +, −, × o ÷; − y ÷ usan dos casillas.
print-task-crossnumber = Escribe un dígito por casilla, de modo que cada respuesta cumpla su pista. Ninguna empieza por 0.
print-task-match = Recorta las fichas. Con las letras al derecho, forma un cuadrado en el que cada ecuación toque su respuesta.
print-task-crossword = Despeja n en cada ecuación y escribe sus dígitos en la cuadrícula.
print-task-chain = Cada casilla muestra sus granos y luego su objetivo. Un toque añade un grano. Con 4 estalla: va un grano a cada lado, o fuera del tablero. Escribe cuántas veces tocar cada casilla. El total está debajo.
print-task-circuit = Une cada letra con su pareja por filas y columnas, un cable tras otro. Los cables no se cruzan ni atraviesan un bloque gris. Cada paso dura un pulso, y pasar al siguiente cable también. Intenta terminar en los pulsos indicados debajo.
print-task-hazards = Una flecha va y vuelve por su recorrido, una casilla por pulso. Un aro muestra los pulsos en el sentido del reloj desde arriba, una y otra vez, y se enciende en los negros. Un cable sin terminar nunca debe tocar una flecha ni un aro encendido. Puedes esperar antes del primer paso de un cable.
print-task-of = { $numbers }: { $task }
print-taps = Toques: { $taps }
print-par = Pulsos: { $ticks }
print-key-chain = { chain-title }: cada número indica los toques en su casilla, en cualquier orden.
print-key-circuit = { circuit-title }: traza los cables en el orden indicado debajo, cada uno desde su extremo negro. A+2 espera antes 2 pulsos.
