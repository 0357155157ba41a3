-paste-formats = um código ou link do { -app }, um JSON de tabuleiro, um ID de jogo ou arquivo salvo do Keen, uma lista ou um mapa de gaiolas, uma grade resolvida de algarismos ou um tabuleiro de Numberlink
paste-empty = Não há nada para abrir; esperava-se { -paste-formats }.
paste-not-a-board = “{ $start }” não é um tabuleiro em um formato que o { -app } conheça; esperava-se { -paste-formats }.
paste-not-utf8 = O arquivo não é um texto UTF-8, então algumas letras sairiam erradas; salve-o de novo como UTF-8.
paste-several = Este texto contém { $count } tabuleiros; cole um de cada vez.
paste-too-long = O limite para um tabuleiro é de { $most } KiB de texto.
paste-list-too-long = O limite para os tabuleiros de um pacote é de { $most } MiB de texto.
paste-too-many-faults = A leitura termina aqui, depois de { $most } itens que não são tabuleiros.
paste-not-a-digit = A linha { $row } da grade contém “{ $stray }”, que não é um algarismo.
paste-stray-in-run = A casa { $number } da sequência de algarismos contém “{ $stray }”, que não é um algarismo.
paste-digit-count = A sequência tem { $count ->
        [one] { $count } algarismo
       *[other] { $count } algarismos
    }, mas uma grade resolvida tem 9, 16, 25, 36, 49, 64 ou 81.
paste-blank-line = Uma linha em branco no meio da grade permite ler isto como mais de um tabuleiro; apague-a ou escreva suas casas vazias.
paste-not-its-solution = A grade abaixo das gaiolas não é a solução delas; corrija-a ou tire-a.
