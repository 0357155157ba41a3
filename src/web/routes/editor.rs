//! `editor/`, and `editor/#<code>`, which puts that board in its mode's draft.

use super::{History, go};
use crate::web::components::{nothing, sentence};
use crate::web::platform::page;
use crate::web::{app, editor};
use leptos::prelude::*;

pub fn editor(fragment: String) -> AnyView {
    if fragment.is_empty() {
        return editor::screen();
    }
    if let Err(cause) = editor::load(fragment.split('&').next().unwrap_or_default()) {
        app().notices.warn(sentence(&cause.to_string()));
    }
    // The code leaves the address, or a reload would put it back over later edits.
    page::after_render(|| go("editor/", History::Replace));
    nothing()
}
