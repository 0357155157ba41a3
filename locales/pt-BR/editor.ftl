editor = Editor
editor-description = Desenhe seu próprio tabuleiro, comprove-o e compartilhe por link.
editor-mode = Modo
editor-draft-damaged = Seu rascunho salvo está danificado ou é de um { -app } mais novo. Ele fica guardado à parte.
editor-clear = Limpar
editor-load = Abrir
editor-load-heading = Abrir um tabuleiro
editor-reading = Lendo o tabuleiro…
editor-verify = Verificar
editor-test-play = Testar

drafts = Rascunhos
draft-title = Título deste rascunho
draft-untitled = Rascunho { $number }
draft-namesake = { $title } ({ $number })
draft-new = Novo rascunho
draft-opened-beside = Este é um rascunho à parte. Os outros estão em “Rascunhos”.
draft-delete = Excluir { $name }
draft-delete-question = Excluir este rascunho?

list-label = Suas equações, uma por linha
list-loads = Um link, um código ou um JSON de tabuleiro de { $mode }
list-as-read = Como as equações foram lidas
list-fill = Completar
list-lay-out-again = Remontar
list-laying-out = Montando e comprovando…
list-laid-out = Cada equação tem seu lugar.
list-figure-equations = Equações
list-figure-solutions = Soluções

stepper-less = { $name }: menos
stepper-more = { $name }: mais
stepper-value = { $name } { $value }
