//! Circuit: wiring against a clock.

mod bits;
mod board;
mod code;
#[cfg(test)]
mod fixtures;
mod hazard;
pub mod play;
mod proof;
mod random;
mod solve;

pub use board::{Circuit, Draft, MAX_CYCLE, MAX_GATES, MAX_PAIRS, MAX_SPARKS, SIDE};
pub use hazard::{GATE_PERIOD, Gate, SPARK_CELLS, Spark, direction};
pub use proof::{Action, Proof, Wire};
pub use solve::{Flaw, Seal};
