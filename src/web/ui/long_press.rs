//! Telling a long press from a tap.

use crate::web::browser::timer::Timer;
use leptos::prelude::*;
use web_sys::{MouseEvent, PointerEvent};

/// A little under the time at which a phone opens its own menu.
const HOLD_MS: u32 = 420;

#[derive(Clone, Copy)]
pub struct LongPress {
    timer: Timer,
    has_fired: StoredValue<bool>,
}

impl LongPress {
    pub fn new() -> Self {
        Self {
            timer: Timer::new(),
            has_fired: StoredValue::new(false),
        }
    }

    /// For `pointerdown`.
    pub fn begin(self, event: &PointerEvent, action: impl FnOnce() + 'static) {
        self.has_fired.set_value(false);
        if event.is_primary() && event.button() == 0 {
            self.timer.start(HOLD_MS, move || {
                self.has_fired.set_value(true);
                action();
            });
        }
    }

    /// For `pointerup` and `pointerleave`, which also follows a cancelled touch.
    pub fn end(self) {
        self.timer.stop();
    }

    /// Whether a click is a tap of its own, and not the end of a long press. A key's has no detail.
    pub fn is_tap(self, click: &MouseEvent) -> bool {
        click.detail() == 0 || !self.has_fired.get_value()
    }
}
