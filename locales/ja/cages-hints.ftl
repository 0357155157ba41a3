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
cages-hint-look-subset = { $line }を見てみましょう。入る数字が同じ2〜4個にしぼられているマスはどれですか？
cages-hint-look-x-wing = { $lines }を見てみましょう。それぞれ、{ $digit }はどこに入れられますか？
cages-hint-look-sum = { $lines }を見てみましょう。数字を全部たすと、いくつになるはずですか？
cages-hint-look-product = { $lines }を見てみましょう。数字を全部かけると、いくつになるはずですか？
cages-hint-look-chain = { $place }を見てみましょう。残っている数字を1つ試しに入れると、どうなりますか？
cages-hint-route = { $place }の数字は、{ $steps }ステップでわかります。これはその1つ目です。

cages-hint-look-mistake = まず、ミスがあります。{ $place }の数字が間違っています。
cages-hint-look-suppose = そのままにするとどうなるか、見てみましょう。
cages-hint-look-work-out = いったんこの数字を外して、そのマスに何が入るか考えましょう。
cages-hint-look-others = ヒントが終わるまで、ほかの間違った数字は隠します。
cages-hint-repeats = この{ $digit }と同じ数字が、{ $place }にもあります。
cages-hint-misses = この{ $digit }では、ケージが「{ $clue }」になりません。
cages-hint-cannot-make = この{ $digit }では、ケージの残りにどの数字を入れても「{ $clue }」になりません。
cages-hint-leaves-no-digit = この{ $digit }があると、{ $place }に入る数字がなくなります。
cages-hint-supposing = もし{ $digit }が正しいとすると：{ $step }
cages-hint-impasse-cell = { $place }に入る数字がなくなります。
cages-hint-impasse-cage = マスに残っている数字では、{ $cage }を完成できません。
cages-hint-impasse-line = { $line }に{ $digit }の入る場所がなくなります。
cages-hint-stuck-seen = 同じ行や列に、すでに{ $seen }があります。
cages-hint-stuck-argued = { $argued }は、これまでのステップで候補から消えました。
cages-hint-stuck-blocked = { $blocked }には、すでに{ $digit }があります。
cages-hint-stuck-argued-in = { $argued }では、これまでのステップで{ $digit }が候補から消えました。
cages-hint-stuck-choices = しかし、マスに残っている数字では、それを作れません。
cages-hint-stuck-full = { $cage }は全部埋まりますが、計算が合いません。
cages-hint-refuted = 行き詰まったので、{ $place }の{ $digit }は正しくありません。
cages-hint-excluded = したがって、{ $place }に入るのは{ $digits }だけで、{ $digit }ではありません。
cages-hint-go-on = これが、入れた数字が間違っている理由です。ここで巻き戻すことも、続きを読んで正しい数字を見つけることもできます。
cages-hint-unexplained = 理由は難しすぎて、ヒントでは説明できません。でも、コンピューターがすべての入れ方を試すと、答えは1つだけで、その答えではここに{ $digit }は入りません。
cages-hint-go-back = ミスのなかったところまで{ $moves }手戻るか、この数字だけを消すことができます。

cages-hint-given = { $place }は、最初から{ $digit }と決まっています。
cages-hint-look-reveal = 次の手順は難しすぎて、ヒントでは説明できません。そこで、{ $place }の数字をお教えします。
cages-hint-reveal = すべての入れ方を試すと、{ $place }は{ $digit }だとわかります。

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
cages-hint-x-wing = { $lines }には{ $digit }が1つずつ必要で、入れられる場所は{ $crossing }だけです。すると、{ $crossing }の{ $digit }はどちらもこれらのマスに入ります。ですから、{ $crossing }のほかのマスに{ $digit }は入りません。これをXウィングといいます。

cages-hint-choices =
    { $count ->
        [0] { $cage }の組み合わせは、{ $sets }だけです。
       *[other] すでに{ $held }が入っているので、{ $cage }の組み合わせは{ $sets }だけです。
    }
cages-hint-choices-narrowed =
    { $count ->
        [0] { $cage }には{ $all }が考えられますが、マスに残っている数字で作れるのは{ $sets }だけです。
       *[other] すでに{ $held }が入っているので、{ $cage }には{ $all }が考えられますが、マスに残っている数字で作れるのは{ $sets }だけです。
    }
cages-hint-choices-left = マスに残っている数字で作れる{ $cage }の組み合わせは、{ $sets }だけです。

cages-hint-barred-by-row = { $digit }は{ $place }には入りません。その行にすでに{ $digit }があるからです。
cages-hint-barred-by-column = { $digit }は{ $place }には入りません。その列にすでに{ $digit }があるからです。
cages-hint-barred-earlier = { $digit }は{ $place }には入りません。前のステップで候補から消えたからです。
cages-hint-barred = { $place }に{ $digits }が入ることはありません。
cages-hint-only-digits = したがって、このケージの空きマスには{ $digits }しか入りません。
cages-hint-orders =
    { $repeats ->
        [yes] 行や列に同じ数字が並ばない入れ方は、左から右、上から下の順に、{ $orders }だけです。
       *[no] 入れ方は、左から右、上から下の順に、{ $orders }だけです。
    }
