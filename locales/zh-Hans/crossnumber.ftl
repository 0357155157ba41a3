crossnumber-clue =
    { $count ->
        [0] 没有线索
       *[other] { $facts }
    }
crossnumber-reference = [{ $entry }]
crossnumber-is =
    { $family ->
       *[square] 完全平方数
        [cube] 完全立方数
        [prime] 质数
        [triangular] 三角形数
        [fibonacci] 斐波那契数
        [palindrome] 回文数
        [odd] 奇数
        [even] 偶数
    }
crossnumber-multiple = { $of }的倍数
crossnumber-factor = { $of }的因数
crossnumber-power = { $of }的幂
crossnumber-digit-sum = 各位数字之和为{ $sum }的数
crossnumber-digit-product = 各位数字之积为{ $product }的数
crossnumber-clue-digit-sum = 各位数字之和为{ $sum }
crossnumber-clue-digit-product = 各位数字之积为{ $product }
crossnumber-times =
    { $times ->
        [1] { $entry }
        [2] { $entry }的2倍
       *[other] { $entry }的{ $times }倍
    }
crossnumber-same = 与{ $entry }相同的数
crossnumber-more = 比{ $of }多{ $by }的数
crossnumber-less = 比{ $of }少{ $by }的数
crossnumber-sum = { $one }与{ $other }的和
crossnumber-difference = { $one }减{ $other }的差
crossnumber-product = { $one }与{ $other }的积
crossnumber-reverse = 把{ $entry }倒序写出的数

crossnumber-clue-shape = 一条线索必须恰好说明一件事，如 { "{" }"is":"square"{ "}" } 或 { "{" }"digit_sum":12{ "}" }。
crossnumber-clue-number = 线索中的数必须是{ $least }到{ $most }，不能是{ $value }。
crossnumber-no-such-entry = 有线索提到条目{ $value }，但条目的编号是0到{ $last }。
crossnumber-too-many-clues = 一个条目最多有{ $most }条线索。
crossnumber-beside-equation = 一个条目可以有线索或方程，但不能两者都有。
crossnumber-too-long = 题目太大，无法生成分享码。请减少或缩短线索。
crossnumber-impossible = 没有一组数能满足所有线索。
crossnumber-ambiguous = 满足所有线索的填法不止一种。

crossnumber-hint-look =
    { $steps ->
        [1] 看看{ $first }。它可能是哪些数？
       *[other] 看看{ $first }。它可能是哪些数？推出{ $entry }的一位数字共需{ $steps }步，这是第一步。
    }
crossnumber-hint-is = { $entry }是{ $what }。
crossnumber-hint-known =
    { $count ->
        [1] { $entry }是{ $numbers }。
       *[other] 目前，{ $entry }可能是{ $numbers }。
    }
crossnumber-hint-crossed = 从和{ $entry }交叉的答案可以看出，它的{ $places }。
crossnumber-hint-digit = 第{ $place }位是{ $digits }
crossnumber-hint-digit-not = 第{ $place }位不是{ $digits }
crossnumber-hint-digit-list = { $list }；{ $item }
crossnumber-hint-leaves =
    又因为{ $entry }是{ $length }位数，{ $count ->
        [1] 所以只能是{ $numbers }。
       *[other] 所以只可能是{ $numbers }。
    }
crossnumber-hint-settles = 这些数的共同点是：{ $places }。
crossnumber-hint-stuck = 符合条件的数还太多，列不完，所以这次直接告诉你{ $entry }的第{ $place }位。
crossnumber-hint-reveal = { $entry }的第{ $place }位是{ $digit }。这是电脑查遍所有填法后找到的。
crossnumber-hint-unmet = { $entry }必须是{ $what }，而{ $number }不是。
crossnumber-hint-astray = 这道题只有一个答案，这里应该填别的数字。
