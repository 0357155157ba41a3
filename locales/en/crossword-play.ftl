### Number Crossword on screen.

crossword-short-title = Crossword
crossword-tagline = Solve for n, and write it in digit by digit
crossword-tier-easy = 6 clues, with answers of 2 or 3 digits
crossword-tier-medium = 8 clues, with answers of 3 or 4 digits
crossword-tier-hard = 10 clues, with answers of up to 5 digits
crossword-tier-expert = A full grid, with about 40 clues
crossword-award-clean = no mistakes { $xp }
crossword-award-fast = under par time { $xp }
crossword-style = Style
crossword-style-equations = Equations
crossword-style-crossnumber = Crossnumber: squares, primes and more
# The sizes that a teacher chooses from. $size is as in 11×11.
crossword-size-clues = { $clues ->
        [one] { $clues } clue
       *[other] { $clues } clues
    }
crossword-size-up-to = Up to { $size }
crossnumber-tier =
    { $tier ->
       *[easy] Each clue and its crossings leave one number
        [medium] List up to 4 numbers, then cross some out
        [hard] List up to 10 numbers, then cross some out
        [expert] List up to 24 numbers, then cross some out
    }

## The rules. They may mark words with <b> and <kbd>.

crossword-rule-picture = 1 Across, 6 n plus 7 equals 529, is 87. It shares its 7 with 2 Down, 2 n minus 1 equals 149, which is 75.
crossword-rule-solve = Solve each clue for <b>n</b>, and write it one digit to a cell. No answer starts with 0.
crossword-rule-crossnumber = In a <b>crossnumber</b>, a clue says something of its answer, such as “a cube” or “twice 3 Down”. Several numbers may fit, and the crossings decide. <kbd>P</kbd> or <kbd>Shift</kbd> with a digit makes a note.
crossword-rule-crossings = The cells of one answer are called an entry. Entries that cross share a digit, so each answer helps with the next.
crossword-rule-choose = Tap a cell or a clue to choose an entry. Where two entries cross, tap again to switch between Across and Down.
crossword-rule-mistakes = A wrong digit is crossed out, and counts as one mistake. Hint takes you through one clue, step by step.
crossword-rule-keys = <kbd>Arrows</kbd> move · <kbd>0</kbd>–<kbd>9</kbd> enter · <kbd>Backspace</kbd> goes back · <kbd>Space</kbd> turns · <kbd>Enter</kbd> next clue, or with <kbd>Shift</kbd> the one before · <kbd>C</kbd> checks · <kbd>H</kbd> hints, or with <kbd>Shift</kbd> makes the move · <kbd>Ctrl</kbd>+<kbd>Z</kbd> undoes

## Controls, and what a move says. $entry is as in “3 Down”.

# The button that shows the lists of clues on a small screen.
crossword-clues = Clues
crossword-previous-clue = Previous clue
crossword-next-clue = Next clue
crossword-does-not-fit = That { $digit } does not fit { $entry }.
crossword-check-found = Check found { $count ->
        [one] { $count } wrong digit
       *[other] { $count } wrong digits
    }.

## Clues and cells, for screen readers. $clue is an equation read aloud, and $contents is one of the
## crossword-holds messages.

crossword-clue = { $entry }: { $clue }
crossword-clue-filled = { $entry }: { $clue }, filled in
crossword-cell = { $wrong ->
        [yes] { $contents }, wrong. { $clue }
       *[no] { $contents }. { $clue }
    }
# A cell that the entry $other runs through too.
crossword-crossing = { $wrong ->
        [yes] { $contents }, wrong. { $clue }. Crosses { $other }
       *[no] { $contents }. { $clue }. Crosses { $other }
    }
crossword-cell-report = { CAPITAL($contents) }.
# $place counts the entry's digits from 1.
crossword-holds-digit = { $entry }, digit { $place } of { $length }: { $digit }
crossword-holds-nothing = { $entry }, digit { $place } of { $length }: empty
crossword-holds-notes = { $entry }, digit { $place } of { $length }: empty, notes { $notes }
