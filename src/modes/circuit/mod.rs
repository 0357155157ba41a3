//! Circuit: wiring against a clock.

mod bits;
mod board;
pub mod campaign;
mod code;
mod draw;
#[cfg(test)]
mod fixtures;
mod generate;
mod hazard;
pub mod letters;
mod measure;
pub mod play;
mod proof;
mod propose;
#[cfg(any(test, feature = "bench"))]
mod random;
mod sketch;
mod solve;

pub use board::{Circuit, Draft, MAX_CYCLE, MAX_GATES, MAX_PAIRS, MAX_SPARKS, SIDE};
pub use generate::SIZES;
pub use hazard::{GATE_PERIOD, Gate, Spark, direction};
pub use measure::{MAX_ROUTES, Measures};
pub use proof::{Action, Proof, Wire};
pub use propose::Brief;
pub use sketch::{Layout, Parts};
pub use solve::{Flaw, Seal};
