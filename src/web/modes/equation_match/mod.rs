//! Equation Match on screen.

mod board;
mod cell;
mod drag;
mod magnifier;
mod reading;
mod state;
mod tile;

use crate::engine::Mode;
use crate::modes::equation_match::{EquationMatch, SIZES};
use crate::web::catalog::{Column, ModeInfo};
use crate::web::editor::Editor;
use crate::web::locale::{Locale, t};
use crate::web::play::{CoachFrame, CoachTools, GameState, PlayScreen, RuleSheet};
use crate::web::ui::Picture;
use board::Board;
use leptos::prelude::*;
use magnifier::Magnifier;
use state::MatchState;

pub static INFO: ModeInfo = ModeInfo {
    mode: Mode::Match,
    thumbnail: include_str!("thumbnail.svg"),
    sizes: &[3, 4, 5],
    usual_size: |tier| SIZES.start() + tier as u8,
    columns: &[Column::Time, Column::Mistakes],
};

pub const EDITOR: Option<Editor> = None;

#[lazy(equation_match)]
pub fn play_screen() -> PlayScreen {
    |saved, _| {
        let game = GameState::open(&INFO, saved)?;
        Some(view! { <Play game /> }.into_any())
    }
}

#[component]
fn Play(game: GameState<EquationMatch>) -> impl IntoView {
    let state = MatchState::new(game);
    view! {
        <CoachFrame game board=move || view! { <Board state /> } rules=Rules>
            <Magnifier state />
            <CoachTools state />
        </CoachFrame>
    }
}

#[component]
pub fn Rules() -> impl IntoView {
    let locale = expect_context::<Locale>();
    let rules = vec![
        t!(locale, "match-rule-goal"),
        t!(locale, "match-rule-swap"),
        t!(locale, "match-rule-rim"),
        t!(locale, "match-rule-check"),
        t!(locale, "match-rule-hint"),
    ];
    let label = t!(locale, "match-rule-picture");
    view! {
        <RuleSheet rules keys=t!(locale, "match-rule-keys")>
            <Picture class="picture" svg=include_str!("rules.svg") label />
        </RuleSheet>
    }
}
