### Cage Puzzle's hints.
###
### $place is a cell: “row 1, column 2”. $clue is a cage's clue: “12+”. $cage, $line, $lines and
### $crossing are the names below. $digits is a list. $sets lists arithmetic: “1+5 or 2+4”.

## Names. A no-break space stands between a single row or column and its number.

cages-hint-cage = the { $clue } cage at { $place }
cages-hint-rows =
    { $count ->
        [one] row { $numbers }
       *[other] rows { $numbers }
    }
cages-hint-columns =
    { $count ->
        [one] column { $numbers }
       *[other] columns { $numbers }
    }

## Where to look

cages-hint-look-given = Look at { $place }.
cages-hint-look-candidates = Look at { $place }. Which digits do its row and column leave?
cages-hint-look-last-of-cage = Look at { $cage }. Which digit finishes it?
cages-hint-look-combinations = Look at { $cage }. Which digits can make it?
cages-hint-look-confined = Look at { $cage }. What must it put in { $line }?
cages-hint-look-last-of-line = Look at { $line }. Which digit is missing?
cages-hint-look-place = Look at { $line }. Where can its { $digit } go?
cages-hint-look-subset = Look at { $line }. Which cells share the same few digits?
cages-hint-look-x-wing = Look at { $lines }. Where can { $digit } go in each?
cages-hint-look-sum = Look at { $lines }. What must the digits add up to?
cages-hint-look-product = Look at { $lines }. What must the digits multiply to?
cages-hint-look-chain = Look at { $place }. Try one of the digits left for it: what would follow?
# Follows one of those. $steps is 2 or more.
cages-hint-route = That is the first of { $steps } steps to the digit at { $place }.

## Mistakes

cages-hint-look-mistake = First, a mistake: the digit at { $place } is wrong.
# One of these two follows, if it takes several steps to show why.
cages-hint-look-suppose = See what would happen if it stayed.
cages-hint-look-work-out = Leave it out for now, and work out what that cell can be.
cages-hint-look-others = Any other wrong digit is hidden until the hint ends.
cages-hint-repeats = This { $digit } repeats the one at { $place }.
cages-hint-misses = With this { $digit }, the cage does not make { $clue }.
cages-hint-cannot-make = With this { $digit }, no digits in the rest of the cage can make { $clue }.
cages-hint-leaves-no-digit = With this { $digit }, no digit is left for { $place }.
# $step is one or more whole sentences, which hold only if the wrong digit is taken to be right.
cages-hint-supposing = If the { $digit } were right: { $step }
cages-hint-impasse-cell = No digit is left for { $place }.
cages-hint-impasse-cage = { CAPITAL($cage) } can't be filled with the digits that are left for its cells.
cages-hint-impasse-line = There is no place for { $digit } in { $line }.
# These follow an impasse, and say why. $seen and $argued list digits.
cages-hint-stuck-seen = Its row and column already have { $seen }.
cages-hint-stuck-argued = The earlier steps ruled out { $argued }.
# $blocked and $argued name one or more lines that cross the one with no place.
cages-hint-stuck-blocked = The digit { $digit } is already in { $blocked }.
cages-hint-stuck-argued-in = The earlier steps ruled out { $digit } in { $argued }.
# Follows a list of what a cage can be.
cages-hint-stuck-choices = But the digits left for its cells can't make that.
cages-hint-stuck-full = { CAPITAL($cage) } is full, and its digits do not make its clue.
# The last step is one of these three.
cages-hint-refuted = That is a dead end, so the { $digit } at { $place } can't be right.
cages-hint-excluded = So { $place } can only be { $digits }, not { $digit }.
# Follows that one in the middle of a hint, where more steps settle the cell.
cages-hint-go-on = That is why your digit is wrong. You can go back now, or read on to find the right digit.
cages-hint-unexplained = The reason is too hard for a hint to explain. But the computer tried every way to fill the board, and the only solution has no { $digit } here.
cages-hint-go-back =
    { $moves ->
        [one] You can go back { $moves } move, to where nothing was wrong, or just erase that digit.
       *[other] You can go back { $moves } moves, to where nothing was wrong, or just erase that digit.
    }

## Digits that need no reason, or have none

cages-hint-given = { CAPITAL($place) } is given as { $digit }.
cages-hint-look-reveal = The next step is too hard for a hint to explain, so this one just tells you the digit at { $place }.
cages-hint-reveal = Trying every way to fill the board shows that { $place } is { $digit }.

## A cell's last candidate. $seen and $argued list digits.

