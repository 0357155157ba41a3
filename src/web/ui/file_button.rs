//! A button that reads a file from the player's device.

use crate::web::browser::events::use_window_event;
use gridproof_text::{Message, msg};
use js_sys::Uint8Array;
use leptos::ev;
use leptos::prelude::*;
use std::borrow::Cow;
use wasm_bindgen_futures::JsFuture;
use web_sys::{DragEvent, File, HtmlInputElement};

#[component]
pub fn FileButton(
    label: String,
    accept: &'static str,
    /// One byte more is read, which is enough for the file to be refused.
    most_bytes: usize,
    /// Hears the text, or why the file has none.
    #[prop(into)]
    on_read: Callback<(Result<String, Message>,)>,
) -> impl IntoView {
    let on_read = Callback::new(move |files: Files| {
        files.into_iter().for_each(|(_, text)| on_read.run((text,)));
    });
    view! { <FilesButton label accept most_bytes several=false on_read /> }
}

/// Each file's name, and its text or why it has none.
pub type Files = Vec<(String, Result<String, Message>)>;

#[component]
pub fn FilesButton(
    label: String,
    accept: &'static str,
    most_bytes: usize,
    /// Several can be chosen, or dropped anywhere on the page.
    several: bool,
    /// Whether a file that is not UTF-8 will do all the same, given what can be read of it.
    #[prop(default = |_| false)]
    will_do: fn(&str) -> bool,
    on_read: Callback<Files>,
) -> impl IntoView {
    let read_all = Action::new_local(move |chosen: &Vec<File>| {
        let chosen = chosen.clone();
        async move {
            let mut files = Files::new();
            for file in chosen {
                files.push((file.name(), read(file, most_bytes, will_do).await));
            }
            on_read.try_run(files);
        }
    });
    let take = move |input: HtmlInputElement| {
        let chosen = Vec::from_iter((0..).map_while(|at| input.files()?.get(at)));
        // So that the same file can be chosen again.
        input.set_value("");
        if !chosen.is_empty() {
            read_all.dispatch_local(chosen);
        }
    };
    if several {
        take_drops(move |dropped| _ = read_all.dispatch_local(dropped));
    }
    view! {
        <label class="button">
            {label}
            <input
                class="spoken"
                type="file"
                accept=accept
                multiple=several
                on:change:target=move |event| take(event.target())
            />
        </label>
    }
}

/// The browser would otherwise leave the app, to show the file.
fn take_drops(take: impl Fn(Vec<File>) + 'static) {
    let has_files = |event: &DragEvent| {
        (event.data_transfer()).is_some_and(|it| it.types().includes(&"Files".into(), 0))
    };
    use_window_event(ev::dragover, move |event| {
        if has_files(&event) {
            event.prevent_default();
        }
    });
    use_window_event(ev::drop, move |event| {
        let dropped = Vec::from_iter((0..).map_while(|at| event.data_transfer()?.files()?.get(at)));
        if !dropped.is_empty() {
            event.prevent_default();
            take(dropped);
        }
    });
}

async fn read(file: File, most_bytes: usize, will_do: fn(&str) -> bool) -> Result<String, Message> {
    let bytes = first_bytes(file, most_bytes + 1).await;
    let bytes = bytes.ok_or(msg!("import-unreadable"))?;
    let text = String::from_utf8_lossy(&bytes);
    // One over the limit may have been cut inside a letter, and its length is what to tell.
    if bytes.len() > most_bytes {
        return Ok(text.into_owned());
    }
    match matches!(text, Cow::Borrowed(_)) || will_do(&text) {
        true => Ok(text.trim_start_matches('\u{feff}').into()),
        false => Err(msg!("paste-not-utf8")),
    }
}

async fn first_bytes(file: File, count: usize) -> Option<Vec<u8>> {
    let start = file.slice_with_i32_and_i32(0, count as i32).ok()?;
    let buffer = JsFuture::from(start.array_buffer()).await.ok()?;
    Some(Uint8Array::new(&buffer).to_vec())
}
