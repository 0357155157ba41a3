//! Chain Reaction: tap cells to add grains, and steer the bursts into a target pattern.

mod board;
mod error;
mod expert;
mod generate;
mod grains;
mod hint;
mod mark;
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

pub use board::{Chain, SIZES, checked_grid};
pub use error::{Error, Layer};
pub use generate::usual_size;
pub use grains::{FULL, Grains};
pub use mark::Mark;
pub use reason::Reason;
pub use rules::{Foul, Round, RoundStatus, SPARE_TAPS, TAKE_BACKS, Tap};
pub use solve::{Flaw, Route};

use crate::engine::lesson::Taught;

impl Taught for Chain {
    const LESSON: &'static str = include_str!("lesson.json");
}
