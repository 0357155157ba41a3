### The finish of a game, and sharing it.

solved = Solved
time-is-up = Time is up
# $table is as in “Medium 6×6”, and $gap and $time as in 0:12.
finish-first = Your first win at { $table }.
finish-best = Your best at { $table }, by { $gap }!
finish-faster = { $gap } faster than your usual at { $table }.
finish-usual = Your usual at { $table } is { $time }.
# $best is as in “9.67 s”.
finish-board-best = { $beaten ->
        [yes] You beat your best of { $best }!
       *[no] Your best is { $best }.
    }
finish-details = Details
award-total = +{ $xp } XP
# It follows the name of one badge.
award-more = and { $count } more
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
share-solved = solved in { $time }, { $mistakes ->
        [one] { $mistakes } mistake
       *[other] { $mistakes } mistakes
    }{ $hints ->
        [0] {""}
        [one] , { $hints } hint
       *[other] , { $hints } hints
    }

## Moving a game to another device

carry = Continue on another device
carry-detail = Scan the code or open the link there. It brings your entries, notes and clock, and replaces nothing of yours.
carry-too-long = This game is too long for a link. Export your progress in Settings, and import it on the other device.
carry-further-here = You had played further on this device, so that game goes on.
# $cause is a whole sentence, in which “it” is the game.
carry-unreadable = The game in this link can't be read, because { CLAUSE($cause) }.
