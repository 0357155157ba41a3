learn = Aprender
learn-description = Uma lição de um minuto para cada jogo e um treino para cada técnica de Gaiolas Numéricas.
learn-lessons = Lições de um minuto
learn-techniques = Técnicas de Gaiolas Numéricas

lesson-take = Fazer a lição
lesson-offer = Primeira vez? Faça a lição de um minuto
lesson-title = Lição de { $mode }
lesson-place = Tabuleiro { $number } de { $steps }.
lesson-skip = Pular
lesson-restart = Recomeçar este tabuleiro
lesson-next = Próximo
lesson-play = Jogar para valer
lesson-return = Voltar à sua partida
lesson-astray = O caminho era outro. Aperte o botão destacado para recomeçar este tabuleiro.
lesson-wrong-digit = O algarismo da { $place } está errado.
crossword-lesson-wrong = Esse { $digit } não serve: a resposta de { $clue } é { $answer }.

lesson-right = Isso mesmo.
lesson-prompt-go = Vá para a { $place }.
lesson-prompt-type = Digite { $digit }.
lesson-prompt-press = Vá para a { $place } e aperte Enter.
lesson-prompt-restart = O caminho era outro. Use o botão “Recomeçar este tabuleiro”.
circuit-lesson-pick = Aperte Tab para escolher o próximo fio.
circuit-lesson-delay = Aperte a tecla de mais para somar um pulso de atraso.
circuit-lesson-draw = Aperte a seta { $way }.

cages-lesson = { $number ->
        [1] Os algarismos de uma gaiola contornada dão o resultado da pista. Estes dois somam 5.
        [2] Nenhum algarismo se repete na linha ou coluna. Isso decide onde vai cada um.
        [3] Em − e ÷, comece pelo algarismo maior, não importa onde ele esteja.
       *[4] Algarismos podem se repetir na gaiola, nunca na linha ou coluna: 3 × 3 × 1.
    }
cages-lesson-keys = <kbd>Setas</kbd> <kbd>1</kbd>–<kbd>3</kbd>
match-lesson = { $number ->
        [1] Toque em uma peça e depois em outra para trocá-las.
        [2] Lados em branco ficam para fora, então uma peça com dois vai no canto.
       *[3] Cada equação deve encostar na resposta, como 2x + 1 = 7 em x = 3.
    }
match-lesson-keys = <kbd>Setas</kbd> <kbd>Enter</kbd>
crossword-lesson = { $number ->
        [1] Descubra o n da pista e escreva um algarismo por casa.
        [2] Uma resposta vertical desce e compartilha um algarismo no cruzamento.
       *[3] Desfaça os passos na ordem inversa: subtraia 3, depois divida por 2.
    }
crossword-lesson-keys = <kbd>Setas</kbd> <kbd>0</kbd>–<kbd>9</kbd>
chain-lesson = { $number ->
        [1] Cada toque acrescenta um grão. ▲2 indica que a casa deve chegar a 2.
        [2] O quarto grão estoura a casa, e um grão voa para cada lado.
        [3] Um estouro pode provocar outro. Grãos que caem do tabuleiro se perdem.
       *[4] Só um estouro esvazia uma casa. Nas partidas reais, os toques são limitados.
    }
chain-lesson-keys = <kbd>Setas</kbd> <kbd>Enter</kbd>
circuit-lesson = { $number ->
        [1] Trace um fio de um terminal até seu gêmeo.
        [2] Os fios nunca se cruzam, então deixe espaço para o outro par.
        [3] Se a faísca tocar um fio não terminado, ele entra em curto. Desvie dela.
       *[4] O portão liga e desliga. Atrase o fio até o portão desligar.
    }
circuit-lesson-keys = <kbd>Setas</kbd> <kbd>+</kbd> <kbd>Esc</kbd>

technique-name = { $technique ->
       *[naked-single] Único exposto
        [hidden-single] Único oculto
        [cage-combinations] Combinações da gaiola
        [cage-line] Gaiola e fila
        [naked-pair] Par exposto
        [hidden-pair] Par oculto
        [naked-triple] Trio exposto
        [hidden-triple] Trio oculto
        [naked-quad] Quadra exposta
        [hidden-quad] Quadra oculta
        [line-sum] Soma da fila
        [line-product] Produto da fila
        [x-wing] X-wing
        [short-chain] Cadeia curta
    }
