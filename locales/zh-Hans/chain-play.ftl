chain-short-title = 连锁
chain-tagline = 投下沙粒，用连锁反应拼出图案
chain-tier-easy = 点击3到4次，会有格子爆开
chain-tier-medium = 点击5到6次；一格爆开会引爆另一格
chain-tier-hard = 点击7到9次，连锁更长
chain-tier-expert = 连锁很长，看着不对的格子大多不用点
chain-award-clean = 未悔步{ $xp }
chain-award-fast = 限时内用最短解法{ $xp }

chain-rule-picture = 点击盘面边上一个已满的格子。它变空了，相邻的三格各得到一粒沙，还有一粒掉出盘面。
chain-rule-tap = 点击一次加一粒沙。格子里的数字是沙粒数。每格最多装{ $full }粒，装满后圆球外会多一个圈。
chain-rule-burst = 达到{ $grains }粒时格子会爆开：上下左右各飞出一粒，可能让相邻的格子也爆开。掉出盘面的沙粒就没有了。
chain-rule-target = 让所有格子和“目标”图一样。与目标不同的格子会在角上写出目标粒数：
chain-rule-budget = 你能点击的次数比最短解法多{ $taps }次。先点哪格都一样。最后每剩一次，就得一分。
chain-rule-take-backs = 你可以悔步（收回一次点击）{ $taps }次。如果悔步也达不到目标，本局就结束了。
chain-rule-keys = <kbd>方向键</kbd> 移动 · <kbd>Enter</kbd> 或 <kbd>空格</kbd> 点击 · <kbd>Esc</kbd> 悔步 · <kbd>H</kbd> 提示，加 <kbd>Shift</kbd> 直接走这一步 · <kbd>D</kbd> 朗读与目标不同的格子

chain-mark-short = 不足
chain-mark-matched = 正好
chain-mark-over = 过多

chain-cell = { $place }：{ $grains }粒，目标{ $target }粒，{ $mark }{ $full ->
        [yes] 。再加一粒就会爆开
       *[no] {""}
    }
chain-cell-on-route = { $cell }。解法中的第{ $taps }次点击

chain-target = 目标
chain-figure-taps-left = 剩余点击
chain-figure-take-backs-left = 剩余悔步
chain-take-back-one = 悔步
chain-take-back-several = 悔{ $taps }步
chain-give-up = 放弃

chain-standing = { $cells }格中有{ $matched }格符合目标，还可点击{ $taps }次。
chain-tapped = { $bursts ->
        [0] { $standing }
       *[other] 爆开{ $bursts }次。{ $standing }
    }
chain-taken-back = 已悔步，还可悔步{ $left }次。{ $standing }
chain-no-take-backs-left = 悔步次数已用完。
chain-nothing-to-take-back = 没有可以撤回的点击。
chain-rescue = 点击次数已用完。悔{ $taps }步可以挽回本局，也可以放弃。

chain-read-cell = { $place }有{ $grains }粒{ $mark ->
        [matched] ，正好
       *[other] ，目标{ $target }粒
    }。
chain-read-no-change = 每一格最后都和原来一样。
chain-read-many-changes = 有{ $count }格发生了变化。按 D 朗读与目标不同的格子。
chain-read-differences = 有{ $count }格与目标不同。{ $cells }

chain-figure-score = 得分
chain-figure-taps = 点击
chain-figure-shortest = 最少
chain-share-solved = 已解出，还剩{ $taps }次点击
chain-out-of-taps = 点击次数用完
chain-out-of-reach = 无法达成
chain-shortest-route = 从开局算起，最短解法需要点击{ $taps }次。
chain-route-shown = 数字标出了从起始图案出发的一种最短解法，顺序不限。
