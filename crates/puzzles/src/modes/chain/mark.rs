//! Whether a cell is under, at or over its target.

use gridproof_text::{Message, Worded, msg};
use std::cmp::Ordering;

#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    Short,
    Matched,
    Over,
}

impl Mark {
    pub fn of(count: u8, target: u8) -> Self {
        match count.cmp(&target) {
            Ordering::Less => Self::Short,
            Ordering::Equal => Self::Matched,
            Ordering::Greater => Self::Over,
        }
    }

    pub fn sign(self) -> &'static str {
        match self {
            Self::Short => "▲",
            Self::Matched => "✓",
            Self::Over => "▼",
        }
    }

    /// Its sign, and the target while that is still to be reached.
    pub fn caption(self, target: u8) -> String {
        match self {
            Self::Matched => self.sign().into(),
            _ => format!("{}{target}", self.sign()),
        }
    }

    /// Its name in the styles.
    pub fn id(self) -> &'static str {
        match self {
            Self::Short => "short",
            Self::Matched => "matched",
            Self::Over => "over",
        }
    }
}

impl Worded for Mark {
    fn message(&self) -> Message {
        match self {
            Self::Short => msg!("chain-mark-short"),
            Self::Matched => msg!("chain-mark-matched"),
            Self::Over => msg!("chain-mark-over"),
        }
    }
}
