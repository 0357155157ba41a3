### Number Crossword. Unless a comment says otherwise, $entry is a crossword-entry, $clue is an
### equation, and $cell is such as “[1,2]”.

crossword-title = Number Crossword

## Clues

crossword-across = Across
crossword-down = Down
crossword-entry =
    { $axis ->
        [across] { $number } Across
       *[down] { $number } Down
    }
# As a teacher is told of it.
crossword-clue-name = { $entry }, { $clue }
# A line of the clue list in the terminal.
crossword-drawing-clue = { $entry } at { $cell }: { $clue }

## Boards that can't be read or generated. Here $entry is a crossword-entry-at.

crossword-entry-at =
    { $axis ->
        [across] the Across entry at { $cell }
       *[down] the Down entry at { $cell }
    }
crossword-size = The size must be { $least } to { $most }, not { $value }.
# $sizes is a list, such as “11, 13 or 15”.
crossword-size-not-offered = The size must be { $sizes }, not { $size }.
crossword-entry-count = The number of entries must be { $least } to { $most }, not { $value }.
crossword-length = The length must be { $least } to { $most }, not { $value }.
# $cause is a whole sentence.
crossword-in-entry = In { $entry }, { CLAUSE($cause) }.
crossword-runs-off = { CAPITAL($entry) } runs off the { $size }×{ $size } board.
crossword-overlap = { CAPITAL($entry) } overlaps another at { $cell }.

## Boards that can't be played

crossword-not-positive-whole = The answer to { $entry } is not a positive whole number.
crossword-wrong-length = The answer to { $entry } is { $answer }, but its length should be { $length }.
crossword-clash = The answer to { $entry } clashes with the one that crosses it at { $cell }.

## Refused moves

crossword-no-entry = That cell is in no entry.
crossword-not-a-digit = A cell takes one digit, from 0 to 9.
crossword-no-change = That would change nothing.

## Hints

# $unknown is the letter in the equation.
crossword-look =
    Look at { $entry }: { $clue }. Its answer has { $length ->
        [one] { $length } digit
       *[other] { $length } digits
    }. What would leave { $unknown } on its own?
crossword-clue-is = { $entry } is { $clue }.
# $place counts the entry's digits from 1.
crossword-mistake = First, a mistake: digit { $place } of { $entry } is wrong.
# “It” is the wrong digit.
crossword-go-back =
    { $back ->
        [one] You can go back { $back } move, to where nothing was wrong, or just erase that digit.
       *[other] You can go back { $back } moves, to where nothing was wrong, or just erase that digit.
    }
