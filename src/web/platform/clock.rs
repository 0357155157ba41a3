//! The calendar, the tab's visibility and a game's stopwatch.

use super::page;
use super::timer::Timer;
use crate::engine::Date;
use crate::progress::Moment;
use crate::web::prelude::*;

const DAY_MS: i64 = 86_400_000;
/// The clock or the time zone may be changed at any time, so midnight is not the only time to look.
const CALENDAR_CHECK_MS: i64 = 30_000;

pub fn now() -> Moment {
    let date = js_sys::Date::new_0();
    Moment {
        seconds: (date.get_time() / 1000.0) as u64,
        offset: -date.get_timezone_offset() as i16,
    }
}

/// Milliseconds on a clock that is never set back.
pub fn steady_ms() -> f64 {
    window()
        .performance()
        .map_or(0.0, |performance| performance.now())
}

pub fn watch_hidden() -> RwSignal<bool> {
    let hidden = RwSignal::new(document().hidden());
    page::listen_on(
        &document(),
        "visibilitychange",
        Function::new(move |_| hidden.set(document().hidden())),
    );
    hidden
}

pub fn watch_today(hidden: RwSignal<bool>) -> RwSignal<Date> {
    let (today, look, timer) = (RwSignal::new(now().day()), Trigger::default(), Timer::new());
    effect(move || {
        look.track();
        if hidden.get() {
            return timer.stop();
        }
        let now = now();
        if today.get_untracked() != now.day() {
            today.set(now.day());
        }
        let local_ms = js_sys::Date::now() as i64 + i64::from(now.offset) * 60_000;
        let wait = (DAY_MS - local_ms.rem_euclid(DAY_MS)).min(CALENDAR_CHECK_MS);
        timer.start(wait as u32, move || look.set(()));
    });
    today
}

#[derive(Clone, Copy, Default)]
pub struct Stopwatch {
    banked_ms: u32,
    running_since: Option<f64>,
}

impl Stopwatch {
    pub fn read(self) -> u32 {
        let running = self.running_since.map_or(0.0, |since| steady_ms() - since);
        self.banked_ms.saturating_add(running as u32)
    }

    pub fn set(&mut self, ms: u32) {
        *self = Self {
            banked_ms: ms,
            running_since: self.running_since.map(|_| steady_ms()),
        };
    }

    pub fn run(&mut self, running: bool) {
        *self = Self {
            banked_ms: self.read(),
            running_since: running.then(steady_ms),
        };
    }
}

/// As in `4:07` or `1:04:07`.
pub fn minutes_and_seconds(ms: u32) -> String {
    match (ms / 3_600_000, ms / 60_000 % 60, ms / 1000 % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}
