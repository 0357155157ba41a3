//! The system's share sheet, else the clipboard.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{DomException, ShareData};

// These throw, rather than trap, where the browser lacks them.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = navigator, js_name = share, catch)]
    fn open_sheet(data: &ShareData) -> Result<Promise, JsValue>;

    #[wasm_bindgen(js_namespace = ["navigator", "clipboard"], js_name = writeText, catch)]
    fn write_clipboard(text: &str) -> Result<Promise, JsValue>;
}

pub enum Shared {
    /// The player saw the sheet, and sent or dismissed it.
    Offered,
    Copied,
    /// The browser allows neither, so the player must copy this text.
    Barred(String),
}

/// It asks before it returns, while the press still counts as the player's.
pub fn share(
    title: &str,
    words: Option<&str>,
    url: &str,
    is_link: bool,
) -> impl Future<Output = Shared> + use<> {
    let data = ShareData::new();
    data.set_title(title);
    let text = words.map_or(url.to_owned(), |words| format!("{words}\n{url}"));
    // The sheet would take a bare code for a path beside this page's own.
    if is_link {
        data.set_url(url);
        words.inspect(|words| data.set_text(words));
    } else {
        data.set_text(&text);
    }
    let sheet = open_sheet(&data);
    let copied = sheet.is_err().then(|| write_clipboard(&text));
    async move {
        if !settled(sheet)
            .await
            .is_err_and(|error| !is_dismissal(&error))
        {
            return Shared::Offered;
        }
        match settled(copied.unwrap_or_else(|| write_clipboard(&text))).await {
            Ok(_) => Shared::Copied,
            Err(_) => Shared::Barred(text),
        }
    }
}

/// Whether the browser allowed it.
pub fn copy(text: &str) -> impl Future<Output = bool> + use<> {
    let copied = write_clipboard(text);
    async { settled(copied).await.is_ok() }
}

async fn settled(promise: Result<Promise, JsValue>) -> Result<JsValue, JsValue> {
    JsFuture::from(promise?).await
}

fn is_dismissal(error: &JsValue) -> bool {
    let error = error.dyn_ref::<DomException>();
    error.is_some_and(|error| error.name() == "AbortError")
}
