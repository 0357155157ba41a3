mute = 静音
more = 更多
continue = 继续
continue-more = 再玩一局{ $mode }
choose-game = 选择游戏
for-makers = 给老师和出题人
mode-difficulty = { $mode }的难度
levels = 关卡
worksheets = 练习纸
endless-boards = 无尽模式

unfinished-games = 未完成的游戏
saved-game = { $mode } · { $origin } · { $size }{ $timed ->
        [yes] {" "}· { $time }
       *[no] {""}
    }
saved-game-of-several = { $game } · { $moves }步
give-up-game = 放弃{ $game }
give-up-question = 要放弃这一局吗？
gone-for-good = 此操作无法恢复。
other-game-of-board = 这道题你还有另一局，可以在大厅里找到。
save-unreadable = 有一份存档无法读取，因为{ CLAUSE($cause) }。它已原样单独保留。
save-delete = 删除这份存档
save-delete-question = 要删除这份存档吗？

eviction-warning = 此浏览器可能会清除你的进度、草稿、题包和班级，比如 Safari 会在七天未访问后清除。安装 { -app } 即可保留，也可以导出备份。
eviction-warning-file = 你的进度、草稿、题包和班级保存在此浏览器里，而不在文件中，可能会被清除。请导出备份。
install = 安装
install-how = 打开浏览器菜单（在 iPhone 或 iPad 上点“共享”按钮），选择“安装”或“添加到主屏幕”。
install-then = 在 iPhone 或 iPad 上，新安装的应用里没有数据。请先在这里导出进度，再到应用的“设置”中导入。

your-progress = 你的进度
figure-played = 已玩
figure-best-time = 最快用时
figure-streak = 连胜
progress-note = “连胜”是连续获胜的局数。
progress-note-with-best = “最快用时”是{ $mode }（{ $table }）的成绩。“连胜”是连续获胜的局数。
xp = { $xp }经验
xp-to-next-rank = { $xp }经验 · 距{ $rank }还差{ $left }
rank-progress = 升到下一段位的进度
badges-to-earn = 待获得的徽章（{ $count }）
badge-state = { $earned ->
        [yes] 已获得
       *[no] 尚未获得
    }

dailies = 每日一题
dailies-description = 每个游戏每天一道新题，往日的题目也都在这里。
dailies-today = 今日题目
dailies-archive = 往期
dailies-worth = { $today ->
        [yes] 今天的题目计入连续天数。
       *[no] 往期的题目可获得经验，但不计入连续天数。
    }
month-previous = 上个月
month-next = 下个月
calendar-day = { $day }，{ $all }题中已完成{ $done }题{ $result ->
        [won] ，当天赢过
        [played] ，当天玩过
       *[none] {""}
    }
calendar-played = 玩过
calendar-won = 赢过
calendar-dots = 圆点表示已完成的每日一题。
weekday = { $day ->
        [1] 周一
        [2] 周二
        [3] 周三
        [4] 周四
        [5] 周五
        [6] 周六
       *[7] 周日
    }
