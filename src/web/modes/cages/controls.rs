//! The digit pad and the tools.

use super::board::pad_columns;
use super::state::CagesState;
use crate::web::locale::t;
use crate::web::play::CoachTools;
use crate::web::ui::{Button, icons};
use leptos::prelude::*;

#[component]
pub fn Controls(state: CagesState) -> impl IntoView {
    let (locale, size) = (state.game.play.locale, state.game.play.grid.cols);
    view! {
        <div
            class="pad"
            class:pencilling=state.pencil
            role="group"
            aria-label=t!(locale, "cages-pad")
            style=("--columns", pad_columns(size).to_string())
        >
            {(1..=size).map(|digit| view! { <DigitKey state digit /> }).collect_view()}
            <Button
                class="key icon-key"
                label=t!(locale, "erase")
                icon=icons::ERASE
                keys="Backspace"
                on_press=move || state.erase()
            />
        </div>
        <CoachTools state>
            <Button
                class="tool"
                label=t!(locale, "cages-pencil")
                icon=icons::PENCIL
                keys="P"
                pressed=state.pencil
                on_press=move || state.toggle_pencil()
            />
            <Button
                class="tool"
                label=move || t!(locale, "cages-fill-notes", ink = state.can_ink.get())
                icon=icons::FILL
                keys="F"
                on_press=move || state.fill()
            />
        </CoachTools>
    }
}

#[component]
fn DigitKey(state: CagesState, digit: u8) -> impl IntoView {
    let is_used_up = move || {
        state.game.with(|game| {
            let placed = game
                .session
                .state()
                .digits
                .iter()
                .filter(|&&other| other == digit);
            placed.count() >= game.session.puzzle().size().into()
        })
    };
    view! {
        <button
            type="button"
            class="key"
            class:used-up=is_used_up
            on:click=move |_| state.enter(digit, false)
        >
            {digit}
        </button>
    }
}
