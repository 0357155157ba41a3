//! The play screen.

mod board;
mod controls;
mod explore;
mod finish;
mod hints;
mod keys;
mod lesson;
mod marks;
mod menu;
mod news;
mod own_runs;
mod readouts;
mod rival;
mod state;
mod timeline;

pub use lesson::parts as lesson_parts;

use super::rules::RulesAt;
use crate::web::play::{GameState, PlayFrame};
use board::Board;
use controls::Controls;
use finish::Finish;
use gridproof_puzzles::link::Challenge;
use gridproof_puzzles::modes::circuit::Circuit;
use hints::RouteHints;
use leptos::prelude::*;
use menu::RunMenu;
use readouts::Readouts;
use rival::{Rival, take_on};
use state::CircuitState;

#[component]
pub fn Play(game: GameState<Circuit>, challenge: Option<Challenge>) -> impl IntoView {
    // The link of the run on show is the player's own, or a nameless friend's with the same moves.
    let is_same_run = challenge.is_some() && own_runs::challenge(game).ok() == challenge;
    let challenge = take_on(game, challenge.filter(|_| !is_same_run));
    let state = CircuitState::new(game);
    let (rival, hints) = (Rival::new(state, challenge), RouteHints::new(state));
    game.play
        .on_key(move |event| keys::press(state, hints, event));
    view! {
        <PlayFrame
            play=game.play
            heading=state.level.map(|level| game.play.locale.say(&level.name()))
            readouts=move || view! { <Readouts state /> }
            board=move || view! { <Board state rival hints /> }
            rules=move || view! { <RulesAt pace=state.pace /> }
            own_menu=move || view! { <RunMenu state /> }
            finish=Callback::new(move |ending| {
                view! { <Finish state rival ending is_same_run /> }.into_any()
            })
        >
            <Controls state rival hints />
        </PlayFrame>
    }
}

#[component]
pub fn Replayed(game: GameState<Circuit>) -> impl IntoView {
    let state = CircuitState::new(game);
    view! { <Board state rival=Rival::new(state, None) hints=RouteHints::new(state) /> }
}
