//! What every mode shares. Nothing here reads a clock or depends on hash order.

mod bits;
mod budget;
pub mod code;
mod date;
pub mod equation;
mod grid;
pub mod hint;
pub mod lesson;
mod message;
mod mode;
mod pack;
mod prove;
mod puzzle;
mod quote;
mod reported;
mod rng;
mod scoring;
mod session;
mod typed;

pub use bits::bits;
pub use budget::{Budget, Spent};
pub use date::{Date, DateError};
pub use grid::{Cell, Direction, Grid, OffBoard};
pub use message::{Arg, Joint, Message, Say, Worded, sentences};
pub(crate) use message::{mode_msg, msg};
pub use mode::{Difficulty, Mode};
pub use pack::{Packer, UnpackError, Unpacker, symbol, value_of};
pub use prove::{Prove, Recipe, Report, Variant, Verdict};
pub use puzzle::{Coach, Data, Illegal, OutOfRange, Puzzle, Rules, Status, within};
pub use quote::{ISOLATE, POP_ISOLATE, quoted};
pub use reported::Reported;
pub use rng::Rng;
#[cfg(test)]
pub use scoring::Winnable;
pub use scoring::{Counts, Ending, Playable};
pub use session::{MAX_MOVES, Session};
pub use typed::{narrow, narrowed};

/// The name of a tile or a pair: A for the first.
pub fn letter(index: usize) -> char {
    char::from(b'A' + index as u8)
}
