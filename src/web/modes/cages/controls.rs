//! The digit pad and the tools.

use super::board::pad_columns;
use super::state::CagesState;
use crate::web::locale::t;
use crate::web::play::CoachTools;
use crate::web::ui::{Button, LongPress, icons};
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
                pressed=Signal::derive(move || is_in_hand(state, 0))
                on_press=move || state.press_pad(0)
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

/// The keys are toggles only in digit-first entry.
fn is_in_hand(state: CagesState, digit: u8) -> Option<bool> {
    (state.is_digit_first()).then(|| state.digit_in_hand() == Some(digit))
}

/// A long press makes a note, or with the pencil on, a digit.
#[component]
fn DigitKey(state: CagesState, digit: u8) -> impl IntoView {
    let hold = LongPress::new();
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
            aria-pressed=move || is_in_hand(state, digit).map(|held| held.to_string())
            on:pointerdown=move |event| hold.begin(&event, move || state.enter(digit, true))
            on:pointerup=move |_| hold.end()
            on:pointerleave=move |_| hold.end()
            on:contextmenu=|event| event.prevent_default()
            on:click=move |event| {
                if hold.is_tap(&event) {
                    state.press_pad(digit);
                }
            }
        >
            {digit}
        </button>
    }
}
