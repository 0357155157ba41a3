//! The looks that a host or a player can choose.

use super::Colour;
use gridproof_text::{Message, Worded, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    /// The value of `data-theme` in the styles.
    pub id: &'static str,
    pub paper: Colour,
    /// The ground that leaves text the least contrast.
    pub tint: Colour,
}

const fn theme(id: &'static str, paper: u32, tint: u32) -> Theme {
    let (paper, tint) = (Colour(paper), Colour(tint));
    Theme { id, paper, tint }
}

pub const DARK_THEME: Theme = theme("midnight-ink", 0x10151f, 0x2a4066);

/// The first is the default, where the system is not dark.
pub const THEMES: [Theme; 5] = [
    theme("warm-paper", 0xf6f0e4, 0xfadfb8),
    theme("jungle", 0x10271b, 0x38551f),
    theme("neon-city", 0x0b0820, 0x46195f),
    DARK_THEME,
    theme("rose-gold", 0xfbeeec, 0xf7d5c8),
];

impl Worded for Theme {
    fn message(&self) -> Message {
        msg!("theme-name", theme = self.id)
    }
}
