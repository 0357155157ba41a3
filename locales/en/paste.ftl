### Why some pasted text is not a board.

-paste-formats = a { -app } code or link, Board JSON, a Keen game ID or save file, a cage list or map, a solved grid of digits or a Numberlink board
paste-empty = There is nothing to open; expected { -paste-formats }.
# $start is how the text starts.
paste-not-a-board = “{ $start }” is not a board in a form that { -app } knows; expected { -paste-formats }.
paste-not-utf8 = The file is not UTF-8 text, so some letters would come out wrong; save it again as UTF-8.
paste-several = This text holds { $count } boards; paste one at a time.
paste-too-long = One board is limited to { $most } KiB of text.
paste-list-too-long = The boards for a pack are limited to { $most } MiB of text.
paste-too-many-faults = Reading stops here, after { $most } things that are not boards.
paste-not-a-digit = Row { $row } of the grid holds “{ $stray }”, which is not a digit.
paste-stray-in-run = Cell { $number } of the run of digits holds “{ $stray }”, which is not a digit.
paste-digit-count = The run has { $count } digits, but a solved grid has 9, 16, 25, 36, 49, 64 or 81.
paste-blank-line = A blank line among the rows lets this be read as more than one board; delete it, or write out its empty cells.
paste-not-its-solution = The grid under the cages is not their solution; correct it, or leave it out.
