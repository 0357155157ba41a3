//! Exporting all progress to a file, and importing one.

use crate::engine::{Message, Worded, msg};
use crate::progress::backup::{self, Imported, MAX_BYTES};
use crate::web::browser::calendar;
use crate::web::browser::download::download;
use crate::web::locale::{Locale, t};
use crate::web::state::{Records, Settings, Storage};
use crate::web::ui::{Button, Section};
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, HtmlInputElement};

#[component]
pub fn Transfer() -> impl IntoView {
    let (locale, storage) = (expect_context::<Locale>(), expect_context::<Storage>());
    let (records, settings) = (expect_context::<Records>(), expect_context::<Settings>());
    let (outcome, set_outcome) = signal(None::<Result<Imported, Message>>);
    let export = move || {
        let name = format!("gridproof-{}.json", calendar::now().day());
        download(&name, &backup::export(&storage));
    };
    let import = async move |file| {
        let text = read(file).await.ok_or(msg!("import-unreadable"))?;
        let imported = backup::import(&storage, &text).map_err(|error| error.message())?;
        Storage::ask_to_persist();
        records.reload();
        settings.reload();
        Ok(imported)
    };
    let take = move |input: HtmlInputElement| {
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            // So that the same file can be chosen again.
            input.set_value("");
            spawn_local(async move { _ = set_outcome.try_set(Some(import(file).await)) });
        }
    };
    let report = move || {
        outcome.get().map(|outcome| match outcome {
            Ok(Imported { results, games }) => ("note", t!(locale, "import-done", results, games)),
            Err(cause) => ("error", t!(locale, "import-refused", cause)),
        })
    };

    view! {
        <Section heading=t!(locale, "your-progress")>
            <p class="note">{t!(locale, "transfer-note")}</p>
            <div class="actions">
                <Button label=t!(locale, "export-progress") on_press=export />
                <label class="button">
                    {t!(locale, "import-progress")}
                    <input
                        class="spoken"
                        type="file"
                        accept=".json,application/json"
                        on:change:target=move |event| take(event.target())
                    />
                </label>
            </div>
            <div role="status">{move || report().map(|(class, words)| view! { <p class=class>{words}</p> })}</div>
        </Section>
    }
}

async fn read(file: File) -> Option<String> {
    // One byte past the limit is enough for the file to be refused.
    let start = file.slice_with_i32_and_i32(0, MAX_BYTES as i32 + 1).ok()?;
    JsFuture::from(start.text()).await.ok()?.as_string()
}
