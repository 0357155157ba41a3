//! After a few clean wins, the offer of a larger or harder board.

use super::PlayState;
use crate::web::catalog::Kind;
use crate::web::services::recipe_like;
use crate::web::widgets::size_name;
use gridproof_puzzles::engine::{Grid, Recipe};
use gridproof_store::progress::{Origin, habits};
use gridproof_text::{Message, msg};
use leptos::prelude::*;

/// The offer's words, and what it deals.
pub fn step_up(play: PlayState) -> Option<(Message, Recipe)> {
    let (info, size, is_variant) = (play.info, play.grid.cols, play.is_variant);
    let Origin::Generated(tier) = play.origin else {
        return None;
    };
    let is_recorded = play.ending.get_untracked().is_some_and(|it| it.recorded);
    let journal = play.records.journal.read_untracked();
    let is_ready = is_recorded
        && !play.links.is_embedded()
        && habits::has_mastered(&journal.outcomes, info.mode, tier, size);
    let sizes = (info.sizes)(Kind { tier, is_variant });
    let usual_size = |tier| (info.usual_size)(Kind { tier, is_variant });
    let (tier, size) = habits::step_up((tier, size), &sizes, usual_size).filter(|_| is_ready)?;
    let (name, grid) = (play.host.config().label(tier), Grid::square(size));
    let label = match sizes.is_empty() {
        true => msg!("step-up-tier", tier = name),
        false => msg!("step-up", tier = name, size = size_name(grid)),
    };
    let origin = Origin::Generated(tier);
    Some((
        label,
        recipe_like(info, origin, grid, is_variant, play.settings),
    ))
}
