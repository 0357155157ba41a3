solved = Resolvido
time-is-up = Tempo esgotado
play-again = Jogar de novo
step-up = Quer mais? Tente o { $tier } { $size }
step-up-tier = Quer mais? Tente o { $tier }
past-win = { $origin }, { $size }. Você resolveu este tabuleiro em { $day }.
share-solved-in = resolvido em { $time }
award-nothing = Nenhum XP novo neste tabuleiro
award-xp = +{ $xp } XP: { $parts }
award-win = vitória { $xp }
award-rank = Nova patente: { $rank }
award-skin = Visual { $skin }
share-daily = Desafio diário do { -app }, { $day } · { $mode }: { $result }
embed = Colocar no seu site
embed-board = HTML para este tabuleiro
embed-daily = HTML para { $mode } de cada dia
embed-copy = Copiar
embed-copied = HTML copiado
embed-name = Um só tabuleiro
embed-description = O desafio de hoje ou um tabuleiro, para um quadro em qualquer site.
embed-unknown = Depois do # no endereço deste quadro vai o código de um tabuleiro ou um destes: { $ids }.
embed-one-board = Um quadro comporta um só tabuleiro, então isto abre em uma aba própria.
embed-open-tab = Abrir em nova aba
share-day =
    { $lines }
    { $mode }: resolvido em { $time }{ $hinted ->
        [yes] , com dicas
       *[no] {""}
    }
day-note = Sequência: { $streak ->
        [0] { $streak } dias
        [one] { $streak } dia
       *[other] { $streak } dias
    }. Novos tabuleiros em { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    }.
day-next = Próximo desafio: { $mode }
share-solved = resolvido em { $time }, { $mistakes ->
        [0] { $mistakes } erros
        [one] { $mistakes } erro
       *[other] { $mistakes } erros
    }{ $hints ->
        [0] {""}
        [one] , { $hints } dica
       *[other] , { $hints } dicas
    }
