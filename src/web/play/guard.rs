//! Keeping a run of keys meant for the board off the finish screen.

use super::PlayState;
use crate::web::browser::stopwatch::steady_ms;
use leptos::ev;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;
use leptos_use_window::use_window;
use web_sys::KeyboardEvent;

/// The pause after which Enter or Space is meant for the finish screen.
const BREATH_MS: f64 = 700.0;

/// The finish screen takes the focus, so a run of Enter or Space would skip it. They do nothing
/// there until the player pauses or presses Tab. Call this before binding the board's keys, so that
/// it hears the last move while the game is still on.
pub fn guard_finish(play: PlayState) {
    let guarded_until = StoredValue::new(0.0);
    // Says whether the guard goes on.
    let guard = move |event: &KeyboardEvent| {
        let (key, over) = (event.key(), play.ending.read_untracked().is_some());
        let in_run = event.repeat() || steady_ms() < guarded_until.get_value();
        if over && in_run && matches!(key.as_str(), "Enter" | " ") {
            event.prevent_default();
        }
        !over || (in_run && key != "Tab")
    };
    _ = use_event_listener(use_window(), ev::keyup, move |event| _ = guard(&event));
    _ = use_event_listener(use_window(), ev::keydown, move |event| {
        guarded_until.set_value(if guard(&event) {
            steady_ms() + BREATH_MS
        } else {
            0.0
        });
    });
}
