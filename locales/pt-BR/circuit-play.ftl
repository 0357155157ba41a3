circuit-short-title = Circuito
circuit-tagline = Ligue cada par, entre faíscas e portões, contra o relógio
circuit-tier-easy = Um desvio curto, e um ou dois perigos para passar na hora certa
circuit-tier-medium = Fios que precisam abrir espaço, e esperas mais longas
circuit-tier-hard = Desvios longos, e perigos que decidem a ordem
circuit-tier-expert = Desvios bem longos, como nos níveis avançados
circuit-award-clean = sem curtos { $xp }
circuit-award-fast = ouro { $xp }
circuit-ticks = { $ticks ->
        [0] { $ticks } pulsos
        [one] { $ticks } pulso
       *[other] { $ticks } pulsos
    }

circuit-goal = Ligue cada terminal ao seu gêmeo.
circuit-pace = { $pace ->
       *[trial] O relógio dispara na sua primeira casa.
        [plan-ahead] O relógio espera você apertar Iniciar.
        [practice] Treino: sem relógio e sem registro.
    }
circuit-keys = <kbd>Setas</kbd> ou <kbd>WASD</kbd> traçam · <kbd>Backspace</kbd> apaga · <kbd>Tab</kbd> escolhe um fio · <kbd>X</kbd> troca a ponta de saída · <kbd>+</kbd> e <kbd>−</kbd> ajustam o atraso · <kbd>E</kbd> explora · <kbd>1</kbd>–<kbd>4</kbd> leem os pares, as faíscas, os portões e os componentes, e <kbd>I</kbd>, os perigos agora · <kbd>R</kbd> reinicia · <kbd>P</kbd> pausa · <kbd>Esc</kbd> vai aos botões{ $pace ->
       *[trial] {""}
        [plan-ahead] {" "}· <kbd>[</kbd> e <kbd>]</kbd> percorrem os pulsos · <kbd>Enter</kbd> dispara o relógio
        [practice] {" "}· <kbd>Espaço</kbd> ou <kbd>.</kbd> espera um pulso · <kbd>[</kbd> e <kbd>]</kbd> percorrem os pulsos · <kbd>H</kbd> dá uma dica
    }
circuit-how-picture = Um par de terminais está ligado por um fio. Entre outro par há uma faísca em sua trilha e um portão.
circuit-how-plans = { circuit-goal } Arraste a partir de qualquer ponta para planejar o fio. Os fios nunca se cruzam nem atravessam componentes.
circuit-how-current = A corrente segue seu plano, uma casa por pulso, a { $rate ->
        [one] { $rate } pulso
       *[other] { $rate } pulsos
    } por segundo. Passar para outro fio leva um pulso. { circuit-pace }
circuit-how-hazards = A <b>faísca</b> percorre sua trilha, uma casa por pulso. O <b>portão</b> liga e desliga, e seu número conta quanto falta para a próxima mudança. Seu anel mostra os próximos pulsos no sentido dos ponteiros do relógio: traço grosso quer dizer ligado.
circuit-how-shorts = Se uma faísca, ou um portão ligado, tocar a parte acesa de um fio não terminado, o fio entra em <b>curto</b>. Você precisa traçá-lo de novo, e o tempo aumenta em { $cost }. Um fio completo fica <b>fixado</b> e não entra mais em curto.
circuit-how-delays = O <b>atraso</b> segura a corrente no terminal pelo número de pulsos indicado. Toque no terminal, ajuste o atraso e depois trace.
circuit-how-medals = A <b>meta</b> é o tempo que você tenta fazer, e sempre dá para conseguir. Alcance a meta para ganhar ouro. Com até { $silver }% a mais de tempo você ganha prata, e com até { $bronze }% a mais, bronze.

circuit-figure-ticks = Pulsos
circuit-figure-par = Meta
circuit-delay = Atraso { $delay }
circuit-arrival = em { circuit-ticks }
circuit-shorter-delay = Menos atraso
circuit-longer-delay = Mais atraso
circuit-wait = Esperar
circuit-watch-par = Ver meta
circuit-restart = Reiniciar
circuit-plan-ahead = Trace primeiro, depois inicie o relógio.
circuit-edit-copy = Editar cópia

circuit-greeting = { $lesson } { circuit-pace }
circuit-pace-kept = { circuit-pace } Reinicie para usar o novo ajuste.
circuit-started = O relógio está correndo.
circuit-exploring = Explorando, com o relógio parado. As setas movem, e a tecla E volta ao fio.
circuit-explored = De volta ao fio.
circuit-draw-first = Trace um fio primeiro.
circuit-watching = Vendo a meta: { circuit-ticks }. Seus fios ficam guardados.
circuit-shorted = O fio { $pair } entrou em curto na { $place }: +{ $cost }. Trace-o de novo.
circuit-locked = { $left ->
        [0] Todos os pares estão ligados.
        [one] Fio { $pair } fixado. Falta { $left } par.
       *[other] Fio { $pair } fixado. Faltam { $left } pares.
    }

circuit-hint-looking = Procurando um caminho…
circuit-hint-lay = Traçar
circuit-hint-next-wire = Próximo fio
circuit-hint-no-way = Nenhum caminho seguro foi encontrado a partir daqui.
circuit-hint-stuck = { $why } Você pode retirar o último fio.
circuit-hint-take-back = Retirar
circuit-hint-taken-back = O fio { $pair } foi retirado.

