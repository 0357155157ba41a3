//! Number Crossword: each clue is an equation, and its answer is written a digit to a cell.

mod board;
mod entry;
mod error;
mod generate;
mod hint;
mod layout;
mod reason;
mod report;
mod rules;
mod scoring;
mod solve;
#[cfg(test)]
mod tests;
mod wording;

pub use board::{Bounds, Crossword};
pub use entry::{Axis, Entry, EntryName, Slot};
pub use error::{EntryError, Error};
pub use generate::SIZES;
pub use reason::Reason;
pub use rules::{Digits, Foul, Write};
pub use solve::{Fault, Flaw, Solution};
