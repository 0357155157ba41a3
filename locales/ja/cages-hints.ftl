cages-hint-cage = { $place }の「{ $clue }」ケージ
cages-hint-rows = { $numbers }行目
cages-hint-columns = { $numbers }列目

cages-hint-look-given = { $place }を見てみましょう。
cages-hint-look-candidates = { $place }を見てみましょう。同じ行と列の数字を除くと、どの数字が残りますか？
cages-hint-look-last-of-cage = { $cage }を見てみましょう。どの数字を入れると完成しますか？
cages-hint-look-combinations = { $cage }を見てみましょう。どの数字で作れますか？
cages-hint-look-confined = { $cage }を見てみましょう。このケージで、{ $line }に必ず入る数字は何ですか？
cages-hint-look-last-of-line = { $line }を見てみましょう。足りない数字はどれですか？
cages-hint-look-place = { $line }を見てみましょう。{ $digit }はどこに入れられますか？
cages-hint-look-subset = { $line }を見てみましょう。同じいくつかの数字を分け合っているマスはどれですか？
cages-hint-look-x-wing = { $lines }を見てみましょう。それぞれ、{ $digit }はどこに入れられますか？
cages-hint-look-sum = { $lines }を見てみましょう。数字の和はいくつになるはずですか？
cages-hint-look-product = { $lines }を見てみましょう。数字の積はいくつになるはずですか？
cages-hint-look-chain = { $place }を見てみましょう。候補の1つを仮に入れると、何が決まりますか？
cages-hint-route = これが、{ $place }の数字を求める{ $steps }ステップの1つ目です。

cages-hint-look-mistake = まず、ミスがあります。{ $place }の数字が間違っています。
cages-hint-look-suppose = そのままにするとどうなるか、見てみましょう。
cages-hint-look-work-out = いったんこの数字を外して、そのマスに何が入るか考えましょう。
cages-hint-look-others = 説明の間、ほかの間違った数字は隠します。
cages-hint-repeats = この{ $digit }は、{ $place }の数字と重複しています。
cages-hint-misses = この{ $digit }では、ケージが「{ $clue }」になりません。
cages-hint-cannot-make = この{ $digit }では、ケージの残りにどの数字を入れても「{ $clue }」になりません。
cages-hint-leaves-no-digit = この{ $digit }があると、{ $place }に入る数字がなくなります。
cages-hint-supposing = もし{ $digit }が正しいとすると：{ $step }
cages-hint-impasse-cell = { $place }に入る数字がなくなります。
cages-hint-impasse-cage = マスに残っている数字では、{ $cage }を完成できません。
cages-hint-impasse-line = { $line }に{ $digit }の入る場所がなくなります。
cages-hint-stuck-seen = 同じ行と列に、すでに{ $seen }があります。
cages-hint-stuck-argued = { $argued }は、これまでのステップで候補から消えました。
cages-hint-stuck-blocked = { $blocked }には、すでに{ $digit }があります。
cages-hint-stuck-argued-in = { $argued }では、これまでのステップで{ $digit }が候補から消えました。
cages-hint-stuck-choices = しかし、マスに残っている数字では、それを作れません。
cages-hint-stuck-full = { $cage }は埋まりますが、条件を満たしません。
cages-hint-refuted = 行き詰まったので、{ $place }の{ $digit }は正しくありません。
cages-hint-excluded = したがって、{ $place }に入るのは{ $digits }だけで、{ $digit }ではありません。
cages-hint-unexplained = ヒントの解き筋では理由を示せません。ただ、すべての入れ方を試すと解は1つだけで、この{ $digit }はその解と合いません。
cages-hint-go-back = ミスのなかったところまで{ $moves }手戻るか、この数字だけを消すことができます。

cages-hint-given = { $place }は初期数字の{ $digit }です。
cages-hint-look-reveal = ヒントで使える解き筋では、ここから先の数字が決まりません。そこで、{ $place }の答えをお見せします。
cages-hint-reveal = ここで使える解き筋はありません。すべての可能性を調べると、{ $place }は{ $digit }だとわかります。

