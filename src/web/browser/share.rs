//! The system's share sheet, else the clipboard.

use super::download::save_as;
use js_sys::{Array, Object, Promise, Reflect, Uint8Array};
use leptos::prelude::{document, window};
use leptos::task::spawn_local;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{DomException, HtmlCanvasElement, HtmlImageElement, ShareData};

// These throw, rather than trap, where the browser lacks them.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = navigator, js_name = share, catch)]
    fn open_sheet(data: &ShareData) -> Result<Promise, JsValue>;

    #[wasm_bindgen(js_namespace = ["navigator", "clipboard"], js_name = writeText, catch)]
    fn write_clipboard(text: &str) -> Result<Promise, JsValue>;
}

#[wasm_bindgen]
extern "C" {
    type Pen;
    #[wasm_bindgen(method, js_name = drawImage)]
    fn draw_image(this: &Pen, image: &HtmlImageElement, x: u32, y: u32);

    #[wasm_bindgen(js_name = File)]
    type NewFile;
    #[wasm_bindgen(constructor, js_class = File)]
    fn new(parts: &Array, name: &str, options: &Object) -> NewFile;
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

/// Offers an image as a PNG in the system's sheet or, where that takes no files, saves it.
pub fn share_picture(image: &HtmlImageElement, name: &str, url: &str) -> Option<()> {
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    canvas.set_width(image.natural_width());
    canvas.set_height(image.natural_height());
    (canvas.get_context("2d").ok()??.unchecked_ref::<Pen>()).draw_image(image, 0, 0);
    // A blob would come later, when the press may no longer count as the player's.
    let address = canvas.to_data_url().ok()?;
    let bytes = window().atob(address.split_once(',')?.1).ok()?;
    let bytes = Uint8Array::from(&*Vec::from_iter(bytes.chars().map(|it| it as u8)));
    let (options, data) = (Object::new(), ShareData::new());
    Reflect::set(&options, &"type".into(), &"image/png".into()).ok()?;
    let file = NewFile::new(&Array::of1(&bytes), name, &options);
    Reflect::set(&data, &"files".into(), &Array::of1(&file)).ok()?;
    data.set_text(url);
    let (sheet, name) = (open_sheet(&data), name.to_owned());
    spawn_local(async move {
        if settled(sheet)
            .await
            .is_err_and(|error| !is_dismissal(&error))
        {
            save_as(file.unchecked_ref(), &name);
        }
    });
    Some(())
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
