//! A request to the worker that the player is waiting for.

use super::{Button, group, sentence, status, text};
use crate::job::Request;
use crate::web::platform::timer::Timer;
use crate::web::platform::worker::{self, Job};
use crate::web::prelude::*;
use serde::de::DeserializeOwned;

/// Work that is done sooner than this shows no progress.
const PROGRESS_DELAY_MS: u32 = 150;

#[derive(Clone, PartialEq)]
enum Stage {
    Quiet,
    Slow(&'static str),
    Refused(String),
    Cancelled,
}

/// Starting again, or leaving the screen, cancels what is under way.
#[derive(Clone, Copy)]
pub struct Task {
    stage: RwSignal<Stage>,
    job: StoredValue<Option<Job>>,
    timer: Timer,
}

impl Task {
    pub fn new() -> Self {
        Self {
            stage: RwSignal::new(Stage::Quiet),
            job: StoredValue::new(None),
            timer: Timer::new(),
        }
    }

    pub fn start<T: DeserializeOwned>(
        self,
        doing: &'static str,
        request: &Request,
        done: impl FnOnce(T) + 'static,
    ) {
        self.clear();
        self.timer.start(PROGRESS_DELAY_MS, move || {
            self.stage.set(Stage::Slow(doing))
        });
        self.job
            .set(Some(worker::ask(request, move |answer| match answer {
                Ok(answer) => {
                    self.clear();
                    done(answer);
                }
                Err(cause) => self.end(Stage::Refused(cause)),
            })));
    }

    pub fn clear(self) {
        self.end(Stage::Quiet);
    }

    fn end(self, stage: Stage) {
        self.timer.stop();
        self.job.set(None);
        self.stage.set(stage);
    }

    /// Whether it ended without an answer.
    pub fn has_failed(self) -> bool {
        matches!(*self.stage.read(), Stage::Refused(_) | Stage::Cancelled)
    }

    /// The progress bar with Cancel, or the reason for a refusal.
    pub fn view(self) -> View {
        let stage = live(move || match self.stage.get() {
            Stage::Quiet => nothing(),
            Stage::Slow(doing) => {
                let bar = tag("div", "working")
                    .attr("role", "progressbar")
                    .attr("aria-label", doing)
                    .view();
                let cancel =
                    Button::new("button", "Cancel").on_press(move || self.end(Stage::Cancelled));
                group("progress", [text("", doing), bar, cancel])
            }
            Stage::Refused(cause) => text("error", &sentence(&cause)),
            Stage::Cancelled => text("note", "Cancelled."),
        });
        status("div", "task").children([stage])
    }
}
