//! Reading the keyboard.

use crate::engine::Direction;
use leptos::ev;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;
use leptos_use_window::use_window;
use wasm_bindgen::JsCast;
use web_sys::{
    HtmlAnchorElement, HtmlButtonElement, HtmlInputElement, HtmlSelectElement, HtmlTextAreaElement,
    KeyboardEvent,
};

/// Hears the keys that are not typed into a field, wherever the focus is, while `active` holds.
/// `handle` says whether it used the key. Handlers hear a key in the order that they were added.
pub fn use_keys(active: Signal<bool>, handle: impl Fn(&KeyboardEvent) -> bool + 'static) {
    listen(active, Box::new(handle));
}

fn listen(active: Signal<bool>, handle: Box<dyn Fn(&KeyboardEvent) -> bool>) {
    _ = use_event_listener(use_window(), ev::keydown, move |event| {
        // Autofill sends a keydown that has no key.
        let is_key = event.has_type::<KeyboardEvent>();
        let is_free = is_key && !is_typed(&event) && !event.default_prevented();
        if is_free && active.try_get_untracked() == Some(true) && handle(&event) {
            event.prevent_default();
        }
    });
}

fn is_typed(event: &KeyboardEvent) -> bool {
    event.target().is_some_and(|target| {
        target.has_type::<HtmlInputElement>()
            || target.has_type::<HtmlTextAreaElement>()
            || target.has_type::<HtmlSelectElement>()
    })
}

/// Whether Enter or Space would press a button or follow a link.
pub fn is_on_control(event: &KeyboardEvent) -> bool {
    event.target().is_some_and(|target| {
        target.has_type::<HtmlButtonElement>() || target.has_type::<HtmlAnchorElement>()
    })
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
pub enum Travel {
    Undo,
    Redo,
}

/// Ctrl or Cmd with Z, Shift+Z or Y.
pub fn history(event: &KeyboardEvent) -> Option<Travel> {
    let command = (event.ctrl_key() || event.meta_key()) && !event.alt_key();
    match (event.key().to_ascii_lowercase().as_str(), event.shift_key()) {
        ("z", false) if command => Some(Travel::Undo),
        ("z", true) | ("y", false) if command => Some(Travel::Redo),
        _ => None,
    }
}
