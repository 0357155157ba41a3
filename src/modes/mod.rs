//! The games. No mode imports another.

pub mod cages;
pub mod chain;
pub mod circuit;
pub mod crossword;
pub mod tiles;
