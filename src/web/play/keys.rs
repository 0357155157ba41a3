//! The keyboard on a play screen.

use super::Table;
use crate::engine::Direction;
use crate::web::platform::page;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

/// Hears keys wherever the focus is, while the game runs. `handle` says whether it used the key.
pub fn on_key(table: Table, handle: impl Fn(&KeyboardEvent) -> bool + 'static) {
    let handle: Box<dyn Fn(&KeyboardEvent) -> bool> = Box::new(handle);
    page::listen("keydown", move |event| {
        let Some(event) = event.dyn_ref::<KeyboardEvent>() else {
            return;
        };
        let typing = is_within(event, "input, textarea, select");
        if table.running.get_untracked() && !typing && !event.default_prevented() && handle(event) {
            event.prevent_default();
        }
    });
}

/// Whether the key was pressed in an element that matches the selector.
pub fn is_within(event: &KeyboardEvent, selector: &str) -> bool {
    let element = event
        .target()
        .and_then(|target| target.dyn_into::<web_sys::Element>().ok());
    element.is_some_and(|element| matches!(element.closest(selector), Ok(Some(_))))
}

/// The key's name in lower case, unless it is part of one of the browser's own shortcuts.
pub fn plain(event: &KeyboardEvent) -> Option<String> {
    (!event.ctrl_key() && !event.meta_key() && !event.alt_key())
        .then(|| event.key().to_ascii_lowercase())
}

pub fn arrow(key: &str) -> Option<Direction> {
    let place = ["arrowup", "arrowright", "arrowdown", "arrowleft"]
        .iter()
        .position(|&name| name == key)?;
    Some(Direction::ALL[place])
}

/// The digit typed or, where the layout or Shift makes the key something else, the one on its cap.
pub fn digit(event: &KeyboardEvent) -> Option<u8> {
    let key = plain(event)?;
    key.parse()
        .ok()
        .or_else(|| event.code().strip_prefix("Digit")?.parse().ok())
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Step {
    Undo,
    Redo,
}

/// Ctrl or Cmd with Z, Shift+Z or Y.
pub fn history(event: &KeyboardEvent) -> Option<Step> {
    let command = (event.ctrl_key() || event.meta_key()) && !event.alt_key();
    match (event.key().to_ascii_lowercase().as_str(), event.shift_key()) {
        ("z", false) if command => Some(Step::Undo),
        ("z", true) | ("y", false) if command => Some(Step::Redo),
        _ => None,
    }
}
