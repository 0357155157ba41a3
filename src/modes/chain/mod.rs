//! Chain Reaction: tap cells to add grains, and steer the bursts into a target pattern.

mod board;
mod generate;
mod grains;
mod hint;
mod pattern;
mod rules;
mod solve;
#[cfg(test)]
mod tests;

pub use board::{Chain, SIZES};
pub use grains::{FULL, Grains};
pub use rules::{Round, RoundStatus, SPARE_TAPS, TAKE_BACKS, Tap};
pub use solve::Route;
