### The leaderboard and its statistics.

leaderboard = Leaderboard
leaderboard-description = Your best wins in each game, and how your times have changed.
leaderboard-empty = No places yet. A win ranks if it took no hint, is not a daily or a custom board and, outside Circuit, was a first attempt.
leaderboard-tables = Difficulty and size
leaderboard-table = { $tier } { $size }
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
chart-label = Recent winning times, oldest first: { $times }
chart-bar = { $day }: { $time }
chart-note = Recent winning times, the latest on the right.
