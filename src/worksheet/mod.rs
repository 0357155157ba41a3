//! What goes on paper: which boards, how many to a page, and their QR codes.

mod qr;

pub use qr::Qr;

use crate::engine::{Mode, Recipe};
use crate::modes::AnyProof;
use crate::modes::cages::Op;
use serde::{Deserialize, Serialize};

pub const MODES: [Mode; 3] = [Mode::Cages, Mode::Crossword, Mode::Match];
pub const MAX_COUNT: u8 = 60;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Source {
    Code(String),
    /// `ops` replaces a Cage Puzzle tier's own operations.
    New {
        mode: Mode,
        recipe: Recipe,
        ops: Option<Vec<Op>>,
        count: u8,
        seed: u64,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Printed {
    pub mode: Mode,
    pub size: u8,
    pub code: String,
    pub proof: AnyProof,
    /// `None` if the link is too long for a code that a phone could read.
    pub qr: Option<Qr>,
}

/// The most boards to a page at which cells stay about 9 mm wide, and tiles 25 mm.
pub fn most_per_page(mode: Mode, size: u8) -> u8 {
    match (mode, size) {
        (Mode::Cages, ..=6) => 6,
        (Mode::Cages, _) | (Mode::Crossword, ..=11) => 4,
        (Mode::Match, 5..) => 1,
        _ => 2,
    }
}
