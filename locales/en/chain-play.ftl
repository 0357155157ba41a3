### Chain Reaction on screen.

chain-short-title = Chain
chain-tagline = Drop grains, and steer the bursts into a pattern
chain-tier-easy = 3 or 4 taps, with a burst
chain-tier-medium = 5 or 6 taps; one burst sets off another
chain-tier-hard = 7 to 9 taps, and longer chains
chain-award-clean = no take-back { $xp }
chain-award-fast = shortest route in time { $xp }
