//! Exporting all progress to a file, and importing one.

use crate::progress::backup::{self, MAX_BYTES};
use crate::web::app;
use crate::web::components::{Button, counted, group, section, sentence, status, text};
use crate::web::platform::page;
use crate::web::platform::storage::{self, Storage};
use crate::web::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

pub fn transfer() -> View {
    let report = RwSignal::new(None::<Result<String, String>>);
    let export = Button::new("button", "Export progress").on_press(|| {
        page::download(
            &format!("gridproof-{}.json", app().today.get_untracked()),
            &backup::export(&Storage),
        );
    });
    let chosen = move |event| {
        let input = page::input_of(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else {
            return;
        };
        // So that the same file can be chosen again.
        input.set_value("");
        spawn_local(async move { report.set(Some(import(file).await)) });
    };
    let picker = tag("input", "spoken")
        .attr("type", "file")
        .attr("accept", ".json,application/json")
        .on("change", chosen);
    let import = tag("label", "button").children([plain("Import progress"), picker.view()]);
    let outcome = live(move || match report.get() {
        Some(Ok(words)) => text("note", &words),
        Some(Err(cause)) => text(
            "error",
            &format!("{} Nothing was changed.", sentence(&cause)),
        ),
        None => nothing(),
    });
    section(
        "Your progress",
        [
            text(
                "note",
                "Progress lives in this browser alone. Importing a file adds to what is here, and removes nothing.",
            ),
            group("actions", [export, import]),
            status("div", "").children([outcome]),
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
