### Ranks, badges and skins, and why progress can't be read.

rank-name = { $rank ->
   *[apprentice] Apprentice
    [solver] Solver
    [thinker] Thinker
    [expert] Expert
    [master] Master
    [sage] Sage
    [grand-master] Grand Master
}
# The looks of Circuit's board.
skin-name = { $skin ->
   *[classic] Classic
    [blueprint] Blueprint
    [copper] Copper
    [phosphor] Phosphor
}

## Each badge's name, and how to earn it

badge-first-win = First Win
badge-first-win-how = Win any game.
badge-perfect-solve = Perfect Solve
badge-perfect-solve-how = Win at the first attempt with no mistake and no hint.
badge-speed-demon = Speed Demon
badge-speed-demon-how = Win a maths puzzle unhinted in under 3 minutes. Cage Puzzles count from 6×6, and custom boards do not.
badge-three-days = 3-Day Streak
badge-three-days-how = Play on three days in a row.
badge-seven-days = 7-Day Streak
badge-seven-days-how = Play on seven days in a row.
badge-hard-mode = Hard Mode
badge-hard-mode-how = Win a Hard board. Cage Puzzles count from 6×6.
badge-ten-puzzles = 10 Puzzles
badge-ten-puzzles-how = Win ten different boards.
badge-daily-champ = Daily Champ
badge-daily-champ-how = Win a daily on its day.
badge-gold-contact = Gold Contact
badge-gold-contact-how = Earn a gold medal in Circuit, on a board that is not custom.
badge-live-wire = Live Wire
badge-live-wire-how = Finish ten levels of Circuit's campaign.
badge-full-circuit = Full Circuit
badge-full-circuit-how = Finish every level of Circuit's first campaign.
badge-not-a-grain-more = Not a Grain More
badge-not-a-grain-more-how = Win Chain Reaction by a shortest route at the first attempt, on a board that is not custom.
badge-avalanche = Avalanche
badge-avalanche-how = Win a Hard or Expert Chain Reaction at the first attempt with no take-back.
badge-deep-end = Deep End
badge-deep-end-how = Win an Expert board with no hint.
badge-all-rounder = All-Rounder
badge-all-rounder-how = Win an Expert board in each of the five games.
badge-overclocked = Overclocked
badge-overclocked-how = Finish every level of Circuit's second campaign.

## How near a badge is

badge-count = { $done } of { $goal }
badge-untried = No such win yet
badge-near-mistakes = Closest: { $mistakes ->
        [one] { $mistakes } mistake
       *[other] { $mistakes } mistakes
    }
badge-near-seconds = Closest: { $seconds ->
        [one] { $seconds } second
       *[other] { $seconds } seconds
    } too slow
badge-near-ticks = Closest: { $ticks ->
        [one] { $ticks } tick
       *[other] { $ticks } ticks
    } over par
badge-near-taps = Closest: { $taps ->
        [one] { $taps } tap
       *[other] { $taps } taps
    } too many
badge-near-take-backs = Closest: { $count ->
        [one] { $count } take-back
       *[other] { $count } take-backs
    }
badge-near-tiers = { $tiers ->
        [one] { $tiers } tier
       *[other] { $tiers } tiers
    } to go

## Why a saved game or a page of results can't be read. “It” is that save.

save-too-large = It is larger than a browser can store.
save-unknown-format = It has an unknown format.
save-newer = A newer { -app } saved it.
save-truncated = Its end is missing.
save-damaged = It is damaged.
save-wrong-proof = Its solution does not fit its board.
# $cause is a whole sentence.
save-wrong-moves = Its moves do not replay: { CLAUSE($cause) }.
save-damaged-ghost = The ghost run is damaged.
save-misplaced-results = Results do not belong among the items.

## Why a progress file can't be imported

import-too-large = The file is over { $most } MiB, which is more than a browser can store.
import-truncated = The file's end is missing.
import-newer = A newer { -app } wrote this file; update to import it.
import-damaged = The file is damaged at line { $line }, column { $column }.
import-not-progress = This is not a { -app } progress file.
import-bad-result = Result { $number } in the file is damaged.
# $cause is a whole sentence.
import-bad-item = Item { $number } in the file can't be read: { CLAUSE($cause) }.
