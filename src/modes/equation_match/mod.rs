//! Equation Match: swap tiles until every equation faces its answer.
//!
//! Only seams, the edges where two tiles meet, are judged. A blank matches nothing, not even
//! another blank, so it can only face the rim. Tiles never turn.

mod board;
mod deduce;
mod error;
mod generate;
mod hint;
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
pub use reason::{Contact, Reason, TileAt};
pub use rules::{Foul, Swap};
pub use solve::{Flaw, Solution};
