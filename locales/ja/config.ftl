theme-name = { $theme ->
   *[warm-paper] 生成り紙
    [jungle] ジャングル
    [neon-city] ネオン街
    [midnight-ink] 真夜中のインク
    [rose-gold] ローズゴールド
}
config-label = { $label }

config-too-large = ファイルが上限の{ $most } KiBを超えているため、すべて既定値を使います。
config-not-an-object = ファイルがJSONオブジェクトではないため（{ $detail }）、すべて既定値を使います。
config-unknown-key = { $key }は不明なキーです。
config-not-utf8 = { $key }がUTF-8のテキストではないため、既定値を使います。
config-expected-object = { $key }はオブジェクトである必要があるため、既定値を使います。
config-expected-flag = { $key }はtrueかfalseである必要があるため、既定値を使います。
config-expected-number = { $key }は{ $least }以上{ $most }以下の整数である必要があるため、既定値を使います。
config-expected-text = { $key }は1〜{ $most }文字のテキストである必要があるため、既定値を使います。
config-expected-choice = { $key }は{ $ids }のどれかである必要があるため、既定値を使います。
config-expected-list = { $key }は{ $ids }から1つ以上を並べたリストにしてください。既定値を使います。
config-expected-colour = { $key }は#0b5cadのような色にしてください。既定値を使います。
config-expected-contrast = { $key }にはページの色{ $paper }に対して4.5対1のコントラストが必要です。既定値を使います。
config-expected-picture = { $key }はlogo.pngのような、このサイト内の画像のパスにしてください。既定値を使います。
config-expected-address = { $key }は https://example.org/puzzles/ のようなアドレスにしてください。既定値を使います。
