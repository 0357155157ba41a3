circuit-short-title = 电路
circuit-tagline = 躲开火花和电闸，争分夺秒连好每对端点
circuit-tier-easy = 稍微绕点路，算准一两个机关的时机
circuit-tier-medium = 导线要互相让路，等待也更久
circuit-tier-hard = 要绕远路，机关决定接线顺序
circuit-tier-expert = 要绕很远的路，像后面的关卡那样
circuit-award-clean = 无短路{ $xp }
circuit-award-fast = 金牌{ $xp }
circuit-ticks = { $ticks }拍

circuit-goal = 把相同的端点两两连起来。
circuit-pace = { $pace ->
       *[trial] 画下第一格时开始计时。
        [plan-ahead] 点“开始”后才计时。
        [practice] 练习：不计时，不记成绩。
    }
circuit-keys = <kbd>方向键</kbd> 或 <kbd>WASD</kbd> 画线 · <kbd>Backspace</kbd> 擦除 · <kbd>Tab</kbd> 选择导线 · <kbd>X</kbd> 换一端出发 · <kbd>+</kbd> 和 <kbd>−</kbd> 设置延迟 · <kbd>E</kbd> 浏览盘面 · <kbd>1</kbd>–<kbd>4</kbd> 分别朗读端点对、火花、电闸和元件，<kbd>I</kbd> 朗读机关现状 · <kbd>R</kbd> 重来 · <kbd>P</kbd> 暂停 · <kbd>Esc</kbd> 转到按钮{ $pace ->
       *[trial] {""}
        [plan-ahead] {" "}· <kbd>[</kbd> 和 <kbd>]</kbd> 逐拍查看 · <kbd>Enter</kbd> 开始计时
        [practice] {" "}· <kbd>空格</kbd> 或 <kbd>.</kbd> 等待一拍 · <kbd>[</kbd> 和 <kbd>]</kbd> 逐拍查看 · <kbd>H</kbd> 提示
    }
circuit-how-picture = 一对端点已用导线连好。另一对端点之间，有一个沿轨道走的火花和一个电闸。
circuit-how-plans = { circuit-goal }从任意一端拖出路线。导线不能互相交叉，也不能穿过元件。
circuit-how-current = 电流沿你画的路线前进，每拍一格，每秒{ $rate }拍。转到另一根导线需要一拍。{ circuit-pace }
circuit-how-hazards = <b>火花</b>沿轨道移动，每拍一格。<b>电闸</b>一会儿通电，一会儿断电，上面的数字表示再过几拍就切换。它的圆环按顺时针显示接下来的各拍，粗的部分表示通电。
circuit-how-shorts = 导线还没接通时，如果亮着的部分碰到火花或通电的电闸，就会<b>短路</b>：这根导线要重画，用时还要加{ $cost }。接通的导线会<b>锁定</b>，以后就不会再短路了。
circuit-how-delays = 设了几拍<b>延迟</b>，电流就在端点上等几拍。先点端点，设好延迟，再画线。
circuit-how-medals = <b>标准成绩</b>是目标用时，一定能达到。达到就得金牌。比它多用的时间不超过{ $silver }%得银牌，不超过{ $bronze }%得铜牌。

circuit-figure-ticks = 拍数
circuit-figure-par = 标准
circuit-delay = 延迟{ $delay }
circuit-arrival = { circuit-ticks }后到达
circuit-shorter-delay = 缩短延迟
circuit-longer-delay = 加长延迟
circuit-wait = 等待
circuit-watch-par = 看示范
circuit-restart = 重来
circuit-plan-ahead = 先画线，再开始计时。
circuit-edit-copy = 编辑副本

circuit-greeting = { $lesson }{ circuit-pace }
circuit-pace-kept = { circuit-pace }点“重来”后才会使用新设置。
circuit-started = 已开始计时。
circuit-exploring = 正在浏览盘面，计时已暂停。用方向键移动，按 E 回到导线。
circuit-explored = 已回到导线。
circuit-draw-first = 请先画一根导线。
circuit-watching = 正在示范标准成绩：{ circuit-ticks }。你画的导线会保留。
circuit-shorted = { $pair }导线在{ $place }短路：+{ $cost }。请重画。
circuit-locked = { $left ->
        [0] 每对端点都连好了。
       *[other] { $pair }导线已锁定。还剩{ $left }对。
    }

