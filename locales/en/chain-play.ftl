### Chain Reaction on screen.

chain-short-title = Chain
chain-tagline = Drop grains, and steer the bursts into a pattern
chain-tier-easy = 3 or 4 taps, with a burst
chain-tier-medium = 5 or 6 taps; one burst sets off another
chain-tier-hard = 7 to 9 taps, and longer chains
chain-tier-expert = Long chains, and most cells that look wrong need no tap
chain-award-clean = no take-back { $xp }
chain-award-fast = shortest route in time { $xp }

## The rules

chain-rule-picture = A full cell on the rim is tapped. It empties, its three neighbours gain a grain each, and one grain falls off the board.
chain-rule-tap = A tap adds a grain. A cell's number counts its grains. It holds up to { $full }, and then its ball has a ring round it.
chain-rule-burst = At { $grains } it bursts: one grain goes to each side, and may burst that cell too. Grains that fall off the board are gone.
# The legend follows it: each chain-mark beside its sign.
chain-rule-target = Make the board look like the Target picture. A cell that differs shows its target in the corner:
chain-rule-budget = You get { $taps ->
        [one] { $taps } more tap
       *[other] { $taps } more taps
    } than the shortest route needs. The order of your taps doesn't matter. Each tap that you have left at the end is a point.
chain-rule-take-backs = You can take back { $taps ->
        [one] { $taps } tap
       *[other] { $taps } taps
    }. If you can't reach the target even by taking taps back, the round ends.
# It may mark words with <b> and <kbd>.
chain-rule-keys = <kbd>Arrows</kbd> move · <kbd>Enter</kbd> or <kbd>Space</kbd> taps · <kbd>Esc</kbd> takes back · <kbd>H</kbd> hints, or with <kbd>Shift</kbd> makes the move · <kbd>D</kbd> reads out the cells that differ from the target

## A cell has fewer grains than its target, as many, or more.

chain-mark-short = short
chain-mark-matched = matched
chain-mark-over = over

## A cell, for screen readers

# $mark is a chain-mark.
chain-cell = { $place }: { $grains ->
        [one] { $grains } grain
       *[other] { $grains } grains
    }, target { $target }, { $mark }{ $full ->
        [yes] . One more bursts it
       *[no] {""}
    }
# $cell is a chain-cell or a chain-editor-cell. $taps numbers the taps that land on it: “2” or “2–4”.
chain-cell-on-route = { $cell }. Route tap { $taps }

## Controls. A take-back undoes one tap, and a round has few of them.

# Under the picture of the board as it should end.
chain-target = Target
chain-figure-taps-left = Taps left
chain-figure-take-backs-left = Take-backs left
chain-take-back-one = Take back
chain-take-back-several = Take back { $taps }
chain-give-up = Give up

## What a move says. $standing is a chain-standing.

chain-standing = { $matched } of { $cells } cells match, with { $taps ->
        [one] { $taps } tap
       *[other] { $taps } taps
    } left.
chain-tapped = { $bursts ->
        [0] { $standing }
        [one] { $bursts } burst. { $standing }
       *[other] { $bursts } bursts. { $standing }
    }
chain-taken-back = Taken back; { $left ->
        [one] { $left } take-back
       *[other] { $left } take-backs
    } left. { $standing }
chain-no-take-backs-left = No take-backs are left.
chain-nothing-to-take-back = There is no tap to take back.
chain-rescue = No taps are left. Take back { $taps ->
        [one] { $taps } tap
       *[other] { $taps } taps
    } to save the round, or give up.

## The board, read out

chain-read-cell = { CAPITAL($place) } has { $grains }{ $mark ->
        [matched] , matched
       *[other] , target { $target }
    }.
chain-read-no-change = Every cell ends as it was.
chain-read-many-changes = { $count ->
        [one] { $count } cell has changed.
       *[other] { $count } cells have changed.
    } D reads those that differ from the target.
# $cells is a chain-read-cell for each.
chain-read-differences = { $count ->
        [one] { $count } cell differs.
       *[other] { $count } cells differ.
    } { $cells }

## The finish

chain-figure-score = Score
chain-figure-taps = Taps
# The fewest taps that solve the board.
chain-figure-shortest = Shortest
# The $result of share-daily.
chain-share-solved = solved with { $taps ->
        [one] { $taps } tap
       *[other] { $taps } taps
    } to spare
chain-out-of-taps = Out of taps
chain-out-of-reach = Out of reach
# It follows chain-too-far or chain-unreachable-from-here.
chain-shortest-route = From the start, the shortest route takes { $taps ->
        [one] { $taps } tap
       *[other] { $taps } taps
    }.
chain-route-shown = The numbers show a shortest route from the start. Any order works.
