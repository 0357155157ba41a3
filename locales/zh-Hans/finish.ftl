solved = 解出来了
time-is-up = 时间到
play-again = 再玩一局
step-up = 想更进一步？试试{ $tier } { $size }
step-up-tier = 想更进一步？试试{ $tier }难度
past-win = { $origin }，{ $size }。你在{ $day }解出了这道题。
share-solved-in = 已解出，用时{ $time }
award-nothing = 这道题没有带来新的经验
award-xp = +{ $xp }经验：{ $parts }
award-win = 获胜{ $xp }
award-rank = 新段位：{ $rank }
award-skin = “{ $skin }”皮肤
share-daily = { -app } 每日一题 { $day } · { $mode }：{ $result }
embed = 嵌入你的网站
embed-board = 这个盘面的 HTML
embed-daily = 每日{ $mode }的 HTML
embed-copy = 复制
embed-copied = HTML 已复制
embed-name = 一道谜题
embed-description = 今日谜题或单个盘面，可放入任何网站的框架。
embed-unknown = 此框架地址的 # 之后应是盘面代码，或以下之一：{ $ids }。
embed-one-board = 一个框架只能容纳一个盘面，因此它会在单独的标签页中打开。
embed-open-tab = 在新标签页中打开
share-day =
    { $lines }
    { $mode }：已解出，用时{ $time }{ $hinted ->
        [yes] ，用了提示
       *[no] {""}
    }
day-note = 已连续{ $streak }天。{ $hours ->
        [0] { $minutes }分钟
       *[other] { $hours }小时{ $minutes }分钟
    }后更新题目。
day-next = 今日下一题：{ $mode }
share-solved = 已解出，用时{ $time }，错误{ $mistakes }次{ $hints ->
        [0] {""}
       *[other] ，提示{ $hints }次
    }