circuit-hint-looking = 正在寻找路线…
circuit-hint-lay = 照此连线
circuit-hint-next-wire = 下一根
circuit-hint-no-way = 没有找到能从这里安全继续的走法。
circuit-hint-stuck = { $why }你可以撤回上一根导线。
circuit-hint-take-back = 撤回
circuit-hint-taken-back = 已撤回{ $pair }导线。

circuit-challenger = 你的对手
circuit-challenge = { $name }用{ $seconds }秒完成
circuit-challenge-refused = 无法接受这个挑战：{ CLAUSE($cause) }。
circuit-own-best = 你的最佳成绩是{ $seconds }秒
circuit-race = 与影子比赛
circuit-race-won = { $name }比你慢{ $gap }。你赢了！
circuit-race-tied = { $name }和你用时相同，不分胜负。
circuit-race-lost = { $name }比你快{ $gap }。
circuit-race-same-moves = 这个链接里的操作和你的完全一样。如果是朋友发来的，你们就打平了。

circuit-complete = 电路接通了
circuit-figure-best = 最佳
circuit-figure-new-best = 新纪录
circuit-unrecorded = 练习不记成绩。
circuit-under-par = 你把一根导线连到一半，先去连另一根，结果比标准成绩少{ circuit-ticks }{ $shorts ->
        [0] {""}
       *[other] ，短路{ $shorts }次
    }。
circuit-on-par = 正好达到标准成绩{ $shorts ->
        [0] {""}
       *[other] ，短路{ $shorts }次
    }。
circuit-over-par = 比标准成绩多{ circuit-ticks }{ $shorts ->
        [0] {""}
       *[other] ，短路{ $shorts }次
    }。
circuit-next = 下一题
circuit-share-result = { $medal ->
        [gold] 金牌，用时{ $time }
        [silver] 银牌，用时{ $time }
        [bronze] 铜牌，用时{ $time }
       *[none] 已接通，用时{ $time }
    }
circuit-share-board-only = 只分享了题目：{ CLAUSE($cause) }。

circuit-board = 电路板
circuit-description = { circuit-goal }{ circuit-pace }{ $board }方向键画线，Tab 选择导线，E 浏览盘面。1到4分别列出端点对、火花、电闸和元件。Esc 转到按钮，其中的“菜单”里有规则和其他按键说明。
circuit-say-summary = { $size }有{ $pairs }对端点、{ $sparks }个火花、{ $gates }个电闸和{ $components }个元件。
circuit-say-no-pairs = 没有端点对。
circuit-say-no-sparks = 没有火花。
circuit-say-no-gates = 没有电闸。
circuit-say-no-components = 没有元件。
circuit-say-size = 共{ $rows }行{ $cols }列。
circuit-say-pair = { $pair }导线连接{ $from }和{ $to }。
circuit-say-components = 元件挡住了{ $places }。
circuit-say-places = { $places }、{ $place }
circuit-say-spark = 一个火花沿{ $patrol }巡逻；现在位于{ $place }，正{ $way }移动。
circuit-say-patrol = { $patrol }到{ $place }
circuit-say-gate = { $place }的电闸每{ $period }拍中有{ $on }拍通电；{ circuit-ticks }后{ $firing ->
        [yes] 断电
       *[no] 通电
    }。
circuit-say-tick = 第{ $tick }拍。
circuit-say-head = { $pair }，{ $place }{ $delay ->
        [0] {""}
       *[other] ，延迟{ $delay }拍
    }{ $arrival ->
        [0] {""}
       *[other] ，{ $arrival }拍后到达
    }。
circuit-say-joined = 已连上。
circuit-say-open = 可走方向：{ $ways }。
circuit-say-shut = 可走方向：无。
circuit-say-way = { $way ->
        [up] 向上
        [right] 向右
        [down] 向下
       *[left] 向左
    }
circuit-say-twin = 另一个端点在{ $place }。
circuit-say-cell = { $place }。{ $contents }
circuit-say-terminal = { $pair }端点。
circuit-say-wire = { $state ->
        [locked] { $pair }导线经过这里，已锁定。
        [live] { $pair }导线经过这里，已带电。
       *[planned] { $pair }导线计划经过这里。
    }
circuit-say-component = 元件。
circuit-say-empty = 空。

circuit-timeline = 时间轴
circuit-earlier = 前一拍
circuit-later = 后一拍
circuit-timeline-tick = 第{ $tick }拍
circuit-forecast-short = { $pair }导线已在{ $place }短路。
circuit-forecast-locked = { $pair }导线已锁定。
circuit-forecast-live = { $pair }导线的电流已到达{ $place }。
