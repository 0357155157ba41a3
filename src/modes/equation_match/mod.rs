//! Equation Match: swap tiles until every equation faces its answer.
//!
//! Only seams, the edges where two tiles meet, are judged. A blank matches nothing, not even
//! another blank, so it can only face the rim. Tiles never turn.

mod board;
mod deduce;
mod draw;
mod generate;
mod hint;
mod rules;
mod solve;
#[cfg(test)]
mod tests;

pub use board::{Edge, EquationMatch, SIZES, Tile};
pub use rules::Swap;
pub use solve::Solution;
