class = Resultados da turma
class-all = Todas as turmas
class-description = Abra, cole ou escaneie os links de entrega dos seus alunos e veja como foi cada tabuleiro.
class-shows = Cada entrega é reproduzida no respectivo tabuleiro. “Resolvido” significa que as jogadas resolvem o tabuleiro. Isso não mostra quem as fez nem com que rapidez: nomes, tempos, dicas e erros são os que cada aparelho informou. Nada sai deste aparelho, a menos que você compartilhe.
class-limits = Um pacote comporta até { $boards } tabuleiros, e sua turma, até { $pupils } alunos.
class-none = Crie um pacote em Meus pacotes e compartilhe. A turma dele aparecerá aqui.
class-none-yet = Ninguém entregou ainda. No pacote, o aluno aperta Entregar.
class-count = { $count ->
        [0] Nenhuma entrega ainda
        [one] { $count } aluno
       *[other] { $count } alunos
    }
class-pack-unknown = { $count ->
        [one] { $count } entrega é de um pacote que não está neste aparelho. Cole ou abra o link desse pacote para vê-la.
       *[other] { $count } entregas são de pacotes que não estão neste aparelho. Cole ou abra os links desses pacotes para vê-las.
    }
class-pack-added = “{ $title }” agora está neste aparelho.
class-some-sheets = Este aparelho tem { $count } dos { $total } tabuleiros da atividade. Para ver a turma, cole ou leia os códigos das outras folhas, ou cole o link da atividade.
class-marking = Reproduzindo as entregas…
class-unreadable = { $count ->
        [one] { $count } entrega guardada está danificada e ficou de fora. Adicione o link dela de novo.
       *[other] { $count } entregas guardadas estão danificadas e ficaram de fora. Adicione os links delas de novo.
    }
csv-separator = ;
class-export = Exportar CSV

class-paste = Colar entregas
class-paste-accepts = Quantos links quiser, mesmo no meio de um e-mail ou de uma conversa
class-take = Adicionar
class-open-files = Abrir arquivos
class-drop = Você também pode soltar aqui os arquivos das entregas.
class-scan = Ler códigos QR
class-too-much-text = Cole no máximo { $most } MiB de texto por vez.
class-full = Uma turma comporta no máximo { $most } alunos. Exclua uma entrega ou crie outro pacote para outra turma.
class-received-one =
    { $fate ->
        [new] { $name } entregou.
        [update] A entrega de { $name } foi atualizada.
       *[known] Essa entrega de { $name }, ou uma mais recente, já está aqui.
    }
class-received = Entregas: { $new ->
        [0] { $new } novas
        [one] { $new } nova
       *[other] { $new } novas
    }, { $updated ->
        [0] { $updated } atualizadas
        [one] { $updated } atualizada
       *[other] { $updated } atualizadas
    }, { $known ->
        [0] { $known } já recebidas
        [one] { $known } já recebida
       *[other] { $known } já recebidas
    }.
class-not-stored = { $count ->
        [one] { $count } entrega não foi salva: { $names }.
       *[other] { $count } entregas não foram salvas: { $names }.
    } { $full ->
        [yes] O armazenamento deste navegador está cheio. Libere espaço em Ajustes e tente de novo.
       *[no] Este navegador está bloqueando o armazenamento. Permita o armazenamento ou use outro navegador.
    }
class-kept-both = { $name } entregou trabalhos diferentes em dois navegadores, então os dois foram guardados.
class-file-fault = Em “{ $file }”: { CLAUSE($cause) }.
class-pack-not-kept = O texto também contém um pacote. { $cause }
class-other-packs = { $count ->
        [one] { $count } é de outro pacote e está em Todas as turmas.
       *[other] { $count } são de outros pacotes e estão em Todas as turmas.
    }
camera = O que a câmera vê
camera-starting = Ligando a câmera…
camera-ready = Segure o código QR de cada aluno no quadrado, grande e sem tremer.
camera-refused =
    { $cause ->
        [insecure] Os navegadores só liberam a câmera em endereços que começam com https, e este não começa. Cole os links ou abra os arquivos.
        [missing] Nenhuma câmera foi encontrada, ou outro aplicativo está usando a câmera. Você pode colar os links.
        [offline] Na primeira vez, a câmera precisa de conexão para baixar o leitor de QR. Conecte-se ou cole os links.
       *[denied] Não é possível usar a câmera. Permita o acesso nas configurações do navegador ou cole os links.
    }

class-solved = Resolvidos
class-when = Entregue em
class-standing =
    { $standing ->
        [won] Resolvido
        [unfinished] Incompleto
        [lost] Perdido
        [unverified] As jogadas não batem
       *[unopened] Não aberto
    }
class-key = O número em uma célula é a quantidade de erros. Escolha um nome ou uma célula para rever as jogadas.
class-key-several = #1 e #2 são trabalhos diferentes que um mesmo aluno fez em dois navegadores. Exclua o que não for usar.
class-key-unverified = “As jogadas não batem” quer dizer que elas quebram as regras, ou que a entrega diz resolvido e as jogadas não resolvem o tabuleiro.
class-board = Tabuleiro { $number }, { $mode }
class-clue = Tabuleiro { $number }: { $clue }
class-hard-boards = Tabuleiros com mais erros
class-hard-clues = Pistas com mais erros
class-trouble = { $mistakes ->
        [0] { $mistakes } erros
        [one] { $mistakes } erro
       *[other] { $mistakes } erros
    } de { $pupils ->
        [0] { $pupils } alunos
        [one] { $pupils } aluno
       *[other] { $pupils } alunos
    }

class-account = { $standing } · { $time } · { $moves ->
        [0] { $moves } jogadas
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    } · { $hints ->
        [0] { $hints } dicas
        [one] { $hints } dica
       *[other] { $hints } dicas
    } · { $mistakes ->
        [0] { $mistakes } erros
        [one] { $mistakes } erro
       *[other] { $mistakes } erros
    }
class-delete = Excluir esta entrega
class-delete-question = Excluir deste aparelho?
class-delete-detail = O link do aluno traz a entrega de volta.
replay-board = Rever o tabuleiro { $number }
replay-play = Reproduzir jogadas
replay-back = Jogada anterior
replay-forward = Próxima jogada
replay-start = { $count ->
        [0] Nenhuma jogada foi feita.
        [one] O tabuleiro antes de { $count } jogada.
       *[other] O tabuleiro antes das { $count } jogadas.
    }
replay-move = Jogada { $at } de { $count }: { $told }
replay-illegal = A reprodução termina depois da jogada { $at }, pois a seguinte quebra as regras.
replay-misfit = Estas jogadas não são deste tabuleiro, então não há o que reproduzir.
