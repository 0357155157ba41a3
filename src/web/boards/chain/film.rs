//! Cascades and the shortest route, played frame by frame. The game never waits for the film: a
//! tap counts at once, and cuts to its own cascade.

use crate::engine::Cell;
use crate::modes::chain::{Grains, Route};
use crate::web::platform::sound::{self, Cue};
use crate::web::platform::timer::Timer;
use crate::web::prelude::*;
use crate::web::settings::REDUCE_MOTION;

/// A little longer than a grain's flight in chain.css.
const WAVE_MS: u32 = 320;
const TAP_MS: u32 = 650;
const HOLD_MS: u32 = 1100;

#[derive(Clone, Copy)]
pub struct Frame {
    /// The cells that are overfull here burst during the frame.
    pub grains: Grains,
    /// How many taps of the shortest route are numbered on the board.
    pub numbered: usize,
    cue: Option<Cue>,
    ms: u32,
}

/// One frame for each wave that a tap sets off.
pub fn cascade(before: Grains, cell: Cell, numbered: usize) -> Vec<Frame> {
    let mut grains = before.with_grain(cell);
    let frames = before.waves(cell).into_iter().map(|wave| Frame {
        grains: std::mem::replace(&mut grains, wave.after),
        numbered,
        cue: Some(Cue::Burst),
        ms: WAVE_MS,
    });
    frames.collect()
}

/// A last look at the lost position, then the route from the start to the target.
pub fn lesson(lost: Grains, start: Grains, route: &Route) -> Vec<Frame> {
    let still = |grains, numbered, ms| Frame {
        grains,
        numbered,
        cue: None,
        ms,
    };
    let mut frames = vec![still(lost, 0, HOLD_MS), still(start, 0, TAP_MS)];
    let mut grains = start;
    for (numbered, tap) in (1..).zip(route.moves()) {
        let cell = start.grid().cell(tap.0.into());
        frames.extend(cascade(grains, cell, numbered));
        grains = grains.tap(cell);
        frames.push(still(grains, numbered, TAP_MS));
    }
    frames.push(still(grains, route.taps, HOLD_MS));
    frames
}

#[derive(Clone, Copy)]
pub struct Film {
    /// `None` when the board is at rest.
    pub frame: RwSignal<Option<Frame>>,
    to_come: StoredValue<Vec<Frame>>,
    timer: Timer,
}

impl Film {
    pub fn new() -> Self {
        Self {
            frame: RwSignal::new(None),
            to_come: StoredValue::default(),
            timer: Timer::new(),
        }
    }

    pub fn stop(self) {
        self.timer.stop();
        self.to_come.write().clear();
        self.frame.set(None);
    }

    /// Plays these frames after any that are under way. Under reduced motion it plays nothing.
    pub fn queue(self, frames: Vec<Frame>) {
        if !untrack(|| REDUCE_MOTION.get()) {
            self.to_come.write().extend(frames);
            if self.frame.read_untracked().is_none() {
                self.advance();
            }
        }
    }

    fn advance(self) {
        let mut to_come = self.to_come.write();
        let frame = (!to_come.is_empty()).then(|| to_come.remove(0));
        self.frame.set(frame);
        if let Some(Frame { cue, ms, .. }) = frame {
            cue.into_iter().for_each(sound::play);
            self.timer.start(ms, move || self.advance());
        }
    }
}
