circuit-title = 电路连线
circuit-pair-name =
    { $pair ->
       *[0] 圆形
        [1] 三角形
        [2] 正方形
        [3] 星形
        [4] 十字
        [5] 菱形
        [6] 心形
        [7] 月牙
        [8] 条纹
        [9] 沙漏
        [10] 拱形
        [11] 水滴
    }
circuit-medal =
    { $medal ->
        [gold] 金牌
        [silver] 银牌
       *[bronze] 铜牌
    }

circuit-foul-solved = 这道题已经解出了。
circuit-foul-already-begun = 本局已经开始了。
circuit-foul-not-begun = 本局还没有开始。
circuit-foul-no-such-pair = 盘面上没有这对端点。
circuit-foul-locked = 这根导线已锁定。
circuit-foul-nothing-to-erase = 没有可擦除的内容。
circuit-foul-under-way = 电流已经从这个端点出发了。
circuit-foul-longest-delay = 延迟已达上限。
circuit-foul-clock-waits = 画下第一格后才开始计时。
circuit-foul-run-too-long = 本局用时太久了，请重来。
circuit-foul-crosses-itself = 导线不能与自身交叉。
circuit-foul-component-in-the-way = 被元件挡住了。
circuit-foul-terminal-in-the-way = 被另一对的端点挡住了。
circuit-foul-wire-in-the-way = 被另一根导线挡住了。
circuit-foul-already-planned = 这根导线已经连到端点了。
circuit-foul-edge = 已经到盘面的边缘了。
circuit-foul-wait-outside-practice = 只有练习时才能用“等待”。
circuit-foul-route-off-terminal = 路线必须从端点出发。
circuit-foul-no-safe-timing = 这条路线没有安全的时机。

circuit-stretch =
    { $way ->
        [up] 向上{ $steps }格
        [right] 向右{ $steps }格
        [down] 向下{ $steps }格
       *[left] 向左{ $steps }格
    }
circuit-hint-next = 接下来连{ $pair }导线，从{ $from }出发。
circuit-hint-way = { $pair }导线的走法是{ $directions }。一共{ $steps }步，{ $detour ->
        [0] 这样最短
       *[other] 比不绕路多{ $detour }步
    }。其余导线仍能连好。
circuit-hint-par =
    { $delay ->
        [0] 导线 { $pair } 从{ $from }出发：{ $directions }，到达{ $to }。
       *[other] 导线 { $pair } 从{ $from }出发：先等{ $delay }拍，等路线安全后，再{ $directions }，到达{ $to }。
    }它在第{ $tick }拍锁定。

circuit-flaw-unroutable = 没有办法把每对端点都连起来。
circuit-flaw-unschedulable = 各对端点都能连上，但没有安全的时机。
circuit-sealed =
    { $alone ->
        [yes] 这样下去连不完了：{ $pair }的两个端点被隔开了。
       *[no] 这样下去连不完了：{ $pair }导线要想通过，就一定会隔开另一对端点。
    }请重来，换条路试试。

circuit-replay-foul = 操作记录无法在这道题上回放：{ CLAUSE($cause) }。
circuit-replay-unfinished = 操作记录没有完成这道题。
circuit-replay-practice = 练习不计时，无法用来比赛。
circuit-replay-moves = 分享的操作记录最多{ $most }步。
circuit-replay-characters = 分享的操作记录最多{ $most }个字符。
circuit-replay-damaged = 操作记录已损坏：{ CLAUSE($cause) }。
circuit-replay-unknown-move = 操作记录已损坏：其中含有电路连线中不存在的操作。

circuit-unfit = 超出限制：{ CLAUSE($cause) }。
circuit-error-side = 电路连线盘面每边的格数必须是{ $least }到{ $most }，不能是{ $value }。
circuit-error-pairs = 端点对的数量必须是{ $least }到{ $most }，不能是{ $value }。
circuit-error-sparks = 火花的数量必须是{ $least }到{ $most }，不能是{ $value }。
circuit-error-gates = 电闸的数量必须是{ $least }到{ $most }，不能是{ $value }。
circuit-error-cycle = 所有机关的共同周期最多为{ $most }拍，不能是{ $value }拍。
circuit-error-outside =
    { $cell }处的{ $part ->
        [terminal] 端点
        [component] 元件
        [spark] 火花
       *[gate] 电闸
    }在{ $cols }×{ $rows }的盘面之外。
