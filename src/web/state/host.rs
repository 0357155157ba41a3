//! The host's configuration, and the moment from which the browser may be read.

use super::Notices;
use gridproof_puzzles::engine::Mode;
use gridproof_store::config::{Brand, Config, Problem};
use gridproof_text::{Joint, msg};
use leptos::prelude::*;
use std::sync::Arc;

#[derive(Clone, Copy)]
pub struct Host {
    config: StoredValue<Arc<Config>>,
    problems: StoredValue<Vec<Problem>>,
    is_hydrated: RwSignal<bool>,
}

impl Host {
    pub(super) fn new(config_text: &str) -> Self {
        let (config, problems) = Config::read(config_text);
        Self {
            config: StoredValue::new(Arc::new(config)),
            problems: StoredValue::new(problems),
            is_hydrated: RwSignal::new(false),
        }
    }

    pub fn open(self, notices: Notices) {
        let problems = self.problems.get_value();
        self.is_hydrated.set(true);
        if !problems.is_empty() {
            let problems = Joint::Sentences.list(problems);
            notices.warn(&msg!("config-problems", problems));
        }
    }

    /// Until this holds, a view must be what the build prerendered: that of a first visit, with no
    /// date and no fragment. It changes once, so after that nothing need subscribe.
    pub fn is_hydrated(self) -> bool {
        self.is_hydrated.get_untracked() || self.is_hydrated.get()
    }

    /// The defaults, until the page is hydrated.
    pub fn config(self) -> Arc<Config> {
        match self.is_hydrated() {
            true => self.config.get_value(),
            false => Arc::default(),
        }
    }

    /// It holds from the start, since a page whose games or looks it changes is drawn afresh.
    pub fn brand(self) -> Brand {
        self.config.read_value().brand.clone()
    }

    /// The games that appear, in order.
    pub fn modes(self) -> Vec<Mode> {
        self.brand().modes
    }

    /// That game if it appears, and otherwise the first that does.
    pub fn mode_like(self, mode: Mode) -> Mode {
        let modes = self.modes();
        if modes.contains(&mode) {
            mode
        } else {
            modes[0]
        }
    }
}
