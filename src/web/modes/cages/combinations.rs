//! The ways to fill the selected cage, counted, and to be struck out.

use super::state::CagesState;
use crate::web::browser::audio::Cue;
use crate::web::locale::t;
use crate::web::ui::Button;
use gridproof_puzzles::modes::cages::{Combination, Move};
use leptos::prelude::*;

#[component]
pub fn Combinations(state: CagesState) -> impl IntoView {
    let (game, play) = (state.game, state.game.play);
    let locale = play.locale;
    let cage = Memo::new(move |_| game.with(|it| it.session.puzzle().owner(state.cursor.get())));
    let listed = Memo::new(move |_| {
        game.with(|it| {
            it.session
                .puzzle()
                .combinations(it.session.state(), cage.get())
        })
    });
    let clue = move || game.with_untracked(|it| it.session.puzzle().cages()[cage.get()].clue());
    let label = move || t!(locale, "cages-combinations", clue = clue());
    let chip = move |Combination { id, text, .. }: Combination| {
        let is_struck = move || {
            listed
                .read()
                .iter()
                .flatten()
                .any(|it| it.id == id && it.is_struck)
        };
        let strike = move || {
            _ = state
                .coaching
                .attempt(Move::Strike(state.cursor.index(), id), Cue::Move)
        };
        view! {
            <Button
                class="combination"
                label=move || play.settings.with_signs(locale, text.clone())
                pressed=Signal::derive(is_struck)
                on_press=strike
            />
        }
    };
    let count = move || match listed.read().as_deref() {
        None => t!(locale, "cages-combinations-too-many"),
        Some([]) => t!(locale, "cages-combinations-none"),
        Some(all) => {
            let count = all.iter().filter(|it| !it.is_struck).count();
            t!(locale, "cages-combinations-left", count)
        }
    };
    view! {
        <div class="combinations" role="group" aria-label=label>
            <p class="count">
                <b>{move || play.settings.with_signs(locale, clue())}</b>
                " "
                <span>{count}</span>
            </p>
            <For
                each=move || listed.get().unwrap_or_default()
                key=|it| (it.id, it.text.clone())
                children=chip
            />
        </div>
    }
}
