### Circuit on screen.

circuit-short-title = Circuit
circuit-tagline = Wire every pair, past sparks and gates, against the clock
circuit-tier-easy = A short way round, and a hazard or two to time
circuit-tier-medium = Wires that must make room, and longer waits
circuit-tier-hard = Long detours, and hazards that decide the order
circuit-tier-expert = Very long detours, as in the late levels
circuit-award-clean = no short { $xp }
circuit-award-fast = gold { $xp }
circuit-ticks = { $ticks ->
        [one] { $ticks } tick
       *[other] { $ticks } ticks
    }

## The rules. They may mark words with <b> and <kbd>. $pace is how the run is timed.

circuit-goal = Join each terminal to its twin.
circuit-pace = { $pace ->
       *[trial] The clock starts with your first cell.
        [plan-ahead] The clock waits for Start.
        [practice] Practice: no clock, nothing recorded.
    }
circuit-keys = <kbd>Arrows</kbd> or <kbd>WASD</kbd> draw · <kbd>Backspace</kbd> erases · <kbd>Tab</kbd> picks a wire · <kbd>X</kbd> swaps its starting end · <kbd>+</kbd> and <kbd>−</kbd> set its delay · <kbd>E</kbd> explores · <kbd>1</kbd>–<kbd>4</kbd> read out the pairs, sparks, gates and components, and <kbd>I</kbd> the hazards now · <kbd>R</kbd> restarts · <kbd>P</kbd> pauses · <kbd>Esc</kbd> goes to the buttons{ $pace ->
       *[trial] {""}
        [plan-ahead] {" "}· <kbd>[</kbd> and <kbd>]</kbd> look through the ticks · <kbd>Enter</kbd> starts the clock
        [practice] {" "}· <kbd>Space</kbd> or <kbd>.</kbd> waits one tick · <kbd>[</kbd> and <kbd>]</kbd> look through the ticks · <kbd>H</kbd> hints
    }
circuit-how-picture = One pair of terminals is joined by a wire. Between another pair lie a spark on its track and a gate.
circuit-how-plans = { circuit-goal } Drag a plan from either end. Wires never cross each other or a component.
circuit-how-current = The current follows your plan, one cell a tick, at { $rate ->
        [one] { $rate } tick
       *[other] { $rate } ticks
    } a second. Moving on to another wire takes a tick. { circuit-pace }
circuit-how-hazards = A <b>spark</b> walks its track, one cell a tick. A <b>gate</b> turns on and off, and its number counts down to the next change. Its ring shows the coming ticks clockwise: thick means on.
# $cost is a time-in-seconds.
circuit-how-shorts = If a spark, or a gate that is on, touches the lit part of an unfinished wire, the wire <b>shorts</b>: you must draw it again, and { $cost } is added to your time. A finished wire <b>locks</b>, and nothing can short it after that.
circuit-how-delays = A <b>delay</b> holds the current on its terminal for that many ticks. Tap the terminal, set the delay, then draw.
circuit-how-medals = <b>Par</b> is the time to aim for, and it can always be done. Reach it to win gold. Up to { $silver }% longer wins silver, and up to { $bronze }% longer wins bronze.

## Controls. Par is the fewest ticks that the solver found for the board.

circuit-figure-ticks = Ticks
circuit-figure-par = Par
circuit-delay = Delay { $delay }
# How soon the current will reach the end of the wire's plan.
circuit-arrival = in { circuit-ticks }
circuit-shorter-delay = Shorter delay
circuit-longer-delay = Longer delay
circuit-wait = Wait
circuit-watch-par = Watch par
circuit-restart = Restart
# Under the name of that switch.
circuit-plan-ahead = Draw first, then start the clock.
circuit-edit-copy = Edit a copy

## What a run says. $pair is a pair's name, such as Triangle.

# $lesson is a whole sentence.
circuit-greeting = { $lesson } { circuit-pace }
# For a run that was begun before the player chose another pace.
circuit-pace-kept = { circuit-pace } Restart to use your new setting.
circuit-started = The clock is running.
circuit-exploring = Exploring, with the clock stopped. Arrows move, and E goes back to the wire.
circuit-explored = Back at the wire.
circuit-draw-first = Draw a wire first.
circuit-watching = Watching par: { circuit-ticks }. Your own wires are kept.
# $cost is a time-in-seconds.
circuit-shorted = { $pair } shorted at { $place }: +{ $cost }. Draw it again.
circuit-locked = { $left ->
        [0] Every pair is joined.
        [one] { $pair } locked. { $left } pair to go.
       *[other] { $pair } locked. { $left } pairs to go.
    }

## Hints

circuit-hint-looking = Looking for a way…
circuit-hint-lay = Lay it
circuit-hint-next-wire = Next wire
circuit-hint-no-way = No safe way on was found from here.
# $why is one or more whole sentences.
circuit-hint-stuck = { $why } You can take back the last wire.
circuit-hint-take-back = Take back
circuit-hint-taken-back = { $pair } is taken back.

## Racing. $name is a player's own, or circuit-challenger. $cause is a whole sentence.

