//! The one warning that this browser may clear someone's work.

use crate::backup::{EVICTION_NOTED, MADE};
use crate::progress::Store;
use crate::web::browser::boot;
use crate::web::browser::timer::Timer;
use crate::web::locale::{Locale, t};
use crate::web::routes::export::ExportButton;
use crate::web::state::Storage;
use crate::web::ui::{Button, Dialog, Dialogs, icons, use_loaded};
use leptos::prelude::*;

const READING_MS: u32 = 8000;

/// It waits until there is something to lose: a draft, a pack, a hand-in, or what `has_progress` says.
#[component]
pub fn EvictionNotice(#[prop(optional, into)] has_progress: Signal<bool>) -> impl IntoView {
    let (locale, storage) = (expect_context::<Locale>(), expect_context::<Storage>());
    let (is_shown, is_explaining) = (RwSignal::new(false), RwSignal::new(false));
    // A screen may give way to the next at once, so being drawn is not being seen.
    let (reading, note_as_seen) = (Timer::new(), move || {
        _ = storage.set(EVICTION_NOTED, "true")
    });
    if storage.get(EVICTION_NOTED).is_none() {
        let is_safe = use_loaded(async { boot::is_storage_safe().await.is_truthy() });
        let has_work = Memo::new(move |_| has_progress.get() || storage.has_any(&MADE));
        Effect::new(move || {
            // Where nothing can be stored, a banner says so already.
            if is_safe.get() == Some(false) && has_work.get() && !untrack(|| storage.is_holding()) {
                is_shown.set(true);
                reading.start(READING_MS, note_as_seen);
            }
        });
    }
    let dialogs = expect_context::<Dialogs>();
    let dismiss = move || {
        is_shown.set(false);
        dialogs.focus_home();
    };
    view! {
        <Show when=move || is_shown.get()>
            <aside class="eviction" on:click:capture=move |_| note_as_seen()>
                <p>{t!(locale, "eviction-warning")}</p>
                <div class="actions">
                    <Button
                        label=t!(locale, "install")
                        on_press=move || is_explaining.set(!boot::install())
                    />
                    <ExportButton />
                    <Button
                        class="icon-button"
                        label=t!(locale, "dismiss")
                        icon=icons::CLOSE
                        on_press=dismiss
                    />
                </div>
            </aside>
        </Show>
        <Show when=move || is_explaining.get()>
            <Dialog heading=t!(locale, "install") on_close=move || is_explaining.set(false)>
                <p>{t!(locale, "install-how")}</p>
                <p>{t!(locale, "install-then")}</p>
            </Dialog>
        </Show>
    }
}
