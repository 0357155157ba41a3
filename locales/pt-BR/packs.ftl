my-packs = Meus pacotes
packs-description = Um pacote é um conjunto de tabuleiros em um só link. Distribua, jogue sem internet e receba os resultados.
packs-none = Os pacotes que você criar ou abrir ficam aqui.
packs-in-the-making = Em preparo
pack-paste = Colar link
pack-open-file = Abrir arquivo
pack-open = Abrir pacote
pack-proving = Comprovando todos os tabuleiros…
proving-board = Comprovando o tabuleiro { $number } de { $count }…
making-board = Criando e comprovando o tabuleiro { $number } de { $count }…
bad-count = A quantidade deve ser um número inteiro de 1 a { $most }.

pack-missing =
    { $kind ->
        [pack] O texto não contém nenhum pacote.
       *[hand-in] O texto não contém nenhuma entrega. O link de uma entrega inclui “#GP1H”.
    }
pack-refused =
    { $kind ->
        [pack] Não é possível abrir o pacote: { CLAUSE($cause) }.
       *[hand-in] Não é possível ler a entrega: { CLAUSE($cause) }.
    }
pack-too-long =
    { $kind ->
        [pack] O código de um pacote tem no máximo { $most } caracteres; divida estes tabuleiros em dois pacotes.
       *[hand-in] O código de uma entrega tem no máximo { $most } caracteres.
    }
pack-json-truncated = Falta o final do arquivo do pacote.
pack-json-syntax = O arquivo do pacote está malformado: { $detail }.
pack-json-missing = No arquivo do pacote, falta o campo “{ $field }”.
pack-json-repeated = No arquivo do pacote, o campo “{ $field }” aparece duas vezes.
pack-json-shape = No arquivo do pacote, { $found } é um valor do tipo errado para o lugar onde está.
pack-newer = O pacote foi criado por um { -app } mais novo; atualize para abri-lo.
pack-no-title = Um pacote precisa de título.
pack-long-text =
    { $field ->
        [title] O título de um pacote tem no máximo { $most } caracteres.
        [author] A autoria de um pacote tem no máximo { $most } caracteres.
       *[note] O recado de um pacote tem no máximo { $most } caracteres.
    }
pack-bad-hints = O limite de dicas de um pacote é no máximo { $most }.
pack-board-count = Um pacote contém de 1 a { $most } tabuleiros, e não { $count }.
pack-bad-board = O tabuleiro { $number } do pacote foi recusado: { CLAUSE($cause) }.
line-left-out = A linha { $line } ficou de fora: { CLAUSE($cause) }.
lines-left-out = { $count ->
        [one] Mais { $count } também ficou de fora.
       *[other] Mais { $count } também ficaram de fora.
    }

pack-by = Por { $author }
pack-progress = Resolvidos: { $won } de { $count }
pack-author-progress = { $author } · { $progress }
pack-hint-limit = { $hints ->
        [0] Este pacote não tem dicas.
        [one] Cada tabuleiro permite { $hints } dica.
       *[other] Cada tabuleiro permite { $hints } dicas.
    }
pack-board = Tabuleiro { $number }, { $mode }, { $standing ->
        [won] resolvido
        [played] começado
       *[new] não aberto
    }
pack-place = { $number } de { $count }
pack-more-sheets = Leia o código de cada uma das suas outras folhas para adicionar os tabuleiros dela.
pack-all-boards = Ver todos
pack-next-board = Próximo
pack-finish = Concluir pacote
pack-share = Enviar pacote
pack-save-file = Salvar arquivo
pack-edit = Editar cópia
pack-afresh = Recomeçar
pack-afresh-question = Recomeçar este pacote?
pack-afresh-detail = As partidas dele neste aparelho são apagadas, como se fosse para outro aluno. Entregue antes para ter um registro delas.
pack-remove = Remover
pack-remove-question = Remover este pacote?
pack-remove-detail = { $hand_ins ->
        [0] As partidas dele também são removidas. O link continua a abri-lo.
        [one] As partidas dele também são removidas, assim como { $hand_ins } entrega da sua turma.
       *[other] As partidas dele também são removidas, assim como { $hand_ins } entregas da sua turma.
    }

