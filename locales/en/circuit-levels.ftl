### Circuit's campaigns. $id is the level's id in levels.txt or second.txt, not its place in the order of play.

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
        [30] Fork in the Road
        [31] Hourglass
        [32] No Clock
        [33] Landlocked
        [34] Tollbooths
        [35] Duet
        [36] Comb
        [37] Crossroads
        [38] Firefly Field
        [39] Keep
        [40] Slalom
        [41] Horseshoe
        [42] Archipelago
        [43] Fault Line
        [44] Three Rooms
        [45] Windmill
        [46] Full House
        [47] Metronomes
        [48] Nautilus
        [49] Mainframe
       *[other] Untitled
    }
# One sentence, shown as the level opens.
circuit-level-lesson =
    { $id ->
        [0] Draw a wire from one terminal to its twin: every step takes a tick, so keep it short.
        [1] Draw the second wire while the first is still running, and the current moves over by itself.
        [2] A wire can't cross a component, so take the shorter way round.
        [3] A gate shorts an unfinished wire while it is on, so let it go off before the current arrives.
        [4] This gate turns on too soon: give the wire a delay of 3, and it waits for you.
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
        [30] Each wire picks a side of the chip, and two of them go over the top together.
        [31] Only one wire needs the waist, but it must first go round the other pair in its half.
        [32] With no hazard to wait for, par is the shortest routing and nothing else.
        [33] No terminal touches the rim, so the coast is free for whichever wire needs to get round.
        [34] Five gates each take a toll, so count the ticks from each gate to its wire's end.
        [35] Two wires share one maze, and a corridor has room for only one of them.
        [36] The gaps between the teeth are dead ends, so a wire goes down one only to reach its terminal.
        [37] The cross parts the board into quarters, and wires that round the same arm must nest.
        [38] There are four sparks and no gate, so watch where each one turns.
        [39] The keep has four doors, and each lets one wire through.
        [40] Two walls make one winding course, so every wire that runs it keeps its own lane.
        [41] What starts inside the horseshoe leaves by its mouth, so choose which arm it goes round.
        [42] A channel between two islands takes two wires at most.
        [43] No wire can slip between diagonal components, so each goes round an end of the fault.
        [44] Each wall has a door in the middle and a gap at either end, so share them out.
        [45] A wire gets past a sail only at the hub or along the rim.
        [46] Six pairs fill nearly every cell, so leave no gap between the wires.
        [47] Seven gates each keep their own beat, so try the wires in more than one order.
        [48] The shell has one mouth, so wires leave it side by side and unwind around it.
        [49] These are the longest detours of all, so settle the outermost wire and work inward.
       *[other] Join each terminal to its twin.
    }
