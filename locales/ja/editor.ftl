editor = エディター
editor-description = 自分で問題を作り、解けることを証明して、リンクで共有できます。
editor-mode = モード
editor-draft-damaged = 保存された下書きは、壊れているか、新しいバージョンの{ -app }で作られたものです。別に保管してあります。
editor-clear = 全消去
editor-load = 読込
editor-load-heading = 問題の読み込み
editor-reading = 問題を読み込んでいます…
editor-verify = 検証
editor-test-play = 試しプレイ

drafts = 下書き
draft-title = この下書きのタイトル
draft-untitled = 下書き{ $number }
draft-namesake = { $title }（{ $number }）
draft-new = 新しい下書き
draft-opened-beside = 別の下書きとして開きました。ほかの下書きは「下書き」にあります。
draft-delete = 「{ $name }」を削除
draft-delete-question = この下書きを削除しますか？

list-label = 方程式（1行に1つ）
list-loads = { $mode }のリンク、コード、またはBoard JSON
list-as-read = 読み取った方程式
list-fill = 残りを補充
list-lay-out-again = 再配置
list-laying-out = 配置して証明しています…
list-laid-out = すべての方程式を配置しました。
list-figure-equations = 方程式
list-figure-solutions = 解の数

stepper-less = { $name }を減らす
stepper-more = { $name }を増やす
stepper-value = { $name } { $value }
