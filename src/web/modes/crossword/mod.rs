//! Number Crossword on screen.

mod board;
mod cell;
mod clues;
mod lesson;
mod pad;
mod replayed;
mod rules;
mod state;

pub use rules::Rules;

use crate::web::catalog::{Column, ModeInfo};
use crate::web::editor::{Editor, equation_editor};
use crate::web::locale::t;
use crate::web::play::{CoachFrame, CoachTools, GameState, LessonParts, OnScreen, Shown};
use crate::web::ui::{Button, icons};
use board::Board;
use clues::Clues;
use gridproof_puzzles::engine::Mode;
use gridproof_puzzles::link::Challenge;
use gridproof_puzzles::modes::crossword::{Crossword, crossnumber, usual_size};
use gridproof_store::drafts::equations::Equations;
use leptos::prelude::*;
use pad::Pad;
use state::CrosswordState;

pub static INFO: ModeInfo = ModeInfo {
    mode: Mode::Crossword,
    thumbnail: include_str!("thumbnail.svg"),
    sizes: |kind| crossnumber::SIZES.filter(|_| kind.is_variant).collect(),
    usual_size: |kind| match kind.is_variant {
        true => crossnumber::usual_size(kind.tier),
        false => usual_size(kind.tier),
    },
    columns: &[Column::Time, Column::Mistakes],
};

pub const EDITOR: Editor = Editor::of::<Equations<Crossword>>(equation_editor::<Crossword>);

impl OnScreen for Crossword {
    const INFO: &'static ModeInfo = &INFO;

    fn play(game: GameState<Self>, _: Option<Challenge>) -> AnyView {
        view! { <Play game /> }.into_any()
    }

    fn lesson_parts(game: GameState<Self>) -> LessonParts {
        lesson::parts(game)
    }

    fn shown(game: GameState<Self>) -> Shown {
        replayed::show(game)
    }
}

#[component]
fn Play(game: GameState<Crossword>) -> impl IntoView {
    let state = CrosswordState::new(game);
    let pencil = game.play.is_variant.then(|| {
        view! {
            <Button
                class="tool"
                label=t!(game.play.locale, "pencil")
                icon=icons::PENCIL
                keys="P"
                pressed=state.pencil
                on_press=move || state.toggle_pencil()
            />
        }
    });
    view! {
        <CoachFrame play=game.play board=move || view! { <Board state /> } rules=Rules>
            <Clues state />
            <Pad state />
            <CoachTools state>{pencil}</CoachTools>
        </CoachFrame>
    }
}
