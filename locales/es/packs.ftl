my-packs = Mis paquetes
packs-description = Un paquete reúne varios tableros en un enlace. Repártelo, juégalo sin conexión y recibe los resultados.
packs-none = Aquí se guardan los paquetes que crees o abras.
packs-in-the-making = En preparación
pack-paste = Pegar enlace
pack-open-file = Abrir archivo
pack-open = Abrir un paquete
pack-proving = Verificando todos los tableros…
proving-board = Verificando el tablero { $number } de { $count }…
making-board = Creando y verificando el tablero { $number } de { $count }…
bad-count = La cantidad debe ser un número entero de 1 a { $most }.

pack-missing =
    { $kind ->
        [pack] El texto no contiene ningún paquete.
       *[hand-in] El texto no contiene ninguna entrega. El enlace de una entrega incluye «#GP1H».
    }
pack-refused =
    { $kind ->
        [pack] No se puede abrir el paquete: { CLAUSE($cause) }.
       *[hand-in] No se puede leer la entrega: { CLAUSE($cause) }.
    }
pack-too-long =
    { $kind ->
        [pack] El código de un paquete tiene como máximo { $most } caracteres; reparte estos tableros en dos paquetes.
       *[hand-in] El código de una entrega tiene como máximo { $most } caracteres.
    }
pack-json-truncated = Al archivo del paquete le falta el final.
pack-json-syntax = El archivo del paquete está mal formado: { $detail }.
pack-json-missing = En el archivo del paquete falta el campo «{ $field }».
pack-json-repeated = En el archivo del paquete, el campo «{ $field }» aparece dos veces.
pack-json-shape = En el archivo del paquete, { $found } no es el tipo de valor que corresponde a su lugar.
pack-newer = El paquete se creó con una versión más reciente de { -app }; actualiza para abrirlo.
pack-no-title = Un paquete necesita un título.
pack-long-text =
    { $field ->
        [title] El título de un paquete tiene como máximo { $most } caracteres.
        [author] El nombre del autor de un paquete tiene como máximo { $most } caracteres.
       *[note] La nota de un paquete tiene como máximo { $most } caracteres.
    }
pack-bad-hints = El límite de ayudas de un paquete es como máximo { $most }.
pack-board-count = Un paquete contiene de 1 a { $most } tableros, no { $count }.
pack-bad-board = Se rechazó el tablero { $number } del paquete: { CLAUSE($cause) }.
line-left-out = Se omitió la línea { $line }: { CLAUSE($cause) }.
lines-left-out = { $count ->
        [one] También se omitió { $count } más.
       *[other] También se omitieron { $count } más.
    }

pack-by = Por { $author }
pack-progress = { $won } de { $count ->
        [one] { $count } resuelto
       *[other] { $count } resueltos
    }
pack-author-progress = { $author } · { $progress }
pack-hint-limit = { $hints ->
        [0] Este paquete no tiene ayudas.
        [one] Cada tablero permite { $hints } ayuda.
       *[other] Cada tablero permite { $hints } ayudas.
    }
pack-board = Tablero { $number }, { $mode }, { $standing ->
        [won] resuelto
        [played] empezado
       *[new] sin abrir
    }
pack-place = { $number } de { $count }
pack-more-sheets = Escanea el código de cada una de tus otras hojas para añadir sus tableros.
pack-all-boards = Ver todos
pack-next-board = Siguiente
pack-finish = Terminar paquete
pack-share = Compartir paquete
pack-save-file = Guardar archivo
pack-edit = Editar copia
pack-afresh = Reiniciar
pack-afresh-question = ¿Empezar este paquete de cero?
pack-afresh-detail = Se borran sus partidas de este dispositivo, como para otro estudiante. Entrega antes si quieres que queden registradas.
pack-remove = Quitar
pack-remove-question = ¿Quitar este paquete?
pack-remove-detail = { $hand_ins ->
        [0] También se quitan sus partidas. Podrás volver a abrirlo con su enlace.
        [one] También se quitan sus partidas y { $hand_ins } entrega de tu clase.
       *[other] También se quitan sus partidas y { $hand_ins } entregas de tu clase.
    }

