crossword-short-title = クロス
crossword-tagline = nを求めて、1けたずつ書き入れましょう
crossword-tier-easy = カギ6個、答えは2〜3けた
crossword-tier-medium = カギ8個、答えは3〜4けた
crossword-tier-hard = カギ10個、答えは5けたまで
crossword-tier-expert = 盤面いっぱいに、カギ約40個
crossword-award-clean = ノーミス { $xp }
crossword-award-fast = 目標タイム内 { $xp }
crossword-style = スタイル
crossword-style-equations = 方程式
crossword-style-crossnumber = クロスナンバー：平方数や素数など
crossword-size-clues = カギ{ $clues }個
crossword-size-up-to = 最大{ $size }
crossnumber-tier =
    { $tier ->
       *[easy] カギと、交差するマスだけで数が1つに決まる
        [medium] 数を4個まで書き出し、合わないものを消す
        [hard] 数を10個まで書き出し、合わないものを消す
        [expert] 数を24個まで書き出し、合わないものを消す
    }

crossword-rule-picture = ヨコ1は「6 n たす 7 イコール 529」で、答えは87です。その7をタテ2と共有します。タテ2は「2 n ひく 1 イコール 149」で、答えは75です。
crossword-rule-solve = それぞれのカギから<b>n</b>を求め、1マスに1けたずつ書きます。0で始まる答えはありません。
crossword-rule-crossnumber = <b>クロスナンバー</b>のカギは、「立方数」「タテ3の2倍」のように答えの性質を表します。当てはまる数が複数あるときは、交差するマスで決まります。<kbd>P</kbd>、または<kbd>Shift</kbd>と数字でメモできます。
crossword-rule-crossings = 1つの答えが入るマスの並びを「解答欄」と呼びます。解答欄が交わるマスには同じ数字が入るので、1つの答えが次の手がかりになります。
crossword-rule-choose = マスかカギをタップして解答欄を選びます。2つの解答欄が交わるマスでは、もう一度タップするとヨコとタテが切り替わります。
crossword-rule-mistakes = 間違った数字は線で消され、ミス1回になります。「ヒント」は、1つのカギの解き方を順番に説明します。
crossword-rule-keys = <kbd>矢印</kbd> 移動 · <kbd>0</kbd>–<kbd>9</kbd> 入力 · <kbd>Backspace</kbd> 1つ前へ · <kbd>Space</kbd> 向きの切り替え · <kbd>Enter</kbd> 次のカギ（<kbd>Shift</kbd>と同時で前のカギ） · <kbd>C</kbd> 確認 · <kbd>H</kbd> ヒント（<kbd>Shift</kbd>と同時でその手を実行） · <kbd>Ctrl</kbd>+<kbd>Z</kbd> 取り消し

crossword-clues = カギ
crossword-previous-clue = 前のカギ
crossword-next-clue = 次のカギ
crossword-does-not-fit = その{ $digit }は{ $entry }に合いません。
crossword-check-found = 間違った数字が{ $count }個見つかりました。

crossword-clue = { $entry }：{ $clue }
crossword-clue-filled = { $entry }：{ $clue }、入力済み
crossword-cell = { $wrong ->
        [yes] { $contents }、間違い。{ $clue }
       *[no] { $contents }。{ $clue }
    }
crossword-crossing = { $wrong ->
        [yes] { $contents }、間違い。{ $clue }。{ $other }と交差
       *[no] { $contents }。{ $clue }。{ $other }と交差
    }
crossword-cell-report = { $contents }。
crossword-holds-digit = { $entry }、{ $length }マス中{ $place }マス目：{ $digit }
crossword-holds-nothing = { $entry }、{ $length }マス中{ $place }マス目：空き
crossword-holds-notes = { $entry }、{ $length }マス中{ $place }マス目：空き、メモは{ $notes }
