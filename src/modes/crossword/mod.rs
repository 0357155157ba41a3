//! Number Crossword: equations whose answers cross.