technique-idea = { $technique ->
       *[naked-single] Se a linha e a coluna de uma casa já têm todos os algarismos menos um, é esse que vai nela.
        [hidden-single] Se só resta um lugar para um algarismo em uma linha ou coluna, é ali que ele vai.
        [cage-combinations] Liste as formas de preencher uma gaiola. A nota que não aparece em nenhuma pode ser apagada.
        [cage-line] Se todos os jeitos de preencher uma gaiola põem um algarismo na mesma linha ou coluna, esse algarismo não pode ir nas casas dessa linha ou coluna que ficam fora da gaiola.
        [naked-pair] Se duas casas de uma linha ou coluna só podem ter os mesmos dois algarismos, elas ficam com os dois. Nenhuma outra casa dessa linha ou coluna pode ter esses algarismos.
        [hidden-pair] Se dois algarismos só cabem nas mesmas duas casas de uma linha ou coluna, eles vão ali. Apague as outras notas dessas casas.
        [naked-triple] Se três casas de uma linha ou coluna, juntas, só podem ter três algarismos, elas ficam com os três. Nenhuma outra casa dessa linha ou coluna pode ter esses algarismos.
        [hidden-triple] Se três algarismos só cabem nas mesmas três casas de uma linha ou coluna, eles vão ali. Apague as outras notas dessas casas.
        [naked-quad] Se quatro casas de uma linha ou coluna, juntas, só podem ter quatro algarismos, elas ficam com os quatro. Nenhuma outra casa dessa linha ou coluna pode ter esses algarismos.
        [hidden-quad] Se quatro algarismos só cabem nas mesmas quatro casas de uma linha ou coluna, eles vão ali. Apague as outras notas dessas casas.
        [line-sum] Todas as linhas e colunas têm a mesma soma. Subtraia o que você já sabe, e o que faltar tem de vir das gaiolas restantes.
        [line-product] Todas as linhas e colunas têm o mesmo produto. Divida pelo que você já sabe, e o que faltar tem de vir das gaiolas restantes.
        [x-wing] Se, em duas linhas, um algarismo só cabe nas mesmas duas colunas, ele não pode ir em nenhuma outra casa dessas colunas. Vale o mesmo trocando linhas por colunas.
        [short-chain] Em uma casa com duas notas, teste uma e veja o que acontece depois. Se uma casa, gaiola, linha ou coluna ficar sem saída, apague essa nota.
    }

trainer-found = Acertos
trainer-practise = Treinar
trainer-next = Próxima posição
trainer-show = Mostrar
trainer-question = { $places ->
        [yes] { $technique }: escolha a casa que a técnica resolve e digite o algarismo.
       *[no] { $technique }: escolha uma casa e digite uma nota que a técnica descarta.
    }
trainer-right = Isso mesmo.
trainer-wrong = { $places ->
        [yes] Esta técnica não põe o { $digit } nessa casa. Tente de novo.
       *[no] Esta técnica não descarta o { $digit } dessa casa. Tente de novo.
    }
trainer-no-candidate = O { $digit } já está descartado nessa casa. Tente de novo.
trainer-long-chain = É verdade, o { $digit } não cabe aí, mas essa cadeia é longa demais. Ache uma mais curta.
trainer-wide-chain = É verdade, o { $digit } não cabe aí, mas uma cadeia curta começa numa casa com duas notas.
job-no-drill = Nenhuma posição apareceu desta vez. Tente de novo.

review = Rever a partida
review-working = Analisando o tabuleiro…
review-techniques = O que este tabuleiro exigiu
review-method = Estas são as técnicas que você usa se sempre der o passo mais fácil que funciona.{ $beyond ->
        [yes] {" "}Elas não bastam para terminar este tabuleiro.
       *[no] {""}
    }
review-used = { $technique }, { $count ->
        [one] { $count } vez
       *[other] { $count } vezes
    }
review-hints = { $count ->
        [0] Você não usou dicas
        [one] Você usou { $count } dica
       *[other] Você usou { $count } dicas
    }
review-hint = { CAPITAL($place) }: { $technique }
review-plain-hint = { CAPITAL($place) }: uma correção ou revelação
review-practise = Treinar { $technique }
