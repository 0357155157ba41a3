cages-hint-cage = { $place }的“{ $clue }”笼
cages-hint-rows = 第{ $numbers }行
cages-hint-columns = 第{ $numbers }列

cages-hint-look-given = 看看{ $place }。
cages-hint-look-candidates = 看看{ $place }。排除同行同列的数字后，还剩哪些？
cages-hint-look-last-of-cage = 看看{ $cage }。还差哪个数字？
cages-hint-look-combinations = 看看{ $cage }。哪些数字能凑成它？
cages-hint-look-confined = 看看{ $cage }。它在{ $line }中一定有什么数字？
cages-hint-look-last-of-line = 看看{ $line }。还缺哪个数字？
cages-hint-look-place = 看看{ $line }。它的{ $digit }能填在哪里？
cages-hint-look-subset = 看看{ $line }。哪几格只能填同样的几个数字？
cages-hint-look-x-wing = 看看{ $lines }。{ $digit }分别能填在哪里？
cages-hint-look-sum = 看看{ $lines }。这些数字的和一定是多少？
cages-hint-look-product = 看看{ $lines }。这些数字的积一定是多少？
cages-hint-look-chain = 看看{ $place }。从它还能填的数字里挑一个试试，接下来会怎样？
cages-hint-route = 推出{ $place }的数字共需{ $steps }步，这是第一步。

cages-hint-look-mistake = 先改一个错：{ $place }的数字不对。
cages-hint-look-suppose = 看看留着它会怎么样。
cages-hint-look-work-out = 先把它放在一边，推一推这一格能填什么。
cages-hint-look-others = 其他填错的数字会先隐藏，直到提示结束。
cages-hint-repeats = 这个{ $digit }与{ $place }的重复了。
cages-hint-misses = 填了这个{ $digit }，数笼就凑不成“{ $clue }”。
cages-hint-cannot-make = 填了这个{ $digit }，笼中其余格子无论填什么，都凑不成“{ $clue }”。
cages-hint-leaves-no-digit = 填了这个{ $digit }，{ $place }就没有数字可填了。
cages-hint-supposing = 假如这个{ $digit }是对的：{ $step }
cages-hint-impasse-cell = { $place }就没有数字可填了。
cages-hint-impasse-cage = 用各格还能填的数字，就凑不成{ $cage }了。
cages-hint-impasse-line = { $line }就没有位置填{ $digit }了。
cages-hint-stuck-seen = 它所在的行和列已有{ $seen }。
cages-hint-stuck-argued = 前面的步骤已排除{ $argued }。
cages-hint-stuck-blocked = { $blocked }已有{ $digit }。
cages-hint-stuck-argued-in = 前面的步骤已经说明，{ $digit }不能填在{ $argued }。
cages-hint-stuck-choices = 但用各格还能填的数字，凑不出这样的组合。
cages-hint-stuck-full = { $cage }已经填满了，却算不出笼上标的数。
cages-hint-refuted = 这条路走不通，所以{ $place }的{ $digit }不对。
cages-hint-excluded = 所以{ $place }只能是{ $digits }，不能是{ $digit }。
cages-hint-go-on = 这就是你填的数字不对的原因。你可以现在后退，也可以接着看，找出正确的数字。
cages-hint-unexplained = 原因太难，提示讲不清楚。不过，电脑试遍了所有填法，唯一的答案里这一格不是{ $digit }。
cages-hint-go-back = 你可以后退{ $moves }步，回到没有出错的时候，也可以只擦除这个数字。

cages-hint-given = { $place }是已知数{ $digit }。
cages-hint-look-reveal = 下一步太难，提示讲不清楚，所以这次直接告诉你{ $place }填几。
cages-hint-reveal = 把所有填法都试一遍，就知道{ $place }是{ $digit }。

