//! Number Crossword: each clue is an equation or says something of its answer, which is written a
//! digit to a cell.

mod board;
mod compose;
pub mod crossnumber;
mod entry;
mod error;
mod generate;
mod hand_in;
mod hint;
mod layout;
mod paper;
mod pattern;
mod picture;
mod reason;
mod report;
mod rules;
mod scoring;
mod solve;
#[cfg(test)]
mod tests;
mod wording;

pub use board::{Bounds, Crossword};
pub use entry::{Axis, Clue, Entry, EntryName, Slot};
pub use error::{EntryError, Error};
pub use generate::{SIZES, clue_count, usual_size};
pub use reason::Reason;
pub use rules::Move::Write;
pub use rules::{Digits, Foul, Move, Sheet};
pub use solve::{Fault, Flaw, Solution};

use crate::engine::lesson::Taught;

impl Taught for Crossword {
    const LESSON: &'static str = include_str!("lesson.json");
}
