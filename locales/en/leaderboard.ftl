### The leaderboard and its statistics.

leaderboard = Leaderboard
leaderboard-description = Your best wins in each game, and how your times have changed.
leaderboard-empty = No places yet. A win ranks if it took no hint, is not a daily or a custom board and, outside Circuit, was a first attempt.
leaderboard-tables = Difficulty and size
leaderboard-table = { $tier } { $size }
leaderboard-table-hidden = { $name } · { cages-hide-operators }
leaderboard-table-crossnumber = { $name } · Crossnumber
leaderboard-clear = Clear the leaderboard
leaderboard-clear-question = Clear the leaderboard?
leaderboard-clear-detail = Every mode's places will be emptied. Your XP, badges, statistics and level bests stay.
leaderboard-clear-verb = Clear

column-place = Place
column-date = Date
column-board = Board
column-shorts = Shorts
column-take-backs = Take-backs
column-unused-taps = Unused taps
endless = Endless

statistics = Statistics
figure-won = Won
figure-win-rate = Win rate
figure-flawless = Flawless
# $table is a leaderboard-table.
chart-comparison = { $today ->
        [yes] Today's { $time }
       *[no] Your latest time, { $time },
    } at { $table } beats { $beaten } of the { $earlier ->
        [one] { $earlier } win
       *[other] { $earlier } wins
    } before it.
chart-weeks = Your median time, week by week
chart-this-week = This week
# For screen readers. $weeks is a list of chart-week.
chart-trend = { $table }: { $weeks }.
chart-week = { $time } in the week of { $day }
