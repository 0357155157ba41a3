learn = 学習
learn-description = 各ゲームの1分レッスンと、ケージパズルの解き筋ごとのトレーニングです。
learn-lessons = 1分レッスン
learn-techniques = ケージパズルの解き筋

lesson-take = レッスン開始
lesson-offer = はじめての方は1分レッスンへ
lesson-title = { $mode }のレッスン
lesson-place = { $steps }問中{ $number }問目です。
lesson-skip = スキップ
lesson-restart = この問題を最初から
lesson-next = 次へ
lesson-play = 本番のゲームへ
lesson-return = 元のゲームに戻る
lesson-astray = レッスンの手順から外れました。印の付いたボタンで、最初からやり直しましょう。
lesson-wrong-digit = { $place }の数字が間違っています。
crossword-lesson-wrong = その{ $digit }は合いません。{ $clue }の答えは{ $answer }です。

lesson-right = そのとおりです。
lesson-prompt-go = { $place }に移動してください。
lesson-prompt-type = { $digit }を入力してください。
lesson-prompt-press = { $place }に移動して、Enterを押してください。
lesson-prompt-restart = レッスンの手順から外れました。「この問題を最初から」ボタンを押してください。
circuit-lesson-pick = Tabを押して、次の配線を選んでください。
circuit-lesson-delay = プラスキーを押して、遅延を1拍増やしてください。
circuit-lesson-draw = { $way }矢印キーを押してください。

cages-lesson = { $number ->
        [1] 太枠のケージの数字で、角の数を作ります。この2マスはたすと5です。
        [2] 行や列に同じ数字は入りません。これで並び順が決まります。
        [3] −と÷は、位置に関係なく大きい数字から計算します。
       *[4] 行も列も違えば、ケージ内で同じ数字を使えます：3 × 3 × 1。
    }
cages-lesson-keys = <kbd>矢印</kbd> <kbd>1</kbd>–<kbd>3</kbd>
match-lesson = { $number ->
        [1] タイルを2枚続けてタップすると、入れ替わります。
        [2] 空白の辺は外向きです。空白が2つのタイルは角に入ります。
       *[3] 2x + 1 = 7とx = 3のように、方程式と解を向き合わせます。
    }
match-lesson-keys = <kbd>矢印</kbd> <kbd>Enter</kbd>
crossword-lesson = { $number ->
        [1] カギのnを求めて、1マスに1けたずつ書きます。
        [2] タテの答えは下へ書き、交わるマスはヨコと同じ数字です。
       *[3] 計算を逆にたどります。3を引いてから、半分にします。
    }
crossword-lesson-keys = <kbd>矢印</kbd> <kbd>0</kbd>–<kbd>9</kbd>
chain-lesson = { $number ->
        [1] タップで1粒増えます。▲2は、そのマスを2にするという意味です。
        [2] 4粒目でマスがはじけ、上下左右に1粒ずつ飛びます。
        [3] はじけると、となりもはじけることがあります。盤面の外に落ちた粒はなくなります。
       *[4] マスははじけたときだけ空になります。本番はタップ数に限りがあります。
    }
chain-lesson-keys = <kbd>矢印</kbd> <kbd>Enter</kbd>
circuit-lesson = { $number ->
        [1] 端子から、同じマークの端子まで配線しましょう。
        [2] 配線は交差できません。もう1組の道を残しましょう。
        [3] 火花が触れると、未完成の配線はショートします。よけて通りましょう。
       *[4] ゲートはオンとオフをくり返します。オフになるまで配線を遅らせましょう。
    }
circuit-lesson-keys = <kbd>矢印</kbd> <kbd>+</kbd> <kbd>Esc</kbd>

technique-name = { $technique ->
       *[naked-single] ネイキッドシングル
        [hidden-single] 隠れシングル
        [cage-combinations] ケージの組み合わせ
        [cage-line] ケージと行・列
        [naked-pair] ネイキッドペア
        [hidden-pair] 隠れペア
        [naked-triple] ネイキッドトリプル
        [hidden-triple] 隠れトリプル
        [naked-quad] ネイキッドクアッド
        [hidden-quad] 隠れクアッド
        [line-sum] 行・列の和
        [line-product] 行・列の積
        [x-wing] Xウィング
        [short-chain] 短いチェーン
    }
