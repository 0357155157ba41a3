//! How each mode looks and is played.

pub mod cages;
pub mod cells;
pub mod chain;
pub mod circuit;
mod crossword;
pub mod cursor;
mod tiles;

use crate::engine::{Difficulty, Mode};
use crate::link::Link;
use crate::progress::saved_games::Saved;
use crate::web::prelude::*;

/// Everything that the shared screens show of a mode.
pub struct Face {
    pub tagline: &'static str,
    /// An `<svg>` of a square, drawn with the theme's colours.
    pub thumbnail: &'static str,
    /// What Easy, Medium and Hard mean.
    pub tiers: [&'static str; 3],
    /// The sizes that a player can choose; none if the tier decides.
    pub sizes: &'static [u8],
    /// Where the size starts for each tier, if it can be chosen.
    pub usual_size: fn(Difficulty) -> u8,
    /// The body of “How to play”.
    pub rules: fn() -> View,
    /// The play screen. `None` if the save has gone.
    pub play: fn(&Saved, Link) -> Option<View>,
}

pub fn face(mode: Mode) -> &'static Face {
    match mode {
        Mode::Cages => &cages::FACE,
        Mode::Match => &equation_match::FACE,
        Mode::Crossword => &crossword::FACE,
        Mode::Chain => &chain::FACE,
        Mode::Circuit => &circuit::FACE,
    }
}
