cages-short-title = ケージ
cages-tagline = どのケージも計算が合うように、マスを埋めましょう
cages-tier-easy = 小さなケージで、+と−だけ
cages-tier-medium = 大きめのケージと×。ペアや、場所が限られる数字に注目
cages-tier-hard = +−×÷のすべて。マスを見比べたり、行全体を足したりします
cages-tier-expert = 大きなケージで、初期数字なし。数字を試して先を読みます
cages-award-clean = ノーミス { $xp }
cages-award-fast = 目標タイム内 { $xp }
cages-hide-operators = 演算記号の非表示
cages-hide-operators-detail = ケージには目標の数だけが表示されます。

cages-rule-picture = 完成した3かける3のパズルです。いちばん上の行は1、2、3で、1と2は「3たす」と書かれた同じケージに入っています。
cages-rule-lines = どの行と列にも、1から盤面のサイズまでの数字が1回ずつ入ります。
cages-rule-cages = 太線で囲まれたケージの数字を計算して、角に書かれた数を作ります。<b>3+</b>はたすと3、<b>6×</b>はかけると6です。
cages-rule-pairs = <b>−</b>と<b>÷</b>は2つの数字で計算します。順番はどちらでもかまいません。
cages-rule-repeats = 1つのケージには、同じ数字が2回入ってもかまいません。ただし、同じ行や列に2回は入りません。
cages-rule-marks = 丸で囲まれた数字は、その行か列に同じ数字があります。線で消された数字は間違いです。
cages-rule-hidden = ケージの角に数だけがあるときは、計算の記号が隠れています。+、−、×、÷のどれで作ってもかまいません。
cages-rule-tools = <b>組み合わせ</b>にはケージの埋め方が並び、線で消していけます。<b>ツール</b>では、メモを一度に入れたり、複数のマスを選んでまとめてメモしたり合計を見たり、しおりをはさんだりできます。
cages-rule-keys = <kbd>矢印</kbd> 移動 · <kbd>1</kbd>–<kbd>9</kbd> 入力 · <kbd>Backspace</kbd> 消去 · <kbd>P</kbd> メモ（<kbd>Shift</kbd>と数字でも可） · <kbd>F</kbd> 自動メモ · <kbd>C</kbd> 確認 · <kbd>H</kbd> ヒント（<kbd>Shift</kbd>と同時でその手を実行） · <kbd>Ctrl</kbd>+<kbd>Z</kbd> 取り消し · <kbd>N</kbd> 次の空きマスへ · <kbd>R</kbd>、<kbd>L</kbd>、<kbd>G</kbd> 行、列、ケージの読み上げ · <kbd>T</kbd> ツール · <kbd>Shift</kbd>と矢印かクリック、または<kbd>S</kbd>のあと<kbd>Space</kbd> 選択 · <kbd>K</kbd> しおり（<kbd>Shift</kbd>と同時でしおりへ戻る）

cages-pad = 数字
cages-fill-notes = { $ink ->
        [yes] メモ確定
       *[no] 自動メモ
    }
cages-notes-filled = メモのなかったマスに、その行にも列にもまだない数字をメモしました。
cages-notes-fitted = メモのなかったマスに、その行と列とケージに合う数字をメモしました。
cages-can-ink = どの空きマスもメモが1つです。「メモ確定」で数字に変えられます。
cages-inked-unsolved = メモを数字に変えましたが、正解ではありません。
cages-none-empty = 空きマスはありません。
cages-all-notes = すべてのメモです。
cages-row-has = この行にはすでに{ $digit }があります。
cages-column-has = この列にはすでに{ $digit }があります。
cages-clue-missed = このケージは「{ $clue }」になっていません。
cages-clue-out-of-reach = このケージは、もう「{ $clue }」にできません。
cages-not-the-solution = その数字は、まだルールには反していませんが、間違いです。
cages-check-found = 間違った数字が{ $count }個見つかりました。

cages-workbench = ツール
cages-listing = 組み合わせ
cages-combinations-left = { $count }通り
cages-combinations = 「{ $clue }」の組み合わせ。押された状態のものは、線で消されています
cages-combinations-none = このケージに残っている組み合わせはありません。
cages-combinations-too-many = このケージは大きすぎて、一覧にできません。
cages-select = 選択
cages-gathering = { $on ->
        [yes] まとめてメモしたり合計したりするマスを選んでください。
       *[no] 選択はオフです。
    }
cages-selection-sum = { $count }マスの合計は{ $exact ->
        [yes] { $least }
       *[no] { $least }から{ $most }まで
    }です。
cages-checkpoint = しおり
cages-return = しおりへ
cages-checkpoint-set = しおりをはさみました。
cages-checkpoint-returned = { $count ->
        [0] しおりの位置に戻りました。
       *[other] { $count }手取り消して、しおりの位置に戻りました。
    }
cages-no-checkpoint = しおりはありません。

cages-cell = { $place }：{ $contents }{ $repeated ->
        [yes] 、行か列で重複
       *[no] {""}
    }{ $wrong ->
        [yes] 、間違い
       *[no] {""}
    }。{ $cage }{ $missed ->
        [yes] 、条件に不一致
       *[no] {""}
    }
cages-cell-in-cage = { $cell }。同じケージのマス：{ $others }
cages-cell-report = { $place }：{ $contents }。
cages-cell-given = 初期数字
cages-cell-cage = { $start }から始まる{ $cells }マスのケージ、{ $operation ->
       *[sum] 和が
        [difference] 差が
        [product] 積が
        [quotient] 商が
        [hidden] 演算記号は非表示、目標は
    }{ $target }
cages-holds-nothing = 空き
cages-holds-digit = { $digit }
cages-holds-hinted = { $digit }（ヒントが入れた数字）
cages-holds-notes = 空き、メモは{ $digits }
cages-holds-candidates = 空き、ヒントの候補は{ $digits }
cages-holds-struck = 空き、ヒントの候補は{ $digits }、消えた候補は{ $struck }

cages-row = { $number }行目
cages-column = { $number }列目
cages-read-line = { $name }：{ $cells }。
cages-read-open-line = { $name }：{ $cells }。足りない数字は{ $missing }です。
cages-read-cage = { $cage }。{ $cells }
cages-read-cell = { $place }は{ $entry }です。
