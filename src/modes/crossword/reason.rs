//! What a stage of a hint says, as facts.

use super::EntryName;
use crate::engine::equation::Equation;
use crate::engine::hint::{self, LOOK};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    Look {
        entry: EntryName,
        equation: Equation,
        length: u8,
    },
    /// The entry's equation, worked through.
    Working {
        entry: EntryName,
        equation: Equation,
    },
    /// The digit at `place` in the entry, counted from 1, is wrong. The board is drawn cropped, so
    /// a row and a column would mislead.
    Mistake { entry: EntryName, place: usize },
    /// The working that shows the mistake, which was made `back` moves ago.
    Correction {
        entry: EntryName,
        equation: Equation,
        back: usize,
    },
}

impl hint::Reason for Reason {
    fn technique(&self) -> &'static str {
        match self {
            Self::Look { .. } | Self::Mistake { .. } => LOOK,
            Self::Working { .. } | Self::Correction { .. } => "equation",
        }
    }
}

impl Reason {
    /// The entry that it is about.
    pub fn entry(&self) -> EntryName {
        let (Self::Look { entry, .. }
        | Self::Working { entry, .. }
        | Self::Mistake { entry, .. }
        | Self::Correction { entry, .. }) = self;
        *entry
    }
}
