//! The paste box. An installed iOS app receives no links, so this opens them too.

use super::{Dealer, TaskStatus};
use crate::web::locale::{Locale, t};
use crate::web::ui::{Button, Dialog, TextBox, icons};
use leptos::prelude::*;

/// The text stays put whatever becomes of it.
#[component]
pub fn PasteButton() -> impl IntoView {
    let locale = expect_context::<Locale>();
    let (is_open, text) = (RwSignal::new(false), RwSignal::new(String::new()));
    view! {
        <Button
            label=t!(locale, "paste-board")
            icon=icons::PASTE
            on_press=move || is_open.set(true)
        />
        <Show when=move || is_open.get()>
            <PasteDialog text on_close=move || is_open.set(false) />
        </Show>
    }
}

#[component]
fn PasteDialog(text: RwSignal<String>, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let (locale, dealer) = (expect_context::<Locale>(), Dealer::new());
    view! {
        <Dialog heading=t!(locale, "paste-board") on_close>
            <TextBox label=t!(locale, "paste-accepts") text />
            <TaskStatus task=dealer.task />
            <div class="actions">
                <Button
                    class="button primary"
                    label=t!(locale, "paste-open")
                    on_press=move || dealer.open(text.get_untracked())
                />
            </div>
        </Dialog>
    }
}
