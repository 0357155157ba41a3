match-title = 方程式マッチ
match-spoken-blank = 空白
match-clue-name = タイル{ $letter }の「{ $clue }」

match-drawing-dealt = 出題時
match-drawing-solved = 完成形

match-size = サイズは、{ $value }ではなく{ $least }以上{ $most }以下にしてください。
match-tile-count = { $size }×{ $size }の盤面には、タイルが{ $listed }枚ではなく{ $needed }枚必要です。
match-in-edge = { $cell }のタイルの「{ $field }」に誤りがあります。{ $cause }
match-edge-shape = 辺は、null、方程式（{ "{a,b,c}" }か{ "{equation}" }）、解（{ "{x}" }）のどれかにしてください。

match-impossible = すべての辺が合うタイルの並べ方がありません。
match-ambiguous = すべての辺が合うタイルの並べ方が複数あります。

match-swap-off-board = そのマスは盤面の外です。
match-swap-same-tile = 入れ替えには、別々のタイルが2枚必要です。
match-jot-no-equation = そこにはメモできる方程式がありません。
match-told-pin = タイル{ $letter }の固定
match-told-jot = タイル{ $letter }のメモ

match-tile-at = タイル{ $letter }（今は{ $place }）
match-side =
    { $side ->
        [up] 上
        [right] 右
        [down] 下
       *[left] 左
    }
match-neighbour-place =
    { $side ->
        [up] 上
        [right] 右
        [down] 下
       *[left] 左
    }
match-need-answer =
    { $side ->
        [up] 上の辺が{ $answer }
        [right] 右の辺が{ $answer }
        [down] 下の辺が{ $answer }
       *[left] 左の辺が{ $answer }
    }
match-need-equation =
    { $side ->
        [up] 上の辺が「解くと{ $answer }になる方程式」
        [right] 右の辺が「解くと{ $answer }になる方程式」
        [down] 下の辺が「解くと{ $answer }になる方程式」
       *[left] 左の辺が「解くと{ $answer }になる方程式」
    }

match-look = { $home }を見てみましょう。
match-look-shaded = 色の付いたタイルは、もう正しい場所にあります。
match-look-question =
    { $count ->
        [0] どの辺が空白になるはずですか？
       *[other] { $places }にある色の付いたタイルには、何が向き合うはずですか？
    }
match-look-corner = { $sides }の辺が、どちらもほかのタイルと合わないタイルはどれですか？
match-take = { $tile }に注目します。
match-edge-shows =
    { $side ->
        [up] 上の辺は「{ $edge }」です。
        [right] 右の辺は「{ $edge }」です。
        [down] 下の辺は「{ $edge }」です。
       *[left] 左の辺は「{ $edge }」です。
    }
match-unmatched =
    { $side ->
        [up] ほかのどのタイルも、下の辺がこれと合いません。
        [right] ほかのどのタイルも、左の辺がこれと合いません。
        [down] ほかのどのタイルも、上の辺がこれと合いません。
       *[left] ほかのどのタイルも、右の辺がこれと合いません。
    }
match-both-face-the-rim = したがって、このタイルは2つの辺が盤面の外側を向くことになり、{ $home }に入ります。
match-neighbour-shows =
    { $side ->
        [up] 上のタイルには「{ $edge }」とあります。
        [right] 右のタイルには「{ $edge }」とあります。
        [down] 下のタイルには「{ $edge }」とあります。
       *[left] 左のタイルには「{ $edge }」とあります。
    }
match-only-tile =
    残りのタイルのうち、{ $blanks ->
        [0] 空白の辺がな{ $needs ->
            [0] い
           *[other] く、
        }
       *[other] { $sides }の辺だけが空白{ $needs ->
            [0] の
           *[other] で、
        }
    }{ $needs ->
        [0] ものは、{ $tile }だけです。
        [1] { $first }であるものは、{ $tile }だけです。
        [2] { $first }、{ $second }であるものは、{ $tile }だけです。
        [3] { $first }、{ $second }、{ $third }であるものは、{ $tile }だけです。
       *[4] { $first }、{ $second }、{ $third }、{ $fourth }であるものは、{ $tile }だけです。
    }
match-only-match = 残りのタイルのうち、{ $needs }であるものは、{ $tile }だけです。
match-matches = 残りのタイルのうち、試すのは{ $count }枚です。どれも、{ $needs }です。
match-tile-shows = このタイルには「{ $edge }」とあります。
match-so-it-belongs = したがって、このタイルは{ $home }に入ります。
match-candidates =
    { $needs ->
        [0] 残りのタイルのうち、試すのは{ $count }枚です。どれも盤面の外側を向く辺だけが空白です。
        [1] 残りのタイルのうち、試すのは{ $count }枚です。どれも盤面の外側を向く辺だけが空白で、{ $first }です。
        [2] 残りのタイルのうち、試すのは{ $count }枚です。どれも盤面の外側を向く辺だけが空白で、{ $first }、{ $second }です。
        [3] 残りのタイルのうち、試すのは{ $count }枚です。どれも盤面の外側を向く辺だけが空白で、{ $first }、{ $second }、{ $third }です。
       *[4] 残りのタイルのうち、試すのは{ $count }枚です。どれも盤面の外側を向く辺だけが空白で、{ $first }、{ $second }、{ $third }、{ $fourth }です。
    }
match-try =
    { $side ->
        [up] { $tile }を試します。上の辺は「{ $edge }」です。
        [right] { $tile }を試します。右の辺は「{ $edge }」です。
        [down] { $tile }を試します。下の辺は「{ $edge }」です。
       *[left] { $tile }を試します。左の辺は「{ $edge }」です。
    }
match-dead-end =
    { $side ->
        [up] 残りのタイルには、これと合い、しかも上のマスに入れられるものはありません。
        [right] 残りのタイルには、これと合い、しかも右のマスに入れられるものはありません。
        [down] 残りのタイルには、これと合い、しかも下のマスに入れられるものはありません。
       *[left] 残りのタイルには、これと合い、しかも左のマスに入れられるものはありません。
    }
match-last-candidate = 残るのは{ $tile }です。このタイルが{ $home }に入ります。
match-stuck = 次の一手は難しくて、ヒントでは説明できません。そこで、{ $home }に入るタイルをお教えします。
match-reveal = { $home }には{ $tile }が入ります。コンピューターがすべての並べ方を調べて見つけました。
