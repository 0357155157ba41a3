### Equation Match.

match-title = Equation Match
# An empty edge, read aloud.
match-spoken-blank = blank
# An equation, as a teacher is told of it.
match-clue-name = { $clue }, on tile { $letter }

## Headings in the terminal

match-drawing-dealt = dealt
match-drawing-solved = solved

## Boards that can't be read

match-size = The size must be { $least } to { $most }, not { $value }.
match-tile-count = A { $size }×{ $size } board needs { $needed } tiles, not { $listed }.
# $field is a field of Board JSON, $cell is such as “[1,0]”, and $cause is a whole sentence.
match-in-edge = In “{ $field }” of the tile at { $cell }, { CLAUSE($cause) }.
match-edge-shape = An edge must be null, an equation { "{a,b,c}" } or { "{equation}" }, or an answer { "{x}" }.

## Boards that can't be played

match-impossible = No arrangement of the tiles matches every edge.
match-ambiguous = More than one arrangement of the tiles matches every edge.

## Refused moves

match-swap-off-board = That cell is off the board.
match-swap-same-tile = A swap takes two different tiles.
match-jot-no-equation = There is no equation there to jot on.

## Lines of the list of moves. Each may have made its note or taken it away.

match-told-pin = Pin on tile { $letter }
match-told-jot = Jot on tile { $letter }

## Names and places within hints. $answer is such as “x = 3”.

match-tile-at = tile { $letter }, now at { $place }
# An item of $sides in match-only-tile.
match-side =
    { $side ->
        [up] top
        [right] right
        [down] bottom
       *[left] left
    }
# An item of $places in match-look-question.
match-neighbour-place =
    { $side ->
        [up] above
        [right] to the right
        [down] below
       *[left] to the left
    }
# These two are what a tile “has” in match-only-tile and match-candidates.
match-need-answer =
    { $side ->
        [up] { $answer } on its top
        [right] { $answer } on its right
        [down] { $answer } on its bottom
       *[left] { $answer } on its left
    }
match-need-equation =
    { $side ->
        [up] an equation that gives { $answer } on its top
        [right] an equation that gives { $answer } on its right
        [down] an equation that gives { $answer } on its bottom
       *[left] an equation that gives { $answer } on its left
    }

## Hints. $home is the place of the cell to fill, $tile is a match-tile-at, and $edge is an equation
## or an answer.

match-look = Look at { $home }.
match-look-shaded = The shaded tiles are already in the right place.
match-look-question =
    { $count ->
        [0] Which of its sides must be blank?
        [one] What must face the shaded tile { $places }?
       *[other] What must face the shaded tiles { $places }?
    }
# $sides lists two match-side.
match-look-corner = Which tile has edges on its { $sides } that nothing matches?
match-take = Take { $tile }.
match-edge-shows =
    { $side ->
        [up] Its top edge shows { $edge }.
        [right] Its right edge shows { $edge }.
        [down] Its bottom edge shows { $edge }.
       *[left] Its left edge shows { $edge }.
    }
match-unmatched =
    { $side ->
        [up] No other tile matches that with its bottom edge.
        [right] No other tile matches that with its left edge.
        [down] No other tile matches that with its top edge.
       *[left] No other tile matches that with its right edge.
    }
match-both-face-the-rim = So two of its edges must face the rim, and it belongs at { $home }.
match-neighbour-shows =
    { $side ->
        [up] The tile above shows { $edge }.
        [right] The tile to the right shows { $edge }.
        [down] The tile below shows { $edge }.
       *[left] The tile to the left shows { $edge }.
    }
# $blanks counts the list $sides. $needs says how many of $first to $fourth there are.
match-only-tile =
    Of the tiles left to place, only one { $blanks ->
        [0] has no blank edge
       *[other] is blank on just its { $sides }
    }{ $needs ->
        [0] : { $tile }.
        [1] { " " }and has { $first }: { $tile }.
        [2] , has { $first } and has { $second }: { $tile }.
        [3] , has { $first }, has { $second } and has { $third }: { $tile }.
       *[4] , has { $first }, has { $second }, has { $third } and has { $fourth }: { $tile }.
    }
# On a board with no blanks, these stand for match-only-tile and match-candidates. $needs is a list.
match-only-match = Of the tiles left to place, only one has { $needs }: { $tile }.
match-matches = There are { $count } tiles left to try: each has { $needs }.
match-tile-shows = It shows { $edge }.
match-so-it-belongs = So it belongs at { $home }.
# $count is 2 or more. $needs says how many of $first to $fourth there are.
match-candidates =
    { $needs ->
        [0] There are { $count } tiles left to try: each is blank only at the rim.
        [1] There are { $count } tiles left to try: each is blank only at the rim and has { $first }.
        [2] There are { $count } tiles left to try: each is blank only at the rim, has { $first } and has { $second }.
        [3] There are { $count } tiles left to try: each is blank only at the rim, has { $first }, has { $second } and has { $third }.
       *[4] There are { $count } tiles left to try: each is blank only at the rim, has { $first }, has { $second }, has { $third } and has { $fourth }.
    }
match-try =
    { $side ->
        [up] Try { $tile }. Its top edge shows { $edge }.
        [right] Try { $tile }. Its right edge shows { $edge }.
        [down] Try { $tile }. Its bottom edge shows { $edge }.
       *[left] Try { $tile }. Its left edge shows { $edge }.
    }
# “That” is the edge of match-try, which has just been worked out.
match-dead-end =
    { $side ->
        [up] No tile left to place matches that and also fits the cell above.
        [right] No tile left to place matches that and also fits the cell to the right.
        [down] No tile left to place matches that and also fits the cell below.
       *[left] No tile left to place matches that and also fits the cell to the left.
    }
match-last-candidate = That leaves { $tile }. It belongs at { $home }.
match-stuck = The next step is too hard for a hint to explain, so this one just tells you which tile goes at { $home }.
match-reveal = { CAPITAL($home) } takes { $tile }. The computer found this by checking all the ways to place the tiles.
