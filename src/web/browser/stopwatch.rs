//! Time played.

use leptos::prelude::window;

/// Milliseconds on a clock that is never set back.
pub fn steady_ms() -> f64 {
    window()
        .performance()
        .map_or(0.0, |performance| performance.now())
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