cages-hint-last-candidate-seen = { $place }只能是{ $digit }：它所在的行和列已经有{ $seen }。
cages-hint-last-candidate-argued = { $place }只能是{ $digit }：前面的步骤已排除{ $argued }。
cages-hint-last-candidate-both = { $place }只能是{ $digit }：它所在的行和列已经有{ $seen }，前面的步骤又排除了{ $argued }。

cages-hint-last-of-line = { $line }只缺{ $digit }，所以{ $place }是{ $digit }。
cages-hint-last-place-blocked = { $line }只剩一个位置能填{ $digit }：{ $blocked }已经有{ $digit }了。
cages-hint-last-place-argued = { $line }只剩一个位置能填{ $digit }：前面的步骤已经说明，它不能填在{ $argued }。
cages-hint-last-place-both = { $line }只剩一个位置能填{ $digit }：{ $blocked }已经有{ $digit }了，前面的步骤又说明它不能填在{ $argued }。
cages-hint-conclusion = 所以{ $place }是{ $digit }。

cages-hint-naked-set =
    { $line }中，位于{ $crossing }的格子只能是{ $digits }。{ $count ->
        [2] 这两格占用了这两个数字，所以{ $line }的其他格子都不能填它们。
        [3] 这三格占用了这三个数字，所以{ $line }的其他格子都不能填它们。
       *[4] 这四格占用了这四个数字，所以{ $line }的其他格子都不能填它们。
    }
cages-hint-hidden-set =
    { $line }的{ $digits }只能填在{ $crossing }。{ $count ->
        [2] 这两个数字占满了这两格，所以这两格不能填其他数字。
        [3] 这三个数字占满了这三格，所以这三格不能填其他数字。
       *[4] 这四个数字占满了这四格，所以这四格不能填其他数字。
    }
cages-hint-x-wing = { $lines }各需要一个{ $digit }，而且只能填在{ $crossing }。所以{ $crossing }的{ $digit }都在这几格里，{ $crossing }的其他格子不能是{ $digit }。这叫作“X翼”。

cages-hint-choices =
    { $count ->
        [0] { $cage }只能是{ $sets }。
       *[other] { $cage }已有{ $held }，所以只能是{ $sets }。
    }
cages-hint-choices-narrowed =
    { $count ->
        [0] { $cage }本来可以是{ $all }，但用各格还能填的数字，只能凑出{ $sets }。
       *[other] { $cage }已有{ $held }，本来可以是{ $all }，但用各格还能填的数字，只能凑出{ $sets }。
    }
cages-hint-choices-left = 从各格还能填的数字来看，{ $cage }只能是{ $sets }。

cages-hint-barred-by-row = { $digit }不能填在{ $place }：这一行已经有{ $digit }了。
cages-hint-barred-by-column = { $digit }不能填在{ $place }：这一列已经有{ $digit }了。
cages-hint-barred-earlier = { $digit }不能填在{ $place }：前面的步骤已经把它排除了。
cages-hint-barred = { $place }不能是{ $digits }。
cages-hint-only-digits = 所以笼中的空格只能填{ $digits }。
cages-hint-orders =
    { $repeats ->
        [yes] 因为同行同列不能重复，按从左到右、从上到下的顺序，笼中各格只能填{ $orders }。
       *[no] 按从左到右、从上到下的顺序，笼中各格只能填{ $orders }。
    }
cages-hint-order = （{ $digits }）
cages-hint-misfits = 所以笼中不能填别的数字。另外，如果{ $misfits }，其余格子就没法凑成这个数笼。
cages-hint-misfit = 在{ $place }填{ $digits }
cages-hint-misfit-list = { $list }，或者{ $item }

cages-hint-try = 在{ $cage }中试填数字。
cages-hint-try-misfit =
    { $product ->
        [yes] { $place }不能是{ $digits }，因为{ $target }不能被这样的数字整除。
       *[no] { $place }不能是{ $digits }，因为这比{ $target }还大。
    }
cages-hint-try-no-operation = 如果在{ $place }填{ $digits }，其余格子还能填的数字不管用哪种运算，都凑不成{ $target }。
cages-hint-try-unreachable = 如果在{ $place }填{ $digits }，其余格子就必须凑成{ $rests }，可它们还能填的数字凑不出来。

