//! The games. No mode imports another.

mod board;
pub mod cages;
pub mod chain;
pub mod circuit;
pub mod crossword;
pub mod equation_match;
mod error;
mod json;
mod registry;

pub use board::{Board, Shape, decode, generate, header, mode_of, proof_of, shape_of};
pub use error::{BoardError, JsonError};
pub use json::read as read_json;
pub use registry::{AnyProof, Registered};

use crate::engine::{Mode, Playable, Variant};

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

pub fn has_topics(mode: Mode) -> bool {
    with_mode!(mode, P => P::HAS_TOPICS)
}

pub fn variant_of(mode: Mode) -> Option<Variant> {
    with_mode!(mode, P => P::VARIANT)
}
