solved = 解出来了
time-is-up = 时间到
finish-first = 这是你在{ $table }中的首次获胜。
finish-best = 你刷新了{ $table }的最快用时，快了{ $gap }！
finish-faster = 比你平时在{ $table }中的用时快{ $gap }。
finish-usual = 你平时在{ $table }中的用时是{ $time }。
finish-board-best = { $beaten ->
        [yes] 你打破了自己{ $best }的纪录！
       *[no] 你的最快用时是{ $best }。
    }
finish-details = 详情
award-total = +{ $xp }经验
award-more = 及另外{ $count }项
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
share-solved = 已解出，用时{ $time }，错误{ $mistakes }次{ $hints ->
        [0] {""}
       *[other] ，提示{ $hints }次
    }

carry = 在另一台设备上继续
carry-detail = 在那台设备上扫码或打开链接。你填的内容、笔记和计时都会带过去，不会覆盖你已有的任何内容。
carry-too-long = 这一局太长，无法生成链接。请在“设置”中导出进度，再到另一台设备上导入。
carry-further-here = 你在这台设备上已经玩了更多步，所以继续这里的这一局。
carry-unreadable = 此链接中的这一局无法读取，因为{ CLAUSE($cause) }。
