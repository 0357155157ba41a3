//! `editor/`, and `editor/#<code>`, which puts that board in its mode's draft.

use crate::link::code_of;
use crate::web::components::sentence;
use crate::web::platform::address::{History, go};
use crate::web::platform::timer;
use crate::web::prelude::*;
use crate::web::{app, editor};

pub fn editor(fragment: String) -> View {
    if fragment.is_empty() {
        return editor::screen();
    }
    if let Err(cause) = editor::load(code_of(&fragment)) {
        app().notices.warn(sentence(&cause.to_string()));
    }
    // The code leaves the address, or a reload would put it back over later edits.
    timer::after_render(|| go("editor/", History::Replace));
    nothing()
}