technique-idea = { $technique ->
       *[naked-single] あるマスの行にも列にもない数字が1つだけなら、その数字がそのマスに入ります。
        [hidden-single] 行や列の中で、ある数字の入る場所が1つしかなければ、その数字はそこに入ります。
        [cage-combinations] ケージの埋め方を書き出します。そのどれにも出てこないメモは消せます。
        [cage-line] ケージのどの埋め方でも、ある数字が必ず同じ行や列に入るなら、その行や列のうちケージの外のマスに、その数字は入りません。
        [naked-pair] 同じ行や列の2マスに入るのが同じ2つの数字だけなら、そこで両方を使い切ります。その行や列のほかのマスには、それらの数字は入りません。
        [hidden-pair] 行や列の中で、2つの数字が同じ2マスにしか入らないなら、その2マスはそれで埋まります。そこにあるほかのメモは消せます。
        [naked-triple] 同じ行や列の3マスに入るのが合わせて3つの数字だけなら、そこで使い切ります。その行や列のほかのマスには、それらの数字は入りません。
        [hidden-triple] 行や列の中で、3つの数字が同じ3マスにしか入らないなら、その3マスはそれで埋まります。そこにあるほかのメモは消せます。
        [naked-quad] 同じ行や列の4マスに入るのが合わせて4つの数字だけなら、そこで使い切ります。その行や列のほかのマスには、それらの数字は入りません。
        [hidden-quad] 行や列の中で、4つの数字が同じ4マスにしか入らないなら、その4マスはそれで埋まります。そこにあるほかのメモは消せます。
        [line-sum] どの行や列も、全部たすと同じ数になります。わかっている分を引いた残りは、残ったケージで作ることになります。
        [line-product] どの行や列も、全部かけると同じ数になります。わかっている分で割った残りは、残ったケージで作ることになります。
        [x-wing] 2つの行で、ある数字が同じ2つの列にしか入らないなら、その2列のほかのマスに、その数字は入りません。行と列を入れ替えても同じです。
        [short-chain] メモが2つのマスで片方を試しに入れ、その先どうなるかをたどります。マス、ケージ、行や列のどれかが行き詰まれば、そのメモは消せます。
    }

trainer-found = 正解数
trainer-practise = 練習
trainer-next = 次の局面
trainer-show = 答え
trainer-question = { $places ->
        [yes] { $technique }：この解き筋で決まるマスを選び、その数字を入力してください。
       *[no] { $technique }：マスを選び、この解き筋で消せるメモの数字を入力してください。
    }
trainer-right = 正解です。
trainer-wrong = { $places ->
        [yes] この解き筋では、そのマスは{ $digit }に決まりません。もう一度考えてみましょう。
       *[no] この解き筋では、そのマスから{ $digit }は消せません。もう一度考えてみましょう。
    }
trainer-no-candidate = そのマスに{ $digit }が入らないことは、もうわかっています。もう一度考えてみましょう。
trainer-long-chain = 確かにそこに{ $digit }は入りませんが、チェーンが長すぎます。もっと短いものを探しましょう。
trainer-wide-chain = 確かにそこに{ $digit }は入りませんが、短いチェーンはメモが2つのマスから始めます。
job-no-drill = 今回は局面が見つかりませんでした。もう一度お試しください。

review = 振り返り
review-working = 問題を調べています…
review-techniques = この問題に必要な解き筋
review-method = いつも、使える中でいちばんやさしい手を選んでいくと、次の解き筋を使います。{ $beyond ->
        [yes] これだけでは、この問題は最後まで解けません。
       *[no] {""}
    }
review-used = { $technique }、{ $count }回
review-hints = { $count ->
        [0] ヒントは使いませんでした
       *[other] ヒントを{ $count }回使いました
    }
review-hint = { $place }：{ $technique }
review-plain-hint = { $place }：ミスの訂正か、答えの表示
review-practise = { $technique }の練習
