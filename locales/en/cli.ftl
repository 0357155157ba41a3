### The command line. $cause and $outcome are whole sentences.

cli-complaint = gridproof: { CLAUSE($cause) }
cli-on-line = Line { $line }: { CLAUSE($cause) }.
cli-no-board = The input holds no board.
cli-no-operators = { $mode } has no operators to hide; only Cage Puzzle has.
cli-no-operations = { $mode } has no operations to choose; only Cage Puzzle has.
cli-no-styles = { $mode } has no styles; only Number Crossword has.
cli-topic-needs-equations = A topic is a kind of equation, and a crossnumber has none.
cli-no-topics = Only match and crossword take a topic, and this is { $mode }.
# A whole remark.
cli-no-hand-in-yet = gridproof: the input is empty, so the table has no rows

## $detail is the operating system's own account.

cli-unreadable = Can't read { $name }: { $detail }.
cli-unwritable = Can't write the output: { $detail }.
cli-unwritable-file = Can't write { $name }: { $detail }.

## Input. $name is a file's name, or the next message.

cli-standard-input = standard input
# A whole complaint, so that the name keeps its case.
cli-too-large = gridproof: { $name } is over the limit of { $most } MiB

## Above a board's drawing

cli-heading = { $mode }, line { $line }: { CLAUSE($outcome) }
cli-solved = Solved.
cli-solved-in = Solved in { $count ->
    [one] { $count } step
   *[other] { $count } steps
}.
cli-unknown = Unknown; { CLAUSE($cause) }.

## Pictures and books

cli-too-many-boards = The most boards that can be drawn at once is { $most }, not { $count }.
cli-not-a-font = The file { $name } is not a TrueType or OpenType font.
cli-no-font = No font on this computer can print “{ $letter }” ({ $code }). Install one that can, such as Noto Sans CJK for Japanese and Chinese, or name its file with --font.
# These two are whole remarks.
cli-stale-files = gridproof: the folder still holds pictures from an earlier run, { $count } in all, starting with { $name }
cli-fewer-to-a-page = gridproof: some pages have fewer puzzles than { $most }, to keep their lettering at { $points } pt or more
# For a book of several games that was given no title.
cli-book-title = Logic Puzzles
cli-book-count = { $count ->
        [one] { $count } puzzle
       *[other] { $count } puzzles
    }
cli-book-caption = { $game } · { $grade }
cli-beyond-expert = Beyond Expert
cli-book-answers = Answers
cli-book-answers-on = Answers on page { $page }
cli-rules-cages = The digits in a heavy-outlined cage make its clue: 3+ adds up to 3, and 6× multiplies to 6. The signs − and ÷ take two digits, in either order. { cages-rule-repeats }
cli-rules-match = Cut the tiles out of a copy, or write their letters in a grid of your own.