circuit-challenger = Quem desafiou você
circuit-challenge = { $name } terminou em { COMMA($seconds) }{"\u00A0"}s
circuit-challenge-refused = O desafio foi recusado: { CLAUSE($cause) }.
circuit-own-best = Seu recorde é { COMMA($seconds) }{"\u00A0"}s
circuit-race = Contra o fantasma
circuit-race-won = { $name } levou { $gap } a mais. Você venceu!
circuit-race-tied = { $name } levou o mesmo tempo: empate.
circuit-race-lost = { $name } levou { $gap } a menos.
circuit-race-same-moves = Este link tem as mesmas jogadas da sua corrida. Se veio de outra pessoa, deu empate.

circuit-complete = Circuito completo
circuit-figure-best = Recorde
circuit-figure-new-best = Novo recorde
circuit-unrecorded = O treino não fica registrado.
circuit-under-par = { circuit-ticks } abaixo da meta, deixando um fio pela metade enquanto passava outro{ $shorts ->
        [0] {""}
        [one] , com { $shorts } curto
       *[other] , com { $shorts } curtos
    }.
circuit-on-par = Exatamente na meta{ $shorts ->
        [0] {""}
        [one] , com { $shorts } curto
       *[other] , com { $shorts } curtos
    }.
circuit-over-par = { circuit-ticks } acima da meta{ $shorts ->
        [0] {""}
        [one] , com { $shorts } curto
       *[other] , com { $shorts } curtos
    }.
circuit-next = Próximo
circuit-share-result = { $medal ->
        [gold] ouro em { $time }
        [silver] prata em { $time }
        [bronze] bronze em { $time }
       *[none] concluído em { $time }
    }
circuit-share-board-only = Só o tabuleiro é compartilhado: { CLAUSE($cause) }.

circuit-board = Tabuleiro de Circuito
circuit-description = { circuit-goal } { circuit-pace } { $board } As setas traçam, Tab escolhe um fio, e a tecla E explora. As teclas de 1 a 4 listam os pares, as faíscas, os portões e os componentes. Esc vai aos botões, onde o Menu tem as regras e as outras teclas.
circuit-say-summary = { $size } { $pairs ->
        [0] { $pairs } pares
        [one] { $pairs } par
       *[other] { $pairs } pares
    }, { $sparks ->
        [0] { $sparks } faíscas
        [one] { $sparks } faísca
       *[other] { $sparks } faíscas
    }, { $gates ->
        [0] { $gates } portões
        [one] { $gates } portão
       *[other] { $gates } portões
    } e { $components ->
        [0] { $components } componentes
        [one] { $components } componente
       *[other] { $components } componentes
    }.
circuit-say-no-pairs = Não há pares.
circuit-say-no-sparks = Não há faíscas.
circuit-say-no-gates = Não há portões.
circuit-say-no-components = Não há componentes.
circuit-say-size = { $cols ->
        [one] { $cols } coluna
       *[other] { $cols } colunas
    } e { $rows ->
        [one] { $rows } linha
       *[other] { $rows } linhas
    }.
circuit-say-pair = O par { $pair } vai da { $from } até a { $to }.
circuit-say-components = Casas bloqueadas por componentes: { $places }.
circuit-say-places = { $places }; { $place }
circuit-say-spark = Uma faísca patrulha da { $patrol }; ela está na { $place }, indo { $way }.
circuit-say-patrol = { $patrol } até a { $place }
circuit-say-gate = Um portão na { $place } fica ligado por { $on } de cada { $period ->
        [one] { $period } pulso
       *[other] { $period } pulsos
    }; ele { $firing ->
        [yes] desliga
       *[no] liga
    } em { circuit-ticks }.
circuit-say-tick = Pulso { $tick }.
circuit-say-head = { $pair }, { $place }{ $delay ->
        [0] {""}
       *[other] , atraso { $delay }
    }{ $arrival ->
        [0] {""}
        [one] , chegada em { $arrival } pulso
       *[other] , chegada em { $arrival } pulsos
    }.
circuit-say-joined = Par ligado.
circuit-say-open = Livre: { $ways }.
circuit-say-shut = Nenhuma direção livre.
circuit-say-way = { $way ->
        [up] para cima
        [right] para a direita
        [down] para baixo
       *[left] para a esquerda
    }
circuit-say-twin = O gêmeo está na { $place }.
circuit-say-cell = { $place }. { $contents }
circuit-say-terminal = Terminal { $pair }.
circuit-say-wire = { $state ->
        [locked] O fio { $pair } está fixado aqui.
        [live] O fio { $pair } está energizado aqui.
       *[planned] O fio { $pair } está planejado aqui.
    }
circuit-say-component = Componente.
circuit-say-empty = Vazia.

circuit-timeline = Linha do tempo
circuit-earlier = Um pulso antes
circuit-later = Um pulso depois
circuit-timeline-tick = Pulso { $tick }
circuit-forecast-short = O fio { $pair } entrou em curto na { $place }.
circuit-forecast-locked = O fio { $pair } foi fixado.
circuit-forecast-live = O fio { $pair } chegou à { $place }.
