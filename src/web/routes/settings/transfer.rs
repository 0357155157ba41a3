//! What goes to and from files: all progress, and the app itself.

use crate::web::entries::lazy;
use crate::web::locale::{Locale, t};
use crate::web::parts::export::ExportButton;
use crate::web::parts::whole_app::SaveWholeApp;
use crate::web::state::{Notices, Records, Settings, Storage};
use crate::web::ui::{Button, FileButton, Section};
use gridproof_store::backup::{self, Imported, MAX_BYTES};
use gridproof_store::progress::Store;
use gridproof_text::{Joint, Message, Worded, msg};
use leptos::prelude::*;

lazy! {
    /// Checking a file takes every mode's rules.
    make: fn importer() -> fn(&dyn Store, &str) -> Result<Imported, Message> {
        |store, text| backup::import(store, text).map_err(|error| error.message())
    }
}

#[component]
pub fn Transfer() -> impl IntoView {
    let (locale, storage) = (expect_context::<Locale>(), expect_context::<Storage>());
    let (records, settings) = (expect_context::<Records>(), expect_context::<Settings>());
    let import = Action::new_local(move |text: &Result<String, Message>| {
        let text = text.clone();
        async move {
            let imported = importer().await(&storage, &text?)?;
            Storage::ask_to_persist();
            records.reload();
            settings.reload();
            Ok::<_, Message>(imported)
        }
    });
    let report = move || {
        import.value().get().map(|outcome| match outcome {
            Ok(imported) => view! { <Account imported /> }.into_any(),
            Err(cause) => {
                view! { <p class="error">{t!(locale, "import-refused", cause)}</p> }.into_any()
            }
        })
    };

    view! {
        <Section heading=t!(locale, "your-progress")>
            <p class="note">{t!(locale, "transfer-note")}</p>
            <div class="actions">
                <ExportButton />
                <FileButton
                    label=t!(locale, "import-progress")
                    accept=".json,application/json"
                    most_bytes=MAX_BYTES
                    on_read=move |text| _ = import.dispatch(text)
                />
            </div>
            <div role="status">{report}</div>
        </Section>
        <Section heading=t!(locale, "one-file")>
            <p class="note">{t!(locale, "one-file-note")}</p>
            <SaveWholeApp label=t!(locale, "one-file-download") />
        </Section>
    }
}

/// What was merged, kept and not stored.
#[component]
fn Account(imported: Imported) -> impl IntoView {
    let (locale, storage) = (expect_context::<Locale>(), expect_context::<Storage>());
    let (settings, notices) = (expect_context::<Settings>(), expect_context::<Notices>());
    let class = if imported.not_stored > 0 {
        "error"
    } else {
        "note"
    };
    let sentences = Joint::Sentences.list(imported.sentences());
    let differing = StoredValue::new(imported.differing);
    let use_theirs = move || {
        for (key, value) in differing.read_value().iter() {
            storage.set_or_hold(key, value);
        }
        settings.reload();
        notices.toast(&msg!("import-settings-used"));
    };
    view! {
        <p class=class>{t!(locale, "sentences", sentences)}</p>
        <Show when=move || !differing.read_value().is_empty()>
            <Button label=t!(locale, "import-use-settings") on_press=use_theirs />
        </Show>
    }
}