cages-hint-order = （{ $digits }）
cages-hint-misfits = ですから、ほかの数字はこのケージに入りません。また、{ $misfits }を入れた場合も、残りのマスでケージを完成できません。
cages-hint-misfit = { $place }に{ $digits }
cages-hint-misfit-list = { $list }を入れた場合も、{ $item }

cages-hint-try = { $cage }に数字を当てはめてみましょう。
cages-hint-try-misfit =
    { $product ->
        [yes] { $place }に{ $digits }が入ることはありません。その数字では{ $target }を割り切れないからです。
       *[no] { $place }に{ $digits }が入ることはありません。{ $target }より大きいからです。
    }
cages-hint-try-no-operation = { $place }に{ $digits }を入れると、ほかのマスに残っている数字では、どの計算でも{ $target }を作れません。
cages-hint-try-unreachable = { $place }に{ $digits }を入れると、ほかのマスで{ $rests }を作る必要があります。でも、そこに残っている数字では作れません。

cages-hint-confined-by-sets =
    { $count ->
        [1] この組み合わせでは、{ $digits }が{ $line }に入ります。
       *[other] どの組み合わせでも、{ $digits }が{ $line }に入ります。
    }
cages-hint-confined-by-orders = マスに合うどの並べ方でも、{ $digits }が{ $line }に入ります。
cages-hint-confined-by-target = { $cage }は、{ $line }に{ $digits }を入れないと{ $target }を作れません。
cages-hint-confined = したがって、{ $line }のうち、このケージの外のマスに{ $digits }が入ることはありません。

cages-hint-sum =
    { $count ->
        [1] { $lines }には1から{ $size }までが入り、全部たすと{ $whole }です。
       *[2] { $lines }には1から{ $size }までが2回ずつ入り、全部たすと{ $whole }です。
    }
cages-hint-product =
    { $count ->
        [1] { $lines }には1から{ $size }までが入り、全部かけると{ $whole }です。
       *[2] { $lines }には1から{ $size }までが2回ずつ入り、全部かけると{ $whole }です。
    }
cages-hint-take-away = ここから、{ $shares }を引きます。
cages-hint-divide-out = これを、{ $shares }で割ります。
cages-hint-leftover =
    { $product ->
        [yes] したがって、{ $cages }のうち{ $lines }にある数字は、かけると{ $rest }になります。
       *[no] したがって、{ $cages }のうち{ $lines }にある数字は、たすと{ $rest }になります。
    }

cages-hint-share = 「{ $clue }」ケージの分の{ $value }
cages-hint-share-one-cell = 「{ $clue }」ケージの分の{ $value }（{ $lines }にある1マスには{ $value }しか入りません）
cages-hint-share-outside = 「{ $clue }」ケージの分の{ $value }（{ $lines }の外にあるマスで{ $outside }を作ります）
cages-hint-share-sets = 「{ $clue }」ケージの分の{ $value }（{ $lines }にあるマスの組み合わせは{ $sets }だけです）
cages-hint-share-digit = { $place }の{ $digit }
cages-hint-share-filled = { $lines }にすでにある数字の分の{ $value }（{ $sum }）

cages-hint-split-one-cell = したがって、このケージのうち{ $lines }にある1マスは{ $rest }です。残りのマスで、ケージを完成させる必要があります。
cages-hint-split-sets = したがって、このケージのうち{ $lines }にあるマスの組み合わせは{ $sets }だけで、これで{ $rest }になります。ケージ全体の計算も合う必要があります。
cages-hint-split-many-sets = したがって、このケージのうち{ $lines }にあるマスで{ $rest }を作ります。ケージ全体の計算も合う必要があります。
cages-hint-split-two-cages =
    { $twins ->
        [yes] { $lines }の中で作れる数は、「{ $clue }」ケージが{ $values }、2つ目の「{ $other_clue }」ケージが{ $other_values }です。
       *[no] { $lines }の中で作れる数は、「{ $clue }」ケージが{ $values }、「{ $other_clue }」ケージが{ $other_values }です。
    }{ $rest }になるのは{ $pairs }だけです。どちらのケージも、全体の計算が合う必要があります。
cages-hint-range = { $least }から{ $most }まで
cages-hint-losses = これで、{ $losses }が候補から消えます。
cages-hint-loss = { $row }行目の{ $columns }では{ $digits }
cages-hint-loss-list = { $list }が、{ $item }

cages-hint-chain-suppose = { $place }が{ $digit }だとしてみましょう。
cages-hint-chain-last-candidate = すると、{ $place }には{ $digit }しか入りません。
cages-hint-chain-last-place = すると、{ $line }の{ $digit }は{ $place }にしか入りません。
cages-hint-chain-narrows = すると、{ $cage }では、{ $effects }。
cages-hint-chain-needs = { $place }に{ $digit }が必要です
cages-hint-chain-bars = { $place }に{ $digits }が入ることはありません
cages-hint-chain-effects = { $list }。また、{ $item }
cages-hint-chain-end = しかしそれでは、{ $impasse }したがって、{ $place }は{ $digit }ではありません。
