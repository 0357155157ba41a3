### Why a board can't be opened, dealt or printed.

## Codes

code-no-prefix = A { -app } code starts with { $prefix }.
code-too-long = A code is at most { $most } characters long.
code-stray = The code is damaged: “{ $stray }” does not belong in one.
code-too-short = The code is damaged: it is too short, so its end may have been cut off.
code-checksum = The code is damaged: its checksum does not match, so a part is missing or mistyped.
code-newer = The code was made by a newer { -app }; update to open it.
code-not-for = This code is not for { $mode }.
code-is-pack = This is the code of a pack, not of one board; open it under My packs.
code-is-hand-in = This is a hand-in, not a board; open it under Class results.
# Both are titles of modes.
code-wrong-mode = This code is for { $found }, not { $wanted }.
board-no-keen-id = Only a Cage Puzzle has a Keen ID, and this is { $mode }.

## Board JSON. $detail is the JSON parser's own account, which is in English. $found is a JSON value.

json-truncated = The JSON stops before the board's closing brace.
# $detail is the parser's own account, in English.
json-syntax = The board's JSON is malformed: { $detail }.
json-not-whole = In the board's JSON, expected a whole number, not { $found }.
json-not-natural = In the board's JSON, expected a whole number from 0 up, not { $found }.
json-not-a-list = In the board's JSON, expected a list, not { $found }.
json-not-an-object = In the board's JSON, expected an object, not { $found }.
json-unknown-name = In the board's JSON, expected { $known }, not “{ $name }”.
json-missing = In the board's JSON, the field “{ $field }” is missing.
json-repeated = In the board's JSON, the field “{ $field }” is given twice.
json-misfit = In the board's JSON, { $found } has the wrong length or type for its place.
# $cause is a whole sentence.
json-refused = In the board's JSON, { CLAUSE($cause) }.

## Links. A run is the recorded moves of a challenge.

link-cut-off = The link is damaged: its end has been cut off.
# $cause is a whole sentence.
link-bad-day = In the link, { CLAUSE($cause) }.
link-run-too-long = A link's run is at most { $most } characters long.
link-run-damaged = The link's run is damaged: a part is missing or mistyped.
link-game-damaged = The link's game is damaged: a part is missing or mistyped.

## The solver. $detail is the JSON parser's own account, which is in English.

job-unverified = This board is too hard to check. The computer stopped before it could tell whether the board works.
job-misfit = The game does not fit its board.
job-malformed = The request is malformed: { $detail }.
job-unknown = The request is malformed: no job is called “{ $name }”.
job-unreadable-reply = The solver's reply can't be read: { $detail }.
job-worker-lost = The solver could not run; check the connection, or reload the page.
