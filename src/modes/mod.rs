//! The games. No mode imports another.

mod board;
mod error;
mod json;
mod registry;

pub use board::{Board, decode, header, mode_of};
pub use error::{BoardError, JsonError};
pub use registry::Registered;

use crate::engine::{Mode, Playable};

// Each line is a variant of `Mode`, then its folder and its puzzle type.
registry::register! {
    Cages => cages::Cages,
    Match => equation_match::EquationMatch,
    Crossword => crossword::Crossword,
    Chain => chain::Chain,
    Circuit => circuit::Circuit,
}

pub fn is_maths(mode: Mode) -> bool {
    with_mode!(mode, P => P::IS_MATHS)
}
