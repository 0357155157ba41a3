### Equation Match on screen.

match-short-title = Match
match-tagline = Swap tiles until every equation meets its answer
match-tier-easy = Small numbers, and no answer comes twice
match-tier-medium = Answers repeat, so one edge may fit several tiles
match-tier-hard = Few different answers, and negative multiples of x
match-tier-expert = No blank edges to start from, and you must think ahead
match-award-clean = no mistakes { $xp }
match-award-fast = under par time { $xp }

## The rules. They may mark words with <b> and <kbd>.

match-rule-picture = Two tiles, one above the other. The upper one's bottom edge says 4 x plus 9 equals 5, and the lower one's top edge says x equals negative 1.
match-rule-goal = Arrange the tiles so that wherever two meet, an equation faces its answer. Only one arrangement works.
match-rule-swap = Pick two tiles, or drag one onto another, to swap them. If the board is larger than the screen, slide it, and hold a tile to drag it.
match-rule-rim = Tiles never turn. A blank edge goes on the rim, the outside of the board. On Expert no edge is blank, and the ones on the rim don't have to match anything.
match-rule-notes = To jot down an answer, pick a tile and press one of its equations above the tools. Pin a tile that you are sure of, and it can't be swapped. Nobody checks a jot or a pin.
match-rule-check = Press Check to see which edges match. Each gets a tick or a cross. If there are any crosses, that counts as one mistake.
match-rule-hint = Hint shows where one tile belongs, and why.
match-rule-keys = <kbd>Arrows</kbd> move · <kbd>Enter</kbd> or <kbd>Space</kbd> picks · <kbd>Esc</kbd> puts down · <kbd>J</kbd> jots, or goes to the next equation · <kbd>P</kbd> pins · <kbd>Z</kbd> shows the overview · <kbd>C</kbd> checks · <kbd>H</kbd> hints, or with <kbd>Shift</kbd> makes the move · <kbd>Ctrl</kbd>+<kbd>Z</kbd> undoes · <kbd>R</kbd> reads out a tile, and which of its edges fit

## Controls, and what a move says. $letter names a tile, and $place is as in “row 1, column 2”.

# One of these two stands over the tools until a tile is picked.
match-how-to-swap = Pick two tiles, or drag one onto another, to swap them.
match-how-to-pan = Pick two tiles to swap them. Slide the board to see the rest.
# Two tools. A pinned tile can't be swapped, and the overview shows the whole board.
match-pin = Pin
match-whole = Overview
match-stays-pinned = Tile { $letter } is pinned. Unpin it to move it.
match-now-pinned = { $pinned ->
        [yes] Tile { $letter } is pinned.
       *[no] Tile { $letter } is not pinned.
    }
# A jot is the player's own note of an equation's answer. $equation is read aloud.
match-jot-ask = Jot the answer to { $equation }
match-jot-done = Done
match-picked = Tile { $letter } picked. Pick another to swap.
match-put-down = Tile { $letter } put down.
match-now-at = Tile { $letter } is at { $place }.
# A tile's home is its place in the solution.
match-now-home = Tile { $letter } is now home, at { $place }.
match-check-found = Check found { $count ->
        [one] { $count } wrong edge
       *[other] { $count } wrong edges
    }.

## A cell, for screen readers

# Each of the four sides is a match-cell-edge.
match-cell = { $place }: tile { $letter }{ $pinned ->
        [yes] , pinned
       *[no] {""}
    }. top: { $top }. right: { $right }. bottom: { $bottom }. left: { $left }
# It stands for $edge in match-cell-edge, and is also said of a new jot.
match-cell-jot = { $edge }, jotted { $answer }
# $edge is an equation read aloud, or match-spoken-blank. $verdict is what Check found.
match-cell-edge = { $verdict ->
        [correct] { $edge }, correct
        [wrong] { $edge }, wrong
       *[unchecked] { $edge }
    }

## A tile, read out. $edge and $other are equations read aloud, or match-spoken-blank.

match-read-tile = Tile { $letter }. { $edges }
# $meeting is one of the two messages after it.
match-read-edge = { $side ->
       *[top] Top
        [right] Right
        [bottom] Bottom
        [left] Left
    }: { $edge }, { $meeting }.
match-read-facing = { $fits ->
        [yes] fits { $other }
       *[no] does not fit { $other }
    }
match-read-decoy = faces the rim
match-read-rim = { $fits ->
        [yes] fits the rim
       *[no] does not fit the rim
    }
