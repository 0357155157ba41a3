cages-short-title = 数笼
cages-tagline = 填满方阵，让每个数笼都算得对
cages-tier-easy = 数笼较小，只有 + 和 −
cages-tier-medium = 数笼更大，加入 ×；留意数对和位置受限的数字
cages-tier-hard = 加减乘除都有；要比较格子，或把整行加起来
cages-tier-expert = 数笼大，没有已知数；要试填一个数字，往后推几步
cages-award-clean = 零错误{ $xp }
cages-award-fast = 快于标准用时{ $xp }
cages-hide-operators = 隐藏运算符
cages-hide-operators-detail = 数笼只显示目标数。

cages-rule-picture = 一道已解出的3乘3谜题。第一行是1、2、3，其中1和2在同一个数笼里，笼上标着“3加”。
cages-rule-lines = 每行、每列都要填上从1开始的各个数字，每个只填一次。一行有几格，就填到几。
cages-rule-cages = 粗线围起来的格子是一个数笼，里面的数字要算出笼上标的数。<b>3+</b> 表示加起来是3，<b>6×</b> 表示乘起来是6。
cages-rule-pairs = <b>−</b> 和 <b>÷</b> 只用两个数字，顺序不限。
cages-rule-repeats = 同一数笼中数字可以重复，但同一行或同一列中不能重复。
cages-rule-marks = 带圈的数字在同行或同列中重复了。被划掉的数字是错的。
cages-rule-hidden = 数笼角上只有一个数时，运算符被隐藏了：加、减、乘、除都有可能。
cages-rule-tools = <b>组合</b>会列出数笼的各种填法，供你逐一划掉。<b>工具</b>能填入笔记，选中多格来一起记笔记、求和，也能设置暂存点。
cages-rule-keys = <kbd>方向键</kbd> 移动 · <kbd>1</kbd>–<kbd>9</kbd> 填数 · <kbd>Backspace</kbd> 擦除 · <kbd>P</kbd> 铅笔，也可按 <kbd>Shift</kbd> 加数字 · <kbd>F</kbd> 填笔记 · <kbd>C</kbd> 检查 · <kbd>H</kbd> 提示，加 <kbd>Shift</kbd> 直接走这一步 · <kbd>Ctrl</kbd>+<kbd>Z</kbd> 撤销 · <kbd>N</kbd> 跳到下一个空格 · <kbd>R</kbd>、<kbd>L</kbd> 和 <kbd>G</kbd> 分别朗读行、列和数笼 · <kbd>T</kbd> 打开工具 · <kbd>Shift</kbd> 加方向键或单击可多选，也可先按 <kbd>S</kbd> 再按 <kbd>空格</kbd> · <kbd>K</kbd> 设置暂存点，加 <kbd>Shift</kbd> 返回暂存点

cages-pad = 数字
cages-fill-notes = { $ink ->
        [yes] 确认
       *[no] 填笔记
    }
cages-notes-filled = 原来没有笔记的格子，现在记上了它的行和列里都还没有的数字。
cages-notes-fitted = 原来没有笔记的格子，现在记上了按它的行、列和数笼还能填的数字。
cages-can-ink = 每个空格都只有一个笔记。点“确认”就能把它们正式填入。
cages-inked-unsolved = 笔记已正式填入，但这不是正确答案。
cages-none-empty = 没有空格了。
cages-all-notes = 全部笔记。
cages-row-has = 这一行已经有{ $digit }了。
cages-column-has = 这一列已经有{ $digit }了。
cages-clue-missed = 这个数笼没有凑成“{ $clue }”。
cages-clue-out-of-reach = 这个数笼已经凑不成“{ $clue }”了。
cages-not-the-solution = 这个数字暂时没有违反规则，但填错了。
cages-check-found = 检查发现{ $count }个数字有误。

cages-workbench = 工具
cages-listing = 组合
cages-combinations-left = { $count }种
cages-combinations = “{ $clue }”的组合。按下即可划掉
cages-combinations-none = 这个数笼没有可用的组合了。
cages-combinations-too-many = 这个数笼太大，无法列出组合。
cages-select = 多选
cages-gathering = { $on ->
        [yes] 请选择要一起记笔记、求和的格子。
       *[no] 多选已关闭。
    }
cages-selection-sum = { $count }格：和为{ $exact ->
        [yes] { $least }
       *[no] { $least }到{ $most }
    }。
cages-checkpoint = 暂存点
cages-return = 返回
cages-checkpoint-set = 已设置暂存点。
cages-checkpoint-returned = 已回到暂存点{ $count ->
        [0] 。
       *[other] ，撤销了{ $count }步。
    }
cages-no-checkpoint = 还没有设置暂存点。

cages-cell = { $place }：{ $contents }{ $repeated ->
        [yes] ，在同行或同列中重复
       *[no] {""}
    }{ $wrong ->
        [yes] ，错误
       *[no] {""}
    }。{ $cage }{ $missed ->
        [yes] ，未满足
       *[no] {""}
    }
cages-cell-in-cage = { $cell }。笼中其他格子：{ $others }
cages-cell-report = { $place }：{ $contents }。
cages-cell-given = 已知数
cages-cell-cage = 从{ $start }起的{ $cells }格数笼，{ $operation ->
       *[sum] 和为
        [difference] 差为
        [product] 积为
        [quotient] 商为
        [hidden] 运算符已隐藏，目标数为
    }{ $target }
cages-holds-nothing = 空
cages-holds-digit = { $digit }
cages-holds-hinted = { $digit }，由提示填入
cages-holds-notes = 空，笔记{ $digits }
cages-holds-candidates = 空，提示的候选数{ $digits }
cages-holds-struck = 空，提示的候选数{ $digits }，已排除{ $struck }

cages-row = 第{ $number }行
cages-column = 第{ $number }列
cages-read-line = { $name }：{ $cells }。
cages-read-open-line = { $name }：{ $cells }。还缺{ $missing }。
cages-read-cage = { $cage }。{ $cells }
cages-read-cell = { $place }为{ $entry }。
