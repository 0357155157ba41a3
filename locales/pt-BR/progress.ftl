rank-name = { $rank ->
   *[apprentice] Aprendiz
    [solver] Detetive
    [thinker] Estrategista
    [expert] Especialista
    [master] Mestre
    [sage] Guru
    [grand-master] Grão-Mestre
}
skin-name = { $skin ->
   *[classic] Clássico
    [blueprint] Planta Baixa
    [copper] Cobre
    [phosphor] Fósforo
}

badge-first-win = Primeira Vitória
badge-first-win-how = Vença qualquer partida.
badge-perfect-solve = Solução Perfeita
badge-perfect-solve-how = Vença na primeira tentativa, sem erros e sem dicas.
badge-speed-demon = Relâmpago
badge-speed-demon-how = Vença um jogo de matemática sem dicas em menos de 3 minutos. Em Gaiolas Numéricas, vale a partir de 6×6. Tabuleiros personalizados não contam.
badge-three-days = 3 Dias Seguidos
badge-three-days-how = Jogue por três dias seguidos.
badge-seven-days = 7 Dias Seguidos
badge-seven-days-how = Jogue por sete dias seguidos.
badge-hard-mode = Modo Difícil
badge-hard-mode-how = Vença um tabuleiro no Difícil. Em Gaiolas Numéricas, vale a partir de 6×6.
badge-ten-puzzles = 10 Tabuleiros
badge-ten-puzzles-how = Vença dez tabuleiros diferentes.
badge-daily-champ = Craque do Dia
badge-daily-champ-how = Vença um desafio diário no próprio dia.
badge-gold-contact = Contato de Ouro
badge-gold-contact-how = Ganhe uma medalha de ouro em Circuito, em um tabuleiro que não seja personalizado.
badge-live-wire = Alta Tensão
badge-live-wire-how = Conclua dez níveis da campanha de Circuito.
badge-full-circuit = Circuito Completo
badge-full-circuit-how = Conclua todos os níveis da primeira campanha de Circuito.
badge-not-a-grain-more = Nem um Grão a Mais
badge-not-a-grain-more-how = Vença Reação em Cadeia por uma rota mínima na primeira tentativa, em um tabuleiro que não seja personalizado.
badge-avalanche = Avalanche
badge-avalanche-how = Vença Reação em Cadeia no Difícil ou no Perito, na primeira tentativa e sem recuos.
badge-deep-end = Águas Profundas
badge-deep-end-how = Vença um tabuleiro no Perito sem dicas.
badge-all-rounder = Polivalente
badge-all-rounder-how = Vença um tabuleiro no Perito em cada um dos cinco jogos.
badge-overclocked = Turbinado
badge-overclocked-how = Conclua todos os níveis da segunda campanha de Circuito.

badge-count = { $done } de { $goal }
badge-untried = Nenhuma vitória assim ainda
badge-near-mistakes = Melhor tentativa: { $mistakes ->
        [0] { $mistakes } erros
        [one] { $mistakes } erro
       *[other] { $mistakes } erros
    }
badge-near-seconds = Melhor tentativa: { $seconds ->
        [0] { $seconds } segundos
        [one] { $seconds } segundo
       *[other] { $seconds } segundos
    } a mais
badge-near-ticks = Melhor tentativa: { $ticks ->
        [0] { $ticks } pulsos
        [one] { $ticks } pulso
       *[other] { $ticks } pulsos
    } acima da meta
badge-near-taps = Melhor tentativa: { $taps ->
        [0] { $taps } toques
        [one] { $taps } toque
       *[other] { $taps } toques
    } a mais
badge-near-take-backs = Melhor tentativa: { $count ->
        [0] { $count } recuos
        [one] { $count } recuo
       *[other] { $count } recuos
    }
badge-near-tiers = { $tiers ->
        [one] Falta { $tiers } grau
       *[other] Faltam { $tiers } graus
    } de dificuldade

save-too-large = É maior do que um navegador consegue guardar.
save-unknown-format = Ele tem um formato desconhecido.
save-newer = Ele veio de um { -app } mais novo.
save-truncated = Falta o final dele.
save-damaged = Ele está danificado.
save-wrong-proof = A solução dele não corresponde ao tabuleiro.
save-wrong-moves = As jogadas dele não podem ser reproduzidas: { CLAUSE($cause) }.
save-damaged-ghost = A corrida fantasma está danificada.
save-misplaced-results = Os resultados não devem ficar entre os itens.

import-too-large = O arquivo passa de { $most } MiB, mais do que um navegador consegue guardar.
import-truncated = Falta o final do arquivo.
import-newer = Este arquivo foi gravado por um { -app } mais novo; atualize para importá-lo.
import-damaged = O arquivo está danificado na linha { $line }, coluna { $column }.
import-not-progress = Este não é um arquivo de progresso do { -app }.
import-bad-result = O resultado { $number } do arquivo está danificado.
import-bad-item = Não é possível ler o item { $number } do arquivo: { CLAUSE($cause) }.
