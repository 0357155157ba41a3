my-packs = 我的题包
packs-description = 题包把一组题目装进一个链接。可以发给别人，离线作答，再收回成绩。
packs-none = 你制作或打开的题包会保存在这里。
packs-in-the-making = 制作中
pack-paste = 粘贴链接
pack-open-file = 打开文件
pack-open = 打开题包
pack-proving = 正在证明每道题…
proving-board = 正在证明第{ $number }题，共{ $count }题…
making-board = 正在生成并证明第{ $number }题，共{ $count }题…
bad-count = “数量”必须是1到{ $most }的整数。

pack-missing =
    { $kind ->
        [pack] 文本中没有题包。
       *[hand-in] 文本中没有答卷。答卷的链接里含有“#GP1H”。
    }
pack-refused =
    { $kind ->
        [pack] 无法打开题包：{ CLAUSE($cause) }。
       *[hand-in] 无法读取答卷：{ CLAUSE($cause) }。
    }
pack-too-long =
    { $kind ->
        [pack] 题包的分享码最多{ $most }个字符；请把这些题目分成两个题包。
       *[hand-in] 答卷的分享码最多{ $most }个字符。
    }
pack-json-truncated = 题包文件的末尾不完整。
pack-json-syntax = 题包文件格式有误：{ $detail }。
pack-json-missing = 题包文件中，缺少字段“{ $field }”。
pack-json-repeated = 题包文件中，字段“{ $field }”出现了两次。
pack-json-shape = 题包文件中，{ $found } 的类型不符合所在位置的要求。
pack-newer = 此题包由较新版本的 { -app } 制作，请更新后再打开。
pack-no-title = 题包需要有标题。
pack-long-text =
    { $field ->
        [title] 题包的标题最多{ $most }个字符。
        [author] 题包的作者名最多{ $most }个字符。
       *[note] 题包的留言最多{ $most }个字符。
    }
pack-bad-hints = 题包的提示次数上限不能超过{ $most }。
pack-board-count = 一个题包应有1到{ $most }道题，不能是{ $count }道。
pack-bad-board = 题包的第{ $number }题无法使用：{ CLAUSE($cause) }。
line-left-out = 已略过第{ $line }行：{ CLAUSE($cause) }。
lines-left-out = 另有{ $count }行也已略过。

pack-by = 作者：{ $author }
pack-progress = 已解出{ $won }题，共{ $count }题
pack-author-progress = { $author } · { $progress }
pack-hint-limit = { $hints ->
        [0] 此题包不提供提示。
       *[other] 每道题可用{ $hints }次提示。
    }
pack-board = 第{ $number }题，{ $mode }，{ $standing ->
        [won] 已解出
        [played] 已开始
       *[new] 未打开
    }
pack-place = 第{ $number }/{ $count }题
pack-more-sheets = 扫描其他每张练习纸上的二维码，就能加入上面的题目。
pack-all-boards = 全部题目
pack-next-board = 下一题
pack-finish = 完成题包
pack-share = 分享题包
pack-save-file = 保存为文件
pack-edit = 编辑副本
pack-afresh = 从头开始
pack-afresh-question = 要从头开始做这个题包吗？
pack-afresh-detail = 它在此设备上的作答会被清除，方便换一名学生来做。如需留下记录，请先交卷。
pack-remove = 移除
pack-remove-question = 要移除这个题包吗？
pack-remove-detail = { $hand_ins ->
        [0] 它的作答会一并移除。以后仍可用链接打开它。
       *[other] 它的作答和班级交来的{ $hand_ins }份答卷会一并移除。
    }

link = 链接
share-link = 分享链接
share-code = 分享代码
code-to-paste = 代码，可在“{ paste-board }”中打开
qr-code-too-long = 代码太长，无法生成二维码。请发送代码或文件。
pack-save-playable = 保存为可直接玩的文件
pack-playable-detail = 把整个应用和这个题包存成一个文件，没有网络也能玩。
qr = 链接的二维码
qr-too-long = 链接太长，无法生成手机能识别的二维码。
link-too-long = 链接太长，有些应用会把它截断。请改为发送文件。

hand-in = 交卷
hand-in-name = 你的姓名
hand-in-holds = 链接中含有这个姓名，以及你在此题包中的操作、用时、提示和错误次数。在你分享之前，它不会发往任何地方。以后还可以再次交卷。
hand-in-make = 生成我的链接
hand-in-ready =
    { $by ->
        [file] { $name }，请保存文件并发给老师。
        [link] { $name }，请把这个链接发给老师。
       *[qr] { $name }，请让老师用摄像头扫一扫，或把链接发给老师。
    }
hand-in-ready-file = { $name }，请让老师用摄像头扫一扫，或保存文件并发给老师。
hand-in-tag = 标记 { $tag }
hand-in-stamp = 标记 { $tag } · 交卷于{ $when }
hand-in-time = { $day } { $time }
hand-in-not-saved = 此浏览器无法保存你的作答，请在离开前把它发出去。
hand-in-no-name = 答卷需要有姓名。
hand-in-too-many-moves = 第{ $number }题超过了{ $most }步，步数太多，无法交卷。
hand-in-other-pack = 这份答卷属于另一个题包。

maker = 制作题包
title = 标题
maker-details = 给玩家的设置
maker-author = 作者（选填）
maker-note = 给玩家的留言（选填）
maker-hints = 每题提示次数
maker-hints-usual = 照常
maker-hint-limit = { $hints ->
        [0] 不提供
       *[other] 最多{ $hints }次
    }
maker-hide-timer = 隐藏计时器
maker-hide-timer-detail = 答卷中仍会记录用时。
maker-boards = { $count ->
        [0] 题目
       *[other] { $count }道题
    }
maker-empty = 可以添加新题目、你的草稿，或粘贴来的题目。
maker-add = 添加题目
maker-add-these = 添加
maker-added = 已向题包添加{ $count }道题。
maker-source = 题目来源
maker-source-new = 自动出题
maker-source-text = 文本
maker-row = 第{ $number }组
maker-count = 数量
maker-another-row = 再加一组
maker-remove-row = 移除第{ $number }组
maker-draft = { $title } · { $mode }
maker-no-drafts = 各编辑器中都还没有完成的草稿。
maker-paste = 题目数量不限：链接、分享码、题包、Keen ID、网格或 Board JSON
maker-bad-line = 未添加任何题目，因为第{ $line }行的题目有问题：{ CLAUSE($cause) }。
maker-up = 上移第{ $number }题
maker-down = 下移第{ $number }题
maker-moved = 现在是第{ $number }题。
maker-replace = 换一题
maker-replace-board = 替换第{ $number }题
maker-replaced = 已替换第{ $number }题。
maker-remove = 移除第{ $number }题
maker-removed = 已移除第{ $number }题。
maker-clear-question = 要清空这个题包的标题和题目吗？
maker-listed = 未完成 · { $count }道题
maker-unreadable = 无法读取这个制作中的题包。
maker-too-large = 题包太大了，从第{ $number }题起放不下。请移除一些题目。
maker-not-finished = 题包还没有完成，题目仍在这里。你也可以把它保存为文件。
maker-finish = 证明并完成
