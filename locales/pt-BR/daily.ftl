quick-set = Rodada rápida
full-set = Rodada grande
day-number = nº { $number }
set-name = { $quick ->
        [yes] Rodada rápida { $number }
       *[no] Rodada grande { $number }
    }
quick-set-today = Rodada rápida de hoje
quick-set-of = Rodada rápida de { $day }
quick-set-detail = Um tabuleiro pequeno de cada jogo, em cerca de dez minutos.
quick-set-play = Jogar a rodada rápida
full-set-detail = Tabuleiros grandes, para jogar por mais tempo.
daily-card = { $quick ->
        [yes] Desafio rápido de { $mode }
       *[no] Desafio diário de { $mode }
    }{ $state ->
        [done] , concluído
        [lost] , perdido
       *[open] {""}
    }
daily-result = Resolvido em { $time }{ $unhinted ->
        [yes] , sem dicas
       *[no] {""}
    }{ $faultless ->
        [yes] , sem erros
       *[no] {""}
    }
day-next = { $today ->
        [yes] Ir para hoje: { $mode }
       *[no] Próximo: { $mode }
    }
day-total = { $set } em { $time }
day-tomorrow = Novos tabuleiros em { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    }.

streak-none = Vença e inicie uma sequência
streak-days = { $streak ->
        [0] { $streak } dias seguidos
        [one] Sequência: { $streak } dia
       *[other] { $streak } dias seguidos
    }
streak-weeks = { $weeks ->
        [one] Uma semana inteira!
       *[other] { $weeks } semanas inteiras!
    }
weekday-letter = { $day ->
        [1] S
        [2] T
        [3] Q
        [4] Q
        [5] S
        [6] S
       *[7] D
    }

day-share = Enviar seu dia
day-share-text = Enviar como texto
day-share-picture = Enviar como imagem
day-copied = Seu dia foi copiado
day-key = Resolvido · Sem dicas · Sem erros
share-quick = { -app } · { $set } · { $mode }: { $result }
embed-quick = HTML para o desafio rápido de { $mode } de cada dia

daily-stats = Seus desafios diários
daily-stats-longest = Maior sequência
daily-stats-days = Dias concluídos
daily-stats-set = Rodada
daily-stats-all = Todos os jogos juntos
daily-stats-empty = Seus tempos vão aparecer aqui quando você concluir uma rodada.
daily-stats-verdict = { $percent ->
        [0] Nesta semana você está no seu ritmo normal.
       *[other] { $faster ->
            [yes] Nesta semana você levou { $percent }% menos tempo que o normal.
           *[no] Nesta semana você levou { $percent }% mais tempo que o normal.
        }
    }
daily-stats-weekdays = Por dia da semana
daily-stats-usual = Normal
daily-stats-method = “Normal” é o seu tempo do meio para esse dia da semana, { $weeks ->
        [one] na semana anterior
       *[other] nas { $weeks } semanas anteriores
    }.
daily-stats-weeks = Suas últimas semanas
daily-stats-week = { $ago ->
        [0] Esta sem.
        [one] Sem. passada
       *[other] Há { $ago } sem.
    }
daily-stats-beaten = { $time }, mais rápido que o normal
daily-stats-key = Um tempo com moldura foi mais rápido que o normal.
