learn = 学习
learn-description = 每个游戏都有一分钟教程，数笼谜题的每种技巧都有专项练习。
learn-lessons = 一分钟教程
learn-techniques = 数笼谜题技巧

lesson-take = 学习教程
lesson-offer = 第一次玩？花一分钟学一学
lesson-title = { $mode }教程
lesson-place = 第{ $number }题，共{ $steps }题。
lesson-skip = 跳过
lesson-restart = 重做这道题
lesson-next = 下一题
lesson-play = 正式玩一局
lesson-return = 回到你的游戏
lesson-astray = 这一步走偏了。点标出的按钮，重做这道题。
lesson-wrong-digit = { $place }的数字不对。
crossword-lesson-wrong = 这个{ $digit }不对：{ $clue } 的解是{ $answer }。

lesson-right = 就是这样。
lesson-prompt-go = 移到{ $place }。
lesson-prompt-type = 输入{ $digit }。
lesson-prompt-press = 移到{ $place }，再按 Enter。
lesson-prompt-restart = 这一步走偏了。请使用“重做这道题”按钮。
circuit-lesson-pick = 按 Tab 选择下一根导线。
circuit-lesson-delay = 按加号键，增加一拍延迟。
circuit-lesson-draw = 按{ $way }的方向键。

cages-lesson = { $number ->
        [1] 粗线数笼里的数字要算出笼上的数。这两格加起来是5。
        [2] 同行同列数字不能重复，这样就知道两格各填几了。
        [3] 算 − 和 ÷ 时，大数在前，不管它在哪一格。
       *[4] 只要不同行也不同列，笼中数字可以重复：3 × 3 × 1。
    }
cages-lesson-keys = <kbd>方向键</kbd> <kbd>1</kbd>–<kbd>3</kbd>
match-lesson = { $number ->
        [1] 先点一个方块，再点另一个，就能交换。
        [2] 空白边朝外，所以有两条空白边的方块在角上。
       *[3] 每个方程都要对着答案，如 2x + 1 = 7 对着 x = 3。
    }
match-lesson-keys = <kbd>方向键</kbd> <kbd>Enter</kbd>
crossword-lesson = { $number ->
        [1] 求出线索中的 n，每格填一位数字。
        [2] 纵向答案从上往下填，交叉处共用一个数字。
       *[3] 倒着算回去：先减3，再除以2。
    }
crossword-lesson-keys = <kbd>方向键</kbd> <kbd>0</kbd>–<kbd>9</kbd>
chain-lesson = { $number ->
        [1] 点一下加一粒沙。▲2表示这一格要达到2粒。
        [2] 第四粒会让格子爆开，上下左右各飞出一粒。
        [3] 一格爆开能引爆另一格。掉出盘面的沙粒会消失。
       *[4] 只有爆开才能清空格子。正式游戏限制点击次数。
    }
chain-lesson-keys = <kbd>方向键</kbd> <kbd>Enter</kbd>
circuit-lesson = { $number ->
        [1] 画一根导线，连起相同的两个端点。
        [2] 导线不能交叉，要给另一对留出路。
        [3] 未接通的导线碰到火花就会短路。绕开火花。
       *[4] 电闸一会儿通电，一会儿断电。给导线加上延迟，等电闸断电。
    }
circuit-lesson-keys = <kbd>方向键</kbd> <kbd>+</kbd> <kbd>Esc</kbd>

technique-name = { $technique ->
       *[naked-single] 唯一余数
        [hidden-single] 行列排除
        [cage-combinations] 数笼组合
        [cage-line] 数笼区块
        [naked-pair] 显性数对
        [hidden-pair] 隐性数对
        [naked-triple] 显性三数组
        [hidden-triple] 隐性三数组
        [naked-quad] 显性四数组
        [hidden-quad] 隐性四数组
        [line-sum] 行列求和
        [line-product] 行列求积
        [x-wing] X翼
        [short-chain] 短链
    }
technique-idea = { $technique ->
       *[naked-single] 如果一格所在的行和列合起来只缺一个数字，这一格就填它。
        [hidden-single] 如果一个数字在某行或某列中只剩一个位置，就把它填在那里。
        [cage-combinations] 列出数笼的所有填法。哪种填法都用不到的笔记，可以删去。
        [cage-line] 如果数笼的每种填法都让某个数字落在同一行或同一列，那么这一行或这一列里，数笼外的格子都不能填这个数字。
        [naked-pair] 如果一行或一列里有两格只能填同样的两个数字，这两个数字就被用掉了。这一行或这一列的其他格子不能再填它们。
        [hidden-pair] 两个数字在一行或一列里只能填进相同的两格，就占满了这两格。格中的其他笔记可以删去。
        [naked-triple] 如果一行或一列里有三格合起来只能填三个数字，这三个数字就被用掉了。这一行或这一列的其他格子不能再填它们。
        [hidden-triple] 三个数字在一行或一列里只能填进相同的三格，就占满了这三格。格中的其他笔记可以删去。
        [naked-quad] 如果一行或一列里有四格合起来只能填四个数字，这四个数字就被用掉了。这一行或这一列的其他格子不能再填它们。
        [hidden-quad] 四个数字在一行或一列里只能填进相同的四格，就占满了这四格。格中的其他笔记可以删去。
        [line-sum] 每行、每列的和都相同。减去已知的部分，剩下的一定来自其余的数笼。
        [line-product] 每行、每列的积都相同。除以已知的部分，剩下的一定来自其余的数笼。
        [x-wing] 如果一个数字在两行中都只能填在相同的两列，这两列的其他格子就不能填它。行列互换也一样。
        [short-chain] 在有两个笔记的格子里假设填其中一个，再往下推。如果某一格、某个数笼、某一行或某一列填不下去了，就删去这个笔记。
    }

trainer-found = 已找到
trainer-practise = 练习
trainer-next = 下一题
trainer-show = 看答案
trainer-question = { $places ->
        [yes] { $technique }：选出用它能确定的格子，再输入数字。
       *[no] { $technique }：选一格，再输入用它能排除的一个笔记。
    }
trainer-right = 答对了。
trainer-wrong = { $places ->
        [yes] 用这个技巧不能确定这一格是{ $digit }。再试一次。
       *[no] 用这个技巧不能排除这一格的{ $digit }。再试一次。
    }
trainer-no-candidate = 这一格已经排除{ $digit }了。再试一次。
trainer-long-chain = 没错，那里不能填{ $digit }，但这条链太长了。找一条更短的。
trainer-wide-chain = 没错，那里不能填{ $digit }，但短链要从只有两个笔记的格子开始。
job-no-drill = 这次没有找到合适的局面。请重试。

review = 复盘
review-working = 正在分析这道题…
review-techniques = 这道题用到的技巧
review-method = 如果每一步都选行得通的最简单的方法，就会用到这些技巧。{ $beyond ->
        [yes] 光靠它们还解不完这道题。
       *[no] {""}
    }
review-used = { $technique }，{ $count }次
review-hints = { $count ->
        [0] 你没有用提示
       *[other] 你用了{ $count }次提示
    }
review-hint = { $place }：{ $technique }
review-plain-hint = { $place }：纠错或直接揭晓
review-practise = 练习{ $technique }