cages-hint-last-candidate-seen = { $place }には{ $digit }しか入りません。同じ行や列に、すでに{ $seen }があるからです。
cages-hint-last-candidate-argued = { $place }には{ $digit }しか入りません。これまでのステップで{ $argued }が候補から消えたからです。
cages-hint-last-candidate-both = { $place }には{ $digit }しか入りません。同じ行や列にすでに{ $seen }があり、これまでのステップで{ $argued }が候補から消えたからです。

cages-hint-last-of-line = { $line }には{ $digit }以外の数字がそろっているので、{ $place }は{ $digit }です。
cages-hint-last-place-blocked = { $line }で{ $digit }が入る場所は1つだけです。{ $blocked }には、すでに{ $digit }があるからです。
cages-hint-last-place-argued = { $line }で{ $digit }が入る場所は1つだけです。{ $argued }では、これまでのステップで候補から消えたからです。
cages-hint-last-place-both = { $line }で{ $digit }が入る場所は1つだけです。{ $blocked }にはすでに{ $digit }があり、{ $argued }ではこれまでのステップで候補から消えたからです。
cages-hint-conclusion = したがって、{ $place }は{ $digit }です。

cages-hint-naked-set =
    { $line }では、{ $crossing }のマスに{ $digits }しか入りません。{ $count ->
        [2] この2マスでこの2つの数字を使い切るので、これらの数字は{ $line }のほかのマスには入りません。
        [3] この3マスでこの3つの数字を使い切るので、これらの数字は{ $line }のほかのマスには入りません。
       *[4] この4マスでこの4つの数字を使い切るので、これらの数字は{ $line }のほかのマスには入りません。
    }
cages-hint-hidden-set =
    { $line }の{ $digits }は、{ $crossing }にしか入りません。{ $count ->
        [2] この2つの数字でこの2マスが埋まるので、そこにほかの数字は入りません。
        [3] この3つの数字でこの3マスが埋まるので、そこにほかの数字は入りません。
       *[4] この4つの数字でこの4マスが埋まるので、そこにほかの数字は入りません。
    }
cages-hint-x-wing = { $lines }には{ $digit }が1つずつ必要で、入るのは{ $crossing }だけです。{ $crossing }の{ $digit }はどちらもこれらのマスに入るので、{ $crossing }のほかのマスに{ $digit }は入りません。これをXウィングといいます。

cages-hint-choices =
    { $count ->
        [0] { $cage }の組み合わせは、{ $sets }だけです。
       *[other] すでに{ $held }が入っているので、{ $cage }の組み合わせは{ $sets }だけです。
    }
cages-hint-choices-narrowed =
    { $count ->
        [0] { $cage }には{ $all }が考えられますが、候補から作れるのは{ $sets }だけです。
       *[other] すでに{ $held }が入っているので、{ $cage }には{ $all }が考えられますが、候補から作れるのは{ $sets }だけです。
    }
cages-hint-choices-left = マスに残っている候補から考えると、{ $cage }の組み合わせは{ $sets }だけです。

cages-hint-barred-by-row = { $digit }は{ $place }には入りません。その行にすでに{ $digit }があるからです。
cages-hint-barred-by-column = { $digit }は{ $place }には入りません。その列にすでに{ $digit }があるからです。
cages-hint-barred-earlier = { $digit }は{ $place }には入りません。前のステップで候補から消えたからです。
cages-hint-barred = { $place }に{ $digits }が入ることはありません。
cages-hint-only-digits = したがって、このケージの空きマスには{ $digits }しか入りません。
cages-hint-orders =
    { $repeats ->
        [yes] 行や列で重複しない入れ方は、左上から横に読む順で、{ $orders }だけです。
       *[no] 入れ方は、左上から横に読む順で、{ $orders }だけです。
    }
cages-hint-order = （{ $digits }）
cages-hint-misfits = ですから、ほかの数字はこのケージに入りません。また、{ $misfits }を入れた場合も、ケージを完成できません。
cages-hint-misfit = { $place }に{ $digits }
cages-hint-misfit-list = { $list }を入れた場合も、{ $item }

cages-hint-try = { $cage }に数字を当てはめてみましょう。
cages-hint-try-misfit =
    { $product ->
        [yes] { $place }に{ $digits }が入ることはありません。その数字では{ $target }を割り切れないからです。
       *[no] { $place }に{ $digits }が入ることはありません。{ $target }より大きいからです。
    }
