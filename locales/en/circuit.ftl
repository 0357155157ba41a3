### Circuit: its names, hints and refusals.

circuit-title = Circuit
# The glyph on a pair's terminals, which is also the pair's name. $pair counts from 0.
circuit-pair-name =
    { $pair ->
       *[0] Circle
        [1] Triangle
        [2] Square
        [3] Star
        [4] Plus
        [5] Diamond
        [6] Heart
        [7] Moon
        [8] Bars
        [9] Hourglass
        [10] Arch
        [11] Drop
    }
circuit-medal =
    { $medal ->
        [gold] Gold
        [silver] Silver
       *[bronze] Bronze
    }

## Moves that are refused

circuit-foul-solved = The puzzle is already solved.
circuit-foul-already-begun = The run has already begun.
circuit-foul-not-begun = The run has not begun.
circuit-foul-no-such-pair = The board has no such pair.
circuit-foul-locked = This wire is locked.
circuit-foul-nothing-to-erase = There is nothing to erase.
circuit-foul-under-way = The current has already left this terminal.
circuit-foul-longest-delay = The delay is at its longest.
circuit-foul-clock-waits = The clock waits for the first planned cell.
circuit-foul-run-too-long = The run has gone on too long; restart it.
circuit-foul-crosses-itself = A wire cannot cross itself.
circuit-foul-component-in-the-way = A component is in the way.
circuit-foul-terminal-in-the-way = Another pair's terminal is in the way.
circuit-foul-wire-in-the-way = Another wire is in the way.
circuit-foul-already-planned = This wire already reaches its terminal.
circuit-foul-edge = That is the edge of the board.
circuit-foul-wait-outside-practice = Wait is only for practice.
circuit-foul-route-off-terminal = A route starts at a terminal.
circuit-foul-no-safe-timing = No timing is safe for that route.

## Hints. $from and $to are places, and $directions is a list of stretches.

# A straight stretch of a route, $steps cells long.
circuit-stretch =
    { $way ->
        [up] up { $steps }
        [right] right { $steps }
        [down] down { $steps }
       *[left] left { $steps }
    }
circuit-hint-next = Route { $pair } next, from { $from }.
# $steps is the whole route, and $detour its steps beyond the distance between the terminals.
circuit-hint-way = { $pair } goes { $directions }. That is { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    }, { $detour ->
        [0] as short as can be
       *[other] { $detour } more than the direct way
    }. The rest of the board can still be finished.
# A step of `gridproof explain`, where $pair is a letter.
circuit-hint-par =
    { $delay ->
        [0] Start pair { $pair } at { $from }: go { $directions } to { $to }.
        [one] Start pair { $pair } at { $from }: hold for { $delay } tick until the way is clear, then go { $directions } to { $to }.
       *[other] Start pair { $pair } at { $from }: hold for { $delay } ticks until the way is clear, then go { $directions } to { $to }.
    } It locks on tick { $tick }.

## What the solver proves

circuit-flaw-unroutable = There is no way to join every pair.
circuit-flaw-unschedulable = The pairs can be joined, but no timing is safe.
# $alone: whether the pair has no route even with the other unlocked pairs out of the way.
circuit-sealed =
    { $alone ->
        [yes] You can't finish from here: { $pair } is cut off.
       *[no] You can't finish from here: { $pair } can't get through without cutting off another pair.
    } Restart to try another way.

## A run that can't be raced or shared. $cause is a whole sentence.

circuit-replay-foul = The run does not replay on this board: { CLAUSE($cause) }.
circuit-replay-unfinished = The run does not finish this board.
circuit-replay-practice = A practice run has no time to race.
circuit-replay-moves = A shared run has at most { $most } moves.
circuit-replay-characters = A shared run has at most { $most } characters.
circuit-replay-damaged = The run is damaged: { CLAUSE($cause) }.
circuit-replay-unknown-move = The run is damaged: it holds a move that Circuit does not have.

## A board outside the limits. $cell, $from and $to are written [col,row].

