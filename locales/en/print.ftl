### Worksheets.

print-description = Printable logic puzzles, with their answers on pages of their own.

## Ordering boards

# Which of + − × ÷ a Cage Puzzle may use.
print-operations = Operations
# The number of boards.
print-count = How many, from 1 to { $most }
print-title = Title (optional)
print-make = Make worksheets
print-another = New worksheet

## Laying them out

print-per-page = Boards to a page
print-language = Language on the paper
print-paper = Paper
print-paper-a4 = A4
# The North American size of paper.
print-paper-letter = Letter
print-summary = { $count ->
        [one] { $count } board
       *[other] { $count } boards
    }, then the answers on pages of their own.
print-no-answers = { $count ->
        [one] { $count } board
       *[other] { $count } boards
    }. The pack's maker can print the answers.
print-some-answers = Boards from someone else's pack have no answer here.
print-with-answers = Add the answers
print-with-answers-detail = For the teacher only.
print-no-code = Some sheets have no QR code, because their boards don't fit in one. Fewer boards to a page may help.
# It follows a sentence that says why the worksheet was not saved.
print-not-kept = To get this worksheet's hand-ins, keep its address and open it again later.
print-open-pack = Open as a pack
print-no-answer = Its answer is left out until you have solved it.

## On the paper

# These two label the lines that a pupil fills in.
print-name = Name
print-date = Date
print-answers = { $title }: answers
print-task-cages = Put 1 to { $size } once in every row and column, so that each cage makes its clue.
print-task-hidden-operators = Put 1 to { $size } once in every row and column. Each cage makes its number by +, −, × or ÷; − and ÷ take two cells.
print-task-crossnumber = Write a digit in each cell, so that every answer meets its clue. No answer starts with 0.
print-task-match = Cut out the tiles. Keeping each letter upright, make a square in which every equation meets its answer.
print-task-crossword = Solve each equation for n, and write its digits in the grid.
print-task-chain = Each cell shows its grains, then its target. A tap adds a grain. At 4 a cell bursts: one grain goes to each side, or off the board. Write how often to tap each cell. The total is under the board.
print-task-circuit = Join each letter to its twin along rows and columns, one wire after another. Wires never cross each other or a grey block. Each step takes a tick, and so does moving on to the next wire. Try to finish within the ticks under the board.
# It follows print-task-circuit.
print-task-hazards = An arrow walks its track and back, a cell each tick. A ring shows the ticks clockwise from the top, over and over, and is on at the black ones. An unfinished wire must never hold an arrow or a ring that is on. You may wait before a wire's first step.
# On a page of several games. $numbers are those of the boards that the task is for.
print-task-of = { $numbers }: { $task }
# These two stand under a board, and say what to solve it in.
print-taps = Taps: { $taps }
print-par = Ticks: { $ticks }
# These two stand above the answers.
print-key-chain = { chain-title }: each number is the taps on its cell, in any order.
print-key-circuit = { circuit-title }: lay the wires in the order under the board, each from its black end. A+2 waits 2 ticks first.
