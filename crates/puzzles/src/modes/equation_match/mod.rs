//! Equation Match: swap tiles until every equation faces its answer.
//!
//! Only seams, the edges where two tiles meet, are judged. A blank matches nothing, not even
//! another blank, so it can only face the rim. Tiles never turn.

mod board;
mod compose;
mod deduce;
mod error;
mod expert;
mod generate;
mod hand_in;
mod hint;
mod label;
mod moves;
mod paper;
pub mod picture;
mod reason;
mod report;
mod rules;
mod scoring;
mod solve;
#[cfg(test)]
mod tests;
mod wording;

pub use board::{Edge, EquationMatch, SIZES, Tile};
pub use error::{EdgeError, Error};
pub use generate::usual_size;
pub use label::Setting;
pub use moves::Move::{self, Swap};
pub use reason::{Contact, Reason, TileAt};
pub use rules::{Foul, Table};
pub use solve::{Flaw, Solution};

use crate::engine::lesson::Taught;

impl Taught for EquationMatch {
    const LESSON: &'static str = include_str!("lesson.json");
}
