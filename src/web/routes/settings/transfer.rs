//! Exporting all progress to a file, and importing one.

use crate::progress::backup::{self, MAX_BYTES};
use crate::web::app;
use crate::web::components::{Button, counted, form, group, live, nothing, sentence, text};
use crate::web::platform::page;
use crate::web::platform::storage::{self, Storage};
use leptos::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::HtmlInputElement;

pub fn section() -> AnyView {
    let report = RwSignal::new(None::<Result<String, String>>);
    let export = Button::new("button", "Export progress").on_press(|| {
        page::download(
            &format!("gridproof-{}.json", app().today.get_untracked()),
            &backup::export(&Storage),
        );
    });
    let chosen = move |event| {
        let input: HtmlInputElement = event_target(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else {
            return;
        };
        // So that the same file can be chosen again.
        input.set_value("");
        spawn_local(async move { drop(report.try_set(Some(import(file).await))) });
    };
    let import = view! { <label class="button">"Import progress" <input type="file" class="spoken" accept=".json,application/json" on:change=chosen /></label> };
    let outcome = live(move || match report.get() {
        Some(Ok(words)) => text("note", &words),
        Some(Err(cause)) => text(
            "error",
            &format!("{} Nothing was changed.", sentence(&cause)),
        ),
        None => nothing(),
    });
    form::section(
        "Your progress",
        vec![
            text(
                "note",
                "Progress lives in this browser alone. Importing a file adds to what is here, and removes nothing.",
            ),
            group("actions", [export, import.into_any()]),
            view! { <div role="status">{outcome}</div> }.into_any(),
        ],
    )
}

async fn import(file: web_sys::File) -> Result<String, String> {
    // One byte past the limit is enough for the file to be refused.
    let start = file
        .slice_with_i32_and_i32(0, MAX_BYTES as i32 + 1)
        .map_err(|_| "the file can't be read")?;
    let text = JsFuture::from(start.text())
        .await
        .ok()
        .and_then(|text| text.as_string());
    let imported = backup::import(&Storage, &text.ok_or("the file can't be read")?)?;
    storage::ask_to_persist();
    app().records.reload();
    Ok(format!(
        "Imported {} and {}.",
        counted(imported.results, "new result"),
        counted(imported.games, "unfinished game")
    ))
}
