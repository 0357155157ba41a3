//! The best wins of each mode, difficulty and size.

use super::journal::Journal;
use super::{Origin, Outcome, Playable, PlayerStats, Store};
use crate::engine::{Difficulty, Mode};
use crate::modes::with_mode;

/// Clearing hides the results up to this place in the journal. XP and badges keep them.
pub const CLEARED_KEY: &str = "leaderboard-cleared";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Table {
    pub mode: Mode,
    pub difficulty: Difficulty,
    pub size: u8,
}

impl Table {
    pub fn of(outcome: &Outcome) -> Self {
        Self {
            mode: outcome.mode,
            difficulty: outcome.origin.difficulty(),
            size: outcome.size,
        }
    }
}

pub fn clear(store: &dyn Store, journal: &Journal) {
    store.set_or_hold(CLEARED_KEY, &journal.last_order().to_string());
}

fn order_of(cleared: Option<&str>) -> u64 {
    cleared.and_then(|order| order.parse().ok()).unwrap_or(0)
}

/// Of this browser's clearing and another's, the one that hides less stands.
pub fn merge_clearing(store: &dyn Store, own: &Journal, theirs: Option<&str>) {
    let (held, theirs) = (
        order_of(store.get(CLEARED_KEY).as_deref()),
        order_of(theirs),
    );
    match if own.outcomes.is_empty() {
        theirs
    } else {
        held.min(theirs)
    } {
        0 => store.remove(CLEARED_KEY),
        order => _ = store.set(CLEARED_KEY, &order.to_string()).is_ok(),
    }
}

/// Every win that has a claim to a place, oldest first.
pub fn contenders(store: &dyn Store, journal: &Journal, stats: &PlayerStats) -> Vec<Outcome> {
    let cleared = order_of(store.get(CLEARED_KEY).as_deref());
    let wins = stats
        .clean_wins
        .iter()
        .filter_map(|&index| journal.outcomes.get(index));
    let ranks = |win: &&Outcome| {
        win.order > cleared && matches!(win.origin, Origin::Generated(_) | Origin::Level(_))
    };
    wins.filter(ranks).copied().collect()
}

/// The best first. A board holds one place at most, and the earlier of two equal wins is ahead.
pub fn best(contenders: &[Outcome], table: Table, places: usize) -> Vec<Outcome> {
    let mut best: Vec<Outcome> = Vec::new();
    for win in contenders.iter().filter(|win| Table::of(win) == table) {
        let place = best.partition_point(|other| merit(other) <= merit(win));
        if place < places && !best[..place].iter().any(|other| other.board == win.board) {
            best.retain(|other| other.board != win.board);
            best.insert(place, *win);
            best.truncate(places);
        }
    }
    best
}

/// Lower is better.
fn merit(win: &Outcome) -> [u32; 3] {
    with_mode!(win.mode, P => P::merit(&win.ending()))
}
