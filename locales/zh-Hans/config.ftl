theme-name = { $theme ->
   *[warm-paper] 暖色纸张
    [jungle] 丛林
    [neon-city] 霓虹都市
    [midnight-ink] 午夜墨色
    [rose-gold] 玫瑰金
}
config-label = { $label }

config-too-large = 文件超过了 { $most } KiB 的上限，因此全部使用默认值。
config-not-an-object = 文件不是 JSON 对象（{ $detail }），因此全部使用默认值。
config-unknown-key = { $key } 不是已知的键。
config-not-utf8 = { $key } 不是 UTF-8 文本，因此使用默认值。
config-expected-object = { $key } 必须是对象，现已改用默认值。
config-expected-flag = { $key } 必须是 true 或 false，现已改用默认值。
config-expected-number = { $key } 必须是{ $least }到{ $most }的整数，现已改用默认值。
config-expected-text = { $key } 必须是1到{ $most }个字符的文本，现已改用默认值。
config-expected-choice = { $key } 必须是 { $ids } 之一，现已改用默认值。
config-expected-list = { $key } 必须是包含 { $ids } 中一项或多项的列表，因此使用默认值。
config-expected-colour = { $key } 必须是 #0b5cad 这样的颜色，因此使用默认值。
config-expected-contrast = { $key } 与页面颜色 { $paper } 的对比度须达到4.5比1，因此使用默认值。
config-expected-picture = { $key } 必须是本站图片的路径，如 logo.png，因此使用默认值。
config-expected-address = { $key } 必须是 https://example.org/puzzles/ 这样的网址，因此使用默认值。
