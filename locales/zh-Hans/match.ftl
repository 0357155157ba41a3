match-title = 方程配对
match-spoken-blank = 空白
match-clue-name = 方块{ $letter }上的 { $clue }

match-drawing-dealt = 题目
match-drawing-solved = 答案

match-size = 大小必须是{ $least }到{ $most }，不能是{ $value }。
match-tile-count = { $size }×{ $size }的盘面需要{ $needed }个方块，而不是{ $listed }个。
match-in-edge = 在{ $cell }处方块的“{ $field }”中，{ CLAUSE($cause) }。
match-edge-shape = 每条边必须是 null、方程 { "{a,b,c}" } 或 { "{equation}" }，或者答案 { "{x}" }。

match-impossible = 没有一种排法能让每条边都配对。
match-ambiguous = 能让每条边都配对的排法不止一种。

match-swap-off-board = 这一格在盘面之外。
match-swap-same-tile = 交换需要两个不同的方块。
match-jot-no-equation = 那里没有可以记笔记的方程。
match-told-pin = 方块{ $letter }的固定
match-told-jot = 方块{ $letter }的笔记

match-tile-at = 方块{ $letter }（现位于{ $place }）
match-side =
    { $side ->
        [up] 上边
        [right] 右边
        [down] 下边
       *[left] 左边
    }
match-neighbour-place =
    { $side ->
        [up] 上方
        [right] 右侧
        [down] 下方
       *[left] 左侧
    }
match-need-answer =
    { $side ->
        [up] “上边是 { $answer }”
        [right] “右边是 { $answer }”
        [down] “下边是 { $answer }”
       *[left] “左边是 { $answer }”
    }
match-need-equation =
    { $side ->
        [up] “上边是解为 { $answer } 的方程”
        [right] “右边是解为 { $answer } 的方程”
        [down] “下边是解为 { $answer } 的方程”
       *[left] “左边是解为 { $answer } 的方程”
    }

match-look = 看看{ $home }。
match-look-shaded = 带阴影的方块已经放对位置了。
match-look-question =
    { $count ->
        [0] 它的哪些边必须是空白？
       *[other] 要和{ $places }带阴影的方块配对，挨着的边上必须写着什么？
    }
match-look-corner = 哪个方块的{ $sides }都找不到配对？
match-take = 来看{ $tile }。
match-edge-shows =
    { $side ->
        [up] 它的上边是 { $edge }。
        [right] 它的右边是 { $edge }。
        [down] 它的下边是 { $edge }。
       *[left] 它的左边是 { $edge }。
    }
match-unmatched =
    { $side ->
        [up] 其他方块的下边都不能与它配对。
        [right] 其他方块的左边都不能与它配对。
        [down] 其他方块的上边都不能与它配对。
       *[left] 其他方块的右边都不能与它配对。
    }
match-both-face-the-rim = 所以它有两条边必须朝着盘面外，应放在{ $home }。
match-neighbour-shows =
    { $side ->
        [up] 上方的方块写着 { $edge }。
        [right] 右侧的方块写着 { $edge }。
        [down] 下方的方块写着 { $edge }。
       *[left] 左侧的方块写着 { $edge }。
    }
match-only-tile =
    还没放好的方块中，{ $blanks ->
        [0] 没有空白边
       *[other] 只有{ $sides }是空白
    }{ $needs ->
        [0] {""}
        [1] ，并且满足{ $first }
        [2] ，并且满足{ $first }和{ $second }
        [3] ，并且满足{ $first }、{ $second }和{ $third }
       *[4] ，并且满足{ $first }、{ $second }、{ $third }和{ $fourth }
    }的只有一个：{ $tile }。
match-only-match = 还没放好的方块中，满足{ $needs }的只有一个：{ $tile }。
match-matches = 还剩{ $count }个方块可以试：它们都满足{ $needs }。
match-tile-shows = 它上面写着 { $edge }。
match-so-it-belongs = 所以它应放在{ $home }。
match-candidates =
    { $needs ->
        [0] 还剩{ $count }个方块可以试：它们都只有朝盘面外的边是空白。
        [1] 还剩{ $count }个方块可以试：它们都只有朝盘面外的边是空白，并且满足{ $first }。
        [2] 还剩{ $count }个方块可以试：它们都只有朝盘面外的边是空白，并且满足{ $first }和{ $second }。
        [3] 还剩{ $count }个方块可以试：它们都只有朝盘面外的边是空白，并且满足{ $first }、{ $second }和{ $third }。
       *[4] 还剩{ $count }个方块可以试：它们都只有朝盘面外的边是空白，并且满足{ $first }、{ $second }、{ $third }和{ $fourth }。
    }
match-try =
    { $side ->
        [up] 试试{ $tile }。它的上边是 { $edge }。
        [right] 试试{ $tile }。它的右边是 { $edge }。
        [down] 试试{ $tile }。它的下边是 { $edge }。
       *[left] 试试{ $tile }。它的左边是 { $edge }。
    }
match-dead-end =
    { $side ->
        [up] 还没放好的方块中，没有一个既能与这条边配对，又能放进上方的格子。
        [right] 还没放好的方块中，没有一个既能与这条边配对，又能放进右侧的格子。
        [down] 还没放好的方块中，没有一个既能与这条边配对，又能放进下方的格子。
       *[left] 还没放好的方块中，没有一个既能与这条边配对，又能放进左侧的格子。
    }
match-last-candidate = 这样就只剩{ $tile }了。它应放在{ $home }。
match-stuck = 下一步太难，提示讲不清楚，所以这次直接告诉你{ $home }该放哪个方块。
match-reveal = { $home }应放{ $tile }。这是电脑查遍所有摆法后找到的。
