//! Number Crossword: each clue is an equation, and its answer is written a digit to a cell.

mod board;
mod entry;
mod generate;
mod hint;
mod layout;
mod rules;
mod solve;
#[cfg(test)]
mod tests;

pub use board::{Bounds, Crossword};
pub use entry::{Axis, Entry, Slot};
pub use generate::SIZES;
pub use rules::{Digits, Write};
pub use solve::Solution;
