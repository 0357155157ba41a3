### Circuit's campaign. $id is the level's id in levels.txt, not its place in the order of play.

circuit-level-name =
    { $id ->
        [0] First Contact
        [1] Handoff
        [2] Chip
        [3] Gatehouse
        [4] Count In
        [5] Night Watch
        [6] Meanwhile
        [7] Long Way Round
        [8] Wrong End
        [9] Overpass
        [10] Two Doors
        [11] Sentry
        [12] Elbow Room
        [13] Corner Beat
        [14] Airlock
        [15] Crossfire
        [16] Pinwheel
        [17] Bus Lane
        [18] Off Beat
        [19] Courtyard
        [20] Staircase
        [21] Twin Chips
        [22] Shift Change
        [23] Backplane
        [24] Four Corners
        [25] Ring Main
        [26] Memory Bank
        [27] Clockwork
        [28] Switchyard
        [29] Motherboard
       *[other] Untitled
    }
# One sentence, shown as the level opens.
circuit-level-lesson =
    { $id ->
        [0] Draw a wire from one terminal to its twin: every step takes a tick, so keep it short.
        [1] Draw the second wire while the first is still running, and the current moves over by itself.
        [2] A wire can't cross a component, so take the shorter way round.
        [3] A gate shorts an unfinished wire while it is on, so let it go off before the current arrives.
        [4] This gate fires too soon: give the wire a delay of 3, and it waits for you.
        [5] A spark walks its track back and forth, so cross behind it as it heads away.
        [6] Order matters: lay the safe wire while you wait for the gate.
        [7] When the wait is longer than the detour, go round.
        [8] A wire can start at either terminal, so choose the one that meets the gate last.
        [9] Wires never cross, so one of them has to go round the other's terminal.
        [10] Each gate keeps its own time, so take them in the order that they open.
        [11] A locked wire is safe for good, even when a spark walks over it.
        [12] The shortest wire for one pair can cut off another, so look before you lock.
        [13] A spark stays away longest from the ends of its track.
        [14] Every gate on a wire must stay off from the tick that you pass it until the lock.
        [15] With two sparks to dodge, let one wire's running time be the next one's wait.
        [16] Only one wire fits through a narrow gap, so decide which pair needs it most.
        [17] To run along a spark's track, time the wire for when the spark is at the far end.
        [18] Two gates with different periods are off together only now and then.
        [19] Wires that go the same way round nest inside each other, so leave a lane for each.
        [20] Find the routes first, then work out which wire has to wait.
        [21] A gate that one wire can't get past in time may suit its neighbour.
        [22] A wire may have to wind back on itself to stay out of the others' way.
        [23] Short wires make good fillers while a long one waits for its moment.
        [24] A terminal on the rim closes the outer lane to every other wire.
        [25] Count the lanes on each side of the chip before you choose who goes where.
        [26] The longest wire may do best to keep clear of every hazard.
        [27] A wire through several gates has few chances, so plan the others around it.
        [28] Work inward from the rim, and the middle sorts itself out.
        [29] Routes, order, direction and delay all count now.
       *[other] Join each terminal to its twin.
    }
