//! Doing things later.

use crate::web::prelude::*;
use gloo_timers::callback::Timeout;
use wasm_bindgen::prelude::*;

/// Runs once the changes now under way are in the document.
pub fn after_render(action: impl FnOnce() + 'static) {
    timeout(0, Box::new(action)).forget();
}

/// Runs once the player has seen those changes.
pub fn after_paint(action: fn()) {
    let next_frame = Closure::once_into_js(move || after_render(action));
    window()
        .request_animation_frame(next_frame.unchecked_ref())
        .ok();
}

/// Every timer comes through here, so that its glue is compiled once.
pub fn timeout(ms: u32, action: Box<dyn FnOnce()>) -> Timeout {
    Timeout::new(ms, action)
}

/// A timer that a later one replaces, and that ends with the current component.
#[derive(Clone, Copy)]
pub struct Timer(StoredValue<Option<Timeout>>);

impl Timer {
    pub fn new() -> Self {
        Self(StoredValue::default())
    }

    pub fn start(self, ms: u32, action: impl FnOnce() + 'static) {
        self.0.set(Some(timeout(ms, Box::new(action))));
    }

    pub fn stop(self) {
        self.0.set(None);
    }
}
