mute = Sem som
more = Mais
continue = Continuar
continue-more = Mais { $mode }
choose-game = Escolha um jogo
for-makers = Para quem ensina e quem cria
mode-difficulty = Dificuldade de { $mode }
levels = Níveis
worksheets = Atividades
endless-boards = Tabuleiros sem fim

unfinished-games = Partidas em andamento
saved-game = { $mode } · { $origin } · { $size }{ $timed ->
        [yes] {" "}· { $time }
       *[no] {""}
    }
saved-game-of-several = { $game } · { $moves ->
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }
give-up-game = Desistir de { $game }
give-up-question = Desistir desta partida?
gone-for-good = Não será possível recuperar depois.
other-game-of-board = Você tem outra partida deste tabuleiro. Ela está na tela inicial.
save-unreadable = Não é possível ler um jogo salvo, porque { CLAUSE($cause) }. Ele fica guardado à parte, sem alterações.
save-delete = Excluir jogo salvo
save-delete-question = Excluir este jogo salvo?

eviction-warning = Este navegador pode apagar seu progresso, rascunhos, pacotes e turmas, como o Safari faz após sete dias sem uso. Instale o { -app } para mantê-los, ou exporte uma cópia.
eviction-warning-file = Seu progresso, rascunhos, pacotes e turmas ficam neste navegador, que pode apagá-los. Eles não ficam no arquivo. Exporte uma cópia para mantê-los.
install = Instalar
install-how = Abra o menu do navegador, ou o botão Compartilhar no iPhone ou iPad, e escolha Instalar ou Adicionar à Tela de Início.
install-then = No iPhone ou iPad, o app instalado começa vazio. Exporte seu progresso aqui primeiro e importe-o nos Ajustes do app.

your-progress = Seu progresso
figure-played = Partidas
figure-best-time = Recorde
figure-streak = Sequência
progress-note = A sequência conta as vitórias seguidas.
progress-note-with-best = O recorde de tempo é de { $mode }, { $table }. A sequência conta as vitórias seguidas.
xp = { $xp } XP
xp-to-next-rank = { $xp } XP · mais { $left } para { $rank }
rank-progress = Progresso até a próxima patente
badges-to-earn = Conquistas a obter ({ $count })
badge-state = { $earned ->
        [yes] Obtida
       *[no] Ainda não obtida
    }

dailies = Desafios diários
dailies-description = Um tabuleiro novo de cada jogo por dia, e os de todos os dias anteriores.
dailies-today = Desafios de hoje
dailies-archive = Arquivo
dailies-worth = { $today ->
        [yes] Os tabuleiros de hoje aumentam sua sequência diária.
       *[no] Os tabuleiros de dias anteriores rendem XP, mas não contam para nenhuma sequência.
    }
month-previous = Mês anterior
month-next = Próximo mês
calendar-day = { $day }, { $done } de { $all } concluídos{ $result ->
        [won] , dia com vitória
        [played] , dia jogado
       *[none] {""}
    }
calendar-played = Jogou
calendar-won = Venceu
calendar-dots = As bolinhas são os desafios diários concluídos.
weekday = { $day ->
        [1] Seg
        [2] Ter
        [3] Qua
        [4] Qui
        [5] Sex
        [6] Sáb
       *[7] Dom
    }
