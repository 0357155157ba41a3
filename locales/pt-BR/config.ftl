theme-name = { $theme ->
   *[warm-paper] Papel Creme
    [jungle] Selva
    [neon-city] Cidade Neon
    [midnight-ink] Nanquim
    [rose-gold] Ouro Rosé
}
config-label = { $label }

config-too-large = O arquivo passa do limite de { $most } KiB, então valem todos os padrões.
config-not-an-object = O arquivo não é um objeto JSON ({ $detail }), então valem todos os padrões.
config-unknown-key = { $key } não é uma chave conhecida.
config-not-utf8 = { $key } não é um texto UTF-8, então vale o padrão.
config-expected-object = { $key } deve ser um objeto, então valem os padrões dessa chave.
config-expected-flag = { $key } deve ser true ou false, então vale o padrão.
config-expected-number = { $key } deve ser um número inteiro de { $least } a { $most }, então vale o padrão.
config-expected-text = { $key } deve ser um texto de 1 a { $most } caracteres, então vale o padrão.
config-expected-choice = { $key } deve ter um destes valores: { $ids }. Por isso, vale o padrão.
config-expected-list = { $key } precisa ser uma lista com um ou mais de { $ids }, então vale o padrão.
config-expected-colour = { $key } precisa ser uma cor como #0b5cad, então vale o padrão.
config-expected-contrast = { $key } precisa de um contraste de 4,5 para 1 com a página, que é { $paper }, então vale o padrão.
config-expected-picture = { $key } precisa ser o caminho de uma imagem deste site, como logo.png, então vale o padrão.
config-expected-address = { $key } precisa ser um endereço como https://example.org/puzzles/, então vale o padrão.
