crossword-short-title = 填数
crossword-tagline = 解出 n，再一位一位填进格子
crossword-tier-easy = 6条线索，答案是两位数或三位数
crossword-tier-medium = 8条线索，答案是三位数或四位数
crossword-tier-hard = 10条线索，答案最多五位
crossword-tier-expert = 铺满整个盘面，约40条线索
crossword-award-clean = 零错误{ $xp }
crossword-award-fast = 快于标准用时{ $xp }
crossword-style = 题型
crossword-style-equations = 方程
crossword-style-crossnumber = 推理填数：平方数、质数等
crossword-size-clues = { $clues }条线索
crossword-size-up-to = 最大{ $size }
crossnumber-tier =
    { $tier ->
       *[easy] 每条线索加上交叉的数字，就能确定一个数
        [medium] 先列出最多4个数，再划掉不合适的
        [hard] 先列出最多10个数，再划掉不合适的
        [expert] 先列出最多24个数，再划掉不合适的
    }

crossword-rule-picture = 横向1是“6 n 加7等于529”，答案是87。纵向2是“2 n 减1等于149”，答案是75。它们共用数字7。
crossword-rule-solve = 解出每条线索中的 <b>n</b>，每格填一位数字。答案都不以0开头。
crossword-rule-crossnumber = 在<b>推理填数</b>中，线索描述答案的特点，如“完全立方数”或“纵向3的2倍”。符合的数可能有好几个，要靠交叉的数字来确定。按 <kbd>P</kbd>，或按 <kbd>Shift</kbd> 加数字，可以记笔记。
crossword-rule-crossings = 填一个答案的那几格叫作一个条目。交叉的条目共用一个数字，所以每个答案都能帮你解下一个。
crossword-rule-choose = 点格子或线索，选出要填的那个数。在两个数交叉的格子上再点一次，就能在横向和纵向之间切换。
crossword-rule-mistakes = 填错的数字会被划掉，并算一次错误。“提示”会带你一步一步解出一条线索。
crossword-rule-keys = <kbd>方向键</kbd> 移动 · <kbd>0</kbd>–<kbd>9</kbd> 填数 · <kbd>Backspace</kbd> 退格 · <kbd>空格</kbd> 切换方向 · <kbd>Enter</kbd> 下一条线索，加 <kbd>Shift</kbd> 为上一条 · <kbd>C</kbd> 检查 · <kbd>H</kbd> 提示，加 <kbd>Shift</kbd> 直接走这一步 · <kbd>Ctrl</kbd>+<kbd>Z</kbd> 撤销

crossword-clues = 线索
crossword-previous-clue = 上一条线索
crossword-next-clue = 下一条线索
crossword-does-not-fit = 这个{ $digit }不符合{ $entry }。
crossword-check-found = 检查发现{ $count }个数字有误。

crossword-clue = { $entry }：{ $clue }
crossword-clue-filled = { $entry }：{ $clue }，已填完
crossword-cell = { $wrong ->
        [yes] { $contents }，错误。{ $clue }
       *[no] { $contents }。{ $clue }
    }
crossword-crossing = { $wrong ->
        [yes] { $contents }，错误。{ $clue }。与{ $other }交叉
       *[no] { $contents }。{ $clue }。与{ $other }交叉
    }
crossword-cell-report = { $contents }。
crossword-holds-digit = { $entry }，{ $length }位中的第{ $place }位：{ $digit }
crossword-holds-nothing = { $entry }，{ $length }位中的第{ $place }位：空
crossword-holds-notes = { $entry }，{ $length }位中的第{ $place }位：空，笔记{ $notes }
