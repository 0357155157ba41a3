settings = Ajustes
settings-description = Temas, som, ajudas para cada jogo e transferência do seu progresso para outro navegador.
settings-look = Aparência e som
settings-comfort = Conforto

setting-language = Idioma
language-automatic = Automático: { $name }
language-note = Todos os idiomas, exceto o inglês, foram traduzidos por um modelo de IA e podem ter erros. Para corrigir um ou adicionar outro, siga “docs/languages.md” no código-fonte do Gridproof.
language-not-loaded = Esse idioma não carregou. Verifique sua conexão.
setting-theme = Tema
theme-automatic = Automático
theme-is-new = Novo
setting-sound = Som
setting-sound-detail = Sons curtos para jogadas, erros e vitórias.
setting-particles = Partículas
setting-particles-detail = As peças dos jogos flutuam ao lado da página, onde há espaço.
setting-reduce-motion = Reduzir movimento
setting-reduce-motion-detail = Nada desliza, flui ou flutua. Segue o seu sistema até você escolher.
setting-colour-blind = Paleta para daltonismo
setting-colour-blind-detail = Cores que não se confundem no daltonismo para vermelho, verde ou azul.
setting-hide-timer = Ocultar o relógio
setting-hide-timer-detail = Seu tempo continua contando e aparece no final.
setting-keep-awake = Manter a tela ligada
setting-keep-awake-detail = Durante a partida, fora da pausa.
setting-vibration = Vibração
setting-vibration-detail = Uma vibração leve para jogadas, erros e vitórias, se o aparelho permitir.
setting-digit-first = Algarismo primeiro
setting-digit-first-detail = Escolha um algarismo no teclado e toque em cada casa onde ele vai. Toque e segure para anotá-lo.
setting-fill-by-cages = “Anotar” respeita as gaiolas
setting-fill-by-cages-detail = Deixa de fora os algarismos que não estão em nenhuma combinação da gaiola.
setting-shortcuts = Atalhos de uma tecla
setting-shortcuts-detail = Letras como H para dica. Se desativado, as letras não fazem nada, e algarismos e sinais só funcionam com o foco no tabuleiro.
setting-show-errors = Mostrar erros
setting-show-errors-detail = Marca um algarismo errado assim que você o coloca. Se desativado, a contagem de erros fica oculta até o fim.
setting-show-repeats = Marcar repetidos
setting-show-repeats-detail = Circula o algarismo repetido na linha ou coluna e marca com listras a gaiola cheia que não cumpre a pista.
setting-same-numbers = Destacar números iguais
setting-same-numbers-detail = Realça todos os algarismos e notas iguais ao da casa selecionada.
setting-division-sign = Sinal de divisão
setting-practice = Treino
setting-practice-detail = { $on ->
        [yes] Treino: sem relógio e sem registro. O tabuleiro só avança quando você traça ou espera.
       *[no] Desativado: as corridas são cronometradas e registradas.
    }
setting-practice-restarts = { $detail } Se você mudar isto, a corrida recomeça.
setting-plan-ahead = Planejar antes
setting-plan-ahead-detail = O tabuleiro fica parado enquanto você traça, até você apertar Iniciar. Essas corridas valem.
setting-skin = Visual
skin-to-earn = O visual { $skin } é liberado com { $medal ->
        [gold] ouro
        [silver] prata
       *[bronze] bronze
    } ou melhor em { $levels ->
        [one] { $levels } nível
       *[other] { $levels } níveis
    }.
setting-name = Seu nome, que aparece nos desafios que você compartilha

transfer-note = O progresso fica só neste navegador. Quando você importa um arquivo, ele se junta ao que já está aqui. Se duas partidas ou rascunhos forem diferentes, os dois ficam.
export-progress = Exportar progresso
import-progress = Importar progresso
import-done = Importação feita: { $results ->
        [0] { $results } resultados novos
        [one] { $results } resultado novo
       *[other] { $results } resultados novos
    } e { $games ->
        [0] { $games } partidas
        [one] { $games } partida
       *[other] { $games } partidas
    } em andamento.
import-no-room = O armazenamento deste navegador está sem espaço, então { $count ->
        [one] { $count } item não foi guardado
       *[other] { $count } itens não foram guardados
    }. Entraram { $results ->
        [0] { $results } resultados novos
        [one] { $results } resultado novo
       *[other] { $results } resultados novos
    } e { $games ->
        [0] { $games } partidas
        [one] { $games } partida
       *[other] { $games } partidas
    } em andamento. Guarde o arquivo e importe-o de novo quando houver espaço.
import-games-kept = { $count ->
        [one] { $count } partida está mais adiantada aqui e foi mantida.
       *[other] { $count } partidas estão mais adiantadas aqui e foram mantidas.
    }
import-games-doubled = { $count ->
        [one] { $count } partida seguiu outro caminho no arquivo. As duas foram mantidas: veja “Partidas em andamento” na tela inicial.
       *[other] { $count } partidas seguiram outro caminho no arquivo. As duas de cada foram mantidas: veja “Partidas em andamento” na tela inicial.
    }
import-games-ended = { $count ->
        [one] { $count } partida que esperava aqui foi encerrada no outro navegador.
       *[other] { $count } partidas que esperavam aqui foram encerradas no outro navegador.
    }
import-pack-items = { $count ->
        [one] { $count } item foi importado: pacote, partida de pacote ou entrega.
       *[other] { $count } itens foram importados, entre pacotes, partidas de pacotes e entregas.
    }
import-drafts = { $count ->
        [one] { $count } rascunho foi adicionado.
       *[other] { $count } rascunhos foram adicionados.
    }
import-settings = { $count ->
        [one] { $count } ajuste foi adicionado.
       *[other] { $count } ajustes foram adicionados.
    }
import-settings-kept = { $count ->
        [one] { $count } ajuste é diferente no arquivo e foi mantido como está aqui.
       *[other] { $count } ajustes são diferentes no arquivo e foram mantidos como estão aqui.
    }
import-use-settings = Usar os ajustes do arquivo
import-settings-used = Os ajustes do arquivo estão em uso agora.
import-refused = { $cause } Nada foi alterado.
import-unreadable = Não é possível ler o arquivo.

room = Armazenamento
room-share = { $percent ->
        [0] <1%
       *[other] { $percent }%
    }
room-used = A maioria dos navegadores guarda cerca de 5 milhões de caracteres por site. Em uso: { $used }.
room-kind = { $kind ->
        [games] Partidas
        [results] Resultados
        [drafts] Rascunhos
        [packs] Pacotes
        [hand-ins] Entregas
       *[other] Outros
    }
room-classes = Para liberar espaço, exporte uma turma antiga e limpe-a.
room-class-size = { $count ->
        [one] { $count } entrega
       *[other] { $count } entregas
    } · { $share }
room-class-unknown = Um pacote que não está neste aparelho
room-class-clear = Exportar ou limpar: { $name }
room-clear-detail = Limpar apaga deste navegador as entregas desta turma. Exporte as entregas antes. Depois, é só importar o arquivo para ter tudo de volta.
room-export = Exportar a turma
room-clear = Limpar a turma
one-file = Jogar sem internet
one-file-note = O aplicativo inteiro em um só arquivo, para abrir com dois cliques, mandar por e-mail ou levar em um pen drive. Ele não inclui seu progresso.
one-file-download = Baixar { -app }
one-file-missing = Não foi possível obter o arquivo. Verifique sua conexão e tente de novo.