# The editor's refusal. $cause is one of the sentences below.
circuit-unfit = Outside the limits: { CLAUSE($cause) }.
circuit-error-side = The cells on each side of a Circuit board must be { $least } to { $most }, not { $value }.
circuit-error-pairs = The number of pairs must be { $least } to { $most }, not { $value }.
circuit-error-sparks = The number of sparks must be { $least } to { $most }, not { $value }.
circuit-error-gates = The number of gates must be { $least } to { $most }, not { $value }.
circuit-error-cycle = The hazards' cycle must be at most { $most } ticks, not { $value }.
circuit-error-outside =
    { $part ->
        [terminal] A terminal
        [component] A component
        [spark] A spark
       *[gate] A gate
    } at { $cell } is off the { $cols }×{ $rows } board.
circuit-error-overlap =
    { $part ->
        [terminal] A terminal
        [component] A component
        [spark] A spark
       *[gate] A gate
    } at { $cell } overlaps { $other ->
        [terminal] a terminal
       *[component] a component
    }.
circuit-error-spark-length = The cells on a spark's path must be { $least } to { $most }, not { $value }.
circuit-error-spark-phase = This spark's phase must be { $least } to { $most }, not { $value }.
circuit-error-repeated-waypoint = A spark repeats its waypoint { $cell }.
circuit-error-out-of-line = A spark's waypoints { $from } and { $to } are not in the same row or column.
circuit-error-spark-crosses = A spark's path visits { $cell } twice.
circuit-error-spark-leaves = A spark's path leaves the board.
circuit-error-gate-period = A gate's period must be { $least } to { $most }, not { $value }.
circuit-error-gate-on = The ticks that this gate is on must be { $least } to { $most }, not { $value }.
circuit-error-gate-phase = This gate's phase must be { $least } to { $most }, not { $value }.
circuit-error-endless-size = The size of an endless Circuit board must be { $least } to { $most }, not { $value }.

## A Numberlink grid that can't be read

circuit-numberlink-stray = “{ $text }” in row { $row } is not a letter, a number or a dot.
circuit-numberlink-ragged = Row { $row } has { $cells ->
        [one] { $cells } cell
       *[other] { $cells } cells
    }, but row 1 has { $first }.
circuit-numberlink-size = The grid is { $cols }×{ $rows }, but its size line says { $width }×{ $height }.
circuit-numberlink-unpaired =
    { $times ->
        [1] “{ $label }” appears only once, but a pair has two ends.
       *[other] “{ $label }” appears { $times } times, but a pair has two ends.
    }

## Rows from a spreadsheet that can be read in two ways. $fewer is one column or one row less.

circuit-numberlink-last-column = Every row ends in a separator, so the grid may be { $fewer }×{ $rows }, or { $cols }×{ $rows } with an empty last column; put “{ $fewer } { $rows }” or “{ $cols } { $rows }” on a line above it.
circuit-numberlink-row-by-caption = The empty row beside the grid's title or note may be a gap or a part of the grid; put “{ $cols } { $fewer }” or “{ $cols } { $rows }” on a line above the grid.
circuit-numberlink-size-or-row = The first row may be the grid's size or two terminals; put the size in one cell above the grid, as in “{ $cols } { $rows }”.
circuit-numberlink-empty-fields = The grid has both marked and empty fields, and the empty ones may be cells or padding; put its width and height on a line above it.

## Numberlink as coordinates, or as a URL of the site puzz.link

circuit-numberlink-not-a-pair = “{ $line }” is not the two ends of a pair, as in “(0, 0) (2, 0)”.
circuit-numberlink-pair-count =
    { $found ->
        [one] The list has { $found } pair, but its first line says { $stated }.
       *[other] The list has { $found } pairs, but its first line says { $stated }.
    }
circuit-numberlink-no-size-line = A list of pairs needs a first line with the width, the height and the number of pairs.
circuit-numberlink-other-genre = This puzz.link URL is of a “{ $genre }” puzzle, and only Numberlink (“numlin”) can be opened.
circuit-numberlink-url-size = The puzz.link URL has no width and height after “numlin”.
circuit-numberlink-url-stray = “{ $symbol }” does not belong in a puzz.link URL of a Numberlink board.
circuit-numberlink-url-cells = The board has { $wanted } cells, but its puzz.link URL describes { $found }, so the URL is damaged or cut off.
