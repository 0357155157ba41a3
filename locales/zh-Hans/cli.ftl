cli-complaint = gridproof：{ CLAUSE($cause) }
cli-on-line = 第{ $line }行：{ CLAUSE($cause) }。
cli-no-board = 输入中没有题目。
cli-no-operators = { $mode }没有可隐藏的运算符；只有数笼谜题才有。
cli-no-operations = { $mode }不能选择运算，只有{ cages-title }可以。
cli-no-styles = { $mode }不分题型；只有纵横填数才分。
cli-topic-needs-equations = 专题指的是方程的类型，而推理填数没有方程。
cli-no-topics = 只有 match 和 crossword 可以指定专题，而这是{ $mode }。
cli-no-hand-in-yet = gridproof：输入为空，所以表格中没有数据行

cli-unreadable = 无法读取 { $name }：{ $detail }。
cli-unwritable = 无法写入输出：{ $detail }。
cli-unwritable-file = 无法写入 { $name }：{ $detail }。

cli-standard-input = 标准输入
cli-too-large = gridproof：{ $name } 超过了 { $most } MiB 的上限

cli-heading = { $mode }，第{ $line }行：{ CLAUSE($outcome) }
cli-solved = 已解出。
cli-solved-in = 已解出，共{ $count }步。
cli-unknown = 未知；{ CLAUSE($cause) }。

cli-too-many-boards = 一次最多能画{ $most }个盘面，而这里有{ $count }个。
cli-not-a-font = { $name } 不是 TrueType 或 OpenType 字体。
cli-no-font = 这台电脑上没有能印出“{ $letter }”（{ $code }）的字体。请安装 Noto Sans CJK 等字体，或用 --font 指定字体文件。
cli-stale-files = gridproof：文件夹里还有{ $count }张以前生成的图片，第一张是 { $name }
cli-fewer-to-a-page = gridproof：为了让文字不小于{ $points }磅，有些页的题目少于{ $most }道
cli-book-title = 逻辑谜题
cli-book-count = 共{ $count }题
cli-book-caption = { $game } · { $grade }
cli-beyond-expert = 超越专家
cli-book-answers = 答案
cli-book-answers-on = 答案见第{ $page }页
cli-rules-cages = 粗线围起来的格子是一个数笼，里面的数字要算出笼上标的数：3+ 表示加起来是3，6× 表示乘起来是6。− 和 ÷ 只用两个数字，顺序不限。{ cages-rule-repeats }
cli-rules-match = 可以复印后剪下方块，也可以另画一个格子，填上方块的字母。
