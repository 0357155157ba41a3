//! Cage Puzzle on screen.

mod board;
mod cell;
mod controls;
mod editor;
mod reading;
mod state;

use crate::drafts::cages::Sketch;
use crate::engine::Mode;
use crate::modes::cages::Cages;
use crate::web::catalog::{Column, ModeInfo};
use crate::web::editor::{Editor, use_is_draft};
use crate::web::locale::{Locale, t};
use crate::web::play::{CoachFrame, GameState, PlayScreen, RuleSheet, TimeAttack};
use crate::web::ui::Picture;
use board::Board;
use controls::Controls;
use leptos::prelude::*;
use state::CagesState;

pub static INFO: ModeInfo = ModeInfo {
    mode: Mode::Cages,
    thumbnail: include_str!("thumbnail.svg"),
    sizes: &[3, 4, 5, 6, 7, 8, 9],
    usual_size: |tier| 4 + 2 * tier as u8,
    columns: &[Column::Time, Column::Mistakes],
};

pub const EDITOR: Option<Editor> = Some(Editor::of::<Sketch>(editor::screen));

#[lazy(cages)]
pub fn play_screen() -> PlayScreen {
    |saved, _| {
        let game = GameState::open(&INFO, saved)?;
        Some(view! { <Play game /> }.into_any())
    }
}

#[component]
fn Play(game: GameState<Cages>) -> impl IntoView {
    let state = CagesState::new(game);
    let is_draft = use_is_draft::<Sketch>(game.play.code);
    view! {
        <CoachFrame
            game
            gauge=move || view! { <TimeAttack game /> }
            board=move || view! { <Board state /> }
            rules=Rules
            is_draft
        >
            <Controls state />
        </CoachFrame>
    }
}

#[component]
pub fn Rules() -> impl IntoView {
    let locale = expect_context::<Locale>();
    let rules = vec![
        t!(locale, "cages-rule-lines"),
        t!(locale, "cages-rule-cages"),
        t!(locale, "cages-rule-pairs"),
        t!(locale, "cages-rule-repeats"),
        t!(locale, "cages-rule-marks"),
    ];
    let label = t!(locale, "cages-rule-picture");
    view! {
        <RuleSheet rules keys=t!(locale, "cages-rule-keys")>
            <Picture class="picture" svg=include_str!("rules.svg") label />
        </RuleSheet>
    }
}
