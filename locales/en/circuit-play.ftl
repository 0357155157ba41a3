### Circuit on screen.

circuit-short-title = Circuit
circuit-tagline = Wire every pair, past sparks and gates, against the clock
circuit-tier-easy = A short way round, and a hazard or two to time
circuit-tier-medium = Wires that must make room, and longer waits
circuit-tier-hard = Long detours, and hazards that decide the order
circuit-award-clean = no short { $xp }
circuit-award-fast = gold { $xp }
