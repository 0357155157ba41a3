//! The row of tools, and their keys.

use super::Coached;
use crate::web::browser::audio::Cue;
use crate::web::browser::keys::{self, Travel};
use crate::web::locale::t;
use crate::web::play::{HintButton, HintPanel, Hints, Remedy};
use crate::web::ui::{Button, icons};
use gridproof_puzzles::engine::Coach;
use gridproof_text::{Message, msg};
use leptos::prelude::*;

/// Undo, Redo, Check and Hint around the mode's own tools. Where they are too many for a row,
/// the mode's styles put the `spare` ones away.
#[component]
pub fn CoachTools<State: Coached>(
    state: State,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let hints = state.coaching().hints;
    let on_travel = Callback::new(move |way| travel(state, way));
    let on_check = Callback::new(move |()| check(state));
    let on_remedy = Callback::new(move |remedy| follow(state, remedy));
    view! { <Tools hints on_travel on_check on_remedy own=children /> }
}

/// The part that is compiled once.
#[component]
fn Tools(
    hints: Hints,
    on_travel: Callback<Travel>,
    on_check: Callback<()>,
    on_remedy: Callback<Remedy>,
    own: Option<Children>,
) -> impl IntoView {
    let play = hints.play;
    let can_travel = Memo::new(move |_| {
        let (played, logged) = play.read_game(true).moves();
        (played > 0, played < logged)
    });
    let locale = play.locale;
    play.on_key(move |event| {
        match (keys::history(event), keys::plain(event).as_deref()) {
            (Some(way), _) => on_travel.run(way),
            (_, Some("c")) if !event.repeat() => on_check.run(()),
            _ => return false,
        }
        true
    });

    view! {
        <div class="tools">
            <Button
                class="tool"
                label=t!(locale, "undo")
                icon=icons::UNDO
                keys="Control+Z"
                enabled=move || can_travel.get().0
                on_press=move || on_travel.run(Travel::Undo)
            />
            <Button
                class="tool spare"
                label=t!(locale, "redo")
                icon=icons::REDO
                keys="Control+Y"
                enabled=move || can_travel.get().1
                on_press=move || on_travel.run(Travel::Redo)
            />
            {own.map(|tools| tools())}
            <Button
                class="tool spare"
                label=t!(locale, "check")
                icon=icons::CHECK
                keys="C"
                on_press=on_check
            />
            <HintButton hints class="tool" />
        </div>
        <HintPanel hints on_remedy />
    }
}

/// Undoes or redoes one move, and returns the sentence for its place.
fn step(state: impl Coached, way: Travel) -> Option<Message> {
    let mv = state.coaching().game.change(|game| match way {
        _ if game.stats.ended.is_some() => None,
        Travel::Undo => game.session.undo().cloned(),
        Travel::Redo => game.session.redo().cloned(),
    });
    mv.map(|mv| state.show_move(&mv))
}

fn travel(state: impl Coached, way: Travel) {
    let play = state.coaching().game.play;
    if let Some(place) = step(state, way) {
        play.hush();
        play.sound.play(Cue::Erase);
        play.notices.announce(&match way {
            Travel::Undo => msg!("undone", place),
            Travel::Redo => msg!("redone", place),
        });
    }
}

fn check<State: Coached>(state: State) {
    let coaching = state.coaching();
    let play = coaching.game.play;
    let (position, wrong) = coaching
        .game
        .change(|game| (game.session.state().clone(), game.check()));
    let count = wrong.len();
    coaching.checked.set(Some((position, wrong)));
    if count == 0 {
        return play.say(&msg!("check-clean"));
    }
    if State::Puzzle::FAILED_CHECK_IS_A_MISTAKE {
        coaching.cheer_on();
    }
    play.sound.play(Cue::Mistake);
    play.say(&State::check_found(count));
}

fn follow<State: Coached>(state: State, remedy: Remedy) {
    let game = state.coaching().game;
    match remedy {
        Remedy::Play(moves, cell) => {
            match game
                .play
                .change(|game| moves.iter().try_for_each(|mv| game.follow(mv)))
            {
                Ok(()) => {
                    game.play.sound.play(Cue::Move);
                    game.play.say(&state.show_hint(cell));
                }
                Err(illegal) => game.play.say(&illegal),
            }
        }
        Remedy::GoBack(moves) => {
            let count = (0..moves).filter_map(|_| step(state, Travel::Undo)).count();
            game.play.sound.play(Cue::Erase);
            game.play.say(&msg!("went-back", count));
        }
    }
}
