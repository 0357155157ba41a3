equation-no-unknown = a 不能为0，否则方程就没有未知数了。
equation-too-many-digits = { $name } 最多15位，而{ $number }超过了15位。

equation-fields = 线索必须要么含有“a”“b”和“c”，要么含有“equation”。

equation-stray = 方程中的“{ $stray }”不是可用的数、字母或符号。
equation-two-letters = 方程中有 { $one } 和 { $other } 两个字母，但未知数只能有一个。
equation-no-letter = 方程中没有表示未知数的字母。
equation-unclear-comma = 逗号可能是千位分隔符，也可能是小数点；请去掉它，或改用小数点“.”。
equation-equals-signs = 方程必须有且只有一个等号。
equation-brackets = 方程中的括号不配对。
equation-malformed = 方程中某处缺少数或符号。
equation-not-linear = 这不是一次方程：其中有未知数自乘，或除以未知数。
equation-divides-by-zero = 方程中出现了除以0的运算。
equation-no-answer = 方程无解：没有哪个数能使两边相等。
equation-every-answer = 方程的解不唯一：任何数都能使两边相等。
equation-not-whole = 方程没有整数解：解得{ $answer }。
equation-too-large = 方程要用到超过15位的数。
equation-too-long = 方程超过了{ $most }个字符的上限（不计空格）。

list-too-long = 列表超过了 { $most } KiB 的上限，所以草稿保持不变。
list-unreadable = 第{ $line }行“{ $text }”：{ CLAUSE($cause) }。
list-not-positive = 第{ $line }行：答案是{ $answer }，但纵横填数的答案不能小于1。
list-too-many = 第{ $line }行超出了数量上限：一道题最多有{ $most }个方程。
list-too-few = { $count ->
        [0] 请输入或粘贴方程，每行一个。最小的盘面需要{ $missing }个。
       *[other] 已有{ $count }个方程，还需要{ $missing }个。请继续添加，或按专题补齐。
    }
list-ambiguous = 第{ $line }行使题目的解不唯一：有{ $count }行的答案都是{ $answer }，试过的排布都没有唯一解。请修改其中几行。
list-no-room = 即使用最大的盘面，第{ $line }行也放不下。请删去几行，或改用位数更少的答案。
list-not-laid-out = 方程还没有排布。
list-laid-out-before = 这道题是以前生成的，它的方程和列表里的不一样。请修改列表，或重新排布。
list-skipped =
    { $kind ->
        [heading] 标题，不使用
        [remark] 备注，不使用
        [answer] 答案，不使用
       *[layout] 排版，不使用
    }

question-no-equation = 这不是要解的方程，也不是要算的算式。如果是标题，请在前面加上 #。
question-several = 这一行有不止一道题。请每行只写一道。
question-disagrees = 这一行写的答案是{ $stated }，但方程的解是{ $answer }。
question-latex = 这里的方程不能使用 LaTeX 命令 { $command }。
question-unclear-label = 分不清“{ $label }”是题号还是方程的一部分。请去掉题号，或在前面加上“1)”这样的题号。
question-unclear-dash = 分不清短横线是项目符号还是负号。如果是项目符号，请去掉它；如果是负号，请去掉它后面的空格。
question-unclear-score = 分不清“{ $score }”是分值还是要乘的数。请去掉它，或在它前面加上 ×。
question-unclear-stroke = 分不清“{ $score }”是分值还是除法。请去掉它，或去掉它前面的空格。
question-unclear-answer = 分不清 { $number } 是答案还是题目的一部分。请在答案前加分号，或去掉符号两边的空格。
question-unclear-page = 分不清“{ $number }”是页码还是除法。请去掉它，或用 ÷ 来写。
question-unclear-number = 分不清{ $number }里的符号是千位分隔符还是小数点。请去掉千位分隔符，或写成分数。
question-unclear-columns = 分不清逗号是在数里面，还是在两列之间。请用分号分列，或用小数点“.”写数。
question-unclear-word = 分不清“{ $word }”是不是方程的一部分。请只用符号写方程，并在它前面的文字后加上冒号。

question-read = 第{ $line }行：{ $question } 的答案是{ $answer }
question-skipped = 第{ $line }行“{ $text }”：{ $why }
question-list-too-long = 列表超过了{ $most } MiB 的上限。

topic = 专题
topic-usual = 常规
topic-name =
    { $topic ->
        [tables] 乘法口诀
        [one-step] 一步方程
        [two-step] 两步方程
        [brackets] 含括号
        [both-sides] 两边都有未知数
        [fractions] 含分数
       *[mixed] 综合
    }
topic-negatives = 负数

sign-plus = 加
sign-minus = 减
sign-negative = 负
sign-times = 乘
sign-divided-by = 除以
sign-equals = 等于
sign-open-bracket = 左括号
sign-close-bracket = 右括号
equation-spoken-fraction =
    { $plain ->
        [yes] { $under }分之{ $over }
       *[no] 分数，分母是{ $under }，分子是{ $over }，分数结束
    }

equation-work-out = 计算，得 { $result }。
equation-multiply = 两边同时乘{ $number }，得 { $result }。
equation-expand = 去括号，得 { $result }。
equation-collect = 合并同类项，得 { $result }。
equation-swap = 交换等号两边，得 { $result }。
equation-add = 两边同时加上{ $number }，得 { $result }。
equation-subtract = 两边同时减去{ $number }，得 { $result }。
equation-divide = 两边同时除以{ $number }，得 { $result }。
equation-solve = 解得 { $result }。
