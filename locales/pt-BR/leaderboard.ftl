leaderboard = Ranking
leaderboard-description = Suas melhores vitórias em cada jogo e a evolução dos seus tempos.
leaderboard-empty = O ranking ainda está vazio. Uma vitória entra nele se foi sem dicas, fora dos desafios diários e dos tabuleiros personalizados e, exceto em Circuito, na primeira tentativa.
leaderboard-tables = Dificuldade e tamanho
leaderboard-table = { $tier } { $size }
leaderboard-table-hidden = { $name } · { cages-hide-operators }
leaderboard-table-crossnumber = { $name } · Números cruzados
leaderboard-clear = Limpar o ranking
leaderboard-clear-question = Limpar o ranking?
leaderboard-clear-detail = As posições de todos os modos serão apagadas. Você mantém XP, conquistas, estatísticas e recordes dos níveis.
leaderboard-clear-verb = Limpar

column-place = Lugar
column-date = Data
column-board = Tabuleiro
column-shorts = Curtos
column-take-backs = Recuos
column-unused-taps = Toques de sobra
endless = Sem fim

statistics = Estatísticas
figure-won = Vitórias
figure-win-rate = % de vitórias
figure-flawless = Perfeitas
chart-comparison = { $today ->
        [yes] Seu tempo de hoje, { $time },
       *[no] Seu último tempo, { $time },
    } no { $table } supera { $beaten } de { $earlier ->
        [0] { $earlier } vitórias anteriores
        [one] { $earlier } vitória anterior
       *[other] { $earlier } vitórias anteriores
    }.
chart-weeks = Seu tempo mediano, semana a semana
chart-this-week = Esta semana
chart-trend = { $table }: { $weeks }.
chart-week = { $time } na semana de { $day }
