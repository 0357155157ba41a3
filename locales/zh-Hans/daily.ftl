quick-set = 快速题组
full-set = 全尺寸题组
day-number = 第{ $number }期
set-name = { $quick ->
        [yes] 快速题组{ $number }
       *[no] 全尺寸题组{ $number }
    }
quick-set-today = 今日快速题组
quick-set-of = { $day }的快速题组
quick-set-detail = 每个游戏一道小题，一共约十分钟。
quick-set-play = 玩快速题组
full-set-detail = 全尺寸的题目，适合多玩一会儿。
daily-card = { $quick ->
        [yes] { $mode }快速题
       *[no] { $mode }每日一题
    }{ $state ->
        [done] ，已完成
        [lost] ，已失败
       *[open] {""}
    }
daily-result = 已解出，用时{ $time }{ $unhinted ->
        [yes] ，没用提示
       *[no] {""}
    }{ $faultless ->
        [yes] ，没有错误
       *[no] {""}
    }
day-next = { $today ->
        [yes] 去做今日题：{ $mode }
       *[no] 下一题：{ $mode }
    }
day-total = { $set }，用时{ $time }
day-tomorrow = { $hours ->
        [0] { $minutes }分钟
       *[other] { $hours }小时{ $minutes }分钟
    }后更新题目。

streak-none = 赢一题，开始累计连续天数
streak-days = 已连续{ $streak }天
streak-weeks = 整整{ $weeks }周！
weekday-letter = { $day ->
        [1] 一
        [2] 二
        [3] 三
        [4] 四
        [5] 五
        [6] 六
       *[7] 日
    }

day-share = 分享当天成绩
day-share-text = 以文字分享
day-share-picture = 以图片分享
day-copied = 当天成绩已复制
day-key = 已解出 · 没用提示 · 没有错误
share-quick = { -app } · { $set } · { $mode }：{ $result }
embed-quick = 每日{ $mode }快速题的 HTML

daily-stats = 你的每日一题
daily-stats-longest = 最长连续天数
daily-stats-days = 完成天数
daily-stats-set = 题组
daily-stats-all = 所有游戏合计
daily-stats-empty = 完成一组题后，这里就会显示你的用时。
daily-stats-verdict = { $percent ->
        [0] 本周你和平时一样快。
       *[other] { $faster ->
            [yes] 本周你的用时比平时少{ $percent }%。
           *[no] 本周你的用时比平时多{ $percent }%。
        }
    }
daily-stats-weekdays = 按星期几
daily-stats-usual = 平时
daily-stats-method = “平时”是此前{ $weeks }周里，你在每周这一天的用时中排在正中间的那个。
daily-stats-weeks = 最近几周
daily-stats-week = { $ago ->
        [0] 本周
        [1] 上周
       *[other] { $ago }周前
    }
daily-stats-beaten = { $time }，比平时快
daily-stats-key = 带框的用时表示比平时快。
