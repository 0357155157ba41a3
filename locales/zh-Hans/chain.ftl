chain-title = 连锁反应

chain-drawing-start = 起始
chain-drawing-target = 目标
chain-drawing-taps = 点击

chain-size = 大小必须是{ $least }到{ $most }，不能是{ $value }。
chain-columns = 列数必须是{ $least }到{ $most }，不能是{ $value }。
chain-rows = 行数必须是{ $least }到{ $most }，不能是{ $value }。
chain-cell-count =
    { $layer ->
        [start] 起始图案必须列出{ $needed }格，而不是{ $listed }格。
       *[target] 目标图案必须列出{ $needed }格，而不是{ $listed }格。
    }
chain-grains =
    { $layer ->
        [start] 起始图案中，格子{ $cell }的粒数必须是{ $least }到{ $most }，不能是{ $value }。
       *[target] 目标图案中，格子{ $cell }的粒数必须是{ $least }到{ $most }，不能是{ $value }。
    }

chain-unreachable = 无论点击多少次，都无法达成目标。
chain-draft-target-is-start = 尚未完成：目标图案与起始图案相同。

chain-tap-off-board = 这一格在盘面之外。
chain-no-taps-left = 点击次数已用完。

chain-look = 看看{ $place }。怎样才能从{ $holds }粒变成目标的{ $wanted }粒？
chain-must-burst = { $place }有{ $holds }粒，而目标是{ $wanted }粒。点击只会增加沙粒，所以它必须爆开。
chain-others-burst = 另有{ $others }格也必须爆开：要么现在已超过目标，要么在相邻的格子爆开后会超过。
chain-nothing-bursts = 没有格子超过目标，所以都不必爆开。
chain-count-grains =
    { $gains ->
        [0]
            { $loses ->
                [0] { $place }有{ $holds }粒，最后必须是{ $wanted }粒。
               *[other] { $place }有{ $holds }粒，爆开会失去{ $loses }粒，最后必须是{ $wanted }粒。
            }
       *[other]
            { $loses ->
                [0] { $place }有{ $holds }粒，会从爆开的相邻格得到{ $gains }粒，最后必须是{ $wanted }粒。
               *[other] { $place }有{ $holds }粒，会从爆开的相邻格得到{ $gains }粒，自己爆开会失去{ $loses }粒，最后必须是{ $wanted }粒。
            }
    }
chain-needs-taps = 所以这一格需要点击{ $taps }次，点击的先后顺序不影响结果。

chain-wrong-tap = 这样下去已经赢不了了。错在点击{ $place }的那一步。
chain-too-far = 从现在起，达成目标还需点击{ $distance }次，而你只剩{ $left }次。
chain-unreachable-from-here = 从现在起无论点击多少次，都无法达成目标。
chain-take-back = 请悔{ $back }步：这样达成目标还需点击{ $distance }次，而你还剩{ $left }次。