cages-hint-confined-by-sets =
    { $count ->
        [1] 这样，这个笼在{ $line }中一定有{ $digits }。
       *[other] 无论哪种组合，这个笼在{ $line }中都一定有{ $digits }。
    }
cages-hint-confined-by-orders = 不管按哪种可行的顺序填，这个笼在{ $line }中都一定有{ $digits }。
cages-hint-confined-by-target = { $cage }如果不在{ $line }中填{ $digits }，就凑不成{ $target }。
cages-hint-confined = 所以{ $line }中，笼外的格子都不能是{ $digits }。

cages-hint-sum =
    { $count ->
        [1] { $lines }有1到{ $size }各一个，加起来是{ $whole }。
       *[2] { $lines }共有1到{ $size }各两个，加起来是{ $whole }。
    }
cages-hint-product =
    { $count ->
        [1] { $lines }有1到{ $size }各一个，乘起来是{ $whole }。
       *[2] { $lines }共有1到{ $size }各两个，乘起来是{ $whole }。
    }
cages-hint-take-away = 减去{ $shares }。
cages-hint-divide-out = 除以{ $shares }。
cages-hint-leftover =
    { $product ->
        [yes] 所以{ $cages }在{ $lines }中的数字，相乘必须得{ $rest }。
       *[no] 所以{ $cages }在{ $lines }中的数字，相加必须得{ $rest }。
    }

cages-hint-share = “{ $clue }”笼所占的{ $value }
cages-hint-share-one-cell = “{ $clue }”笼所占的{ $value }（它在{ $lines }中只有一格，只能是{ $value }）
cages-hint-share-outside = “{ $clue }”笼所占的{ $value }（它在{ $lines }以外的格子凑成{ $outside }）
cages-hint-share-sets = “{ $clue }”笼所占的{ $value }（它在{ $lines }中的格子只能是{ $sets }）
cages-hint-share-digit = { $place }的{ $digit }
cages-hint-share-filled = { $lines }中已填数字所占的{ $value }（{ $sum }）

cages-hint-split-one-cell = 所以这个笼在{ $lines }中唯一的一格是{ $rest }，其余格子要把整个笼凑完。
cages-hint-split-sets = 所以这个笼在{ $lines }中的格子只能是{ $sets }，正好得{ $rest }。整个笼还要算出笼上标的数。
cages-hint-split-many-sets = 所以这个笼在{ $lines }中的格子要凑成{ $rest }。整个笼还要算出笼上标的数。
cages-hint-split-two-cages =
    { $twins ->
        [yes] 在{ $lines }中，“{ $clue }”笼可以凑出{ $values }，第二个“{ $other_clue }”笼可以凑出{ $other_values }。
       *[no] 在{ $lines }中，“{ $clue }”笼可以凑出{ $values }，“{ $other_clue }”笼可以凑出{ $other_values }。
    }只有{ $pairs }等于{ $rest }。每个笼还要算出自己笼上标的数。
cages-hint-range = { $least }到{ $most }
cages-hint-losses = 这就排除了{ $losses }。
cages-hint-loss = 第{ $row }行{ $columns }的{ $digits }
cages-hint-loss-list = { $list }；{ $item }

cages-hint-chain-suppose = 假设{ $place }是{ $digit }。
cages-hint-chain-last-candidate = 那么{ $place }只能是{ $digit }。
cages-hint-chain-last-place = 那么{ $line }的{ $digit }只能填在{ $place }。
cages-hint-chain-narrows = 那么{ $cage }{ $effects }。
cages-hint-chain-needs = 必须在{ $place }填{ $digit }
cages-hint-chain-bars = 不能在{ $place }填{ $digits }
cages-hint-chain-effects = { $list }，并且{ $item }
cages-hint-chain-end = 但这样一来，{ CLAUSE($impasse) }。所以{ $place }不是{ $digit }。
