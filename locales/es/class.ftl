class = Resultados de clase
class-all = Todas las clases
class-description = Abre, pega o escanea los enlaces de entrega de tus estudiantes y mira cómo les fue en cada tablero.
class-shows = Cada entrega se reproduce sobre su tablero. Resuelto significa que sus jugadas resuelven el tablero. No demuestra quién las hizo ni con qué rapidez: los nombres, tiempos, ayudas y errores son los que indicó cada dispositivo. Nada sale de este dispositivo a menos que lo compartas.
class-limits = Un paquete admite hasta { $boards } tableros, y su clase, hasta { $pupils } estudiantes.
class-none = Crea un paquete en Mis paquetes y compártelo. Su clase aparecerá aquí.
class-none-yet = Nadie ha entregado todavía. Para hacerlo, cada estudiante pulsa Entregar en el paquete.
class-count = { $count ->
        [0] Aún sin entregas
        [one] { $count } estudiante
       *[other] { $count } estudiantes
    }
class-pack-unknown = { $count ->
        [one] { $count } entrega es de un paquete que no está en este dispositivo. Pega o abre el enlace de ese paquete para verla.
       *[other] { $count } entregas son de paquetes que no están en este dispositivo. Pega o abre los enlaces de esos paquetes para verlas.
    }
class-pack-added = «{ $title }» ya está en este dispositivo.
class-some-sheets = Este dispositivo tiene { $count } de los { $total } tableros de estas hojas. Para ver su clase, pega o escanea los códigos de las otras hojas, o pega el enlace de todas ellas.
class-marking = Reproduciendo las entregas…
class-unreadable = { $count ->
        [one] { $count } entrega guardada está dañada y no se incluye. Vuelve a añadir su enlace.
       *[other] { $count } entregas guardadas están dañadas y no se incluyen. Vuelve a añadir sus enlaces.
    }
csv-separator = ;
class-export = Exportar CSV

class-paste = Pegar entregas
class-paste-accepts = Todos los enlaces que quieras, aunque vengan dentro de un correo o un chat
class-take = Añadir
class-open-files = Abrir archivos
class-drop = También puedes soltar aquí los archivos de las entregas.
class-scan = Escanear QR
class-too-much-text = Pega como máximo { $most } MiB de texto cada vez.
class-full = Una clase admite como máximo { $most } estudiantes. Elimina una entrega o crea otro paquete para otra clase.
class-received-one =
    { $fate ->
        [new] Llegó la entrega de { $name }.
        [update] Se actualizó la entrega de { $name }.
       *[known] Esa entrega de { $name }, o una posterior, ya está aquí.
    }
class-received = Entregas: { $new ->
        [one] { $new } nueva
       *[other] { $new } nuevas
    }, { $updated ->
        [one] { $updated } actualizada
       *[other] { $updated } actualizadas
    }, { $known ->
        [one] { $known } ya recibida
       *[other] { $known } ya recibidas
    }.
class-not-stored = { $count ->
        [one] No se guardó { $count } entrega: { $names }.
       *[other] No se guardaron { $count } entregas: { $names }.
    } { $full ->
        [yes] El almacenamiento de este navegador está lleno. Libera espacio en Ajustes y vuelve a intentarlo.
       *[no] Este navegador bloquea el almacenamiento. Permítelo o usa otro navegador.
    }
class-kept-both = { $name } entregó trabajos distintos desde dos navegadores, así que se guardan los dos.
class-file-fault = En «{ $file }»: { CLAUSE($cause) }.
class-pack-not-kept = El texto también contiene un paquete. { $cause }
class-other-packs = { $count ->
        [one] { $count } es de otro paquete y está en Todas las clases.
       *[other] { $count } son de otros paquetes y están en Todas las clases.
    }
camera = Lo que ve la cámara
camera-starting = Encendiendo la cámara…
camera-ready = Mantén el código QR de cada estudiante dentro del recuadro, grande y sin moverlo.
camera-refused =
    { $cause ->
        [insecure] Los navegadores solo permiten la cámara en direcciones que empiezan por https, y esta no lo hace. Pega los enlaces o abre los archivos.
        [missing] No se encontró ninguna cámara, o la está usando otra aplicación. Puedes pegar los enlaces.
        [offline] La primera vez, la cámara necesita conexión para descargar su lector de QR. Conéctate o pega los enlaces.
       *[denied] No se puede usar la cámara. Dale permiso en los ajustes del navegador o pega los enlaces.
    }

class-solved = Resueltos
class-when = Entregado
class-standing =
    { $standing ->
        [won] Resuelto
        [unfinished] Sin terminar
        [lost] Perdido
        [unverified] Las jugadas no cuadran
       *[unopened] Sin abrir
    }
class-key = El número de cada celda indica sus errores. Elige un nombre o una celda para ver la repetición.
class-key-several = #1 y #2 son trabajos distintos que una misma persona hizo en dos navegadores. Elimina el que no necesites.
class-key-unverified = «Las jugadas no cuadran» significa que rompen las reglas, o que la entrega dice que está resuelto, pero sus jugadas no resuelven el tablero.
class-board = Tablero { $number }, { $mode }
class-clue = Tablero { $number }: { $clue }
class-hard-boards = Tableros con más errores
class-hard-clues = Pistas con más errores
class-trouble = { $mistakes ->
        [one] { $mistakes } error
       *[other] { $mistakes } errores
    } de { $pupils ->
        [one] { $pupils } estudiante
       *[other] { $pupils } estudiantes
    }

class-account = { $standing } · { $time } · { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    } · { $hints ->
        [one] { $hints } ayuda
       *[other] { $hints } ayudas
    } · { $mistakes ->
        [one] { $mistakes } error
       *[other] { $mistakes } errores
    }
class-delete = Eliminar esta entrega
class-delete-question = ¿Eliminar de este dispositivo?
class-delete-detail = Con el enlace de cada estudiante se recupera su entrega.
replay-board = Ver la repetición del tablero { $number }
replay-play = Reproducir
replay-back = Jugada anterior
replay-forward = Jugada siguiente
replay-start = { $count ->
        [0] No se hizo ninguna jugada.
        [one] El tablero al empezar. Hay { $count } jugada.
       *[other] El tablero antes de sus { $count } jugadas.
    }
replay-move = Jugada { $at } de { $count }: { $told }
replay-illegal = La repetición se detiene tras la jugada { $at }, porque la siguiente rompe las reglas.
replay-misfit = Estas jugadas no son de este tablero, así que no hay nada que reproducir.
