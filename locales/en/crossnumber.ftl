### Number Crossword's Crossnumber style. $entry, $one and $other are as in “3 Down”.

## What a clue says that its entry is. $of is a number or an entry.

# $facts lists $count of the messages below.
crossnumber-clue =
    { $count ->
        [0] No clue
       *[other] { CAPITAL($facts) }
    }
# An entry that a clue names. Keep the square brackets: on screen they become its frame.
crossnumber-reference = [{ $entry }]
crossnumber-is =
    { $family ->
       *[square] a square
        [cube] a cube
        [prime] a prime
        [triangular] a triangular number
        [fibonacci] a Fibonacci number
        [palindrome] a palindrome
        [odd] odd
        [even] even
    }
crossnumber-multiple = a multiple of { $of }
crossnumber-factor = a factor of { $of }
crossnumber-power = a power of { $of }
crossnumber-digit-sum = a number whose digits sum to { $sum }
crossnumber-digit-product = a number whose digits multiply to { $product }
# In a list of clues, these stand for those two.
crossnumber-clue-digit-sum = digits sum to { $sum }
crossnumber-clue-digit-product = digits multiply to { $product }
crossnumber-times =
    { $times ->
        [1] { $entry }
        [2] twice { $entry }
       *[other] { $times } times { $entry }
    }
crossnumber-same = the same as { $entry }
# Here $of is a crossnumber-times.
crossnumber-more = { $by } more than { $of }
crossnumber-less = { $by } less than { $of }
crossnumber-sum = { $one } plus { $other }
crossnumber-difference = { $one } minus { $other }
crossnumber-product = { $one } times { $other }
crossnumber-reverse = { $entry } backwards

## Boards that can't be read or played

crossnumber-clue-shape = A clue must say exactly one thing, such as { "{" }"is":"square"{ "}" } or { "{" }"digit_sum":12{ "}" }.
crossnumber-clue-number = A clue's number must be { $least } to { $most }, not { $value }.
crossnumber-no-such-entry = A clue names entry { $value }, but the entries are 0 to { $last }.
crossnumber-too-many-clues = An entry has at most { $most } clues.
crossnumber-beside-equation = An entry has clues or an equation, not both.
crossnumber-too-long = The board is too large for a code. Give it fewer or shorter clues.
crossnumber-impossible = No numbers meet every clue.
crossnumber-ambiguous = More than one way of filling the grid meets every clue.

## Hints. $place counts an entry's digits from 1, and $numbers lists $count numbers.

crossnumber-hint-look =
    { $steps ->
        [1] Look at { $first }. Which numbers can it be?
       *[other] Look at { $first }. Which numbers can it be? That is the first of { $steps } steps to a digit of { $entry }.
    }
# $what is what a clue says.
crossnumber-hint-is = { $entry } is { $what }.
crossnumber-hint-known =
    { $count ->
        [1] { $entry } is { $numbers }.
       *[other] So far, { $entry } can be { $numbers }.
    }
crossnumber-hint-crossed = From the entries that cross { $entry }, { $places }.
# One of $places, and what joins them. $digits is a list.
crossnumber-hint-digit = digit { $place } is { $digits }
crossnumber-hint-digit-not = digit { $place } is not { $digits }
crossnumber-hint-digit-list = { $list }; { $item }
crossnumber-hint-leaves =
    With { $length ->
        [one] { $length } digit
       *[other] { $length } digits
    }, { $count ->
        [1] that leaves only { $numbers } for { $entry }.
       *[other] that leaves { $numbers } for { $entry }.
    }
crossnumber-hint-settles = In each of those, { $places }.
crossnumber-hint-stuck = There are still too many possible numbers to list, so this hint just tells you digit { $place } of { $entry }.
crossnumber-hint-reveal = Digit { $place } of { $entry } is { $digit }. The computer found this by checking all the ways to fill the grid.
# $what is what the clue says.
crossnumber-hint-unmet = { $entry } must be { $what }, and { $number } is not.
crossnumber-hint-astray = This puzzle has only one solution, and it has a different digit here.
