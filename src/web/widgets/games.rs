//! What a game is called.

use crate::config::Config;
use crate::engine::{Grid, Message, msg};
use crate::modes::circuit::campaign;
use crate::progress::Origin;

/// As in “Medium”, “Level 3” or “Daily 1 Jan 2027”.
pub fn origin_name(origin: Origin, config: &Config) -> Message {
    match origin {
        Origin::Generated(tier) => config.label(tier),
        Origin::Level(id) if let Some(level) = campaign::level(id) => {
            msg!("origin-level", number = level.number())
        }
        Origin::Custom | Origin::Level(_) => msg!("origin-custom"),
        Origin::Daily(day, _) | Origin::Archive(day, _) => msg!("origin-daily", day),
    }
}

pub fn size_name(grid: Grid) -> String {
    format!("{}×{}", grid.cols, grid.rows)
}