link = Link
share-link = Enviar o link
share-code = Enviar o código
code-to-paste = Código, que abre em “{ paste-board }”
qr-code-too-long = Este código é longo demais para um código QR. Envie o código ou o arquivo.
pack-save-playable = Salvar como arquivo jogável
pack-playable-detail = O aplicativo inteiro e este pacote em um só arquivo, que funciona sem internet.
qr = Código QR do link
qr-too-long = Este link é longo demais para um código QR que um celular consiga ler.
link-too-long = Este link é tão longo que alguns aplicativos o cortariam. Envie o arquivo.

hand-in = Entregar
hand-in-name = Seu nome
hand-in-holds = O link contém este nome e suas jogadas, tempos, dicas e erros neste pacote. Ele não vai a lugar nenhum até você o compartilhar. Você pode entregar de novo depois.
hand-in-make = Criar meu link
hand-in-ready =
    { $by ->
        [file] { $name }, salve o arquivo e envie ao professor ou à professora.
        [link] { $name }, envie este link ao professor ou à professora.
       *[qr] { $name }, mostre isto para a câmera do professor ou da professora, ou envie o link.
    }
hand-in-ready-file = { $name }, mostre isto para a câmera do professor ou da professora, ou salve o arquivo e envie.
hand-in-tag = Etiqueta { $tag }
hand-in-stamp = Etiqueta { $tag } · entregue em { $when }
hand-in-time = { $day }, { $time }
hand-in-not-saved = Este navegador não consegue salvar seu trabalho, então envie isto antes de sair.
hand-in-no-name = Uma entrega precisa de um nome.
hand-in-too-many-moves = O tabuleiro { $number } tem mais de { $most } jogadas, o que é demais para entregar.
hand-in-other-pack = A entrega é de outro pacote.

maker = Criar pacote
title = Título
maker-details = Para quem vai jogar
maker-author = Autoria (opcional)
maker-note = Recado para quem vai jogar (opcional)
maker-hints = Dicas por tabuleiro
maker-hints-usual = Como sempre
maker-hint-limit = { $hints ->
        [0] Nenhuma
       *[other] Até { $hints }
    }
maker-hide-timer = Ocultar o relógio
maker-hide-timer-detail = As entregas ainda incluem os tempos.
maker-boards = { $count ->
        [0] Tabuleiros
        [one] { $count } tabuleiro
       *[other] { $count } tabuleiros
    }
maker-empty = Adicione tabuleiros novos, seus rascunhos ou tabuleiros que você colar.
maker-add = Adicionar tabuleiros
maker-add-these = Adicionar
maker-added = { $count ->
        [0] { $count } tabuleiros foram adicionados
        [one] { $count } tabuleiro foi adicionado
       *[other] { $count } tabuleiros foram adicionados
    } ao pacote.
maker-source = Origem
maker-source-new = Receita
maker-source-text = Texto
maker-row = Linha { $number }
maker-count = Quantidade
maker-another-row = Outra linha
maker-remove-row = Remover a linha { $number }
maker-draft = { $title } · { $mode }
maker-no-drafts = Nenhum editor tem rascunho pronto ainda.
maker-paste = Quantos tabuleiros quiser: links, códigos, pacotes, IDs do Keen, grades ou JSON de tabuleiro
maker-bad-line = Nada foi adicionado, por causa do tabuleiro da linha { $line }: { CLAUSE($cause) }.
maker-up = Mover o tabuleiro { $number } para cima
maker-down = Mover o tabuleiro { $number } para baixo
maker-moved = Agora é o tabuleiro { $number }.
maker-replace = Trocar
maker-replace-board = Trocar o tabuleiro { $number }
maker-replaced = O tabuleiro { $number } foi trocado.
maker-remove = Remover o tabuleiro { $number }
maker-removed = O tabuleiro { $number } foi removido.
maker-clear-question = Apagar o título e os tabuleiros deste pacote?
maker-listed = { $count ->
        [0] Não concluído · sem tabuleiros
        [one] Não concluído · { $count } tabuleiro
       *[other] Não concluído · { $count } tabuleiros
    }
maker-unreadable = Não é possível ler este pacote em preparo.
maker-too-large = O pacote é grande demais: não há espaço a partir do tabuleiro { $number }. Remova alguns tabuleiros.
maker-not-finished = O pacote não foi concluído, e os tabuleiros continuam aqui. Você também pode salvá-lo como arquivo.
maker-finish = Comprovar e concluir
