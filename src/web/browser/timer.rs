//! Doing things later.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use std::time::Duration;

/// Runs once the changes now under way are in the document, even if its component has gone by then.
pub fn after_render(action: impl FnOnce() + 'static) {
    set_timeout(action, Duration::ZERO);
}

/// A timeout that a later one replaces, and that ends with the current component.
#[derive(Clone, Copy)]
pub struct Timer(StoredValue<Option<Timeout>, LocalStorage>);

impl Timer {
    pub fn new() -> Self {
        Self(StoredValue::new_local(None))
    }

    pub fn start(self, ms: u32, action: impl FnOnce() + 'static) {
        // Boxed, so that the glue to JavaScript is compiled once.
        let action: Box<dyn FnOnce()> = Box::new(action);
        self.0.set_value(Some(Timeout::new(ms, action)));
    }

    pub fn stop(self) {
        self.0.set_value(None);
    }
}
