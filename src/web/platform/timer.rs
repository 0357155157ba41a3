//! Doing things later.

use crate::web::prelude::*;
use gloo_timers::callback::Timeout;
use wasm_bindgen::prelude::*;

/// Runs once the changes now under way are in the document.
pub fn after_render(action: impl FnOnce() + 'static) {
    after(0, Box::new(action));
}

/// A timer that can't be stopped. A forgotten `Timeout` would never free its closure.
pub fn after(ms: i32, action: Box<dyn FnOnce()>) {
    window()
        .set_timeout_with_callback_and_timeout_and_arguments_0(&once(action), ms)
        .ok();
}

fn once(action: Box<dyn FnOnce()>) -> js_sys::Function {
    Closure::once_into_js(action).unchecked_into()
}

/// Runs once the player has seen those changes.
pub fn after_paint(action: fn()) {
    let next_frame = once(Box::new(move || after_render(action)));
    window().request_animation_frame(&next_frame).ok();
}

/// Dropping it stops it. Boxing the action compiles its glue once.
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
