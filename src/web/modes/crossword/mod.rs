//! Number Crossword on screen.

mod board;
mod cell;
mod clues;
mod pad;
mod rules;
mod state;

pub use rules::Rules;

use crate::engine::Mode;
use crate::modes::crossword::{Crossword, SIZES};
use crate::web::catalog::{Column, ModeInfo};
use crate::web::editor::Editor;
use crate::web::play::{CoachFrame, CoachTools, GameState, PlayScreen};
use board::Board;
use clues::Clues;
use leptos::prelude::*;
use pad::Pad;
use state::CrosswordState;

pub static INFO: ModeInfo = ModeInfo {
    mode: Mode::Crossword,
    thumbnail: include_str!("thumbnail.svg"),
    sizes: &[],
    usual_size: |tier| SIZES[tier as usize],
    columns: &[Column::Time, Column::Mistakes],
};

pub const EDITOR: Option<Editor> = None;

#[lazy(crossword)]
pub fn play_screen() -> PlayScreen {
    |saved, _| {
        let game = GameState::open(&INFO, saved)?;
        Some(view! { <Play game /> }.into_any())
    }
}

#[component]
fn Play(game: GameState<Crossword>) -> impl IntoView {
    let state = CrosswordState::new(game);
    view! {
        <CoachFrame game board=move || view! { <Board state /> } rules=Rules>
            <Clues state />
            <Pad state />
            <CoachTools state />
        </CoachFrame>
    }
}