link = Enlace
share-link = Compartir enlace
share-code = Compartir código
code-to-paste = Código, que se abre en «{ paste-board }»
qr-code-too-long = Este código es demasiado largo para un código QR. Envíalo, o envía el archivo.
pack-save-playable = Guardar como archivo jugable
pack-playable-detail = Toda la aplicación y este paquete en un archivo, que funciona sin conexión.
qr = Código QR del enlace
qr-too-long = Este enlace es demasiado largo para un código QR que un teléfono pueda leer.
link-too-long = Este enlace es tan largo que algunas aplicaciones lo cortarían. Envía mejor el archivo.

hand-in = Entregar
hand-in-name = Tu nombre
hand-in-holds = El enlace contiene este nombre y tus jugadas, tiempos, ayudas y errores en este paquete. No se envía a ninguna parte hasta que lo compartas. Puedes volver a entregar más tarde.
hand-in-make = Crear mi enlace
hand-in-ready =
    { $by ->
        [file] { $name }, guarda el archivo y envíaselo a tu docente.
        [link] { $name }, envía este enlace a tu docente.
       *[qr] { $name }, muestra esto a la cámara de tu docente o envía el enlace.
    }
hand-in-ready-file = { $name }, muestra esto a la cámara de tu docente, o guarda el archivo y envíalo.
hand-in-tag = Etiqueta { $tag }
hand-in-stamp = Etiqueta { $tag } · entregado el { $when }
hand-in-time = { $day }, { $time }
hand-in-not-saved = Este navegador no puede guardar tu trabajo, así que envía esto antes de salir.
hand-in-no-name = Una entrega necesita un nombre.
hand-in-too-many-moves = El tablero { $number } tiene más de { $most } jugadas, demasiadas para entregarlo.
hand-in-other-pack = La entrega es de otro paquete.

maker = Crear paquete
title = Título
maker-details = Para quienes juegan
maker-author = Autor (opcional)
maker-note = Nota para quienes juegan (opcional)
maker-hints = Ayudas por tablero
maker-hints-usual = Las habituales
maker-hint-limit = { $hints ->
        [0] Ninguna
       *[other] Hasta { $hints }
    }
maker-hide-timer = Ocultar el reloj
maker-hide-timer-detail = Las entregas incluyen los tiempos de todos modos.
maker-boards = { $count ->
        [0] Tableros
        [one] { $count } tablero
       *[other] { $count } tableros
    }
maker-empty = Añade tableros nuevos, tus borradores o tableros que pegues.
maker-add = Añadir tableros
maker-add-these = Añadir
maker-added = { $count ->
        [one] Se añadió { $count } tablero al paquete.
       *[other] Se añadieron { $count } tableros al paquete.
    }
maker-source = Tomarlos de
maker-source-new = Receta
maker-source-text = Texto
maker-row = Fila { $number }
maker-count = Cantidad
maker-another-row = Otra fila
maker-remove-row = Quitar la fila { $number }
maker-draft = { $title } · { $mode }
maker-no-drafts = Ningún editor tiene aún un borrador terminado.
maker-paste = Todos los tableros que quieras: enlaces, códigos, paquetes, ID de Keen, cuadrículas o JSON de tablero
maker-bad-line = No se añadió nada, a causa del tablero de la línea { $line }: { CLAUSE($cause) }.
maker-up = Subir el tablero { $number }
maker-down = Bajar el tablero { $number }
maker-moved = Ahora es el tablero { $number }.
maker-replace = Cambiar
maker-replace-board = Cambiar el tablero { $number }
maker-replaced = Se cambió el tablero { $number }.
maker-remove = Quitar el tablero { $number }
maker-removed = Se quitó el tablero { $number }.
maker-clear-question = ¿Borrar el título y los tableros de este paquete?
maker-listed = { $count ->
        [one] Sin terminar · { $count } tablero
       *[other] Sin terminar · { $count } tableros
    }
maker-unreadable = No se puede leer este paquete en preparación.
maker-too-large = El paquete es demasiado grande: no caben el tablero { $number } ni los siguientes. Quita algunos tableros.
maker-not-finished = El paquete no está terminado y sus tableros siguen aquí. También puedes guardarlo como archivo.
maker-finish = Verificar y crear
