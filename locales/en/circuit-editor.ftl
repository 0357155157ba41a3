### The Circuit editor.

circuit-editor-loads = A Circuit link or code, a Numberlink grid or Board JSON
# For screen readers. $board is several whole sentences.
circuit-editor-description = { $board } Arrows move, Enter or Space uses the tool, Delete erases, Esc ends a pair or a patrol, and 1 to 6 choose a tool.

## Tools. Seven stand in a row on a phone, so their names are short.

circuit-editor-pair = Pair
circuit-editor-component = Chip
circuit-editor-spark = Spark
circuit-editor-gate = Gate
circuit-editor-timing = Timing
circuit-editor-preview = Preview

circuit-editor-advise-pair = Choose a cell for a terminal, or drag from one end of a pair to the other.
circuit-editor-advise-twin = Now choose a cell for its twin.
circuit-editor-advise-component = Choose or drag over cells to block them with components.
circuit-editor-advise-spark = Drag out a patrol, or choose its start and then each corner.
circuit-editor-advise-corner = Choose the next corner, or the last one again to finish.
circuit-editor-advise-gate = Choose a cell for a gate. It is on for the first ticks of each period.
circuit-editor-advise-timing = Choose a spark or a gate to set its timing.
circuit-editor-advise-erase = Choose or drag over whatever should go.

## Steppers

circuit-editor-columns = Columns
circuit-editor-rows = Rows
circuit-editor-period = Period
# The ticks of each period for which a gate is on.
circuit-editor-on = On for
# How far through its cycle a hazard starts.
circuit-editor-phase = Phase

## What Verify measures

# The steps that the wires take beyond the distances between their terminals.
circuit-editor-detour = Detour
# The ticks that par spends waiting.
circuit-editor-holds = Holds
# The share of plausible first wires that leave the board impossible.
circuit-editor-trap = Trap
circuit-editor-trap-share = { $percent }% of { $routes }
circuit-editor-trap-capped = too many routes
circuit-editor-trap-unknown = unknown
