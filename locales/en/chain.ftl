### Chain Reaction.

chain-title = Chain Reaction

## Headings in the terminal. Each must fit in 8 characters.

chain-drawing-start = start
chain-drawing-target = target
chain-drawing-taps = taps

## Boards that can't be read or generated

chain-size = The size must be { $least } to { $most }, not { $value }.
chain-columns = The number of columns must be { $least } to { $most }, not { $value }.
chain-rows = The number of rows must be { $least } to { $most }, not { $value }.
chain-cell-count =
    { $layer ->
        [start] The start must list { $needed } cells, not { $listed }.
       *[target] The target must list { $needed } cells, not { $listed }.
    }
# $cell is such as “[1,0]”.
chain-grains =
    { $layer ->
        [start] In cell { $cell } of the start, grains must be { $least } to { $most }, not { $value }.
       *[target] In cell { $cell } of the target, grains must be { $least } to { $most }, not { $value }.
    }

## Boards that can't be played

chain-unreachable = No number of taps can reach the target.
chain-draft-target-is-start = Not finished: the target is the same as the start.

## Refused moves

chain-tap-off-board = That cell is off the board.
chain-no-taps-left = No taps are left.

## Hints. The cell at $place has $holds grains now, and $wanted in the target.

chain-look = Look at { $place }. How can it get from { $holds } to the target's { $wanted }?
chain-must-burst = { CAPITAL($place) } holds { $holds } and the target wants { $wanted }. Taps only add grains, so it has to burst.
# It follows chain-must-burst: these cells have to burst too.
chain-others-burst =
    { $others ->
        [one] So does { $others } other cell: it is over its target now, or will be once the cells alongside have burst.
       *[other] So do { $others } other cells: they are over their target now, or will be once the cells alongside have burst.
    }
chain-nothing-bursts = No cell is over its target, so nothing has to burst.
# $gains and $loses count grains.
chain-count-grains =
    { $gains ->
        [0]
            { $loses ->
                [0] { CAPITAL($place) } holds { $holds } and must end with { $wanted }.
               *[other] { CAPITAL($place) } holds { $holds }, loses { $loses } by bursting and must end with { $wanted }.
            }
       *[other]
            { $loses ->
                [0] { CAPITAL($place) } holds { $holds }, gains { $gains } from the bursts beside it and must end with { $wanted }.
               *[other] { CAPITAL($place) } holds { $holds }, gains { $gains } from the bursts beside it, loses { $loses } by bursting and must end with { $wanted }.
            }
    }
chain-needs-taps =
    { $taps ->
        [one] So it needs { $taps } tap, and taps work in any order.
       *[other] So it needs { $taps } taps, and taps work in any order.
    }

## Hints on a board that can no longer be won. $distance, $left and $back count taps.

chain-wrong-tap = You can't win from here. It went wrong with the tap at { $place }.
chain-too-far =
    { $distance ->
        [one] From here the target is { $distance } tap away, and you have { $left } left.
       *[other] From here the target is { $distance } taps away, and you have { $left } left.
    }
chain-unreachable-from-here = No number of taps can reach the target from here.
chain-take-back =
    Take back { $back ->
        [one] { $back } tap
       *[other] { $back } taps
    }: the target is then { $distance ->
        [one] { $distance } tap
       *[other] { $distance } taps
    } away, with { $left } left.
