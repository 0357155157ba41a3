//! Equation Match on screen.

mod board;
mod cell;
mod controls;
mod drag;
mod lesson;
mod notes;
mod reading;
mod state;
mod tile;
mod zoom;

use crate::web::catalog::{Column, ModeInfo};
use crate::web::editor::{Editor, equation_editor};
use crate::web::locale::{Locale, t};
use crate::web::play::{CoachFrame, GameState, LessonParts, OnScreen, RuleSheet, Shown};
use crate::web::ui::Picture;
use board::Board;
use controls::Controls;
use gridproof_puzzles::engine::{Coach, Mode};
use gridproof_puzzles::link::Challenge;
use gridproof_puzzles::modes::equation_match::{EquationMatch, SIZES, usual_size};
use gridproof_store::drafts::equations::Equations;
use leptos::prelude::*;
use state::MatchState;

pub static INFO: ModeInfo = ModeInfo {
    mode: Mode::Match,
    thumbnail: include_str!("thumbnail.svg"),
    sizes: |_| SIZES.collect(),
    usual_size: |kind| usual_size(kind.tier),
    columns: &[Column::Time, Column::Mistakes],
};

pub const EDITOR: Editor = Editor::of::<Equations<EquationMatch>>(equation_editor::<EquationMatch>);

impl OnScreen for EquationMatch {
    const INFO: &'static ModeInfo = &INFO;

    fn play(game: GameState<Self>, _: Option<Challenge>) -> AnyView {
        view! { <Play game /> }.into_any()
    }

    fn lesson_parts(game: GameState<Self>) -> LessonParts {
        lesson::parts(game)
    }

    fn shown(game: GameState<Self>) -> Shown {
        let state = MatchState::new(game);
        // A replay takes no touch, so it could not be panned.
        state.zoom.is_whole.set(true);
        view! { <Board state /> }.into_any().into()
    }
}

#[component]
fn Play(game: GameState<EquationMatch>) -> impl IntoView {
    let state = MatchState::new(game);
    view! {
        <CoachFrame
            play=game.play
            counts_checks=EquationMatch::FAILED_CHECK_IS_A_MISTAKE
            board=move || view! { <Board state /> }
            rules=Rules
        >
            <Controls state />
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
        t!(locale, "match-rule-notes"),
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
