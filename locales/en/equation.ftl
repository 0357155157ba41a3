### The equations a·x + b = c of Equation Match and Number Crossword.

## Errors. The letters a, b, c and x are fields of Board JSON, so they keep their case.

equation-no-unknown = a must not be 0, or the equation has no unknown.
# $name is one of those letters.
equation-too-many-digits = { $name } must have at most 15 digits, and { $number } has more.

## Read aloud by a screen reader, within a longer label. $term is one of the two terms below, $b is
## never negative, and $a and $c are spoken numbers.

equation-spoken = { $term } equals { $c }
equation-spoken-plus = { $term } plus { $b } equals { $c }
equation-spoken-minus = { $term } minus { $b } equals { $c }
# The term “x” or “−x”. $unknown is a letter.
equation-spoken-unknown =
    { $negative ->
        [yes] negative { $unknown }
       *[no] { $unknown }
    }
# A term such as “3x”.
equation-spoken-multiple = { $a } { $unknown }
# $number has no sign.
equation-spoken-number =
    { $negative ->
        [yes] negative { $number }
       *[no] { $number }
    }

## The working. $result is the equation after the operation, such as “6n = 522”.

equation-add = Add { $number } to both sides: { $result }.
equation-subtract = Subtract { $number } from both sides: { $result }.
equation-divide = Divide both sides by { $number }: { $result }.
