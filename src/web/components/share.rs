//! Sharing: the system's sheet, else the clipboard, else text to copy by hand.

use super::{dialog, form};
use crate::web::app;
use crate::web::platform::page;
use crate::web::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

// These throw, rather than trap, where the browser lacks them.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = navigator, js_name = share, catch)]
    fn open_sheet(data: &web_sys::ShareData) -> Result<js_sys::Promise, JsValue>;
    #[wasm_bindgen(js_namespace = ["navigator", "clipboard"], js_name = writeText, catch)]
    fn write_clipboard(text: &str) -> Result<js_sys::Promise, JsValue>;
}

/// `fragment` is a `Link` as text.
pub fn url(fragment: &str) -> String {
    format!("{}#{fragment}", page::root_url())
}

/// Shares a board's link, after a few words if there are any.
pub fn share(fragment: &str, words: Option<String>) {
    let (url, data) = (url(fragment), web_sys::ShareData::new());
    data.set_title("Gridproof");
    data.set_url(&url);
    words.iter().for_each(|words| data.set_text(words));
    let text = words.map_or(url.clone(), |words| format!("{words}\n{url}"));
    // Asked for here, while the press still counts as the player's.
    let sheet = open_sheet(&data);
    let copied = sheet.is_err().then(|| write_clipboard(&text));
    spawn_local(async move {
        let settled = async |promise| JsFuture::from(promise?).await;
        let dismissed = |error: &JsValue| {
            error
                .dyn_ref::<web_sys::DomException>()
                .is_some_and(|error| error.name() == "AbortError")
        };
        if settled(sheet).await.is_err_and(|error| !dismissed(&error)) {
            match settled(copied.unwrap_or_else(|| write_clipboard(&text))).await {
                Ok(_) => app().notices.toast("Link copied"),
                Err(_) => app().text_to_copy.set(Some(text)),
            }
        }
    });
}

pub fn fallback() -> View {
    let text_to_copy = app().text_to_copy;
    live(move || {
        let Some(text) = text_to_copy.get() else {
            return nothing();
        };
        let input = tag("textarea", "")
            .attr("rows", "5")
            .attr("readonly", "true")
            .value(move || text.clone())
            .on("focus", |event| page::input_of(&event).select());
        let label = "This browser keeps the clipboard to itself, so copy the link from here";
        dialog(
            "Share",
            move || text_to_copy.set(None),
            [form::field(label, input)],
        )
    })
}
