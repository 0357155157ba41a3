### A day's two sets of dailies, sharing them, and their statistics.

# The five small boards of a day.
quick-set = Quick set
# The five large ones, which the lobby calls “Today's dailies”.
full-set = Full-size set
day-number = #{ $number }
# $number is a day-number, or a date.
set-name = { $quick ->
        [yes] Quick set { $number }
       *[no] Full-size set { $number }
    }
quick-set-today = Today's quick set
quick-set-of = Quick set of { $day }
quick-set-detail = A small board of each game, in about ten minutes.
quick-set-play = Play the quick set
full-set-detail = Full-size boards, for a longer sitting.
# For screen readers.
daily-card = { $quick ->
        [yes] Quick { $mode }
       *[no] { $mode } daily
    }{ $state ->
        [done] , done
        [lost] , lost
       *[open] {""}
    }
daily-result = Solved in { $time }{ $unhinted ->
        [yes] , no hints
       *[no] {""}
    }{ $faultless ->
        [yes] , no mistakes
       *[no] {""}
    }
day-next = { $today ->
        [yes] On to today: { $mode }
       *[no] Next: { $mode }
    }
# $set is a set-name, and $time is as in 9:42.
day-total = { $set } in { $time }
day-tomorrow = New boards in { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    }.

## The streak. These share a phone's width with seven small discs, so they are short.

streak-none = Win one to start a streak
streak-days = { $streak }-day streak
streak-weeks = { $weeks ->
        [one] A whole week!
       *[other] { $weeks } whole weeks!
    }
# One character, from 1 for Monday.
weekday-letter = { $day ->
        [1] M
        [2] T
        [3] W
        [4] T
        [5] F
        [6] S
       *[7] S
    }

## Sharing a day

day-share = Share your day
day-share-text = Share as text
day-share-picture = Share as a picture
day-copied = Your day is copied
# What a row's three squares stand for, from the left. At most 50 letters.
day-key = Solved · No hints · No mistakes
# $set is a set-name, and $result a share-solved.
share-quick = { -app } · { $set } · { $mode }: { $result }
embed-quick = HTML for each day's quick { $mode }

## Statistics

daily-stats = Your dailies
daily-stats-longest = Longest streak
daily-stats-days = Days finished
daily-stats-set = Set
daily-stats-all = All the games together
daily-stats-empty = Your times will be here once you have finished one.
daily-stats-verdict = { $percent ->
        [0] This week you are as fast as usual.
       *[other] { $faster ->
            [yes] This week you took { $percent }% less time than usual.
           *[no] This week you took { $percent }% more time than usual.
        }
    }
daily-stats-weekdays = By weekday
daily-stats-usual = Usual
daily-stats-method = Usual is your middle time for that weekday, in the { $weeks } weeks before.
daily-stats-weeks = Your last weeks
# A row's heading, in a narrow column.
daily-stats-week = { $ago ->
        [0] This week
        [one] Last week
       *[other] { $ago } weeks ago
    }
daily-stats-beaten = { $time }, faster than usual
daily-stats-key = A time in a box was faster than usual.
