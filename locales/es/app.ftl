-app = Gridproof
app-name = { -app }
app-tagline = Cinco juegos de lógica. Cada tablero se verifica antes de llegar a ti.
app-tagline-some = Cada tablero se verifica antes de llegar a ti.
page-title = { $name } · { -app }

cancel = Cancelar
close = Cerrar
delete = Eliminar
difficulty = Dificultad
dismiss = Cerrar
download = Descargar
erase = Borrar
game = Juego
go-to-lobby = Ir al inicio
how-to-play = Reglas
loading = Cargando
lobby = Inicio
print = Imprimir
redo = Rehacer
retry = Reintentar
share = Compartir
size = Tamaño
start = Iniciar
undo = Deshacer
percent = { $percent } %
time-in-seconds = { COMMA($seconds) } s
time-on-clock = { $time }

grid-label = { $mode }, { $cols } por { $rows }
grid-gap = Sin casilla

origin-custom = Propio
origin-level = Nivel { $number }
origin-daily = Reto del { $day }

dealing = Creando y verificando un tablero…
proving = Verificando el tablero…
cancelled = Cancelado.
open-board = Abrir un tablero
paste-board = Pegar un tablero
paste-accepts = Un enlace, código o paquete de { -app }, un ID de juego de Keen, una cuadrícula de dígitos resuelta, una cuadrícula de Numberlink o un JSON de tablero
paste-open = Abrir
paste-file = Elegir un archivo

share-copied = Enlace copiado
share-code-copied = Código copiado
share-by-hand = Este navegador no da acceso al portapapeles, así que copia el enlace desde aquí

release-ready = { $saved ->
        [yes] Hay una nueva versión de { -app }. Tus partidas se conservarán.
       *[no] Hay una nueva versión de { -app }. Tu trabajo más reciente no está guardado, así que expórtalo antes en Ajustes.
    }
release-take = Actualizar
chunk-missing = No se pudo cargar una parte de { -app }. Revisa tu conexión.
storage-blocked = Este navegador bloquea el almacenamiento. Puedes jugar, pero no quedará nada guardado cuando cierres o recargues esta página.
storage-full = El almacenamiento de este navegador está lleno, así que tu trabajo más reciente no se está guardando. Puedes seguir, y liberar espacio en Ajustes.
not-kept-full = El almacenamiento de este navegador está lleno, así que no se ha guardado. Puedes liberar espacio en Ajustes.
not-kept-blocked = Este navegador bloquea el almacenamiento, así que no se ha guardado.
config-problems = Hay que corregir el config.json de este sitio. { $problems }
save-of-board-unreadable = No se puede leer tu partida guardada de este tablero, porque { CLAUSE($cause) }. Se conserva aparte, en la pantalla de inicio.

not-found = Página no encontrada
not-found-detail = No hay ninguna pantalla en esta dirección.

sponsor = Patrocinador
sponsor-heading = De nuestro patrocinador
sponsor-skip = Omitir
sponsor-wait = Omitir en { $seconds }
