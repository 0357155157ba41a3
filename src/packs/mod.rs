//! Packs of boards, the hand-ins that come back from them, and marking a class's hand-ins.

mod attempt;
mod class;
mod csv;
mod error;
mod excerpt;
mod hand_in;
mod json;
mod order;
mod pack;
mod parts;
#[cfg(test)]
pub mod tests;

pub use attempt::{Attempt, Claim, Tally};
pub use class::{MAX_PUPILS, Mark, Marks, Outcome, Pupil, Roll, Slip, Taken};
pub use error::{Field, PackError};
pub use hand_in::HandIn;
pub use json::FORMAT;
pub use order::Order;
pub use pack::{Cover, MAX_BOARDS, MAX_HINTS, Pack};
pub use parts::{Kind, MAX_LENGTH};
