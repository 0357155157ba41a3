settings = Ajustes
settings-description = Temas, sonido, apoyos para cada juego y cómo llevar tu progreso a otro navegador.
settings-look = Imagen y sonido
settings-comfort = Comodidad
setting-language = Idioma
language-automatic = Automático: { $name }
language-note = Salvo el inglés, todos están traducidos por un modelo de IA y pueden tener errores. Para corregir uno o añadir otro, sigue «docs/languages.md» en el código fuente de Gridproof.
language-not-loaded = No se pudo cargar ese idioma. Revisa tu conexión.
setting-theme = Tema
theme-automatic = Automático
theme-is-new = Nuevo
setting-sound = Sonido
setting-sound-detail = Tonos breves para jugadas, errores y victorias.
setting-particles = Partículas
setting-particles-detail = Las piezas de los juegos flotan a los lados de la página, donde hay espacio.
setting-reduce-motion = Reducir movimiento
setting-reduce-motion-detail = Nada se desliza, fluye ni flota. Sigue el ajuste de tu sistema hasta que elijas.
setting-colour-blind = Paleta para daltonismo
setting-colour-blind-detail = Colores que se distinguen con daltonismo al rojo, al verde y al azul.
setting-hide-timer = Ocultar el reloj
setting-hide-timer-detail = Tu tiempo sigue contando y se muestra al final.
setting-keep-awake = Mantener la pantalla encendida
setting-keep-awake-detail = Mientras haya una partida en curso y sin pausar.
setting-vibration = Vibración
setting-vibration-detail = Una vibración suave para jugadas, errores y victorias, si el dispositivo lo permite.
setting-digit-first = Primero el dígito
setting-digit-first-detail = Elige un dígito en el teclado y toca cada casilla donde va. Mantén pulsada una casilla para ponerlo como nota.
setting-fill-by-cages = «Anotar» respeta las jaulas
setting-fill-by-cages-detail = Omite los dígitos que no están en ninguna combinación de la jaula.
setting-shortcuts = Atajos de una tecla
setting-shortcuts-detail = Letras como H para pedir ayuda. Si se desactiva, las letras no hacen nada, y los dígitos y signos solo funcionan cuando el tablero tiene el foco.
setting-show-errors = Mostrar errores
setting-show-errors-detail = Marca un dígito incorrecto en cuanto lo pones. Si se desactiva, el número de errores queda oculto hasta el final.
setting-show-repeats = Marcar repetidos
setting-show-repeats-detail = Rodea un dígito que se repite en su fila o columna y raya una jaula llena que no cumple su pista.
setting-same-numbers = Resaltar números iguales
setting-same-numbers-detail = Destaca cada dígito y nota que coincide con la casilla elegida.
setting-division-sign = Signo de división
setting-practice = Práctica
setting-practice-detail = { $on ->
        [yes] Práctica: sin reloj y sin registro. El tablero solo avanza cuando trazas o esperas.
       *[no] Desactivada: los intentos se cronometran y se registran.
    }
setting-practice-restarts = { $detail } Al cambiar, el intento se reinicia.
setting-plan-ahead = Planear antes
setting-plan-ahead-detail = El tablero queda congelado mientras trazas, hasta que pulses Iniciar. Estos intentos cuentan.
setting-skin = Aspecto
skin-to-earn = { $skin } se desbloquea con { $medal ->
        [gold] oro
        [silver] plata
       *[bronze] bronce
    } o mejor en { $levels ->
        [one] { $levels } nivel
       *[other] { $levels } niveles
    }.
setting-name = Nombre de jugador, visible en los desafíos que compartas

transfer-note = El progreso solo se guarda en este navegador. Al importar un archivo, se añade a lo que hay aquí. Si dos partidas o borradores son distintos, se conservan los dos.
export-progress = Exportar progreso
import-progress = Importar progreso
import-done = Importación lista: { $results ->
        [one] { $results } resultado nuevo
       *[other] { $results } resultados nuevos
    } y { $games ->
        [one] { $games } partida sin terminar
       *[other] { $games } partidas sin terminar
    }.
import-no-room = No queda espacio en el almacenamiento de este navegador, así que no se { $count ->
        [one] guardó { $count } elemento
       *[other] guardaron { $count } elementos
    }. Sí hubo espacio para { $results ->
        [one] { $results } resultado nuevo
       *[other] { $results } resultados nuevos
    } y { $games ->
        [one] { $games } partida sin terminar
       *[other] { $games } partidas sin terminar
    }. Conserva el archivo y vuelve a importarlo cuando haya espacio.
import-games-kept = { $count ->
        [one] { $count } partida está más avanzada aquí y se conservó.
       *[other] { $count } partidas están más avanzadas aquí y se conservaron.
    }
import-games-doubled = { $count ->
        [one] { $count } partida siguió otro camino en el archivo. Se conservan las dos: mira «Partidas sin terminar» en el inicio.
       *[other] { $count } partidas siguieron otro camino en el archivo. Se conservan las dos de cada una: mira «Partidas sin terminar» en el inicio.
    }
import-games-ended = { $count ->
        [one] { $count } partida que estaba pendiente aquí se terminó en el otro navegador.
       *[other] { $count } partidas que estaban pendientes aquí se terminaron en el otro navegador.
    }
import-pack-items = { $count ->
        [one] Se incorporó { $count } paquete, partida de paquete o entrega.
       *[other] Se incorporaron { $count } elementos entre paquetes, partidas de paquetes y entregas.
    }
import-drafts = { $count ->
        [one] Se añadió { $count } borrador.
       *[other] Se añadieron { $count } borradores.
    }
import-settings = { $count ->
        [one] Se añadió { $count } ajuste.
       *[other] Se añadieron { $count } ajustes.
    }
import-settings-kept = { $count ->
        [one] { $count } ajuste es distinto en el archivo y se dejó como está aquí.
       *[other] { $count } ajustes son distintos en el archivo y se dejaron como están aquí.
    }
import-use-settings = Usar los ajustes del archivo
import-settings-used = Ahora se usan los ajustes del archivo.
import-refused = { $cause } No se cambió nada.
import-unreadable = No se puede leer el archivo.

room = Almacenamiento
room-share = { $percent ->
        [0] <1 %
       *[other] { $percent } %
    }
room-used = La mayoría de los navegadores guardan unos 5 millones de caracteres por sitio. En uso: { $used }.
room-kind = { $kind ->
        [games] Partidas
        [results] Resultados
        [drafts] Borradores
        [packs] Paquetes
        [hand-ins] Entregas
       *[other] Otros
    }
room-classes = Para liberar espacio, exporta una clase antigua y vacíala.
room-class-size = { $count ->
        [one] { $count } entrega
       *[other] { $count } entregas
    } · { $share }
room-class-unknown = Un paquete que no está en este dispositivo
room-class-clear = Exportar o vaciar: { $name }
room-clear-detail = Al vaciar se borran de este navegador las entregas de esta clase. Expórtalas antes: al importar ese archivo, vuelven.
room-export = Exportar la clase
room-clear = Vaciar la clase
one-file = Jugar sin conexión
one-file-note = Toda la aplicación en un archivo, para abrirlo con doble clic, enviarlo por correo o llevarlo en una memoria USB. No incluye tu progreso.
one-file-download = Descargar { -app }
one-file-missing = No se pudo obtener el archivo. Comprueba tu conexión y vuelve a intentarlo.