circuit-challenger = Your challenger
# $seconds is as in time-in-seconds.
circuit-challenge = { $name } finished in { $seconds }{"\u00A0"}s
circuit-challenge-refused = The challenge was refused: { CLAUSE($cause) }.
circuit-own-best = Your best is { $seconds }{"\u00A0"}s
# The ghost is a replay of the other run, drawn beside the player's.
circuit-race = Race the ghost
circuit-race-won = { $name } was { $gap } slower. You win!
circuit-race-tied = { $name } took just as long: a dead heat.
circuit-race-lost = { $name } was { $gap } faster.
circuit-race-same-moves = This link has the same moves as your run. If a friend sent it, you tied.

## The finish

circuit-complete = Circuit complete
circuit-figure-best = Best
circuit-figure-new-best = New best
circuit-unrecorded = Practice leaves no record.
circuit-under-par = { circuit-ticks } under par, by leaving one wire half done while you laid another{ $shorts ->
        [0] {""}
        [one] , with { $shorts } short
       *[other] , with { $shorts } shorts
    }.
circuit-on-par = Right on par{ $shorts ->
        [0] {""}
        [one] , with { $shorts } short
       *[other] , with { $shorts } shorts
    }.
circuit-over-par = { circuit-ticks } over par{ $shorts ->
        [0] {""}
        [one] , with { $shorts } short
       *[other] , with { $shorts } shorts
    }.
circuit-next = Next
# The $result of share-daily.
circuit-share-result = { $medal ->
        [gold] gold in { $time }
        [silver] silver in { $time }
        [bronze] bronze in { $time }
       *[none] wired in { $time }
    }
# $cause is a whole sentence.
circuit-share-board-only = Only the board is shared: { CLAUSE($cause) }.

## The board, for screen readers. $place, $from and $to are as in “row 1, column 2”.

circuit-board = Circuit board
# $board is a circuit-say-summary.
circuit-description = { circuit-goal } { circuit-pace } { $board } Arrows draw, Tab picks a wire, and E explores. 1 to 4 list the pairs, sparks, gates and components. Escape goes to the buttons, where Menu has the rules and the other keys.
circuit-say-summary = { $size } { $pairs ->
        [one] { $pairs } pair
       *[other] { $pairs } pairs
    }, { $sparks ->
        [one] { $sparks } spark
       *[other] { $sparks } sparks
    }, { $gates ->
        [one] { $gates } gate
       *[other] { $gates } gates
    } and { $components ->
        [one] { $components } component
       *[other] { $components } components
    }.
circuit-say-no-pairs = There are no pairs.
circuit-say-no-sparks = There are no sparks.
circuit-say-no-gates = There are no gates.
circuit-say-no-components = There are no components.
circuit-say-size = { $cols ->
        [one] { $cols } column
       *[other] { $cols } columns
    } and { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    }.
circuit-say-pair = { $pair } joins { $from } to { $to }.
circuit-say-components = Components block { $places }.
# Adds a place to a list. A comma would not do, since each place holds one.
circuit-say-places = { $places }; { $place }
circuit-say-spark = A spark patrols { $patrol }; it is at { $place }, heading { $way }.
# Adds the next corner to a spark's patrol.
circuit-say-patrol = { $patrol } to { $place }
circuit-say-gate = A gate at { $place } is on for { $on } of every { $period ->
        [one] { $period } tick
       *[other] { $period } ticks
    }; it { $firing ->
        [yes] turns off
       *[no] turns on
    } in { circuit-ticks }.
circuit-say-tick = Tick { $tick }.
# The end of a wire's plan. $arrival is the ticks until the current gets there.
circuit-say-head = { $pair }, { $place }{ $delay ->
        [0] {""}
       *[other] , delay { $delay }
    }{ $arrival ->
        [0] {""}
        [one] , reached in { $arrival } tick
       *[other] , reached in { $arrival } ticks
    }.
circuit-say-joined = Joined.
# $ways is a list of the ways that the wire can go on.
circuit-say-open = Open: { $ways }.
circuit-say-shut = Open: no way.
circuit-say-way = { $way ->
        [up] up
        [right] right
        [down] down
       *[left] left
    }
circuit-say-twin = Its twin is at { $place }.
# $contents is one or more whole sentences.
circuit-say-cell = { $place }. { $contents }
circuit-say-terminal = { $pair } terminal.
circuit-say-wire = { $state ->
        [locked] { $pair }'s wire is locked here.
        [live] { $pair }'s wire is live here.
       *[planned] { $pair }'s wire is planned here.
    }
circuit-say-component = Component.
circuit-say-empty = Empty.

## The timeline, which shows what the plan would come to

circuit-timeline = Timeline
circuit-earlier = A tick earlier
circuit-later = A tick later
circuit-timeline-tick = Tick { $tick }
circuit-forecast-short = { CAPITAL($pair) } has shorted at { $place }.
circuit-forecast-locked = { CAPITAL($pair) } has locked.
circuit-forecast-live = { CAPITAL($pair) } has reached { $place }.
