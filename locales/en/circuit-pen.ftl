### Why a tool of the Circuit editor refuses.

circuit-pen-most-pairs = A board has at most { $most } pairs.
circuit-pen-most-sparks = A board has at most { $most } sparks.
circuit-pen-most-gates = A board has at most { $most } gates.
circuit-pen-terminal-in-the-way = A terminal is in the way.
circuit-pen-component-in-the-way = A component is in the way.
circuit-pen-hazard-in-the-way = A spark's track or a gate is in the way.
circuit-pen-no-hazard = There is no spark or gate here.
circuit-pen-not-in-line = A patrol runs along rows and columns.
circuit-pen-columns = The number of columns must be { $least } to { $most }, not { $value }.
circuit-pen-rows = The number of rows must be { $least } to { $most }, not { $value }.
