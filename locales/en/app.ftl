### The app as a whole, and the words that many screens share.

# A host's `name` takes its place.
-app = Gridproof
app-name = { -app }
app-tagline = Five logic puzzles. Every board is proved before it is dealt.
# For a host that leaves some games out.
app-tagline-some = Every board is proved before it is dealt.
page-title = { $name } · { -app }

## Buttons and labels

cancel = Cancel
close = Close
delete = Delete
difficulty = Difficulty
dismiss = Dismiss
download = Download
erase = Erase
game = Game
go-to-lobby = Go to the lobby
how-to-play = How to play
loading = Loading
lobby = Lobby
print = Print
redo = Redo
retry = Retry
share = Share
size = Size
start = Start
undo = Undo
percent = { $percent }%
# $seconds is as in 2.75. COMMA($seconds) gives 2,75.
time-in-seconds = { $seconds } s
# $time is as in 4:07.
time-on-clock = { $time }

## Boards, for screen readers

grid-label = { $mode }, { $cols } by { $rows }
grid-gap = No cell

## Where a game came from

origin-custom = Custom
origin-level = Level { $number }
origin-daily = Daily { $day }

## Waiting for a board

dealing = Making and proving a board…
proving = Proving the board…
cancelled = Cancelled.
open-board = Open a board
paste-board = Paste a board
paste-accepts = A { -app } link, code or pack, a game ID from Keen, a solved grid of digits, a Numberlink grid or Board JSON
paste-open = Open
paste-file = Choose a file

## Sharing

share-copied = Link copied
share-code-copied = Code copied
share-by-hand = This browser keeps the clipboard to itself, so copy the link from here

## Banners

release-ready = { $saved ->
        [yes] A new version of { -app } is ready. Your games will be kept.
       *[no] A new version of { -app } is ready. Your latest work is not saved, so export it in Settings first.
    }
release-take = Update
chunk-missing = A part of { -app } could not load. Check your connection.
storage-blocked = This browser is blocking storage. You can play, but nothing will be saved once you close or reload this page.
storage-full = This browser's storage is full, so your latest work is not being saved. You can go on, and make room in Settings.
not-kept-full = This browser's storage is full, so it was not saved. You can make room in Settings.
not-kept-blocked = This browser is blocking storage, so it was not saved.
# $problems is one or more whole sentences.
config-problems = This site's config.json needs mending. { $problems }
# $cause is a whole sentence.
save-of-board-unreadable = Your save of this board can't be read, because { CLAUSE($cause) }. It is kept aside, in the lobby.

## An address that is no screen's

not-found = Page not found
not-found-detail = There is no screen at this address.

## The sponsor slot

sponsor = Sponsor
sponsor-heading = From our sponsor
sponsor-skip = Skip
sponsor-wait = Skip in { $seconds }
