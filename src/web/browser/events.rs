//! Hearing the window's events.

use leptos::ev::EventDescriptor;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;
use leptos_use_window::use_window;

/// Hears `event` for as long as the current component lasts.
pub fn use_window_event<E: EventDescriptor + 'static>(
    event: E,
    handle: impl Fn(E::EventType) + 'static,
) {
    listen(event, UnsyncCallback::new(handle));
}

/// A listener is freed only when JavaScript collects it, and a handler may hold a whole game's
/// state. So the component owns the handler, and the listener only its key.
fn listen<E: EventDescriptor + 'static>(event: E, handle: UnsyncCallback<E::EventType>) {
    _ = use_event_listener(use_window(), event, move |event| {
        handle.try_run(event);
    });
}
