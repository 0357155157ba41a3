play = 开始玩
play-description = 一道先经过证明、再交给你的逻辑谜题。
play-title = { $name }，{ $origin } { $size }
no-game = 没有正在进行的游戏。

figure-time = 用时
figure-moves = 步数
figure-mistakes = 错误
figure-hints = 提示
time-left = 剩余时间
time-limit = 限时挑战：每道题须在{ $time }内完成。
time-left-now = 限时挑战：还剩{ $time }。

menu = 菜单
pause = 暂停
paused = 已暂停
paused-detail = { $saved ->
        [yes] 计时已停止，游戏已保存。
       *[no] 计时已停止。此浏览器没能保存最新的内容，请不要关闭此标签页。
    }
resume = 继续
quit = 退出
new = 新局
new-game = 新游戏
new-game-question = 要开始新游戏吗？
new-game-detail = 你将回到大厅。这一局可以留在那里以后再玩，也可以放弃。
keep-for-later = 留着以后玩
give-it-up = 放弃这局
reset = 重置
reset-question = 要重置这道题吗？
reset-detail = 你的作答和计时都将清除。重置过的题目没有额外奖励，也不计入排行榜。
rules = 规则
rules-heading = { $mode }的玩法
rules-done = 知道了

undone = 已撤销。{ $place }
redone = 已重做。{ $place }
went-back = 已后退{ $count }步，回到了没有出错的时候。
check = 检查
check-clean = 到目前为止没有错误。
keep-going = 解题出点小错很正常。继续加油！

hint = 提示
hint-limited = 提示（{ $left }）
hint-working = 正在准备提示…
hint-nothing-left = 已经没有要解的了。
hint-none-left = 本局的提示已用完。
hint-step = 第{ $step }步，共{ $steps }步。{ $reason }
hint-why = 为什么？
hint-next = 下一步
hint-previous = 上一步
hint-close = 关闭提示
hint-make-move = 走这一步
hint-go-back = 后退
hint-erase = 擦除它

told-digit = 在{ $place }填{ $digit }
told-note = 在{ $place }记笔记{ $digit }
told-erase = 擦除{ $place }
told-fill = 填笔记
told-notes = 在{ $count }个格子里记笔记{ $digit }
told-wipe = 擦除{ $count }个格子的笔记
told-strike = “{ $clue }”的一种组合
told-checkpoint = 暂存点
told-entry = { $entry }的第{ $nth }位
told-swap = { $one } ⇄ { $other }
told-tap = 点击{ $place }
told-draw = { circuit-say-way }画线
told-pick = 选择{ $pair }导线
told-trim = 缩短到{ $steps }步
told-other-end = 换到另一端
told-delay = 把延迟设为{ $ticks }

pencil = 铅笔
pencil-turned = { $on ->
        [yes] 铅笔已开启：输入的数字会记为笔记。
       *[no] 铅笔已关闭。
    }
