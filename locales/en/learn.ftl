### The lessons, Cage Puzzle's trainer, and the review of a game.

learn = Learn
learn-description = A one-minute lesson for each game, and a trainer for each Cage Puzzle technique.
learn-lessons = One-minute lessons
learn-techniques = Cage Puzzle techniques

## Lessons. A screen holds at most 25 words, so a rule has at most 16.

lesson-take = Take the lesson
lesson-offer = New to this? Take the one-minute lesson
lesson-title = { $mode } lesson
lesson-place = Board { $number } of { $steps }.
lesson-skip = Skip
lesson-restart = Start this board again
lesson-next = Next
lesson-play = Play a real game
lesson-return = Back to your game
lesson-astray = That went another way. Press the marked button to start this board again.
# A sentence that says why follows this one.
lesson-wrong-digit = The digit at { $place } is wrong.
# $clue is an equation, and $answer the number that solves it.
crossword-lesson-wrong = That { $digit } does not fit: the answer to { $clue } is { $answer }.

## What to do next, for a screen reader

lesson-right = That's it.
lesson-prompt-go = Move to { $place }.
lesson-prompt-type = Type { $digit }.
lesson-prompt-press = Move to { $place }, and press Enter.
lesson-prompt-restart = That went another way. Use the button “Start this board again”.
circuit-lesson-pick = Press Tab to pick the next wire.
circuit-lesson-delay = Press plus to add a tick of delay.
circuit-lesson-draw = Press the { $way } arrow.

## Each board's rule, and the keys. The keys may mark words with <kbd>.

cages-lesson = { $number ->
        [1] The digits in an outlined cage make its clue. These two add up to 5.
        [2] No digit repeats in a row or column. That decides which way round these go.
        [3] For − and ÷, start from the larger digit, wherever it stands.
       *[4] A cage may repeat a digit, in different rows and columns: 3 × 3 × 1.
    }
cages-lesson-keys = <kbd>Arrows</kbd> <kbd>1</kbd>–<kbd>3</kbd>
match-lesson = { $number ->
        [1] Tap one tile, then another, to swap them.
        [2] A blank edge faces outwards, so a tile with two belongs in a corner.
       *[3] Every equation must face its answer, as 2x + 1 = 7 faces x = 3.
    }
match-lesson-keys = <kbd>Arrows</kbd> <kbd>Enter</kbd>
crossword-lesson = { $number ->
        [1] Find n in the clue, and write it one digit to a cell.
        [2] A Down answer runs downwards, and shares a digit where it crosses.
       *[3] Undo the steps backwards: take away 3, then halve.
    }
crossword-lesson-keys = <kbd>Arrows</kbd> <kbd>0</kbd>–<kbd>9</kbd>
chain-lesson = { $number ->
        [1] A tap adds a grain. ▲2 means that the cell needs to reach 2.
        [2] A fourth grain bursts a cell, and one grain flies to each side.
        [3] One burst can set off another. Grains that fall off the board are gone.
       *[4] Only a burst can empty a cell. Real games limit your taps.
    }
chain-lesson-keys = <kbd>Arrows</kbd> <kbd>Enter</kbd>
circuit-lesson = { $number ->
        [1] Draw a wire from one terminal to its twin.
        [2] Wires never cross, so leave room for the other pair.
        [3] A spark shorts any unfinished wire that it touches. Go round it.
       *[4] A gate turns on and off. Delay the wire until the gate is off.
    }
circuit-lesson-keys = <kbd>Arrows</kbd> <kbd>+</kbd> <kbd>Esc</kbd>

## Techniques. $technique is its name in “gridproof explain”.

technique-name = { $technique ->
       *[naked-single] Naked single
        [hidden-single] Hidden single
        [cage-combinations] Cage combinations
        [cage-line] Cage and line
        [naked-pair] Naked pair
        [hidden-pair] Hidden pair
        [naked-triple] Naked triple
        [hidden-triple] Hidden triple
        [naked-quad] Naked quad
        [hidden-quad] Hidden quad
        [line-sum] Line sum
        [line-product] Line product
        [x-wing] X-wing
        [short-chain] Short chain
    }
technique-idea = { $technique ->
       *[naked-single] If a cell's row and column hold every digit but one, that one goes there.
        [hidden-single] If a digit has only one place left in a row or column, it goes there.
        [cage-combinations] List the ways to fill a cage. A note that is in none of them can go.
        [cage-line] If every way to fill a cage puts a digit in one row or column, that digit can't go in the cells of that row or column outside the cage.
        [naked-pair] If two cells of a row or column can only be the same two digits, they use both up. No other cell in that row or column can have them.
        [hidden-pair] Two digits that fit only the same two cells of a row or column fill those cells. Their other notes go.
        [naked-triple] If three cells of a row or column have just three digits between them, they use those up. No other cell in that row or column can have them.
        [hidden-triple] Three digits that fit only the same three cells of a row or column fill those cells. Their other notes go.
        [naked-quad] If four cells of a row or column have just four digits between them, they use those up. No other cell in that row or column can have them.
        [hidden-quad] Four digits that fit only the same four cells of a row or column fill those cells. Their other notes go.
        [line-sum] Every row and column has the same sum. Take away what you know, and the rest must come from the cages that are left.
        [line-product] Every row and column has the same product. Divide by what you know, and the rest must come from the cages that are left.
        [x-wing] If two rows can only have a digit in the same two columns, no other cell of those columns can have it. It also works with rows and columns swapped.
        [short-chain] In a cell with two notes, suppose one and follow what it forces. If a cell, cage, row or column is left stuck, that note goes.
    }

## The trainer

trainer-found = Found
trainer-practise = Practise
trainer-next = Next position
trainer-show = Show me
trainer-question = { $places ->
        [yes] { $technique }: choose the cell that it settles, then enter its digit.
       *[no] { $technique }: choose a cell, then enter a note that it rules out.
    }
trainer-right = That's right.
trainer-wrong = { $places ->
        [yes] This technique does not put { $digit } in that cell. Try again.
       *[no] This technique does not rule { $digit } out of that cell. Try again.
    }
trainer-no-candidate = { $digit } is already ruled out of that cell. Try again.
trainer-long-chain = True, { $digit } can't go there, but that chain is too long. Find a shorter one.
trainer-wide-chain = True, { $digit } can't go there, but a short chain starts from a cell with two notes.
job-no-drill = No position turned up this time. Try again.

## The review

review = Review the game
review-working = Going through the board…
review-techniques = What this board took
review-method = If you always take the easiest step that works, these are the techniques that you use.{ $beyond ->
        [yes] {" "}They do not finish this board.
       *[no] {""}
    }
review-used = { $technique }, { $count ->
        [one] { $count } time
       *[other] { $count } times
    }
review-hints = { $count ->
        [0] You took no hints
        [one] You took { $count } hint
       *[other] You took { $count } hints
    }
review-hint = { CAPITAL($place) }: { $technique }
review-plain-hint = { CAPITAL($place) }: a correction or a reveal
review-practise = Practise { $technique }
