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

## The finish

solved = Solved
time-is-up = Time is up
play-again = Play again
# $size is as in 6×6.
step-up = Ready for more? Try { $tier } { $size }
step-up-tier = Ready for more? Try { $tier }
# $origin is a difficulty or the like, and $size is as in 6×6.
past-win = { $origin }, { $size }. You solved this board on { $day }.
share-solved-in = solved in { $time }
award-nothing = No new XP from this board
# $parts is a list such as “win 50, no mistakes 50”.
award-xp = +{ $xp } XP: { $parts }
award-win = win { $xp }
award-rank = New rank: { $rank }
award-skin = { $skin } skin
# $result is a share-solved, or a mode's own.
share-daily = { -app } daily { $day } · { $mode }: { $result }
embed = Put it on your site
embed-board = HTML for this board
embed-daily = HTML for each day's { $mode }
embed-copy = Copy
embed-copied = HTML copied
embed-name = One puzzle
embed-description = Today's daily or one board, for a frame on any site.
embed-unknown = After the # in this frame's address goes a board's code, or one of these: { $ids }.
embed-one-board = A frame holds one board, so this opens in a tab of its own.
embed-open-tab = Open in a new tab
# Adds another of the day's wins to a share-daily, on a line of its own.
share-day =
    { $lines }
    { $mode }: solved in { $time }{ $hinted ->
        [yes] , with hints
       *[no] {""}
    }
day-note = { $streak ->
        [one] Streak: { $streak } day.
       *[other] Streak: { $streak } days.
    } New boards in { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    }.
day-next = Next daily: { $mode }
share-solved = solved in { $time }, { $mistakes ->
        [one] { $mistakes } mistake
       *[other] { $mistakes } mistakes
    }{ $hints ->
        [0] {""}
        [one] , { $hints } hint
       *[other] , { $hints } hints
    }

## Beside the board on a wide screen

beside = Clues and moves
beside-clues = Clues and rules
history-empty = Your moves will be listed here.

## A move, as a line of the history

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
