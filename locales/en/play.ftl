### The play screen, in every mode.

play = Play
play-description = A logic puzzle that was proved before it was dealt.
# $name is a mode or a level, and $origin a difficulty or the like.
play-title = { $name }, { $origin } { $size }
no-game = No game is under way.

figure-time = Time
figure-moves = Moves
figure-mistakes = Mistakes
figure-hints = Hints
time-left = Time left
# $time is as in 4:07.
time-limit = Time Attack: you have { $time } to finish each puzzle.
time-left-now = Time Attack: { $time } left.

## Menus

menu = Menu
pause = Pause
paused = Paused
paused-detail = { $saved ->
        [yes] The clock has stopped, and your game is saved.
       *[no] The clock has stopped. This browser could not save your latest work, so keep this tab open.
    }
resume = Resume
quit = Quit
new = New
new-game = New game
new-game-question = Start a new game?
new-game-detail = You will go back to the lobby. This game can wait there for you, or you can give it up.
keep-for-later = Keep it for later
give-it-up = Give it up
reset = Reset
reset-question = Reset this puzzle?
reset-detail = Your entries and the clock will be cleared. A puzzle that has been reset earns no bonus and no place on the leaderboard.
rules = Rules
rules-heading = How to play { $mode }
rules-done = Got it

## Undo and Check. $place is a whole sentence about a cell.

undone = Undone. { $place }
redone = Redone. { $place }
went-back = Went back { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }, to where nothing was wrong.
check = Check
check-clean = Nothing is wrong so far.
keep-going = A few slips are part of solving. Keep going!

## Hints

hint = Hint
hint-limited = Hint ({ $left })
hint-working = Working out a hint…
hint-nothing-left = There is nothing left to solve.
hint-none-left = No hints are left in this game.
# $reason is one or more whole sentences.
hint-step = Step { $step } of { $steps }. { $reason }
hint-why = Why?
hint-next = Next
hint-previous = Previous step
hint-close = Close hint
hint-make-move = Make the move
hint-go-back = Go back
hint-erase = Erase it

## A move, as a line of a replay

told-digit = { $digit } in { $place }
told-note = Note { $digit } in { $place }
told-erase = Erased { $place }
told-fill = Filled the notes
told-notes = Note { $digit } in { $count ->
        [one] { $count } cell
       *[other] { $count } cells
    }
told-wipe = Erased the notes of { $count ->
        [one] { $count } cell
       *[other] { $count } cells
    }
told-strike = A combination of { $clue }
told-checkpoint = Checkpoint
# A cell of a crossword, as the $place above.
told-entry = { $entry }, digit { $nth }
told-swap = { CAPITAL($one) } ⇄ { $other }
told-tap = Tapped { $place }
told-draw = Drew { circuit-say-way }
told-pick = Picked { $pair }
told-trim = Cut back to { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    }
told-other-end = Went to the other end
told-delay = Set the delay to { $ticks }

## Notes, in the modes that have them

pencil = Pencil
pencil-turned = { $on ->
        [yes] Pencil on: digits make notes.
       *[no] Pencil off.
    }
