//! The digit pad and the tools.

use super::combinations::Combinations;
use super::loupe::Loupe;
use super::sheet::pad_columns;
use super::state::CagesState;
use super::workbench::Workbench;
use crate::web::locale::t;
use crate::web::play::CoachTools;
use crate::web::state::Switch;
use crate::web::ui::{Button, LongPress, Target, icons, use_next_mark};
use leptos::prelude::*;
use leptos_use_media_query::use_media_query;

const WRENCH: &str = "M14 4a5 5 0 00-4 7l-6.5 6.5a2 2 0 003 3L13 14a5 5 0 007-4l-3 1-3-1-1-3z";

/// As in `style/desktop.css`.
const DESKTOP: &str = "(min-width: 64rem) and (min-height: 40rem) and (min-aspect-ratio: 5/4)";

/// The setting that keeps the combinations open.
const LISTING: &str = "combinations";

/// A small screen has one drawer, for the combinations or the spare tools. A desktop shows both.
#[component]
pub fn Controls(state: CagesState) -> impl IntoView {
    let (locale, settings) = (state.game.play.locale, state.game.play.settings);
    let is_desktop = use_media_query(DESKTOP);
    let has_tools = Memo::new(move |_| settings.is_on(Switch::Workbench));
    let is_listing = Memo::new(move |_| {
        !has_tools.get() && settings.get(LISTING).is_some_and(|on| on == "true")
    });
    let toggle_listing = move || {
        settings.set(LISTING, &(!is_listing.get_untracked()).to_string());
        if has_tools.get_untracked() {
            state.toggle_workbench();
        }
    };
    view! {
        <Pad state />
        <div class="drawer" class:has-tools=has_tools>
            <Show when=move || is_listing.get() || is_desktop.get()>
                <Combinations state />
            </Show>
        </div>
        <CoachTools state>
            <Button
                class="tool"
                label=t!(locale, "pencil")
                icon=icons::PENCIL
                keys="P"
                pressed=state.pencil
                on_press=move || state.toggle_pencil()
            />
            <Button
                class="tool spare"
                label=move || t!(locale, "cages-fill-notes", ink = state.can_ink.get())
                icon=icons::FILL
                keys="F"
                on_press=move || state.fill()
                class:offered=state.can_ink
            />
            <Workbench state />
            <Button
                class="tool opener"
                label=t!(locale, "cages-listing")
                icon=icons::LIST
                pressed=is_listing
                on_press=toggle_listing
            />
            <Button
                class="tool opener"
                label=t!(locale, "cages-workbench")
                icon=WRENCH
                keys="T"
                pressed=has_tools
                on_press=move || state.toggle_workbench()
            />
        </CoachTools>
    }
}

#[component]
pub fn Pad(state: CagesState) -> impl IntoView {
    let (locale, size) = (state.game.play.locale, state.game.play.grid.cols);
    let selected = Memo::new(move |_| {
        state.game.with(|game| {
            let (at, entries) = (state.cursor.get(), game.session.state());
            (
                game.session.puzzle().cage_at(at).clue(),
                entries.digits[at],
                entries.notes[at],
            )
        })
    });
    view! {
        <div class="pad-row">
            <Loupe size cell=selected />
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
        </div>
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
            data-next=use_next_mark(Target::Key(digit))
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
