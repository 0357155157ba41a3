//! What goes on paper: which boards, and their QR codes.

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
