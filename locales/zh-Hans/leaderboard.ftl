leaderboard = 排行榜
leaderboard-description = 你在各个游戏中的最佳成绩，以及用时的变化。
leaderboard-empty = 还没有成绩上榜。上榜须在获胜时没用提示，且不是每日一题或自定义题目；除电路连线外，还须是首次尝试。
leaderboard-tables = 难度和大小
leaderboard-table = { $tier } { $size }
leaderboard-table-hidden = { $name } · { cages-hide-operators }
leaderboard-table-crossnumber = { $name } · 推理填数
leaderboard-clear = 清空排行榜
leaderboard-clear-question = 要清空排行榜吗？
leaderboard-clear-detail = 所有游戏的排名都将清空。你的经验、徽章、统计数据和各关最佳成绩会保留。
leaderboard-clear-verb = 清空

column-place = 名次
column-date = 日期
column-board = 题目
column-shorts = 短路
column-take-backs = 悔步
column-unused-taps = 剩余点击
endless = 无尽

statistics = 统计
figure-won = 获胜
figure-win-rate = 胜率
figure-flawless = 完美
chart-comparison = 在{ $table }中，你{ $today ->
        [yes] 今天的用时{ $time }
       *[no] 最近一次的用时{ $time }
    }，快过此前{ $earlier }次获胜中的{ $beaten }次。
chart-weeks = 你每周用时的中位数
chart-this-week = 本周
chart-trend = { $table }：{ $weeks }。
chart-week = { $day }那一周为{ $time }
