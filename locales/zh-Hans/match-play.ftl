match-short-title = 配对
match-tagline = 交换方块，让每个方程都对上答案
match-tier-easy = 数比较小，答案不重复
match-tier-medium = 答案会重复，一条边可能配得上好几个方块
match-tier-hard = 不同的答案很少，x 前面会有负数
match-tier-expert = 没有空白的边可以入手，还得多想几步
match-award-clean = 零错误{ $xp }
match-award-fast = 快于标准用时{ $xp }

match-rule-picture = 两个方块一上一下。上面方块的下边写着“4 x 加9等于5”，下面方块的上边写着“x 等于负1”。
match-rule-goal = 排好方块，使每两个方块相接处，都是一个方程对着它的答案。正确的排法只有一种。
match-rule-swap = 选两个方块，或把一个拖到另一个上，就能交换。屏幕放不下时，可以滑动查看；按住方块就能拖动它。
match-rule-rim = 方块不能旋转。空白的边要朝向外沿，也就是盘面的最外面。专家难度没有空白的边，朝向外沿的边不用配对。
match-rule-notes = 要记下答案，先选一个方块，再按工具上方的方程。有把握的方块可以固定，固定后不能交换。笔记和固定都不会被检查。
match-rule-check = 点“检查”，看看哪些边配对了：对的打钩，错的打叉。只要有叉，不管几个，都算一次错误。
match-rule-hint = “提示”会指出一个方块该放在哪里，并说明理由。
match-rule-keys = <kbd>方向键</kbd> 移动 · <kbd>Enter</kbd> 或 <kbd>空格</kbd> 选中 · <kbd>Esc</kbd> 放下 · <kbd>J</kbd> 记笔记，或转到下一个方程 · <kbd>P</kbd> 固定 · <kbd>Z</kbd> 缩放 · <kbd>C</kbd> 检查 · <kbd>H</kbd> 提示，加 <kbd>Shift</kbd> 直接走这一步 · <kbd>Ctrl</kbd>+<kbd>Z</kbd> 撤销 · <kbd>R</kbd> 朗读方块，以及哪些边已配对

match-how-to-swap = 选两个方块，或把一个拖到另一个上，就能交换。
match-how-to-pan = 选两个方块来交换。滑动可以看到其余部分。
match-pin = 固定
match-whole = 缩小
match-stays-pinned = 方块{ $letter }已固定。取消固定后才能移动。
match-now-pinned = { $pinned ->
        [yes] 方块{ $letter }已固定。
       *[no] 方块{ $letter }未固定。
    }
match-jot-ask = 记下 { $equation } 的答案
match-jot-done = 完成
match-picked = 已选中方块{ $letter }。再选一个来交换。
match-put-down = 已放下方块{ $letter }。
match-now-at = 方块{ $letter }在{ $place }。
match-now-home = 方块{ $letter }已归位，在{ $place }。
match-check-found = 检查发现{ $count }条边有误。

match-cell = { $place }：方块{ $letter }{ $pinned ->
        [yes] ，已固定
       *[no] {""}
    }。上边：{ $top }。右边：{ $right }。下边：{ $bottom }。左边：{ $left }
match-cell-jot = { $edge }，笔记是{ $answer }
match-cell-edge = { $verdict ->
        [correct] { $edge }，正确
        [wrong] { $edge }，错误
       *[unchecked] { $edge }
    }

match-read-tile = 方块{ $letter }。{ $edges }
match-read-edge = { $side ->
       *[top] 上边
        [right] 右边
        [bottom] 下边
        [left] 左边
    }：{ $edge }，{ $meeting }。
match-read-facing = { $fits ->
        [yes] 与{ $other }相配
       *[no] 与{ $other }不相配
    }
match-read-decoy = 朝向外沿
match-read-rim = { $fits ->
        [yes] 与外沿相配
       *[no] 与外沿不相配
    }
