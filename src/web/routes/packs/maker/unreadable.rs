//! A pack in the making that can't be read. Only its owner may delete it.

use crate::web::browser::download::download;
use crate::web::locale::{Locale, t};
use crate::web::page::Page;
use crate::web::state::Storage;
use crate::web::ui::{Button, Confirm, icons};
use crate::web::widgets::Screen;
use gridproof_store::kept_packs::{Slot, Unreadable};
use gridproof_text::msg;
use leptos::prelude::*;

#[component]
pub fn UnreadableDraft(at: Slot, draft: Unreadable) -> impl IntoView {
    let (locale, storage) = (expect_context::<Locale>(), expect_context::<Storage>());
    let is_asking = RwSignal::new(false);
    let save = move || _ = download("", "txt", &draft.0);
    view! {
        <Screen
            class="narrow"
            name=t!(locale, "maker")
            description=t!(locale, "packs-description")
            back=(Page::Packs, msg!("my-packs"))
        >
            <p class="error">{t!(locale, "maker-unreadable")}</p>
            <div class="actions">
                <Button class="button primary" label=t!(locale, "pack-save-file") on_press=save />
                <Button
                    label=t!(locale, "delete")
                    icon=icons::TRASH
                    on_press=move || is_asking.set(true)
                />
            </div>
            <Show when=move || is_asking.get()>
                <Confirm
                    heading=t!(locale, "maker-clear-question")
                    detail=t!(locale, "gone-for-good")
                    verb=t!(locale, "delete")
                    on_confirm=move || at.clear(&storage)
                    on_close=move || is_asking.set(false)
                />
            </Show>
        </Screen>
    }
}
