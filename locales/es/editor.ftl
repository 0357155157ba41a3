editor = Editor
editor-description = Dibuja tu propio tablero, verifícalo y compártelo con un enlace.
editor-mode = Modo
editor-draft-damaged = Tu borrador guardado está dañado o es de una versión más reciente de { -app }. Se conserva aparte.
editor-clear = Vaciar
editor-load = Cargar
editor-load-heading = Cargar un tablero
editor-reading = Leyendo el tablero…
editor-verify = Verificar
editor-test-play = Probar

drafts = Borradores
draft-title = Título de este borrador
draft-untitled = Borrador { $number }
draft-namesake = { $title } ({ $number })
draft-new = Nuevo borrador
draft-opened-beside = Este es un borrador aparte. Los demás están en «Borradores».
draft-delete = Eliminar { $name }
draft-delete-question = ¿Eliminar este borrador?

list-label = Tus ecuaciones, una por línea
list-loads = Un enlace, un código o un JSON de tablero de { $mode }
list-as-read = Las ecuaciones tal como se leyeron
list-fill = Completar
list-lay-out-again = Recolocar
list-laying-out = Colocando y verificando…
list-laid-out = Cada ecuación tiene su lugar.
list-figure-equations = Ecuaciones
list-figure-solutions = Soluciones

stepper-less = { $name }: menos
stepper-more = { $name }: más
stepper-value = { $name } { $value }
