solved = Resolvido
time-is-up = Tempo esgotado
finish-first = Sua primeira vitória no { $table }.
finish-best = Seu recorde no { $table }, com { $gap } a menos!
finish-faster = { $gap } a menos que seu tempo normal no { $table }.
finish-usual = Seu tempo normal no { $table } é { $time }.
finish-board-best = { $beaten ->
        [yes] Você bateu seu recorde de { $best }!
       *[no] Seu recorde é { $best }.
    }
finish-details = Detalhes
award-total = +{ $xp } XP
award-more = e mais { $count }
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
share-solved = resolvido em { $time }, { $mistakes ->
        [0] { $mistakes } erros
        [one] { $mistakes } erro
       *[other] { $mistakes } erros
    }{ $hints ->
        [0] {""}
        [one] , { $hints } dica
       *[other] , { $hints } dicas
    }

carry = Continuar em outro aparelho
carry-detail = Leia o código ou abra o link no outro aparelho. Ele leva suas jogadas, suas notas e seu relógio, e não substitui nada seu.
carry-too-long = Esta partida é longa demais para um link. Exporte seu progresso nos Ajustes e importe-o no outro aparelho.
carry-further-here = Você tinha avançado mais neste aparelho, então é essa partida que continua.
carry-unreadable = Não é possível ler a partida deste link, porque { CLAUSE($cause) }.
