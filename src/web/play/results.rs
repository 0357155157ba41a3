//! Putting a game that is over into the journal.

use crate::engine::{Grid, Mode};
use crate::modes::with_mode;
use crate::progress::Playable;
use crate::progress::saved_games::Saved;
use crate::progress::{Ending, GameStats, Outcome, Store};
use crate::web::app;
use crate::web::platform::clock::{self};
use crate::web::platform::storage::Storage;

/// Records how a game ended, if it is one that is recorded, and returns its place in the journal.
pub(super) fn record(mode: Mode, code: &str, grid: Grid, facts: &GameStats, ending: Ending) -> u64 {
    let outcome = Outcome::of(
        mode,
        code,
        grid.cols.max(grid.rows),
        facts,
        ending,
        clock::now(),
    );
    outcome.map_or(0, |outcome| app().records.record(outcome))
}

/// Throws a saved game away. One that was begun counts as a loss, so that its board can't be
/// opened again as a first attempt.
pub fn give_up(saved: &Saved) {
    let loses = with_mode!(saved.mode, P => P::GIVING_UP_LOSES);
    let GameStats {
        elapsed_ms: time_ms,
        mistakes,
        ended,
        ..
    } = saved.stats;
    let ending = Ending {
        won: false,
        recorded: loses && saved.touched && ended.is_none(),
        time_ms,
        mistakes,
        score: 0,
        par: 0,
    };
    record(saved.mode, &saved.code, saved.grid, &saved.stats, ending);
    Storage.remove(&saved.key);
}
