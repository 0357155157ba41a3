//! Chain Reaction on screen.

mod animation;
mod board;
mod cell;
mod controls;
mod editor;
mod finish;
mod mark;
mod reading;
mod rules;
mod state;

pub use rules::Rules;

use crate::drafts::chain::Trays;
use crate::engine::{Difficulty, Mode};
use crate::modes::chain::Chain;
use crate::progress::Ending;
use crate::web::catalog::{Column, ModeInfo};
use crate::web::editor::{Editor, use_is_draft};
use crate::web::play::{Clock, GameState, PlayFrame, PlayScreen};
use board::Board;
use controls::Controls;
use finish::{Loss, Win};
use leptos::prelude::*;
use state::ChainState;

pub static INFO: ModeInfo = ModeInfo {
    mode: Mode::Chain,
    thumbnail: include_str!("thumbnail.svg"),
    sizes: &[3, 4, 5, 6, 7, 8],
    usual_size: |tier| if tier == Difficulty::Hard { 5 } else { 4 },
    columns: &[Column::UnusedTaps, Column::TakeBacks, Column::Time],
};

pub const EDITOR: Option<Editor> = Some(Editor::of::<Trays>(editor::screen));

#[lazy(chain)]
pub fn play_screen() -> PlayScreen {
    |saved, _| {
        let game = GameState::open(&INFO, saved)?;
        Some(view! { <Play game /> }.into_any())
    }
}

#[component]
fn Play(game: GameState<Chain>) -> impl IntoView {
    let state = ChainState::new(game);
    let is_draft = use_is_draft::<Trays>(game.play.code);
    let finish = move |ending: Ending| match ending.won {
        true => view! { <Win game ending is_draft=is_draft.get() /> }.into_any(),
        false => view! { <Loss state is_draft=is_draft.get() /> }.into_any(),
    };
    view! {
        <PlayFrame
            game
            readouts=move || view! { <Clock play=game.play /> }
            board=move || view! { <Board state /> }
            rules=Rules
            finish
        >
            <Controls state />
        </PlayFrame>
    }
}
