//! The journal and the standing, kept current as this tab and others finish games.

use super::platform::storage::{self, Storage};
use crate::config::Config;
use crate::progress::journal::Journal;
use crate::progress::{Award, Outcome, PlayerStats};
use crate::web::prelude::*;

#[derive(Clone, Copy)]
pub struct Records {
    pub journal: RwSignal<Journal>,
    pub standing: Memo<PlayerStats>,
    config: &'static Config,
}

impl Records {
    pub fn new(config: &'static Config) -> Self {
        let journal = RwSignal::new(Journal::read(&Storage));
        let standing =
            Memo::from_last(move |_| (PlayerStats::of(&journal.read().outcomes, config), true));
        Self {
            journal,
            standing,
            config,
        }
    }

    pub fn reload(self) {
        self.journal.set(Journal::read(&Storage));
    }

    /// Returns the result's place in the journal.
    pub fn record(self, outcome: Outcome) -> u64 {
        storage::ask_to_persist();
        self.journal.write().record(&Storage, outcome)
    }

    /// What the result at this place earned, and the XP that the player then had.
    pub fn award(self, order: u64, board: u64) -> Option<(Award, u64)> {
        let outcomes = &self.journal.read_untracked().outcomes;
        let index = outcomes
            .iter()
            .rposition(|outcome| (outcome.order, outcome.board) == (order, board))?;
        let mut standing = PlayerStats::of(&outcomes[..index], self.config);
        Some((standing.add(&outcomes[index], self.config), standing.xp))
    }
}
