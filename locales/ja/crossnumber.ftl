crossnumber-clue =
    { $count ->
        [0] カギなし
       *[other] { $facts }
    }
crossnumber-reference = [{ $entry }]
crossnumber-is =
    { $family ->
       *[square] 平方数
        [cube] 立方数
        [prime] 素数
        [triangular] 三角数
        [fibonacci] フィボナッチ数
        [palindrome] 回文数
        [odd] 奇数
        [even] 偶数
    }
crossnumber-multiple = { $of }の倍数
crossnumber-factor = { $of }の約数
crossnumber-power = { $of }の累乗
crossnumber-digit-sum = 各位の数の和が{ $sum }になる数
crossnumber-digit-product = 各位の数の積が{ $product }になる数
crossnumber-clue-digit-sum = 各位の和が{ $sum }
crossnumber-clue-digit-product = 各位の積が{ $product }
crossnumber-times =
    { $times ->
        [1] { $entry }
        [2] { $entry }の2倍
       *[other] { $entry }の{ $times }倍
    }
crossnumber-same = { $entry }と同じ数
crossnumber-more = { $of }より{ $by }大きい数
crossnumber-less = { $of }より{ $by }小さい数
crossnumber-sum = { $one }と{ $other }の和
crossnumber-difference = { $one }から{ $other }を引いた数
crossnumber-product = { $one }と{ $other }の積
crossnumber-reverse = { $entry }を逆から読んだ数

crossnumber-clue-shape = 1つのカギには、{ "{" }"is":"square"{ "}" }や{ "{" }"digit_sum":12{ "}" }のように、内容をちょうど1つ書いてください。
crossnumber-clue-number = カギの中の数は、{ $value }ではなく{ $least }以上{ $most }以下にしてください。
crossnumber-no-such-entry = カギが解答欄{ $value }を指していますが、解答欄は0から{ $last }までです。
crossnumber-too-many-clues = 1つの解答欄に付けられるカギは{ $most }個までです。
crossnumber-beside-equation = 1つの解答欄に付けられるのは、カギか方程式のどちらか一方です。
crossnumber-too-long = 問題が大きすぎて、コードにできません。カギを減らすか、短くしてください。
crossnumber-impossible = すべてのカギを満たす埋め方がありません。
crossnumber-ambiguous = すべてのカギに合う埋め方が複数あります。

crossnumber-hint-look =
    { $steps ->
        [1] { $first }を見てみましょう。どんな数が入りますか？
       *[other] { $first }を見てみましょう。どんな数が入りますか？{ $entry }の数字の1つが、{ $steps }ステップでわかります。これはその1つ目です。
    }
crossnumber-hint-is = { $entry }は「{ $what }」です。
crossnumber-hint-known =
    { $count ->
        [1] { $entry }は{ $numbers }です。
       *[other] ここまでで、{ $entry }の候補は{ $numbers }です。
    }
crossnumber-hint-crossed = 交わっているほかの答えから考えると、{ $entry }の{ $places }です。
crossnumber-hint-digit = { $place }マス目は{ $digits }
crossnumber-hint-digit-not = { $place }マス目は「{ $digits }」以外
crossnumber-hint-digit-list = { $list }で、{ $item }
crossnumber-hint-leaves =
    以上から、{ $count ->
        [1] { $entry }に残る{ $length }けたの数は{ $numbers }だけです。
       *[other] { $entry }に残る{ $length }けたの数は{ $numbers }です。
    }
crossnumber-hint-settles = そのどれでも、{ $places }です。
crossnumber-hint-stuck = 当てはまる数がまだ多すぎて、全部は書き出せません。そこで、{ $entry }の{ $place }マス目の数字をお教えします。
crossnumber-hint-reveal = { $entry }の{ $place }マス目は{ $digit }です。コンピューターがすべての埋め方を調べて見つけました。
crossnumber-hint-unmet = { $entry }は「{ $what }」のはずですが、{ $number }は当てはまりません。
crossnumber-hint-astray = このパズルの答えは1つだけで、ここには別の数字が入ります。
