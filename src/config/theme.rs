//! The looks that a host or a player can choose.

use crate::engine::{Message, Worded, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    /// The value of `data-theme` in the styles.
    pub id: &'static str,
}

/// The first is the default.
pub const THEMES: [Theme; 5] = [
    Theme { id: "warm-paper" },
    Theme { id: "jungle" },
    Theme { id: "neon-city" },
    Theme { id: "midnight-ink" },
    Theme { id: "rose-gold" },
];

impl Worded for Theme {
    fn message(&self) -> Message {
        msg!("theme-name", theme = self.id)
    }
}
