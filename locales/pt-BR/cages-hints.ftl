cages-hint-cage = gaiola { $clue } ({ $place })
cages-hint-rows = { $count ->
        [one] linha { $numbers }
       *[other] linhas { $numbers }
    }
cages-hint-columns = { $count ->
        [one] coluna { $numbers }
       *[other] colunas { $numbers }
    }

cages-hint-look-given = Observe a casa da { $place }.
cages-hint-look-candidates = Observe a casa da { $place }. Que algarismos a linha e a coluna dela ainda permitem?
cages-hint-look-last-of-cage = Observe a { $cage }. Que algarismo a completa?
cages-hint-look-combinations = Observe a { $cage }. Que algarismos podem formá-la?
cages-hint-look-confined = Observe a { $cage }. O que ela precisa pôr na { $line }?
cages-hint-look-last-of-line = Observe a { $line }. Que algarismo falta?
cages-hint-look-place = Observe a { $line }. Onde o { $digit } pode ficar?
cages-hint-look-subset = Observe a { $line }. Que casas compartilham os mesmos poucos algarismos?
cages-hint-look-x-wing = Observe as { $lines }. Onde o { $digit } pode ficar em cada uma?
cages-hint-look-sum = Observe esta área: { $lines }. Qual deve ser a soma dos algarismos?
cages-hint-look-product = Observe esta área: { $lines }. Quanto os algarismos devem dar quando multiplicados?
cages-hint-look-chain = Observe a casa da { $place }. Teste um dos algarismos que restam para ela: o que aconteceria?
cages-hint-route = Esse é o primeiro de { $steps } passos até o algarismo da { $place }.

cages-hint-look-mistake = Primeiro, um erro: o algarismo da { $place } está errado.
cages-hint-look-suppose = Veja o que aconteceria se ele ficasse.
cages-hint-look-work-out = Por enquanto, finja que ele não está lá e descubra o que essa casa pode ser.
cages-hint-look-others = Se houver outros algarismos errados, eles ficam escondidos até a dica terminar.
cages-hint-repeats = Este { $digit } repete o da { $place }.
cages-hint-misses = Com este { $digit }, a gaiola não dá { $clue }.
cages-hint-cannot-make = Com este { $digit }, não há como completar a gaiola para dar { $clue }.
cages-hint-leaves-no-digit = Com este { $digit }, não sobra nenhum algarismo para a casa da { $place }.
cages-hint-supposing = Se o { $digit } estivesse certo: { $step }
cages-hint-impasse-cell = Não sobra nenhum algarismo para a casa da { $place }.
cages-hint-impasse-cage = Não há como preencher a { $cage } com os algarismos que restam para as casas dela.
cages-hint-impasse-line = Não há lugar para o { $digit } na { $line }.
cages-hint-stuck-seen = A linha e a coluna dela já têm { $seen }.
cages-hint-stuck-argued = Os passos anteriores descartaram { $argued }.
cages-hint-stuck-blocked = O { $digit } já aparece em outro lugar ({ $blocked }).
cages-hint-stuck-argued-in = Os passos anteriores descartaram o { $digit } no restante ({ $argued }).
cages-hint-stuck-choices = Mas os algarismos que restam para as casas dela não permitem isso.
cages-hint-stuck-full = A { $cage } está cheia, e seus algarismos não cumprem a pista.
cages-hint-refuted = É um beco sem saída, então o { $digit } da { $place } não pode estar certo.
cages-hint-excluded = Logo, a casa da { $place } só pode ser { $digits }, e não { $digit }.
cages-hint-go-on = É por isso que o algarismo que você colocou está errado. Você pode voltar agora, ou continuar lendo para achar o certo.
cages-hint-unexplained = O motivo é difícil demais para uma dica explicar. Mas o computador testou todos os jeitos de preencher o tabuleiro, e a única solução não tem { $digit } aqui.
cages-hint-go-back = Você pode voltar { $moves ->
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }, até onde não havia erro, ou apagar só esse algarismo.

cages-hint-given = A casa da { $place } tem um número dado: { $digit }.
cages-hint-look-reveal = O próximo passo é difícil demais de explicar, então esta dica só diz qual algarismo vai na casa da { $place }.
cages-hint-reveal = Testando todos os jeitos de preencher o tabuleiro, dá para ver que a casa da { $place } é { $digit }.

