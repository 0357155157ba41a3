### Worksheets.

print-description = Printable logic puzzles, with their answers on pages of their own.

## Ordering boards

# Which of + − × ÷ a Cage Puzzle may use.
print-operations = Operations
# The number of boards.
print-count = How many, from 1 to { $most }
# “How many” names the field print-count.
print-bad-count = How many must be a whole number from 1 to { $most }.
print-make = Make worksheets
print-making = Making and proving the boards…

## Laying them out

print-per-page = Boards to a page
print-paper = Paper
print-paper-a4 = A4
# The North American size of paper.
print-paper-letter = Letter
print-summary = { $count ->
        [one] { $count } board
       *[other] { $count } boards
    }, then the answers on pages of their own.
print-no-answer = Its answer is left out until you have solved it.

## On the paper

# These two label the lines that a pupil fills in.
print-name = Name
print-date = Date
# $mode is the title of a game.
print-answers = { $mode }: answers
print-task-cages = Put 1 to { $size } once in every row and column, so that each cage makes its clue.
print-task-match = Cut out the tiles. Keeping each letter upright, make a square in which every equation meets its answer.
print-task-crossword = Solve each equation for n, and write its digits in the grid.
print-qr = QR code of this board's link