cages-hint-last-candidate-seen = { CAPITAL($place) } can only be { $digit }: its row and column already have { $seen }.
cages-hint-last-candidate-argued = { CAPITAL($place) } can only be { $digit }: the earlier steps ruled out { $argued }.
cages-hint-last-candidate-both = { CAPITAL($place) } can only be { $digit }: its row and column already have { $seen }, and the earlier steps ruled out { $argued }.

## A digit's last place. $blocked and $argued name lines that cross $line; $count counts $blocked.

cages-hint-last-of-line = { CAPITAL($line) } has every digit but { $digit }, so { $place } is { $digit }.
cages-hint-last-place-blocked =
    { $count ->
        [one] { CAPITAL($line) } has one place left for its { $digit }: { $blocked } already has its { $digit }.
       *[other] { CAPITAL($line) } has one place left for its { $digit }: { $blocked } already have their { $digit }.
    }
cages-hint-last-place-argued = { CAPITAL($line) } has one place left for its { $digit }: the earlier steps ruled it out in { $argued }.
cages-hint-last-place-both =
    { $count ->
        [one] { CAPITAL($line) } has one place left for its { $digit }: { $blocked } already has its { $digit }, and the earlier steps ruled it out in { $argued }.
       *[other] { CAPITAL($line) } has one place left for its { $digit }: { $blocked } already have their { $digit }, and the earlier steps ruled it out in { $argued }.
    }
# Ends a reason about a line or a cage.
cages-hint-conclusion = So { $place } is { $digit }.

## Patterns in lines. $count is 2, 3 or 4.

cages-hint-naked-set =
    In { $line }, the cells in { $crossing } can only be { $digits }. { $count ->
        [2] Those two cells use up those two digits, so no other cell of { $line } can have them.
        [3] Those three cells use up those three digits, so no other cell of { $line } can have them.
       *[4] Those four cells use up those four digits, so no other cell of { $line } can have them.
    }
cages-hint-hidden-set =
    The { $digits } of { $line } can only go in { $crossing }. { $count ->
        [2] Those two digits fill those two cells, so no other digit can go there.
        [3] Those three digits fill those three cells, so no other digit can go there.
       *[4] Those four digits fill those four cells, so no other digit can go there.
    }
cages-hint-x-wing = { CAPITAL($lines) } each need the digit { $digit }, and it can only go in { $crossing }. So { $crossing } each get their { $digit } from those cells, and their other cells can't be { $digit }. This is called an X-wing.

## What a cage can be. $held lists the $count digits already entered in it.

cages-hint-choices =
    { $count ->
        [0] { CAPITAL($cage) } can only be { $sets }.
       *[other] With its { $held }, { $cage } can only be { $sets }.
    }
# $all is a longer list than $sets.
cages-hint-choices-narrowed =
    { $count ->
        [0] { CAPITAL($cage) } could be { $all }, but the digits left for its cells allow only { $sets }.
       *[other] With its { $held }, { $cage } could be { $all }, but the digits left for its cells allow only { $sets }.
    }
cages-hint-choices-left = With the digits left for its cells, { $cage } can only be { $sets }.

## What follows for the cage's cells

cages-hint-barred-by-row = The { $digit } can't go at { $place }: that row already has its { $digit }.
cages-hint-barred-by-column = The { $digit } can't go at { $place }: that column already has its { $digit }.
cages-hint-barred-earlier = The { $digit } can't go at { $place }: an earlier step ruled it out.
cages-hint-barred = { CAPITAL($place) } can't be { $digits }.
cages-hint-only-digits = So its empty cells can hold only { $digits }.
# $repeats says whether the cage can hold a digit twice.
cages-hint-orders =
    { $repeats ->
        [yes] From left to right and top to bottom, its cells can only take { $orders }, with no repeat in a row or column.
       *[no] From left to right and top to bottom, its cells can only take { $orders }.
    }
# One of $orders: (1, 3, 2).
cages-hint-order = ({ $digits })
cages-hint-misfits = So its cells can't hold any other digit. And with { $misfits }, the other cells could not finish the cage.
# One of $misfits, and what joins them.
cages-hint-misfit = { $digits } at { $place }
cages-hint-misfit-list = { $list }, or with { $item }

## A cage with too many sets to list. $target is the number in its clue.

cages-hint-try = Try digits in { $cage }.
# $product says whether the cage multiplies. If not, it adds.
cages-hint-try-misfit =
    { $product ->
        [yes] { CAPITAL($place) } can't be { $digits }, because { $target } does not divide exactly by { $digits }.
       *[no] { CAPITAL($place) } can't be { $digits }, because that is more than { $target }.
    }
