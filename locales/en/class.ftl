### Class results: the hand-ins that pupils send back from a pack.

class = Class results
class-all = All classes
class-description = Open, paste or scan your pupils' hand-in links, and see how each board went.
class-shows = Every hand-in is replayed against its board. Solved means that its moves solve the board. It does not show who made them or how fast: names, times, hints and mistakes are as each device reported them. Nothing leaves this device unless you share it.
class-limits = A pack holds up to { $boards } boards, and its class up to { $pupils } pupils.
class-none = Make a pack under My packs and share it. Its class then appears here.
class-none-yet = No one has handed in yet. In the pack, a pupil presses Hand in.
class-count = { $count ->
        [0] No hand-ins yet
        [one] { $count } pupil
       *[other] { $count } pupils
    }
class-pack-unknown = { $count ->
        [one] { $count } hand-in is for a pack that is not on this device. Paste or open that pack's link to see it.
       *[other] { $count } hand-ins are for packs that are not on this device. Paste or open those packs' links to see them.
    }
class-pack-added = “{ $title }” is now on this device.
class-some-sheets = This device has { $count } of the worksheet's { $total } boards. To see its class, paste or scan the codes on its other sheets, or paste the worksheet's link.
class-marking = Replaying the hand-ins…
class-unreadable = { $count ->
        [one] { $count } stored hand-in is damaged, and is left out. Add its link again.
       *[other] { $count } stored hand-ins are damaged, and are left out. Add their links again.
    }
# What Excel expects between columns where the language is spoken: a comma or a semicolon.
csv-separator = ,
class-export = Export CSV

## Taking hand-ins

class-paste = Paste hand-ins
class-paste-accepts = Any number of links, with the mail or chat around them
class-take = Add them
class-open-files = Open files
class-drop = You can also drop hand-in files here.
class-scan = Scan QR codes
class-too-much-text = Paste at most { $most } MiB of text at a time.
class-full = A class holds at most { $most } pupils. Delete a hand-in, or make another pack for another class.
class-received-one =
    { $fate ->
        [new] { $name } has handed in.
        [update] The hand-in from { $name } was updated.
       *[known] That hand-in from { $name }, or a later one, is here already.
    }
class-received = Hand-ins: { $new } new, { $updated } updated, { $known } here already.
# $names is a list of pupils.
class-not-stored = { $count ->
        [one] { $count } hand-in was not saved: { $names }.
       *[other] { $count } hand-ins were not saved: { $names }.
    } { $full ->
        [yes] This browser's storage is full. Make room in Settings, then try again.
       *[no] This browser is blocking storage. Allow it, or use another browser.
    }
class-kept-both = { $name } has handed in different work from two browsers, so both are kept.
# $cause is a whole sentence.
class-file-fault = In “{ $file }”: { CLAUSE($cause) }.
class-pack-not-kept = The text holds a pack too. { $cause }
class-other-packs = { $count ->
        [one] { $count } is for another pack, and is under All classes.
       *[other] { $count } are for other packs, and are under All classes.
    }
camera = What the camera sees
camera-starting = Starting the camera…
camera-ready = Hold each pupil's QR code in the square, large and steady.
camera-refused =
    { $cause ->
        [insecure] Browsers allow the camera only at an address that starts with https, and this one doesn't. Paste the links or open the files instead.
        [missing] No camera was found, or another app is using it. You can paste the links instead.
        [offline] The camera needs a connection the first time, to fetch its QR reader. Connect, or paste the links.
       *[denied] The camera can't be used. Allow it in the browser's settings, or paste the links.
    }

## The table

class-solved = Solved
class-when = Handed in
class-standing =
    { $standing ->
        [won] Solved
        [unfinished] Unfinished
        [lost] Lost
        [unverified] Moves don't match
       *[unopened] Not opened
    }
class-key = A number in a cell counts its mistakes. Choose a name or a cell for a replay.
class-key-several = #1 and #2 are different work that one pupil did in two browsers. Delete the one that you don't need.
class-key-unverified = “Moves don't match” means that the moves break the rules, or that the hand-in says solved and its moves don't solve the board.
class-board = Board { $number }, { $mode }
# $clue is such as “the 12× cage at row 1, column 2”.
class-clue = Board { $number }: { $clue }
class-hard-boards = Boards with most mistakes
class-hard-clues = Clues with most mistakes
class-trouble = { $mistakes ->
        [one] { $mistakes } mistake
       *[other] { $mistakes } mistakes
    } by { $pupils ->
        [one] { $pupils } pupil
       *[other] { $pupils } pupils
    }

## One pupil

class-account = { $standing } · { $time } · { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    } · { $hints ->
        [one] { $hints } hint
       *[other] { $hints } hints
    } · { $mistakes ->
        [one] { $mistakes } mistake
       *[other] { $mistakes } mistakes
    }
class-delete = Delete this hand-in
class-delete-question = Delete from this device?
class-delete-detail = A pupil's link brings their hand-in back.
replay-board = Replay board { $number }
replay-play = Play the moves
replay-back = Previous move
replay-forward = Next move
replay-start = { $count ->
        [0] No move was made.
        [one] The board before its { $count } move.
       *[other] The board before its { $count } moves.
    }
# $told is such as “3 in row 1, column 2”.
replay-move = Move { $at } of { $count }: { $told }
replay-illegal = The replay stops after move { $at }, since the next one breaks the rules.
replay-misfit = These moves are not of this board, so there is nothing to replay.
