//! The paste box. An installed iOS app receives no links, so this opens them too.

use super::task::Task;
use super::{Button, dialog, form, group, icons};
use crate::web::deal;
use crate::web::platform::address::History;
use crate::web::prelude::*;

/// A text box whose text stays put whatever becomes of it. Enter is a new line, for grids.
pub fn text_box(label: &str, text: RwSignal<String>) -> View {
    let input = tag("textarea", "")
        .attr("rows", "5")
        .attr("spellcheck", "false")
        .attr("autocapitalize", "off");
    form::field(label, form::holding(input, text))
}

/// The button that opens the paste box, and the box.
pub fn paste_button(class: &'static str) -> View {
    let (open, text) = (RwSignal::new(false), RwSignal::new(String::new()));
    let paste_box = move || {
        let task = Task::new();
        let go = Button::new("button primary", "Open")
            .on_press(move || deal::open(task, &text.read_untracked(), History::Push));
        let label = "A Gridproof link or code, a game ID from Keen, a solved grid of digits, a Numberlink grid or Board JSON";
        dialog(
            "Paste a board",
            move || open.set(false),
            [text_box(label, text), task.view(), group("actions", [go])],
        )
    };
    let button = Button::new(class, "Paste a board")
        .icon(icons::PASTE)
        .on_press(move || open.set(true));
    all([button, when(move || open.get(), paste_box)])
}