cages-hint-last-candidate-seen = A casa da { $place } só pode ser { $digit }: a linha e a coluna dela já têm { $seen }.
cages-hint-last-candidate-argued = A casa da { $place } só pode ser { $digit }: os passos anteriores descartaram { $argued }.
cages-hint-last-candidate-both = A casa da { $place } só pode ser { $digit }: a linha e a coluna dela já têm { $seen }, e os passos anteriores descartaram { $argued }.

cages-hint-last-of-line = Na { $line } só falta o { $digit }, então a casa da { $place } é { $digit }.
cages-hint-last-place-blocked = Só resta um lugar para o { $digit } na { $line }: { $count ->
        [one] a { $blocked } já tem
       *[other] as { $blocked } já têm
    } o { $digit }.
cages-hint-last-place-argued = Só resta um lugar para o { $digit } na { $line }: os passos anteriores o descartaram no restante ({ $argued }).
cages-hint-last-place-both = Só resta um lugar para o { $digit } na { $line }: { $count ->
        [one] a { $blocked } já tem
       *[other] as { $blocked } já têm
    } o { $digit }, e os passos anteriores o descartaram no restante ({ $argued }).
cages-hint-conclusion = Logo, a casa da { $place } é { $digit }.

cages-hint-naked-set =
    Na { $line }, as casas das { $crossing } só podem ser { $digits }. { $count ->
        [2] Essas duas casas ficam com esses dois algarismos, então nenhuma outra casa da { $line } pode ter um deles.
        [3] Essas três casas ficam com esses três algarismos, então nenhuma outra casa da { $line } pode ter um deles.
       *[4] Essas quatro casas ficam com esses quatro algarismos, então nenhuma outra casa da { $line } pode ter um deles.
    }
cages-hint-hidden-set =
    Na { $line }, os algarismos { $digits } só podem ficar nas { $crossing }. { $count ->
        [2] Esses dois algarismos ocupam essas duas casas, então nenhum outro pode ficar nelas.
        [3] Esses três algarismos ocupam essas três casas, então nenhum outro pode ficar nelas.
       *[4] Esses quatro algarismos ocupam essas quatro casas, então nenhum outro pode ficar nelas.
    }
cages-hint-x-wing = As { $lines } precisam de um { $digit } cada, e ele só cabe nas { $crossing }. Então as { $crossing } recebem seu { $digit } nessas casas, e as outras casas delas não podem ser { $digit }. Isso se chama X-wing.

cages-hint-choices =
    { $count ->
        [0] A { $cage } só pode ser { $sets }.
       *[other] Como já tem { $held }, a { $cage } só pode ser { $sets }.
    }
cages-hint-choices-narrowed =
    { $count ->
        [0] A { $cage } poderia ser { $all }, mas os algarismos que restam para as casas dela só permitem { $sets }.
       *[other] Com { $held } já dentro, a { $cage } poderia ser { $all }, mas os algarismos que restam para as casas dela só permitem { $sets }.
    }
cages-hint-choices-left = A { $cage } só pode ser { $sets }, com os algarismos que restam para as casas dela.

cages-hint-barred-by-row = O { $digit } não pode ficar na { $place }: essa linha já tem o { $digit }.
cages-hint-barred-by-column = O { $digit } não pode ficar na { $place }: essa coluna já tem o { $digit }.
cages-hint-barred-earlier = O { $digit } não pode ficar na { $place }: um passo anterior o descartou.
cages-hint-barred = A casa da { $place } não pode ser { $digits }.
cages-hint-only-digits = Logo, as casas vazias dela só podem ter { $digits }.
cages-hint-orders =
    { $repeats ->
        [yes] Da esquerda para a direita e de cima para baixo, as casas dela só podem receber { $orders }, sem repetir algarismo na mesma linha ou coluna.
       *[no] Da esquerda para a direita e de cima para baixo, as casas dela só podem receber { $orders }.
    }
cages-hint-order = ({ $digits })
cages-hint-misfits = Então as casas dela não podem ter nenhum outro algarismo. E as outras casas não conseguiriam completar a gaiola com { $misfits }.
cages-hint-misfit = { $digits } na { $place }
cages-hint-misfit-list = { $list }, nem com { $item }

cages-hint-try = Teste algarismos na { $cage }.
cages-hint-try-misfit =
    { $product ->
        [yes] A casa da { $place } não pode ser { $digits }, porque { $target } não é divisível por { $digits }.
       *[no] A casa da { $place } não pode ser { $digits }, porque isso é mais que { $target }.
    }
