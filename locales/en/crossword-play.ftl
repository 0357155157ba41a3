### Number Crossword on screen.

crossword-short-title = Crossword
crossword-tagline = Solve for n, and write it in digit by digit
crossword-tier-easy = 6 clues, with answers of 2 or 3 digits
crossword-tier-medium = 8 clues, with answers of 3 or 4 digits
crossword-tier-hard = 10 clues, with answers of up to 5 digits
crossword-award-clean = no mistakes { $xp }
crossword-award-fast = under par time { $xp }
