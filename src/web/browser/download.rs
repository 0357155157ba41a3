//! Handing text to the player as a file.

use leptos::prelude::{document, set_timeout};
use std::time::Duration;
use wasm_bindgen::JsCast;
use web_sys::{Blob, HtmlAnchorElement, Url};

pub fn download(name: &str, text: &str) -> Option<()> {
    let blob = Blob::new_with_str_sequence(&js_sys::Array::of1(&text.into())).ok()?;
    let url = Url::create_object_url_with_blob(&blob).ok()?;
    let anchor: HtmlAnchorElement = document().create_element("a").ok()?.unchecked_into();
    anchor.set_href(&url);
    anchor.set_download(name);
    anchor.click();
    let release = move || drop(Url::revoke_object_url(&url));
    set_timeout(release, Duration::from_secs(60));
    Some(())
}

/// A title as a file's name that any system takes.
pub fn file_name(title: &str, extension: &str) -> String {
    format!("{}.{extension}", slug(&["gridproof ", title].concat()))
}

pub fn slug(text: &str) -> String {
    let words = text.split(|c: char| !c.is_alphanumeric());
    Vec::from_iter(words.filter(|word| !word.is_empty())).join("-")
}
