### Equation Match on screen.

match-short-title = Match
match-tagline = Swap tiles until every equation meets its answer
match-tier-easy = Small numbers, and no answer comes twice
match-tier-medium = Answers repeat, so one edge may not settle a tile
match-tier-hard = Few different answers, and negative multiples of x
match-award-clean = no mistakes { $xp }
match-award-fast = under par time { $xp }
