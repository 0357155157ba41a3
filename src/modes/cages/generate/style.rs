//! What each tier's cages look like.

use crate::engine::Difficulty;
use crate::modes::cages::Op;

pub struct Style {
    /// Drawn from evenly, so a size that repeats is more likely.
    pub cage_sizes: &'static [usize],
    pub largest_cage: usize,
    /// Each operation's weight among those that fit a cage.
    pub ops: &'static [(Op, usize)],
    /// The most givens, as a percentage of the cells.
    pub givens_percent: usize,
}

impl Style {
    pub fn of(difficulty: Difficulty) -> &'static Self {
        use Op::{Add, Divide, Multiply, Subtract};
        match difficulty {
            Difficulty::Easy => &Self {
                cage_sizes: &[2, 2, 2, 2, 2, 2, 2, 3],
                largest_cage: 3,
                ops: &[(Add, 3), (Subtract, 2)],
                givens_percent: 15,
            },
            Difficulty::Medium => &Self {
                cage_sizes: &[2, 2, 2, 2, 3, 3, 3, 4],
                largest_cage: 4,
                ops: &[(Add, 1), (Subtract, 1), (Multiply, 1)],
                givens_percent: 8,
            },
            Difficulty::Hard => &Self {
                cage_sizes: &[2, 3, 3, 3, 4, 4],
                largest_cage: 4,
                ops: &[(Add, 3), (Subtract, 4), (Multiply, 2), (Divide, 7)],
                givens_percent: 4,
            },
        }
    }
}