cages-hint-try-no-operation = Com { $digits } na { $place }, os algarismos que restam para as outras casas não dão { $target } com nenhuma operação.
cages-hint-try-unreachable = Com { $digits } na { $place }, as outras casas teriam de dar { $rests }, e os algarismos que restam para elas não permitem isso.

cages-hint-confined-by-sets =
    { $count ->
        [1] Isso põe { $digits } na { $line }.
       *[other] Cada uma dessas opções põe { $digits } na { $line }.
    }
cages-hint-confined-by-orders = Todos os jeitos de arrumar os algarismos nas casas dela põem { $digits } na { $line }.
cages-hint-confined-by-target = A { $cage } não consegue dar { $target } sem { $digits } na { $line }.
cages-hint-confined = Logo, nenhuma casa da { $line } fora da gaiola pode ser { $digits }.

cages-hint-sum =
    { $count ->
        [1] A { $lines } tem os algarismos de 1 a { $size }, que somam { $whole }.
       *[2] As { $lines } têm duas vezes os algarismos de 1 a { $size }, e a soma é { $whole }.
    }
cages-hint-product =
    { $count ->
        [1] A { $lines } tem os algarismos de 1 a { $size }, que multiplicados dão { $whole }.
       *[2] As { $lines } têm duas vezes os algarismos de 1 a { $size }, que multiplicados dão { $whole }.
    }
cages-hint-take-away = Subtraia o que já se sabe: { $shares }.
cages-hint-divide-out = Divida pelo que já se sabe: { $shares }.
cages-hint-leftover =
    { $product ->
        [yes] Logo, nessa área ({ $lines }), os algarismos da { $cages } têm de dar { $rest } quando multiplicados.
       *[no] Logo, nessa área ({ $lines }), os algarismos da { $cages } têm de somar { $rest }.
    }

cages-hint-share = { $value } da gaiola { $clue }
cages-hint-share-one-cell = { $value } da gaiola { $clue } (a única casa dela nessa área, { $lines }, tem de ser { $value })
cages-hint-share-outside = { $value } da gaiola { $clue } (as casas dela fora dessa área, { $lines }, dão { $outside })
cages-hint-share-sets = { $value } da gaiola { $clue } (as casas dela nessa área, { $lines }, só podem ser { $sets })
cages-hint-share-digit = o { $digit } da { $place }
cages-hint-share-filled = o { $value } que vem dos algarismos já escritos nessa área ({ $lines }: { $sum })

cages-hint-split-one-cell = Logo, a única casa da gaiola nessa área ({ $lines }) é { $rest }, e as outras casas dela precisam completar a gaiola.
cages-hint-split-sets = Logo, as casas da gaiola nessa área ({ $lines }) só podem ser { $sets }, o que dá { $rest }. A gaiola inteira ainda precisa cumprir sua pista.
cages-hint-split-many-sets = Logo, as casas da gaiola nessa área ({ $lines }) dão { $rest }. A gaiola inteira ainda precisa cumprir sua pista.
cages-hint-split-two-cages =
    { $twins ->
        [yes] Nessa área ({ $lines }), a gaiola { $clue } pode dar { $values }, e a segunda gaiola { $other_clue } pode dar { $other_values }.
       *[no] Nessa área ({ $lines }), a gaiola { $clue } pode dar { $values }, e a gaiola { $other_clue } pode dar { $other_values }.
    } Só { $pairs } dá { $rest }, e cada gaiola ainda precisa cumprir sua pista.
cages-hint-range = de { $least } a { $most }
cages-hint-losses = Isso descarta { $losses }.
cages-hint-loss = { $digits } na linha { $row }, { $columns }
cages-hint-loss-list = { $list }; { $item }

cages-hint-chain-suppose = Suponha que a casa da { $place } seja { $digit }.
cages-hint-chain-last-candidate = Então a casa da { $place } só pode ser { $digit }.
cages-hint-chain-last-place = Então o { $digit } da { $line } só pode ficar na { $place }.
cages-hint-chain-narrows = Então a { $cage } { $effects }.
cages-hint-chain-needs = precisa de { $digit } na { $place }
cages-hint-chain-bars = não pode ter { $digits } na { $place }
cages-hint-chain-effects = { $list }, e { $item }
cages-hint-chain-end = Mas aí { CLAUSE($impasse) }. Logo, a casa da { $place } não é { $digit }.
