//! What every mode shares. Nothing here reads a clock or depends on hash order.

mod base62;
mod bits;
mod budget;
pub mod code;
pub mod daily;
mod date;
pub mod equation;
mod grid;
mod hand_in;
pub mod hint;
pub mod lesson;
mod mode;
pub mod paper;
pub mod picture;
mod prove;
mod puzzle;
mod rng;
mod scoring;
mod session;
mod typed;

pub use base62::{Base62Error, Decoder, Encoder, symbol, value_of};
pub use bits::bits;
pub use budget::{Budget, Spent};
pub use date::{Date, DateError};
pub use grid::{Cell, Direction, Grid, OffBoard};
pub use hand_in::HandedIn;
pub use mode::{Difficulty, Mode};
pub use prove::{Prove, Recipe, Report, Variant, Verdict};
pub use puzzle::{Coach, Data, Illegal, OutOfRange, Puzzle, Rules, Status, within};
pub use rng::Rng;
#[cfg(any(test, feature = "testing"))]
pub use scoring::Winnable;
pub use scoring::{Counts, Ending, Playable};
pub use session::{MAX_MOVES, Session};
pub use typed::{narrow, narrowed};

/// The name of a tile or a pair: A for the first.
pub fn letter(index: usize) -> char {
    char::from(b'A' + index as u8)
}
