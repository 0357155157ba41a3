//! What every mode shares. Nothing here reads a clock or depends on hash order.

mod bits;
mod budget;
pub mod code;
mod date;
pub mod equation;
mod grid;
pub mod hint;
mod json;
mod mode;
mod pack;
mod prove;
mod puzzle;
mod rng;
mod session;
mod sort;
pub mod words;

pub use bits::bits;
pub use budget::{Budget, Spent};
pub use date::Date;
pub use grid::{Cell, Direction, Grid};
pub use json::raw;
pub use mode::{Difficulty, Mode};
pub use pack::{Packer, Unpacker};
pub use prove::{Prove, Recipe, UNVERIFIED, Verdict};
pub use puzzle::{BadBoard, Coach, Illegal, Puzzle, Rules, Status, within};
pub use rng::Rng;
pub use session::Session;
pub use sort::sort_by_key;
