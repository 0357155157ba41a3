//! The journal of results, kept current as this tab and others finish games.

use super::{Host, Storage};
use crate::web::browser::calendar;
use crate::web::ui::lasting;
use gridproof_puzzles::engine::Mode;
use gridproof_puzzles::modes::{Shape, with_mode};
use gridproof_store::progress::journal::{self, Journal};
use gridproof_store::progress::saved_games::{self, Saved, SavedGames, Unreadable};
use gridproof_store::progress::{Award, Ending, GameStats, Outcome, Playable, PlayerStats};
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Records {
    pub journal: RwSignal<Journal>,
    /// Saves that were listed, and then did not open. Only opening a save checks its moves.
    pub refused: StoredValue<Vec<Unreadable>>,
    storage: Storage,
    host: Host,
}

impl Records {
    pub(super) fn new() -> Self {
        let records = Self {
            journal: lasting(Journal::default()),
            refused: StoredValue::default(),
            storage: expect_context(),
            host: expect_context(),
        };
        Storage::on_other_tab(journal::PREFIX, move || records.reload());
        records
    }

    pub fn reload(self) {
        self.journal.set(Journal::read(&self.storage));
    }

    /// XP, streaks and badges, for the current component. They are worked out when first read.
    pub fn use_stats(self) -> Memo<PlayerStats> {
        Memo::new_with_compare(
            move |_| PlayerStats::of(&self.journal.read().outcomes, &self.host.config()),
            |_, _| true,
        )
    }

    /// Records how a game ended, and returns its place in the journal: 0 if it leaves no record.
    pub fn record(self, board: (Mode, &str, Shape), stats: &GameStats, ending: Ending) -> u64 {
        Outcome::of(board, stats, ending, calendar::now()).map_or(0, |outcome| {
            Storage::ask_to_persist();
            self.journal.write().record(&self.storage, outcome)
        })
    }

    /// Throws a saved game away. One that was begun counts as a loss, so that its board can't be
    /// opened again as a first attempt, unless another game of that board goes on.
    pub fn give_up(self, saved: &Saved, shape: Option<Shape>, is_won: bool) {
        let stats = &saved.stats;
        let loses = with_mode!(saved.mode, P => P::GIVING_UP_LOSES)
            && !SavedGames::of_board(&self.storage, &saved.code).has_rival(saved);
        let loss = Ending {
            won: false,
            recorded: loses && saved.touched && stats.ended.is_none(),
            time_ms: stats.elapsed_ms,
            mistakes: stats.mistakes,
            score: 0,
            par: 0,
        };
        shape.map(|shape| self.record((saved.mode, &saved.code, shape), stats, loss));
        saved_games::discard(&self.storage, saved, is_won);
    }

    /// What the result at this place earned, and the XP that the player then had.
    pub fn award(self, order: u64, board: u64) -> Option<(Award, u64)> {
        let (journal, config) = (self.journal.read_untracked(), self.host.config());
        let (earlier, outcome) = journal.up_to(order, board)?;
        let mut stats = PlayerStats::of(earlier, &config);
        Some((stats.add(outcome, &config), stats.xp))
    }
}
