### What every editor shares.

editor = Editor
editor-description = Draw a board of your own, have it proved, and share it as a link.
editor-mode = Mode
editor-missing = { $mode } has no editor.
editor-draft-damaged = Your saved draft is damaged or from a newer Gridproof. It is kept aside.
editor-clear = Clear
editor-load = Load
editor-load-heading = Load a board
editor-reading = Reading the board…
editor-verify = Verify
editor-test-play = Test play

## A number between a minus and a plus, such as a board's rows

stepper-less = { $name }: less
stepper-more = { $name }: more
stepper-value = { $name } { $value }
