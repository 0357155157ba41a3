match-short-title = マッチ
match-tagline = タイルを入れ替えて、すべての方程式を解と合わせましょう
match-tier-easy = 小さな数で、同じ解はなし
match-tier-medium = 同じ解があり、1つの辺に合うタイルが複数あることも
match-tier-hard = 解の種類が少なく、xにマイナスの数がかかることも
match-tier-expert = 手がかりになる空白の辺がなく、先読みが必要
match-award-clean = ノーミス { $xp }
match-award-fast = 目標タイム内 { $xp }

match-rule-picture = 上下に並んだ2枚のタイルです。上のタイルの下の辺は「4 x たす 9 イコール 5」、下のタイルの上の辺は「x イコール マイナス 1」です。
match-rule-goal = タイルが接するところすべてで、方程式とその解が向き合うように並べます。正しい並べ方は1通りだけです。
match-rule-swap = タイルを2枚選ぶか、別のタイルの上にドラッグすると入れ替わります。盤面が画面より大きいときは、スライドして動かし、タイルは長押ししてからドラッグします。
match-rule-rim = タイルは回転しません。空白の辺は、盤面のいちばん外側（外周）に来ます。「達人」には空白の辺がなく、外周の辺は何とも合わせなくてかまいません。
match-rule-notes = 解をメモするには、タイルを選び、ボタンの上に出る方程式を押します。自信のあるタイルは、固定すると入れ替わらなくなります。メモや固定が正しいかは判定されません。
match-rule-check = 「確認」を押すと、合っている辺にチェック、合っていない辺にバツが付きます。バツがあれば、いくつでもミス1回です。
match-rule-hint = 「ヒント」は、タイル1枚の正しい場所とその理由を示します。
match-rule-keys = <kbd>矢印</kbd> 移動 · <kbd>Enter</kbd>か<kbd>Space</kbd> 選択 · <kbd>Esc</kbd> 選択解除 · <kbd>J</kbd> メモ、または次の方程式へ · <kbd>P</kbd> 固定 · <kbd>Z</kbd> ズーム · <kbd>C</kbd> 確認 · <kbd>H</kbd> ヒント（<kbd>Shift</kbd>と同時でその手を実行） · <kbd>Ctrl</kbd>+<kbd>Z</kbd> 取り消し · <kbd>R</kbd> タイルと、どの辺が合っているかの読み上げ

match-how-to-swap = タイルを2枚選ぶか、別のタイルの上にドラッグすると入れ替わります。
match-how-to-pan = タイルを2枚選ぶと入れ替わります。スライドすると残りが見えます。
match-pin = 固定
match-whole = 全体
match-stays-pinned = タイル{ $letter }は固定中です。動かすには固定を外してください。
match-now-pinned = { $pinned ->
        [yes] タイル{ $letter }は固定中です。
       *[no] タイル{ $letter }は固定されていません。
    }
match-jot-ask = { $equation }の解をメモ
match-jot-done = 完了
match-picked = タイル{ $letter }を選びました。入れ替えるタイルを選んでください。
match-put-down = タイル{ $letter }の選択を解除しました。
match-now-at = タイル{ $letter }は{ $place }にあります。
match-now-home = タイル{ $letter }が、正しい場所の{ $place }に入りました。
match-check-found = 間違った辺が{ $count }か所見つかりました。

match-cell = { $place }：タイル{ $letter }{ $pinned ->
        [yes] 、固定中
       *[no] {""}
    }。上：{ $top }。右：{ $right }。下：{ $bottom }。左：{ $left }
match-cell-jot = { $edge }、メモは{ $answer }
match-cell-edge = { $verdict ->
        [correct] { $edge }、正解
        [wrong] { $edge }、間違い
       *[unchecked] { $edge }
    }

match-read-tile = タイル{ $letter }。{ $edges }
match-read-edge = { $side ->
       *[top] 上
        [right] 右
        [bottom] 下
        [left] 左
    }：{ $edge }、{ $meeting }。
match-read-facing = { $fits ->
        [yes] { $other }と合っています
       *[no] { $other }と合っていません
    }
match-read-decoy = 外周に面しています
match-read-rim = { $fits ->
        [yes] 外周と合っています
       *[no] 外周と合っていません
    }
