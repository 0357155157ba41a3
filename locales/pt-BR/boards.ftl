code-no-prefix = Um código do { -app } começa com { $prefix }.
code-too-long = Um código tem no máximo { $most } caracteres.
code-stray = O código está danificado: “{ $stray }” não pode fazer parte dele.
code-too-short = O código está danificado: é curto demais, e o final pode ter sido cortado.
code-checksum = O código está danificado: a soma de verificação não confere, então há uma parte faltando ou digitada errado.
code-newer = O código foi criado por um { -app } mais novo; atualize para abri-lo.
code-not-for = Este código não é de { $mode }.
code-is-pack = Este é o código de um pacote, não de um tabuleiro; abra-o em Meus pacotes.
code-is-hand-in = Isto é uma entrega, não um tabuleiro; abra-a em Resultados da turma.
code-wrong-mode = Este código é de { $found }, não de { $wanted }.
board-no-keen-id = Só os tabuleiros de Gaiolas Numéricas têm ID do Keen, e este é de { $mode }.

json-truncated = O JSON termina antes da chave que fecha o tabuleiro.
json-syntax = O JSON do tabuleiro está malformado: { $detail }.
json-not-whole = No JSON do tabuleiro, esperava-se um número inteiro, e não { $found }.
json-not-natural = No JSON do tabuleiro, esperava-se um número inteiro a partir de 0, e não { $found }.
json-not-a-list = No JSON do tabuleiro, esperava-se uma lista, e não { $found }.
json-not-an-object = No JSON do tabuleiro, esperava-se um objeto, e não { $found }.
json-unknown-name = No JSON do tabuleiro, esperava-se { $known }, e não “{ $name }”.
json-missing = No JSON do tabuleiro, falta o campo “{ $field }”.
json-repeated = No JSON do tabuleiro, o campo “{ $field }” aparece duas vezes.
json-misfit = No JSON do tabuleiro, { $found } tem o tamanho ou o tipo errado para o lugar onde está.
json-refused = No JSON do tabuleiro, { CLAUSE($cause) }.

link-cut-off = O link está danificado: o final foi cortado.
link-bad-day = No link, { CLAUSE($cause) }.
link-run-too-long = A corrida de um link tem no máximo { $most } caracteres.
link-run-damaged = A corrida do link está danificada: há uma parte faltando ou digitada errado.
link-game-damaged = A partida do link está danificada: há uma parte faltando ou digitada errado.

job-unverified = Este tabuleiro é difícil demais de verificar. O computador parou antes de saber se ele funciona.
job-misfit = A partida não corresponde ao tabuleiro.
job-malformed = A solicitação está malformada: { $detail }.
job-unknown = A solicitação está malformada: nenhuma tarefa se chama “{ $name }”.
job-unreadable-reply = Não é possível ler a resposta do solucionador: { $detail }.
job-worker-lost = Não foi possível executar o solucionador; verifique a conexão ou recarregue a página.
