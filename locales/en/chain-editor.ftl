### The Chain Reaction editor. A board has two layers of grains: the start and the target.

# The label of the box that a board is pasted into.
chain-editor-loads = A Chain Reaction link or code, or Board JSON

## Tools. “Start” and “Target” name the layer that is painted.

chain-editor-start = Start
chain-editor-start-advice = Paint the start: pick a count and drag over cells, or type 0 to 3 on each. The figure is the target.
chain-editor-target = Target
chain-editor-target-advice = Paint the target: pick a count and drag over cells, or type 0 to 3 on each. The start is in brackets.
chain-editor-tap = Tap
chain-editor-tap-advice = Tap cells as a player would. What the bursts leave is the target. The start is in brackets.
chain-editor-copy = Copy start
chain-editor-brush = { $grains ->
        [one] { $grains } grain
       *[other] { $grains } grains
    }
chain-editor-columns = Columns
chain-editor-rows = Rows

## For screen readers. $start, $target and $count are a cell's grains.

chain-editor-cell = { $place }: start { $start }, target { $target }
chain-editor-start-painted = Start { $count }
chain-editor-target-painted = Target { $count }
chain-editor-tapped = { $waves ->
        [0] target { $target }
        [one] { $waves } wave of bursts, target { $target }
       *[other] { $waves } waves of bursts, target { $target }
    }
chain-editor-copied = The target is now a copy of the start.

## The verdict: two labels, each over a chain-editor-taps

chain-editor-shortest = Shortest route
chain-editor-allowed = A round allows
chain-editor-taps = { $taps ->
        [one] { $taps } tap
       *[other] { $taps } taps
    }
