chain-short-title = Reação
chain-tagline = Solte grãos e guie os estouros até formar o desenho
chain-tier-easy = 3 ou 4 toques, com um estouro
chain-tier-medium = 5 ou 6 toques; um estouro provoca outro
chain-tier-hard = De 7 a 9 toques, e cadeias mais longas
chain-tier-expert = Reações longas; a maioria das casas que parecem erradas não precisa de toque
chain-award-clean = sem recuos { $xp }
chain-award-fast = menor rota a tempo { $xp }

chain-rule-picture = Uma casa cheia na borda recebe um toque. Ela se esvazia, suas três vizinhas ganham um grão cada, e um grão cai para fora do tabuleiro.
chain-rule-tap = Cada toque acrescenta um grão. O número de uma casa conta seus grãos. Cabem até { $full }, e aí sua bola ganha um anel.
chain-rule-burst = Com { $grains }, ela estoura: vai um grão para cada lado, o que pode estourar essas casas também. Os grãos que caem para fora do tabuleiro se perdem.
chain-rule-target = Deixe o tabuleiro igual à figura do alvo. Uma casa diferente mostra seu alvo no canto:
chain-rule-budget = Você ganha { $taps ->
        [0] { $taps } toques
        [one] { $taps } toque
       *[other] { $taps } toques
    } a mais do que a menor rota precisa. A ordem dos toques não importa. Cada toque que sobrar no fim vale um ponto.
chain-rule-take-backs = Você pode recuar { $taps ->
        [0] { $taps } toques
        [one] { $taps } toque
       *[other] { $taps } toques
    }. Se não der para chegar ao alvo nem recuando, a rodada acaba.
chain-rule-keys = <kbd>Setas</kbd> movem · <kbd>Enter</kbd> ou <kbd>Espaço</kbd> toca · <kbd>Esc</kbd> recua · <kbd>H</kbd> dá uma dica ou, com <kbd>Shift</kbd>, faz a jogada · <kbd>D</kbd> lê as casas que diferem do alvo

chain-mark-short = a menos
chain-mark-matched = exato
chain-mark-over = a mais

chain-cell = { $place }: { $grains ->
        [0] { $grains } grãos
        [one] { $grains } grão
       *[other] { $grains } grãos
    }, alvo { $target }, { $mark }{ $full ->
        [yes] . Com mais um, estoura
       *[no] {""}
    }
chain-cell-on-route = { $cell }. Toque { $taps } da rota

chain-target = Alvo
chain-figure-taps-left = Toques restantes
chain-figure-take-backs-left = Recuos restantes
chain-take-back-one = Recuar
chain-take-back-several = Recuar { $taps }
chain-give-up = Desistir

chain-standing = Casas no alvo: { $matched } de { $cells }. { $taps ->
        [0] Restam { $taps } toques
        [one] Resta { $taps } toque
       *[other] Restam { $taps } toques
    }.
chain-tapped = { $bursts ->
        [0] { $standing }
        [one] { $bursts } estouro. { $standing }
       *[other] { $bursts } estouros. { $standing }
    }
chain-taken-back = Recuo feito; { $left ->
        [0] restam { $left } recuos
        [one] resta { $left } recuo
       *[other] restam { $left } recuos
    }. { $standing }
chain-no-take-backs-left = Os recuos acabaram.
chain-nothing-to-take-back = Não há toque para recuar.
chain-rescue = Os toques acabaram. Recue { $taps ->
        [one] { $taps } toque
       *[other] { $taps } toques
    } para salvar a rodada, ou desista.

chain-read-cell = A casa da { $place } tem { $grains }{ $mark ->
        [matched] , exato
       *[other] , alvo { $target }
    }.
chain-read-no-change = Todas as casas terminam como estavam.
chain-read-many-changes = { $count ->
        [one] { $count } casa mudou.
       *[other] { $count } casas mudaram.
    } A tecla D lê as que diferem do alvo.
chain-read-differences = { $count ->
        [0] { $count } casas diferem.
        [one] { $count } casa difere.
       *[other] { $count } casas diferem.
    } { $cells }

chain-figure-score = Pontos
chain-figure-taps = Toques
chain-figure-shortest = Mínimo
chain-share-solved = resolvido com { $taps ->
        [0] { $taps } toques
        [one] { $taps } toque
       *[other] { $taps } toques
    } de sobra
chain-out-of-taps = Sem toques
chain-out-of-reach = Fora de alcance
chain-shortest-route = Desde o início, a menor rota leva { $taps ->
        [one] { $taps } toque
       *[other] { $taps } toques
    }.
chain-route-shown = Os números mostram uma das rotas mais curtas desde o início. Qualquer ordem serve.
