play = Jogar
play-description = Um quebra-cabeça de lógica comprovado antes de chegar a você.
play-title = { $name }, { $origin } { $size }
no-game = Nenhuma partida em andamento.

figure-time = Tempo
figure-moves = Jogadas
figure-mistakes = Erros
figure-hints = Dicas
time-left = Restam
time-limit = Contra o relógio: você tem { $time } para terminar cada quebra-cabeça.
time-left-now = Contra o relógio: restam { $time }.

menu = Menu
pause = Pausar
paused = Em pausa
paused-detail = { $saved ->
        [yes] O relógio parou, e sua partida está salva.
       *[no] O relógio parou. Este navegador não conseguiu salvar seu trabalho mais recente, então deixe esta aba aberta.
    }
resume = Continuar
quit = Sair
new = Nova
new-game = Nova partida
new-game-question = Começar uma nova partida?
new-game-detail = Você vai voltar à tela inicial. Esta partida pode ficar esperando lá, ou você pode desistir dela.
keep-for-later = Deixar para depois
give-it-up = Desistir
reset = Reiniciar
reset-question = Reiniciar este quebra-cabeça?
reset-detail = Suas jogadas serão apagadas, e o relógio será zerado. Um quebra-cabeça reiniciado não rende bônus nem lugar no ranking.
rules = Regras
rules-heading = Como jogar { $mode }
rules-done = Entendi

undone = Desfeito. { $place }
redone = Refeito. { $place }
went-back = Você voltou { $count ->
        [one] { $count } jogada
       *[other] { $count } jogadas
    }, até onde não havia erro.
check = Checar
check-clean = Nada errado até aqui.
keep-going = Errar um pouco faz parte. Continue!

hint = Dica
hint-limited = Dica ({ $left })
hint-working = Preparando uma dica…
hint-nothing-left = Não há mais nada para resolver.
hint-none-left = As dicas desta partida acabaram.
hint-step = Passo { $step } de { $steps }. { $reason }
hint-why = Por quê?
hint-next = Próximo
hint-previous = Passo anterior
hint-close = Fechar dica
hint-make-move = Fazer a jogada
hint-go-back = Voltar
hint-erase = Apagar

told-digit = { $digit } na { $place }
told-note = Nota { $digit } na { $place }
told-erase = Apagou na { $place }
told-fill = Preencheu as notas
told-notes = Nota { $digit } em { $count ->
        [one] { $count } casa
       *[other] { $count } casas
    }
told-wipe = Apagou as notas de { $count ->
        [one] { $count } casa
       *[other] { $count } casas
    }
told-strike = Uma combinação de { $clue }
told-checkpoint = Marco
told-entry = { $entry }, { $nth }º algarismo
told-swap = { CAPITAL($one) } ⇄ { $other }
told-tap = Tocou na { $place }
told-draw = Traçou { circuit-say-way }
told-pick = Escolheu o fio { $pair }
told-trim = Encurtou para { $steps ->
        [0] { $steps } passos
        [one] { $steps } passo
       *[other] { $steps } passos
    }
told-other-end = Foi para a outra ponta
told-delay = Ajustou o atraso para { $ticks }

pencil = Lápis
pencil-turned = { $on ->
        [yes] Lápis ativado: os algarismos viram notas.
       *[no] Lápis desativado.
    }
