### The equations of Equation Match and Number Crossword.

## Errors. The letters a, b, c and x are fields of Board JSON, so they keep their case.

equation-no-unknown = a must not be 0, or the equation has no unknown.
# $name is one of those letters.
equation-too-many-digits = { $name } must have at most 15 digits, and { $number } has more.

equation-fields = A clue must have either “a”, “b” and “c”, or “equation”.

## Why some text is not an equation

equation-stray = The equation holds “{ $stray }”, which is not a number, a letter or a sign that it can use.
equation-two-letters = The equation has two letters, { $one } and { $other }, but may have only one unknown.
equation-no-letter = The equation has no letter to solve for.
equation-unclear-comma = The comma could mark thousands or a decimal; leave it out, or use a point.
equation-equals-signs = The equation needs exactly one equals sign.
equation-brackets = The equation's brackets do not pair up.
equation-malformed = The equation lacks a number or a sign somewhere.
equation-not-linear = The equation is not linear: it multiplies the unknown by itself, or divides by it.
equation-divides-by-zero = The equation divides by zero.
equation-no-answer = The equation has no answer: no number makes its sides equal.
equation-every-answer = The equation has no single answer: every number makes its sides equal.
# $answer is a fraction.
equation-not-whole = The equation has no whole answer: it gives { $answer }.
equation-too-large = The equation needs a number of more than 15 digits.
equation-too-long = The equation is over the limit of { $most } characters, spaces aside.

## A teacher's list of equations. $cause is a whole sentence.

list-too-long = The list is over the limit of { $most } KiB, so the draft is as it was.
list-unreadable = Line { $line }, “{ $text }”: { CLAUSE($cause) }.
list-not-positive = Line { $line }: its answer is { $answer }, but a crossword's answers are 1 or more.
list-too-many = Line { $line } is one too many: a board holds { $most } equations.
list-too-few = { $count ->
        [0] Type or paste your equations, one a line. The smallest board takes { $missing }.
       *[other] You have { $count }, and the board needs { $missing } more. Add them, or fill from a topic.
    }
list-ambiguous = Line { $line } makes the board ambiguous: { $count } lines have the answer { $answer }, and no layout that was tried has just one solution. Change some of them.
list-no-room = Line { $line } found no room in the largest grid. Take out some lines, or use shorter answers.
list-not-laid-out = The equations are not laid out yet.
list-laid-out-before = This board was made before, and its equations are not those in the list. Change the list, or lay it out again.
# Beside a line that holds no question.
list-skipped =
    { $kind ->
        [heading] Heading, not used
        [remark] Remark, not used
        [answer] Answer, not used
       *[layout] Layout, not used
    }

## Why a line of a list gives no question. Each stands as the $cause of list-unreadable.

question-no-equation = This is not an equation to solve or a sum to work out. If it is a heading, put # in front of it.
question-several = This line has more than one question. Give each a line of its own.
question-disagrees = The line says that the answer is { $stated }, but its equation gives { $answer }.
question-latex = The LaTeX command { $command } can't be used in an equation here.
question-unclear-label = It is not clear whether “{ $label }” is a label or a part of the equation. Take out the label, or put one like “1)” in front.
question-unclear-dash = It is not clear whether the dash is a bullet or a minus sign. Take out a bullet, or take out the space after a minus sign.
question-unclear-score = It is not clear whether “{ $score }” is the question's marks or a number to multiply by. Take it out, or put × before it.
question-unclear-stroke = It is not clear whether “{ $score }” is the question's marks or a division. Take it out, or take out the space before it.
question-unclear-answer = It is not clear whether { $number } is the answer or a part of the question. Put a semicolon before an answer, or take out the spaces around the sign.
question-unclear-page = It is not clear whether “{ $number }” is a page number or a division. Take it out, or write it with ÷.
question-unclear-number = It is not clear whether { $number } has thousands or decimals. Write thousands with no sign between the digits, or write a fraction.
question-unclear-columns = It is not clear whether the comma is inside a number or between two columns. Put a semicolon between columns, or write the number with a point.
question-unclear-word = It is not clear whether “{ $word }” is a part of the equation. Write the equation in signs alone, with a colon after any words before it.

## `gridproof questions`. $why is list-skipped.

question-read = Line { $line }: { $question } gives { $answer }
question-skipped = Line { $line }, “{ $text }”: { $why }
question-list-too-long = The list is over the limit of { $most } MiB.

## Topics

topic = Topic
# No topic: the boards that a tier usually deals.
topic-usual = The usual
topic-name =
    { $topic ->
        [tables] Times tables
        [one-step] One-step
        [two-step] Two-step
        [brackets] Brackets
        [both-sides] Unknowns on both sides
        [fractions] Fractions
       *[mixed] A mix
    }
topic-negatives = Negative numbers

## Read aloud by a screen reader, a word at a time

sign-plus = plus
sign-minus = minus
# Before a number or a letter that follows no value, as in “−3”.
sign-negative = negative
sign-times = times
sign-divided-by = divided by
sign-equals = equals
sign-open-bracket = open bracket
sign-close-bracket = close bracket
# A plain fraction has no sign or bracket above or below its line.
equation-spoken-fraction =
    { $plain ->
        [yes] { $over } over { $under }
       *[no] fraction, { $over }, over { $under }, end fraction
    }

## The working. $result is the equation after the operation, such as “6n = 522”. $number may be a
## term, such as “2x”.

equation-work-out = Work it out: { $result }.
equation-multiply = Multiply both sides by { $number }: { $result }.
equation-expand = Expand the brackets: { $result }.
equation-collect = Collect like terms: { $result }.
equation-swap = Swap the sides: { $result }.
equation-add = Add { $number } to both sides: { $result }.
equation-subtract = Subtract { $number } from both sides: { $result }.
equation-divide = Divide both sides by { $number }: { $result }.
equation-solve = Solving it gives { $result }.
