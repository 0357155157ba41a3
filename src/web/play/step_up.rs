//! After a few clean wins, the offer of a larger or harder board.

use super::PlayState;
use crate::web::catalog::Kind;
use crate::web::locale::t;
use crate::web::services::{Dealer, TaskStatus, recipe_like};
use crate::web::ui::{Button, icons};
use crate::web::widgets::size_name;
use gridproof_puzzles::engine::Grid;
use gridproof_store::progress::{Origin, habits};
use leptos::prelude::*;

#[component]
pub fn StepUp(play: PlayState) -> impl IntoView {
    let (info, size, dealer) = (play.info, play.grid.cols, Dealer::new());
    let Origin::Generated(tier) = play.origin else {
        return None;
    };
    let is_recorded = play.ending.get_untracked().is_some_and(|it| it.recorded);
    let journal = play.records.journal.read_untracked();
    let is_ready = is_recorded
        && !play.links.is_embedded()
        && habits::has_mastered(&journal.outcomes, info.mode, tier, size);
    let is_variant = play.is_variant;
    let sizes = (info.sizes)(Kind { tier, is_variant });
    let usual_size = |tier| (info.usual_size)(Kind { tier, is_variant });
    let (tier, size) = habits::step_up((tier, size), &sizes, usual_size).filter(|_| is_ready)?;
    let (name, grid) = (play.host.config().label(tier), Grid::square(size));
    let recipe = recipe_like(
        info,
        Origin::Generated(tier),
        grid,
        is_variant,
        play.settings,
    );
    let label = match sizes.is_empty() {
        true => t!(play.locale, "step-up-tier", tier = name),
        false => t!(play.locale, "step-up", tier = name, size = size_name(grid)),
    };
    Some(view! {
        <Button
            class="button step-up"
            label
            icon=icons::STAR
            on_press=move || dealer.deal(info.mode, recipe)
        />
        <TaskStatus task=dealer.task />
    })
}
