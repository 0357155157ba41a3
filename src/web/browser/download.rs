//! Handing the player a file.

use super::boot;
use leptos::prelude::{document, set_timeout};
use std::time::Duration;
use wasm_bindgen::JsCast;
use web_sys::{Blob, HtmlAnchorElement, Url};

/// Its name is the app's, then the title.
pub fn download(title: &str, extension: &str, text: &str) -> Option<()> {
    let blob = Blob::new_with_str_sequence(&js_sys::Array::of1(&text.into())).ok()?;
    save_as(&blob, &boot::file_name(title, extension))
}

pub fn save_as(blob: &Blob, name: &str) -> Option<()> {
    let url = Url::create_object_url_with_blob(blob).ok()?;
    let anchor: HtmlAnchorElement = document().create_element("a").ok()?.unchecked_into();
    anchor.set_href(&url);
    anchor.set_download(name);
    anchor.click();
    let release = move || drop(Url::revoke_object_url(&url));
    set_timeout(release, Duration::from_secs(60));
    Some(())
}
