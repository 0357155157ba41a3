//! The Across and Down lists, and the current clue by the keypad.

use super::state::CrosswordState;
use crate::web::locale::t;
use crate::web::ui::{Button, Typeset, icons};
use gridproof_puzzles::modes::crossword::{Axis, Entry};
use leptos::prelude::*;

/// On a small screen the lists take the keypad's place, for as long as the player asks for them.
#[component]
pub fn Clues(state: CrosswordState) -> impl IntoView {
    let (locale, is_listing) = (state.game.play.locale, RwSignal::new(false));
    view! {
        <div class="clue-bar" class:is-listing=is_listing>
            <Button
                class="icon-button"
                label=t!(locale, "crossword-previous-clue")
                icon=icons::BACK
                on_press=move || state.previous_clue()
            />
            <CurrentClue state />
            <Button
                class="icon-button"
                label=t!(locale, "crossword-next-clue")
                icon=icons::FORWARD
                on_press=move || state.next_clue()
            />
            <Button
                class="tool show-clues"
                label=t!(locale, "crossword-clues")
                icon=icons::LIST
                pressed=is_listing
                on_press=move || *is_listing.write() ^= true
            />
        </div>
        <ClueLists state on_choose=move || is_listing.set(false) />
    }
}

#[component]
pub fn CurrentClue(state: CrosswordState) -> impl IntoView {
    let locale = state.game.play.locale;
    view! {
        <div class="current-clue" class:worded=state.game.play.is_variant>
            <p class="name">{move || locale.say(&state.entry.get().name())}</p>
            <p class="sum">
                <span>
                    <Typeset text=move || state.written_clue(&state.entry.get()) />
                </span>
            </p>
        </div>
    }
}

#[component]
pub fn ClueLists(state: CrosswordState, #[prop(into)] on_choose: Callback<()>) -> impl IntoView {
    let locale = state.game.play.locale;
    let choose = move |entry| {
        state.choose(entry);
        state.cursor.take_focus();
        on_choose.run(());
    };
    let list = move |axis: Axis| {
        let clues = state.clues.get_value().into_iter();
        let buttons = clues
            .filter(|entry| entry.slot.axis == axis)
            .map(|entry| view! { <Clue state entry on:click=move |_| choose(entry) /> });
        view! {
            <div>
                <h2>{locale.say(&axis)}</h2>
                {buttons.collect_view()}
            </div>
        }
    };

    view! {
        <div class="clue-lists" class:worded=state.game.play.is_variant>
            {Axis::ALL.map(list)}
        </div>
    }
}

#[component]
fn Clue(state: CrosswordState, entry: Entry) -> impl IntoView {
    let (locale, grid) = (state.game.play.locale, state.game.play.grid);
    let is_filled = Memo::new(move |_| {
        state.game.with(|game| {
            let mut cells = entry.slot.cells();
            cells.all(|cell| game.session.state().digits[grid.index(cell)].is_some())
        })
    });
    let label = move || {
        let (entry, clue) = (entry.name(), state.spoken_clue(&entry));
        match is_filled.get() {
            true => t!(locale, "crossword-clue-filled", entry, clue),
            false => t!(locale, "crossword-clue", entry, clue),
        }
    };
    view! {
        <button
            type="button"
            class:filled=is_filled
            aria-current=move || (state.entry.get() == entry).then_some("true")
            aria-label=label
        >
            <b>{entry.number}</b>
            " "
            <span>
                <Typeset text=state.written_clue(&entry) />
            </span>
        </button>
    }
}
