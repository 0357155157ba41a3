//! The keyboard on a play screen.

use super::Table;
use crate::engine::Direction;
use crate::web::platform::{clock, page};
use crate::web::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

/// Hears keys wherever the focus is, while the game runs. `handle` says whether it used the key.
pub fn on_key(table: Table, handle: impl Fn(&KeyboardEvent) -> bool + 'static) {
    listen(table.running, Function::new(move |event| handle(&event)));
}

/// Hears the keys that are not typed into a text box, for as long as `active` holds.
pub fn listen(active: Memo<bool>, handle: Function<KeyboardEvent, bool>) {
    page::listen("keydown", move |event| {
        let Some(event) = event.dyn_ref::<KeyboardEvent>() else {
            return;
        };
        let typing = is_within(event, "input, textarea, select");
        if active.get() && !typing && !event.default_prevented() && handle.run(event.clone()) {
            event.prevent_default();
        }
    });
}

/// Whether the key was pressed in an element that matches the selector.
pub fn is_within(event: &KeyboardEvent, selector: &str) -> bool {
    page::is_in(
        event.target().and_then(|target| target.dyn_into().ok()),
        selector,
    )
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

/// The pause after which Enter or Space is meant for the finish screen.
const BREATH_MS: f64 = 700.0;

/// The finish screen takes the focus, so a run of Enter or Space meant for the board would skip
/// it. They do nothing there until the player pauses or presses Tab. Call this before
/// binding the board's keys, so that it hears the last move while the game is still on.
pub fn guard_finish(table: Table) {
    let guarded_until = StoredValue::new(0.0);
    for name in ["keydown", "keyup"] {
        page::listen(name, move |event| {
            let Some(event) = event.dyn_ref::<KeyboardEvent>() else {
                return;
            };
            let (now, over) = (clock::steady_ms(), table.ending.read_untracked().is_some());
            let (key, in_run) = (event.key(), event.repeat() || now < guarded_until.get());
            if over && in_run && matches!(key.as_str(), "Enter" | " ") {
                event.prevent_default();
            }
            if name == "keydown" {
                let goes_on = !over || (in_run && key != "Tab");
                guarded_until.set(if goes_on { now + BREATH_MS } else { 0.0 });
            }
        });
    }
}