cages-hint-try-no-operation = With { $digits } at { $place }, the digits left for the other cells can't make { $target } by any operation.
# $rests lists a number for each of $digits.
cages-hint-try-unreachable = With { $digits } at { $place }, the other cells would have to make { $rests }, and the digits left for them can't.

## A cage that confines digits to a line

# Follows a sentence that lists $count sets.
cages-hint-confined-by-sets =
    { $count ->
        [1] That puts { $digits } in { $line }.
       *[other] Each of those puts { $digits } in { $line }.
    }
cages-hint-confined-by-orders = Every order that fits its cells puts { $digits } in { $line }.
cages-hint-confined-by-target = { CAPITAL($cage) } can't make { $target } without { $digits } in { $line }.
cages-hint-confined = So no cell of { $line } outside the cage can be { $digits }.

## The total of $count lines, which is 1 or 2. The known $shares of its $whole leave a $rest.

cages-hint-sum =
    { $count ->
        [1] { CAPITAL($lines) } holds 1 to { $size }, which add up to { $whole }.
       *[2] { CAPITAL($lines) } hold 1 to { $size } twice, which add up to { $whole }.
    }
cages-hint-product =
    { $count ->
        [1] { CAPITAL($lines) } holds 1 to { $size }, which multiply to { $whole }.
       *[2] { CAPITAL($lines) } hold 1 to { $size } twice, which multiply to { $whole }.
    }
cages-hint-take-away = Take away { $shares }.
cages-hint-divide-out = Divide by { $shares }.
# $cages names one cage or two. $product says whether the total is a product or a sum.
cages-hint-leftover =
    { $product ->
        [yes] So in { $lines }, the digits of { $cages } must multiply to { $rest }.
       *[no] So in { $lines }, the digits of { $cages } must add up to { $rest }.
    }

## One of $shares. $value is a number.

cages-hint-share = { $value } for the { $clue } cage
cages-hint-share-one-cell = { $value } for the { $clue } cage (its one cell in { $lines } must be { $value })
# $outside is the part of the clue's number that the cage makes outside the lines.
cages-hint-share-outside = { $value } for the { $clue } cage (its cells outside { $lines } make { $outside })
cages-hint-share-sets = { $value } for the { $clue } cage (its cells in { $lines } can only be { $sets })
cages-hint-share-digit = the { $digit } at { $place }
# $sum is the arithmetic of several cells: 2+3+5.
cages-hint-share-filled = { $value } for the digits already in { $lines } ({ $sum })

## How the rest can be made

cages-hint-split-one-cell = So the cage's one cell in { $lines } is { $rest }, and its other cells must finish the cage.
cages-hint-split-sets = So the cage's cells in { $lines } can only be { $sets }, which makes { $rest }. The whole cage must still make its clue.
cages-hint-split-many-sets = So the cage's cells in { $lines } make { $rest }. The whole cage must still make its clue.
# $twins says whether the two clues are the same. The values are a list or a range; $pairs lists arithmetic.
cages-hint-split-two-cages =
    { $twins ->
        [yes] In { $lines }, the { $clue } cage can give { $values }, and the second { $other_clue } cage { $other_values }.
       *[no] In { $lines }, the { $clue } cage can give { $values }, and the { $other_clue } cage { $other_values }.
    } Only { $pairs } makes { $rest }, and each cage must still make its clue.
cages-hint-range = { $least } to { $most }
cages-hint-losses = That rules out { $losses }.
# One of $losses, and what joins them.
cages-hint-loss = { $digits } at row { $row }, { $columns }
cages-hint-loss-list = { $list }; { $item }

## A chain. Each link takes the candidates as the links before it leave them.

cages-hint-chain-suppose = Suppose that { $place } is { $digit }.
cages-hint-chain-last-candidate = Then { $place } can only be { $digit }.
cages-hint-chain-last-place = Then the { $digit } of { $line } can only go at { $place }.
cages-hint-chain-narrows = Then { $cage } { $effects }.
# Two kinds of $effects, and what joins them.
cages-hint-chain-needs = needs { $digit } at { $place }
cages-hint-chain-bars = can't have { $digits } at { $place }
cages-hint-chain-effects = { $list }, and { $item }
# $impasse is one of the cages-hint-impasse sentences.
cages-hint-chain-end = But then { CLAUSE($impasse) }. So { $place } is not { $digit }.
