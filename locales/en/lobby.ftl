### The lobby, the pickers and the dailies.

mute = Mute
more = More
continue = Continue
continue-more = More { $mode }
choose-game = Choose a game
for-makers = For teachers and makers
# For screen readers. It must contain the word “difficulty” as that message has it.
mode-difficulty = Difficulty of { $mode }
levels = Levels
worksheets = Worksheets
endless-boards = Endless boards

## Saved games

unfinished-games = Unfinished games
saved-game = { $mode } · { $origin } · { $size }{ $timed ->
        [yes] {" "}· { $time }
       *[no] {""}
    }
# $game is a saved-game, of a board that has another too.
saved-game-of-several = { $game } · { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
# $game is a saved-game.
give-up-game = Give up { $game }
give-up-question = Give up this game?
gone-for-good = It will be gone for good.
other-game-of-board = You have another game of this board. It waits in the lobby.
# $cause is a whole sentence.
save-unreadable = A save can't be read, because { CLAUSE($cause) }. It is kept aside, unchanged.
save-delete = Delete this save
save-delete-question = Delete this save?

## Keeping progress safe

eviction-warning = This browser may clear your progress, drafts, packs and classes, as Safari does after seven days away. Install { -app } to keep them, or export a copy.
eviction-warning-file = This browser holds your progress, drafts, packs and classes, and may clear them. They are not in the file. Export a copy to keep them.
install = Install
install-how = Open your browser's menu, or its Share button on an iPhone or iPad, and choose Install or Add to Home Screen.
install-then = On an iPhone or iPad the installed app starts empty. Export your progress here first, and import it in the app's Settings.

## Progress

your-progress = Your progress
figure-played = Played
figure-best-time = Best time
figure-streak = Streak
progress-note = Streak counts wins in a row.
# $table is as in “Medium 6×6”.
progress-note-with-best = Best time is for { $mode }, { $table }. Streak counts wins in a row.
xp = { $xp } XP
xp-to-next-rank = { $xp } XP · { $left } to { $rank }
rank-progress = Progress to the next rank
badges-to-earn = Badges to earn ({ $count })
badge-state = { $earned ->
        [yes] Earned
       *[no] Not yet earned
    }

## Dailies

dailies = Dailies
dailies-description = A new board of every game each day, and all the past days'.
dailies-today = Today's dailies
dailies-archive = Archive
dailies-worth = { $today ->
        [yes] Today's boards extend your daily streak.
       *[no] A past day's boards earn XP, but count toward no streak.
    }
month-previous = Previous month
month-next = Next month
calendar-day = { $day }, { $done } of { $all } done{ $result ->
        [won] , a day with a win
        [played] , a day played
       *[none] {""}
    }
calendar-played = Played
calendar-won = Won
calendar-dots = Dots are dailies done.
weekday = { $day ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    }