cages-hint-try-no-operation = { $place }に{ $digits }を入れると、ほかのマスの候補では、どの計算でも{ $target }を作れません。
cages-hint-try-unreachable = { $place }に{ $digits }を入れると、ほかのマスで{ $rests }を作る必要がありますが、それらのマスの候補では作れません。

cages-hint-confined-by-sets =
    { $count ->
        [1] この組み合わせでは、{ $digits }が{ $line }に入ります。
       *[other] どの組み合わせでも、{ $digits }が{ $line }に入ります。
    }
cages-hint-confined-by-orders = 候補に合うどの入れ方でも、{ $digits }が{ $line }に入ります。
cages-hint-confined-by-target = { $cage }では、{ $line }に{ $digits }が必要です。ほかの候補では{ $target }を作れないからです。
cages-hint-confined = したがって、{ $line }のうち、このケージの外のマスに{ $digits }が入ることはありません。

cages-hint-sum =
    { $count ->
        [1] { $lines }には1から{ $size }までが入り、その和は{ $whole }です。
       *[2] { $lines }には1から{ $size }までが2回ずつ入り、その和は{ $whole }です。
    }
cages-hint-product =
    { $count ->
        [1] { $lines }には1から{ $size }までが入り、その積は{ $whole }です。
       *[2] { $lines }には1から{ $size }までが2回ずつ入り、その積は{ $whole }です。
    }
cages-hint-take-away = ここから、{ $shares }を引きます。
cages-hint-divide-out = これを、{ $shares }で割ります。
cages-hint-leftover =
    { $product ->
        [yes] したがって、{ $cages }のうち{ $lines }にある数字は、かけると{ $rest }になります。
       *[no] したがって、{ $cages }のうち{ $lines }にある数字は、たすと{ $rest }になります。
    }

cages-hint-share = 「{ $clue }」ケージの{ $value }
cages-hint-share-one-cell = 「{ $clue }」ケージの{ $value }（{ $lines }にある1マスは{ $value }だけ）
cages-hint-share-outside = 「{ $clue }」ケージの{ $value }（{ $lines }の外のマスで{ $outside }）
cages-hint-share-sets = 「{ $clue }」ケージの{ $value }（{ $lines }にあるマスは{ $sets }だけ）
cages-hint-share-digit = { $place }の{ $digit }
cages-hint-share-filled = { $lines }にすでにある数字の{ $value }（{ $sum }）

cages-hint-split-one-cell = したがって、このケージのうち{ $lines }にある1マスは{ $rest }で、ほかのマスもそれに合わせる必要があります。
cages-hint-split-sets = したがって、このケージは{ $lines }の中では{ $sets }で{ $rest }を作り、ケージ自体の条件も満たす必要があります。
cages-hint-split-many-sets = したがって、このケージは{ $lines }の中で{ $rest }を作り、ケージ自体の条件も満たす必要があります。
cages-hint-split-two-cages =
    { $twins ->
        [yes] { $lines }の中で作れる数は、「{ $clue }」ケージが{ $values }、2つ目の「{ $other_clue }」ケージが{ $other_values }です。
       *[no] { $lines }の中で作れる数は、「{ $clue }」ケージが{ $values }、「{ $other_clue }」ケージが{ $other_values }です。
    }{ $rest }になるのは{ $pairs }だけで、どちらのケージもそれぞれの条件を満たす必要があります。
cages-hint-range = { $least }から{ $most }まで
cages-hint-losses = これで、{ $losses }が候補から消えます。
cages-hint-loss = { $row }行目の{ $columns }では{ $digits }
cages-hint-loss-list = { $list }が、{ $item }

cages-hint-chain-suppose = { $place }が{ $digit }だと仮定します。
cages-hint-chain-last-candidate = すると、{ $place }には{ $digit }しか入りません。
cages-hint-chain-last-place = すると、{ $line }の{ $digit }は{ $place }にしか入りません。
cages-hint-chain-narrows = すると、{ $cage }では、{ $effects }。
cages-hint-chain-needs = { $place }に{ $digit }が必要です
cages-hint-chain-bars = { $place }に{ $digits }が入ることはありません
cages-hint-chain-effects = { $list }。また、{ $item }
cages-hint-chain-end = しかしそれでは、{ $impasse }したがって、{ $place }は{ $digit }ではありません。
