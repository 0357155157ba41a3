### What every editor shares.

editor = Editor
editor-description = Draw a board of your own, have it proved, and share it as a link.
editor-mode = Mode
editor-draft-damaged = Your saved draft is damaged or from a newer { -app }. It is kept aside.
editor-clear = Clear
editor-load = Load
editor-load-heading = Load a board
editor-reading = Reading the board…
editor-verify = Verify
editor-test-play = Test play

## The library of drafts

drafts = Drafts
draft-title = Title of this draft
draft-untitled = Draft { $number }
draft-namesake = { $title } ({ $number })
draft-new = New draft
draft-opened-beside = This is a draft of its own. Your others are under Drafts.
draft-delete = Delete { $name }
draft-delete-question = Delete this draft?

## The editor of a list of equations

list-label = Your equations, one a line
list-loads = A link, a code or Board JSON of { $mode }
list-as-read = The equations as they were read
list-fill = Fill the rest
list-lay-out-again = Lay out again
list-laying-out = Laying out and proving…
list-laid-out = Every equation has its place.
list-figure-equations = Equations
list-figure-solutions = Solutions

## A number between a minus and a plus, such as a board's rows

stepper-less = { $name }: less
stepper-more = { $name }: more
stepper-value = { $name } { $value }
