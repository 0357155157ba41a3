print-description = Rompecabezas de lógica para imprimir, con las soluciones en páginas aparte.

print-operations = Operaciones
print-count = Cantidad, de 1 a { $most }
print-title = Título (opcional)
print-make = Crear hojas
print-another = Nueva hoja
print-not-on-paper = No se puede jugar a { $mode } en papel.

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
print-left-out = { $count ->
        [one] Se omite { $count } más, que no se puede jugar en papel.
       *[other] Se omiten { $count } más, que no se pueden jugar en papel.
    }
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
