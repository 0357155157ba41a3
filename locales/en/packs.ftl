### Packs: titled sets of boards.

my-packs = My packs
packs-description = A pack is a set of boards in one link. Hand it out, play it offline, and get the results back.
packs-none = Packs that you make or open are kept here.
packs-in-the-making = In the making
pack-paste = Paste a link
pack-open-file = Open a file
pack-open = Open a pack
pack-proving = Proving every board…
proving-board = Proving board { $number } of { $count }…
making-board = Making and proving board { $number } of { $count }…
# “How many” names a field.
bad-count = How many must be a whole number from 1 to { $most }.

## Why a pack or a hand-in is refused. $cause is a whole sentence.

pack-missing =
    { $kind ->
        [pack] The text holds no pack.
       *[hand-in] The text holds no hand-in. A hand-in's link has “#GP1H” in it.
    }
pack-refused =
    { $kind ->
        [pack] The pack can't be opened: { CLAUSE($cause) }.
       *[hand-in] The hand-in can't be read: { CLAUSE($cause) }.
    }
pack-too-long =
    { $kind ->
        [pack] A pack's code is at most { $most } characters long; split these boards between two packs.
       *[hand-in] A hand-in's code is at most { $most } characters long.
    }
pack-json-truncated = The pack's file stops before its end.
# $detail is the JSON parser's own account, which is in English.
pack-json-syntax = The pack's file is malformed: { $detail }.
pack-json-missing = In the pack's file, the field “{ $field }” is missing.
pack-json-repeated = In the pack's file, the field “{ $field }” is given twice.
# $found is a JSON value.
pack-json-shape = In the pack's file, { $found } is the wrong kind of value for its place.
pack-newer = The pack was made by a newer { -app }; update to open it.
pack-no-title = A pack needs a title.
pack-long-text =
    { $field ->
        [title] A pack's title is at most { $most } characters long.
        [author] A pack's author is at most { $most } characters long.
       *[note] A pack's note is at most { $most } characters long.
    }
pack-bad-hints = A pack's limit on hints is at most { $most }.
pack-board-count = A pack holds 1 to { $most } boards, not { $count }.
pack-bad-board = Board { $number } of the pack is refused: { CLAUSE($cause) }.
line-left-out = Line { $line } was left out: { CLAUSE($cause) }.
# It follows the message above.
lines-left-out = { $count ->
        [one] So was { $count } more.
       *[other] So were { $count } more.
    }

## One pack

pack-by = By { $author }
pack-progress = { $won } of { $count } solved
pack-author-progress = { $author } · { $progress }
pack-hint-limit = { $hints ->
        [0] This pack has no hints.
        [one] Each board allows { $hints } hint.
       *[other] Each board allows { $hints } hints.
    }
# A link to a board, read aloud.
pack-board = Board { $number }, { $mode }, { $standing ->
        [won] solved
        [played] begun
       *[new] not opened
    }
pack-place = { $number } of { $count }
pack-more-sheets = Scan the code on each of your other sheets to add its boards.
pack-all-boards = All boards
pack-next-board = Next board
pack-finish = Finish the pack
pack-share = Share this pack
pack-save-file = Save as a file
pack-edit = Edit a copy
pack-afresh = Start afresh
pack-afresh-question = Start this pack afresh?
pack-afresh-detail = Its games here are cleared, as for another pupil. Hand in first to keep a record of them.
pack-remove = Remove
pack-remove-question = Remove this pack?
pack-remove-detail = { $hand_ins ->
        [0] Its games go with it. Its link still opens it.
        [one] Its games go with it, and so does { $hand_ins } hand-in from your class.
       *[other] Its games go with it, and so do { $hand_ins } hand-ins from your class.
    }

## Passing a link on

link = Link
share-link = Share the link
# This and the next stand in for a link, where the app runs from a file.
share-code = Share the code
code-to-paste = Code, which opens in “{ paste-board }”
qr-code-too-long = This code is too long for a QR code. Send it, or the file.
pack-save-playable = Save as a playable file
pack-playable-detail = The whole app and this pack in one file, which plays with no network.
qr = QR code of the link
qr-too-long = This link is too long for a QR code that a phone could read.
link-too-long = This link is so long that some apps would cut it off. Send the file instead.

## Handing in

hand-in = Hand in
hand-in-name = Your name
hand-in-holds = The link holds this name, and your moves, times, hints and mistakes in this pack. It goes nowhere until you share it. You can hand in again later.
hand-in-make = Make my link
hand-in-ready =
    { $by ->
        [file] { $name }, save the file and send it to your teacher.
        [link] { $name }, send this link to your teacher.
       *[qr] { $name }, show this to your teacher's camera, or send the link.
    }
# Where there is no link to send.
hand-in-ready-file = { $name }, show this to your teacher's camera, or save the file and send it.
# $tag is such as 3F2. It tells two pupils with one name apart.
hand-in-tag = Tag { $tag }
hand-in-stamp = Tag { $tag } · handed in { $when }
hand-in-time = { $day }, { $time }
hand-in-not-saved = This browser can't save your work, so send this before you leave.
hand-in-no-name = A hand-in needs a name.
hand-in-too-many-moves = Board { $number } has more than { $most } moves, which is too many to hand in.
hand-in-other-pack = The hand-in is for another pack.

## Making a pack

maker = Make a pack
title = Title
maker-details = For the players
maker-author = Author (optional)
maker-note = Note to the players (optional)
maker-hints = Hints on each board
maker-hints-usual = As usual
maker-hint-limit = { $hints ->
        [0] None
       *[other] At most { $hints }
    }
maker-hide-timer = Hide the timer
maker-hide-timer-detail = Hand-ins still hold the times.
maker-boards = { $count ->
        [0] Boards
        [one] { $count } board
       *[other] { $count } boards
    }
maker-empty = Add new boards, your own drafts, or boards that you paste.
maker-add = Add boards
maker-add-these = Add
maker-added = { $count ->
        [one] { $count } board was added to the pack.
       *[other] { $count } boards were added to the pack.
    }
maker-source = Take them from
maker-source-new = A recipe
maker-source-text = Text
maker-row = Row { $number }
maker-count = How many
maker-another-row = Another row
maker-remove-row = Remove row { $number }
maker-draft = { $title } · { $mode }
maker-no-drafts = No editor has a finished draft yet.
maker-paste = Any number of boards: links, codes, packs, Keen IDs, grids or Board JSON
maker-bad-line = Nothing was added, because of the board on line { $line }: { CLAUSE($cause) }.
maker-up = Move board { $number } up
maker-down = Move board { $number } down
maker-moved = Now board { $number }.
maker-replace = Replace
maker-replace-board = Replace board { $number }
maker-replaced = Board { $number } was replaced.
maker-remove = Remove board { $number }
maker-removed = Board { $number } was removed.
maker-clear-question = Clear this pack's title and boards?
maker-listed = { $count ->
        [one] Not finished · { $count } board
       *[other] Not finished · { $count } boards
    }
maker-unreadable = This pack in the making can't be read.
maker-too-large = The pack is too large: there is no room for board { $number } or any after it. Remove some boards.
maker-not-finished = The pack is not finished, and its boards are still here. You can also save it as a file.
maker-finish = Prove and finish
