### Cage Puzzle on screen.

cages-short-title = Cage
cages-tagline = Fill the square so that every cage adds up
cages-tier-easy = Small cages, with + and −
cages-tier-medium = Bigger cages and ×; look for pairs and trapped digits
cages-tier-hard = All four operations; you must compare cells, or add up whole rows
cages-tier-expert = Big cages and no digits given; you must try a digit and look ahead
cages-award-clean = no mistakes { $xp }
cages-award-fast = under par time { $xp }
cages-hide-operators = Hidden operators
cages-hide-operators-detail = A cage shows only its target.

## The rules. They may mark words with <b> and <kbd>.

cages-rule-picture = A solved 3 by 3 puzzle. Its top row is 1, 2, 3, and the 1 and 2 share a cage marked 3 plus.
cages-rule-lines = Every row and every column holds each digit once, from 1 up to the size of the board.
cages-rule-cages = The digits in a heavy-outlined cage make its clue. <b>3+</b> adds up to 3, and <b>6×</b> multiplies to 6.
cages-rule-pairs = <b>−</b> and <b>÷</b> take two digits, in either order.
cages-rule-repeats = A digit may come twice in a cage, but never twice in a row or column.
cages-rule-marks = A ringed digit repeats in its row or column. A struck-through one is wrong.
cages-rule-hidden = A bare number in a cage's corner hides its operator: any of the four may make it.
cages-rule-tools = <b>Combos</b> lists the ways to fill the cage, to strike out. With <b>Tools</b> you can fill in notes, select several cells to note together and add up, and keep a checkpoint.
cages-rule-keys = <kbd>Arrows</kbd> move · <kbd>1</kbd>–<kbd>9</kbd> enter · <kbd>Backspace</kbd> erases · <kbd>P</kbd> pencil, or <kbd>Shift</kbd> with a digit · <kbd>F</kbd> fills notes · <kbd>C</kbd> checks · <kbd>H</kbd> hints, or with <kbd>Shift</kbd> makes the move · <kbd>Ctrl</kbd>+<kbd>Z</kbd> undoes · <kbd>N</kbd> goes to the next empty cell · <kbd>R</kbd>, <kbd>L</kbd> and <kbd>G</kbd> read out the row, column and cage · <kbd>T</kbd> opens Tools · <kbd>Shift</kbd> with an arrow or a click selects, as does <kbd>S</kbd> and then <kbd>Space</kbd> · <kbd>K</kbd> sets a checkpoint, or with <kbd>Shift</kbd> returns to it

## Controls, and what a move says

cages-pad = Digits
cages-fill-notes = { $ink ->
        [yes] Ink notes
       *[no] Fill notes
    }
cages-notes-filled = Cells with no notes now show the digits missing from both their row and column.
cages-notes-fitted = Cells with no notes now show the digits that fit their row, column and cage.
cages-can-ink = Every empty cell has one note. Ink notes turns them into digits.
cages-inked-unsolved = The notes are digits now, but they are not the solution.
cages-none-empty = No cell is empty.
cages-all-notes = All notes.
cages-row-has = This row already has its { $digit }.
cages-column-has = This column already has its { $digit }.
cages-clue-missed = This cage does not make { $clue }.
cages-clue-out-of-reach = This cage can no longer make { $clue }.
cages-not-the-solution = That digit breaks no rule yet, but it is wrong.
cages-check-found = Check found { $count ->
        [one] { $count } wrong digit
       *[other] { $count } wrong digits
    }.

## The solver's tools

cages-workbench = Tools
# Short for combinations: it shares a row with four other tools.
cages-listing = Combos
# How many of them are not struck out.
cages-combinations-left = { $count ->
        [one] { $count } way
       *[other] { $count } ways
    }
cages-combinations = Combinations of { $clue }. A pressed one is struck out
cages-combinations-none = No combination is left for this cage.
cages-combinations-too-many = This cage is too large to list.
cages-select = Select
cages-gathering = { $on ->
        [yes] Choose cells to note together and add up.
       *[no] Selecting is off.
    }
cages-selection-sum = { $count ->
        [one] { $count } cell
       *[other] { $count } cells
    }: sum { $exact ->
        [yes] { $least }
       *[no] { $least } to { $most }
    }.
cages-checkpoint = Checkpoint
cages-return = Return
cages-checkpoint-set = Checkpoint set.
cages-checkpoint-returned = Back at the checkpoint{ $count ->
        [0] .
        [one] , { $count } move undone.
       *[other] , { $count } moves undone.
    }
cages-no-checkpoint = No checkpoint is set.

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
        [hidden] operator hidden, target
    } { $target }
cages-holds-nothing = empty
cages-holds-digit = { $digit }
cages-holds-hinted = { $digit }, put in by the hint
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
