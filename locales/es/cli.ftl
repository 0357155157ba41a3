cli-complaint = gridproof: { CLAUSE($cause) }
cli-on-line = Línea { $line }: { CLAUSE($cause) }.
cli-no-board = La entrada no contiene ningún tablero.
cli-no-operators = En { $mode } no hay operadores que ocultar; solo los hay en Cálculo en jaulas.
cli-no-operations = En { $mode } no se pueden elegir operaciones; solo en { cages-title }.
cli-no-styles = En { $mode } no hay estilos; solo los hay en Crucigrama numérico.
cli-topic-needs-equations = Un tema es un tipo de ecuación, y un crucinúmero no tiene ecuaciones.
cli-no-topics = Solo match y crossword admiten un tema, y esto es { $mode }.
cli-no-hand-in-yet = gridproof: la entrada está vacía, así que la tabla no tiene filas

cli-unreadable = No se puede leer { $name }: { $detail }.
cli-unwritable = No se puede escribir la salida: { $detail }.
cli-unwritable-file = No se puede escribir { $name }: { $detail }.

cli-standard-input = la entrada estándar
cli-too-large = gridproof: { $name } supera el límite de { $most } MiB

cli-heading = { $mode }, línea { $line }: { CLAUSE($outcome) }
cli-solved = Resuelto.
cli-solved-in = Resuelto en { $count ->
        [one] { $count } paso
       *[other] { $count } pasos
    }.
cli-unknown = Sin determinar; { CLAUSE($cause) }.

cli-too-many-boards = El máximo de tableros que se dibujan a la vez es { $most }, no { $count }.
cli-not-a-font = El archivo { $name } no es una fuente TrueType ni OpenType.
cli-no-font = Ninguna fuente de este equipo puede imprimir «{ $letter }» ({ $code }). Instala una que pueda, como Noto Sans CJK para japonés y chino, o indica su archivo con --font.
cli-stale-files = gridproof: en la carpeta quedan imágenes de una ejecución anterior, { $count } en total, empezando por { $name }
cli-fewer-to-a-page = gridproof: algunas páginas tienen menos de { $most } tableros, para que la letra no baje de { $points } pt
cli-book-title = Pasatiempos de lógica
cli-book-count = { $count ->
        [one] { $count } pasatiempo
       *[other] { $count } pasatiempos
    }
cli-book-caption = { $game } · { $grade }
cli-beyond-expert = Más que experto
cli-book-answers = Soluciones
cli-book-answers-on = Soluciones en la página { $page }
cli-rules-cages = Los dígitos de una jaula, que tiene el borde grueso, cumplen su pista: con 3+ suman 3, y con 6× multiplicados dan 6. Los signos − y ÷ usan dos dígitos, en cualquier orden. { cages-rule-repeats }
cli-rules-match = Recorta las fichas de una copia, o escribe sus letras en una cuadrícula aparte.
