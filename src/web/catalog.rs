//! What the shared screens know of a mode without loading it. Its words are in its locale file.

use crate::engine::{Difficulty, Mode};

pub struct ModeInfo {
    pub mode: Mode,
    /// An `<svg>` of a square, drawn with the theme's colours.
    pub thumbnail: &'static str,
    /// The sizes that a player can choose; none if the tier decides.
    pub sizes: &'static [u8],
    /// Where the size starts for each tier, if it can be chosen.
    pub usual_size: fn(Difficulty) -> u8,
    /// What its leaderboard shows between the place and the date.
    pub columns: &'static [Column],
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Column {
    Time,
    /// The score as a time, for a game that keeps its own.
    Ticks,
    Mistakes,
    TakeBacks,
    Shorts,
    UnusedTaps,
    Board,
}