circuit-error-overlap =
    { $cell }处的{ $part ->
        [terminal] 端点
        [component] 元件
        [spark] 火花
       *[gate] 电闸
    }与{ $other ->
        [terminal] 一个端点
       *[component] 一个元件
    }重叠。
circuit-error-spark-length = 火花轨道的格数必须是{ $least }到{ $most }，不能是{ $value }。
circuit-error-spark-phase = 这个火花的相位必须是{ $least }到{ $most }，不能是{ $value }。
circuit-error-repeated-waypoint = 火花的途经点{ $cell }重复了。
circuit-error-out-of-line = 火花的途经点{ $from }和{ $to }不在同一行或同一列。
circuit-error-spark-crosses = 火花的轨道两次经过{ $cell }。
circuit-error-spark-leaves = 火花的轨道超出了盘面。
circuit-error-gate-period = 电闸的周期必须是{ $least }到{ $most }，不能是{ $value }。
circuit-error-gate-on = 这个电闸的通电拍数必须是{ $least }到{ $most }，不能是{ $value }。
circuit-error-gate-phase = 这个电闸的相位必须是{ $least }到{ $most }，不能是{ $value }。
circuit-error-endless-size = 电路连线无尽模式的盘面大小必须是{ $least }到{ $most }，不能是{ $value }。

circuit-numberlink-stray = 第{ $row }行的“{ $text }”不是字母、数字或小圆点。
circuit-numberlink-ragged = 第{ $row }行有{ $cells }格，但第1行有{ $first }格。
circuit-numberlink-size = 网格是{ $cols }×{ $rows }，但标明大小的那一行写的是{ $width }×{ $height }。
circuit-numberlink-unpaired =
    { $times ->
        [1] “{ $label }”只出现了一次，但一对端点应有两个。
       *[other] “{ $label }”出现了{ $times }次，但一对端点只有两个。
    }

circuit-numberlink-last-column = 每行都以分隔符结尾，所以网格可能是{ $fewer }×{ $rows }，也可能是最后一列为空的{ $cols }×{ $rows }；请在网格上方加一行“{ $fewer } { $rows }”或“{ $cols } { $rows }”。
circuit-numberlink-row-by-caption = 网格标题或备注旁的空行可能只是间隔，也可能是网格的一部分；请在网格上方加一行“{ $cols } { $fewer }”或“{ $cols } { $rows }”。
circuit-numberlink-size-or-row = 第一行可能是网格的大小，也可能是两个端点；请把大小写在网格上方的一个单元格里，如“{ $cols } { $rows }”。
circuit-numberlink-empty-fields = 网格中既有带标记的字段，也有空字段，空字段可能是格子，也可能只是留白；请在网格上方加一行，写明宽和高。

circuit-numberlink-not-a-pair = “{ $line }”不是一对端点的坐标，应写成“(0, 0) (2, 0)”的形式。
circuit-numberlink-pair-count = 列表中有{ $found }对端点，但第一行写的是{ $stated }。
circuit-numberlink-no-size-line = 端点对列表的第一行需写明宽、高和端点对的数量。
circuit-numberlink-other-genre = 此 puzz.link 网址是“{ $genre }”谜题，而这里只能打开 Numberlink（“numlin”）。
circuit-numberlink-url-size = 此 puzz.link 网址的“numlin”后面缺少宽和高。
circuit-numberlink-url-stray = “{ $symbol }”不应出现在 Numberlink 题目的 puzz.link 网址中。
circuit-numberlink-url-cells = 盘面有{ $wanted }格，但它的 puzz.link 网址描述了{ $found }格，所以网址已损坏或被截断。
