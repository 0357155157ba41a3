//! Cage Puzzle on screen.

mod board;
mod cell;
mod combinations;
mod controls;
mod editor;
mod lesson;
mod loupe;
mod reading;
mod review;
mod selection;
mod sheet;
mod state;
mod trainer;
mod workbench;

use crate::web::catalog::{Column, ModeInfo};
use crate::web::editor::Editor;
use crate::web::entries::lazy;
use crate::web::locale::{Locale, t};
use crate::web::play::{
    CoachFrame, GameState, LessonParts, OnScreen, RuleSheet, Shown, TimeAttack,
};
use crate::web::ui::Picture;
use board::Board;
use controls::Controls;
use gridproof_puzzles::engine::Mode;
use gridproof_puzzles::link::Challenge;
use gridproof_puzzles::modes::cages::{Cages, Technique};
use gridproof_store::drafts::cages::CagesDraft;
use leptos::prelude::*;
use review::ReviewButton;
use state::CagesState;
use trainer::Trainer;

pub static INFO: ModeInfo = ModeInfo {
    mode: Mode::Cages,
    thumbnail: include_str!("thumbnail.svg"),
    sizes: |kind| Cages::sizes(kind.tier).collect(),
    usual_size: |kind| [4, 6, 8, 9][kind.tier as usize],
    columns: &[Column::Time, Column::Mistakes],
};

pub const EDITOR: Editor = Editor::of::<CagesDraft>(editor::screen);

impl OnScreen for Cages {
    const INFO: &'static ModeInfo = &INFO;

    fn play(game: GameState<Self>, _: Option<Challenge>) -> AnyView {
        view! { <Play game /> }.into_any()
    }

    fn lesson_parts(game: GameState<Self>) -> LessonParts {
        lesson::parts(game)
    }

    fn shown(game: GameState<Self>) -> Shown {
        view! { <Board state=CagesState::new(game) /> }
            .into_any()
            .into()
    }
}

lazy! {
    make: pub fn trainer() -> fn(Technique) -> AnyView {
        |technique| view! { <Trainer technique /> }.into_any()
    }
}

#[component]
fn Play(game: GameState<Cages>) -> impl IntoView {
    let state = CagesState::new(game);
    view! {
        <CoachFrame
            play=game.play
            gauge=move || view! { <TimeAttack play=game.play /> }
            board=move || view! { <Board state /> }
            rules=Rules
            review=move || view! { <ReviewButton game /> }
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
        t!(locale, "cages-rule-hidden"),
        t!(locale, "cages-rule-marks"),
        t!(locale, "cages-rule-tools"),
    ];
    let label = t!(locale, "cages-rule-picture");
    view! {
        <RuleSheet rules keys=t!(locale, "cages-rule-keys")>
            <Picture class="picture" svg=include_str!("rules.svg") label />
        </RuleSheet>
    }
}
