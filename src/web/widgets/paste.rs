//! The paste box. An installed iOS app receives no links, so this opens them too.

use super::once_loaded;
use crate::web::entries::lazy;
use crate::web::locale::{Locale, t};
use crate::web::services::{Opener, TaskStatus};
use crate::web::state::Notices;
use crate::web::ui::{Button, Dialog, FileButton, TextBox, icons};
use gridproof_puzzles::paste::MAX_LIST_BYTES;
use gridproof_text::Message;
use leptos::prelude::*;

/// The text stays put whatever becomes of it.
#[component]
pub fn PasteButton(
    /// In place of “Paste a board”.
    #[prop(optional)]
    label: Option<String>,
) -> impl IntoView {
    let label = label.unwrap_or_else(|| t!(expect_context::<Locale>(), "paste-board"));
    let (is_open, text) = (RwSignal::new(false), RwSignal::new(String::new()));
    view! {
        <Button label=label.clone() icon=icons::PASTE on_press=move || is_open.set(true) />
        <Show when=move || is_open.get()>
            <PasteDialog heading=label.clone() text on_close=move || is_open.set(false) />
        </Show>
    }
}

lazy! {
    make: fn file_button() -> fn(Opener) -> AnyView {
        |opener| view! { <OpenFile opener label=t!(expect_context::<Locale>(), "paste-file") /> }.into_any()
    }
}

/// Opens whatever a file holds.
#[component]
pub fn OpenFile(opener: Opener, label: String) -> impl IntoView {
    let notices = expect_context::<Notices>();
    let open = move |text: Result<String, Message>| match text {
        Ok(text) => opener.open(text),
        Err(cause) => notices.warn(&cause),
    };
    view! {
        <FileButton
            label
            accept=".json,.txt,.html,application/json,text/plain"
            most_bytes=MAX_LIST_BYTES
            on_read=open
        />
    }
}

#[component]
fn PasteDialog(
    heading: String,
    text: RwSignal<String>,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let (locale, opener) = (expect_context::<Locale>(), Opener::new());
    opener.preload();
    view! {
        <Dialog heading on_close>
            <TextBox label=t!(locale, "paste-accepts") text />
            <TaskStatus task=opener.dealer.task />
            <div class="actions">
                <Button
                    class="button primary"
                    label=t!(locale, "paste-open")
                    on_press=move || opener.open(text.get_untracked())
                />
                {once_loaded(file_button, move |button| button(opener))}
            </div>
        </Dialog>
    }
}
