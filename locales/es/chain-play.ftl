chain-short-title = Cadena
chain-tagline = Suelta granos y guía los estallidos hasta formar un patrón
chain-tier-easy = 3 o 4 toques, con un estallido
chain-tier-medium = 5 o 6 toques; un estallido provoca otro
chain-tier-hard = De 7 a 9 toques, y cadenas más largas
chain-tier-expert = Cadenas largas; la mayoría de las casillas que parecen mal no necesitan toques
chain-award-clean = sin retrocesos { $xp }
chain-award-fast = ruta más corta a tiempo { $xp }

chain-rule-picture = Se toca una casilla llena del borde. Se vacía, sus tres vecinas ganan un grano cada una y un grano cae fuera del tablero.
chain-rule-tap = Cada toque añade un grano. El número de una casilla cuenta sus granos. Caben hasta { $full }, y entonces un aro rodea su bola.
chain-rule-burst = Con { $grains } estalla: va un grano a cada lado, y puede hacer estallar también la casilla a la que llega. Los granos que caen fuera del tablero se pierden.
chain-rule-target = Deja el tablero igual que el dibujo de la meta. Si una casilla es distinta, muestra su meta en la esquina:
chain-rule-budget = Tienes { $taps ->
        [one] { $taps } toque
       *[other] { $taps } toques
    } más de los que necesita la ruta más corta. El orden de los toques no importa. Cada toque que te sobre al final vale un punto.
chain-rule-take-backs = Puedes retroceder { $taps ->
        [one] { $taps } toque
       *[other] { $taps } toques
    }. Si no puedes llegar a la meta ni siquiera retrocediendo, la ronda termina.
chain-rule-keys = <kbd>Flechas</kbd> mover · <kbd>Enter</kbd> o <kbd>Espacio</kbd> tocar · <kbd>Esc</kbd> retroceder · <kbd>H</kbd> ayuda, o con <kbd>Mayús</kbd> hacer la jugada · <kbd>D</kbd> leer las casillas que difieren de la meta

chain-mark-short = de menos
chain-mark-matched = coincide
chain-mark-over = de más

chain-cell = { $place }: { $grains ->
        [one] { $grains } grano
       *[other] { $grains } granos
    }, meta { $target }, { $mark }{ $full ->
        [yes] . Con uno más, estalla
       *[no] {""}
    }
chain-cell-on-route = { $cell }. Toque { $taps } de la ruta

chain-target = Meta
chain-figure-taps-left = Toques restantes
chain-figure-take-backs-left = Retrocesos
chain-take-back-one = Retroceder
chain-take-back-several = Retroceder { $taps }
chain-give-up = Rendirse

chain-standing = { $matched ->
        [one] Coincide { $matched }
       *[other] Coinciden { $matched }
    } de { $cells } casillas, y te { $taps ->
        [one] queda { $taps } toque
       *[other] quedan { $taps } toques
    }.
chain-tapped = { $bursts ->
        [0] { $standing }
        [one] { $bursts } estallido. { $standing }
       *[other] { $bursts } estallidos. { $standing }
    }
chain-taken-back = Retroceso hecho; te { $left ->
        [one] queda { $left } retroceso
       *[other] quedan { $left } retrocesos
    }. { $standing }
chain-no-take-backs-left = No quedan retrocesos.
chain-nothing-to-take-back = No hay ningún toque que deshacer.
chain-rescue = No quedan toques. Retrocede { $taps ->
        [one] { $taps } toque
       *[other] { $taps } toques
    } para salvar la ronda, o ríndete.

chain-read-cell = En la { $place } hay { $grains }{ $mark ->
        [matched] , coincide
       *[other] , meta { $target }
    }.
chain-read-no-change = Todas las casillas quedan como estaban.
chain-read-many-changes = { $count ->
        [one] Cambió { $count } casilla.
       *[other] Cambiaron { $count } casillas.
    } D lee las que difieren de la meta.
chain-read-differences = { $count ->
        [one] Difiere { $count } casilla.
       *[other] Difieren { $count } casillas.
    } { $cells }

chain-figure-score = Puntos
chain-figure-taps = Toques
chain-figure-shortest = Mínimo
chain-share-solved = resuelto con { $taps ->
        [one] { $taps } toque
       *[other] { $taps } toques
    } de sobra
chain-out-of-taps = Sin toques
chain-out-of-reach = Fuera de alcance
chain-shortest-route = Desde el inicio, la ruta más corta es de { $taps ->
        [one] { $taps } toque
       *[other] { $taps } toques
    }.
chain-route-shown = Los números muestran una de las rutas más cortas desde el inicio. Sirve cualquier orden.
