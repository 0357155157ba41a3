-app = Gridproof
app-name = { -app }
app-tagline = Cinco jogos de lógica. Todo tabuleiro é comprovado antes de chegar a você.
app-tagline-some = Todo tabuleiro é comprovado antes de chegar a você.
page-title = { $name } · { -app }

cancel = Cancelar
close = Fechar
delete = Excluir
difficulty = Dificuldade
dismiss = Dispensar
download = Baixar
erase = Apagar
game = Jogo
go-to-lobby = Ir para o início
how-to-play = Como jogar
loading = Carregando
lobby = Início
print = Imprimir
redo = Refazer
retry = Tentar de novo
share = Enviar
size = Tamanho
start = Iniciar
undo = Desfazer
percent = { $percent }%
time-in-seconds = { COMMA($seconds) } s
time-on-clock = { $time }

grid-label = { $mode }, { $cols } por { $rows }
grid-gap = Sem casa

origin-custom = Personalizado
origin-level = Nível { $number }
origin-daily = Desafio de { $day }

dealing = Criando e comprovando um tabuleiro…
proving = Comprovando o tabuleiro…
cancelled = Cancelado.
open-board = Abrir tabuleiro
paste-board = Colar tabuleiro
paste-accepts = Um link, código ou pacote do { -app }, um ID de jogo do Keen, uma grade resolvida de algarismos, uma grade de Numberlink ou um JSON de tabuleiro
paste-open = Abrir
paste-file = Escolher um arquivo

share-copied = Link copiado
share-code-copied = Código copiado
share-by-hand = Este navegador não libera a área de transferência, então copie o link daqui

release-ready = { $saved ->
        [yes] Há uma nova versão do { -app }. Suas partidas serão mantidas.
       *[no] Há uma nova versão do { -app }. Seu trabalho mais recente não está salvo, então exporte-o antes em Ajustes.
    }
release-take = Atualizar
chunk-missing = Uma parte do { -app } não carregou. Verifique sua conexão.
storage-blocked = Este navegador está bloqueando o armazenamento. Você pode jogar, mas nada ficará salvo depois de fechar ou recarregar esta página.
storage-full = O armazenamento deste navegador está cheio, então seu trabalho mais recente não está sendo salvo. Você pode continuar, e liberar espaço em Ajustes.
not-kept-full = O armazenamento deste navegador está cheio, então isso não foi salvo. Você pode liberar espaço em Ajustes.
not-kept-blocked = Este navegador está bloqueando o armazenamento, então isso não foi salvo.
config-problems = O config.json deste site precisa de correção. { $problems }
save-of-board-unreadable = Não é possível ler seu jogo salvo deste tabuleiro, porque { CLAUSE($cause) }. Ele fica guardado à parte, na tela inicial.

not-found = Página não encontrada
not-found-detail = Não há nenhuma tela neste endereço.

sponsor = Patrocínio
sponsor-heading = Do nosso patrocinador
sponsor-skip = Pular
sponsor-wait = Pular em { $seconds }
