### Cage Puzzle on screen.

cages-short-title = Cage
cages-tagline = Fill the square so that every cage adds up
cages-tier-easy = Small cages, with + and −
cages-tier-medium = Bigger cages and ×; look for pairs and trapped digits
cages-tier-hard = All four operations; takes line totals, triples or X-wings
cages-award-clean = no mistakes { $xp }
cages-award-fast = under par time { $xp }

## The rules. They may mark words with <b> and <kbd>.

cages-rule-picture = A solved 3 by 3 puzzle. Its top row is 1, 2, 3, and the 1 and 2 share a cage marked 3 plus.
cages-rule-lines = Every row and every column holds each digit once, from 1 up to the size of the board.
cages-rule-cages = The digits in a heavy-outlined cage make its clue. <b>3+</b> adds up to 3, and <b>6×</b> multiplies to 6.
cages-rule-pairs = <b>−</b> and <b>÷</b> take two digits, in either order.
cages-rule-repeats = A digit may come twice in a cage, but never twice in a line.
cages-rule-marks = A ringed digit repeats in its line. A struck-through one is not the solution's.
cages-rule-keys = <kbd>Arrows</kbd> move · <kbd>1</kbd>–<kbd>9</kbd> enter · <kbd>Backspace</kbd> erases · <kbd>P</kbd> pencil, or <kbd>Shift</kbd> with a digit · <kbd>F</kbd> fills notes · <kbd>C</kbd> checks · <kbd>H</kbd> hints, or with <kbd>Shift</kbd> makes the move · <kbd>Ctrl</kbd>+<kbd>Z</kbd> undoes · <kbd>N</kbd> goes to the next empty cell · <kbd>R</kbd>, <kbd>L</kbd> and <kbd>G</kbd> read out the row, column and cage

## Controls, and what a move says

cages-pad = Digits
cages-pencil = Pencil
cages-pencil-turned = { $on ->
        [yes] Pencil on: digits make notes.
       *[no] Pencil off.
    }
cages-fill-notes = { $ink ->
        [yes] Ink notes
       *[no] Fill notes
    }
cages-notes-filled = Each cell that had no notes now notes what its row and column allow.
cages-can-ink = Every empty cell has one note. Ink notes turns them into digits.
cages-inked-unsolved = The notes are digits now, but they are not the solution.
cages-none-empty = No cell is empty.
cages-all-notes = All notes.
cages-row-has = This row already has its { $digit }.
cages-column-has = This column already has its { $digit }.
cages-clue-missed = This cage does not make { $clue }.
cages-clue-out-of-reach = This cage can no longer make { $clue }.
cages-not-the-solution = That breaks no rule yet, but it is not the solution's digit.
cages-check-found = Check found { $count ->
        [one] { $count } wrong digit
       *[other] { $count } wrong digits
    }.

## A cell, for screen readers. $contents is one of the cages-holds messages.

cages-cell = { $place }: { $contents }{ $repeated ->
        [yes] , repeated in its row or column
       *[no] {""}
    }{ $wrong ->
        [yes] , wrong
       *[no] {""}
    }. { $cage }{ $missed ->
        [yes] , not met
       *[no] {""}
    }
# $cell is a cages-cell, and $others a cages-read-cell for each other cell of its cage.
cages-cell-in-cage = { $cell }. Also in it: { $others }
cages-cell-report = { CAPITAL($place) }: { $contents }.
cages-cell-given = Given
cages-cell-cage = Cage of { $cells ->
        [one] { $cells } cell
       *[other] { $cells } cells
    } from { $start }, { $operation ->
       *[sum] sum
        [difference] difference
        [product] product
        [quotient] quotient
    } { $target }
cages-holds-nothing = empty
cages-holds-digit = { $digit }
cages-holds-notes = empty, notes { $digits }
cages-holds-candidates = empty, hint candidates { $digits }
cages-holds-struck = empty, hint candidates { $digits }, ruled out { $struck }

## A row, a column or a cage, read out. $cells lists what each cell holds.

cages-row = Row { $number }
cages-column = Column { $number }
cages-read-line = { $name }: { $cells }.
cages-read-open-line = { $name }: { $cells }. Missing { $missing }.
cages-read-cage = { $cage }. { $cells }
cages-read-cell = { CAPITAL($place) } is { $entry }.
