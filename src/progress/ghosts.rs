//! The moves of the player's best Circuit runs, to race again. A value is `ticks,stamp,run`.

use super::{Store, fingerprint};

pub const PREFIX: &str = "ghost:";
/// Beside the campaign's, which are kept for good.
const MAX_PASSING_GHOSTS: usize = 200;

pub struct Ghost {
    pub ticks: u32,
    /// When it was run, or 0 for one that is never dropped.
    pub stamp: u64,
    /// Packed as in a challenge link.
    pub run: String,
}

impl Ghost {
    pub fn parse(text: &str) -> Option<Self> {
        let (ticks, rest) = text.split_once(',')?;
        let (stamp, run) = rest.split_once(',')?;
        Some(Self {
            ticks: ticks.parse().ok()?,
            stamp: stamp.parse().ok()?,
            run: run.into(),
        })
    }
}

fn key(code: &str) -> String {
    format!("{PREFIX}{:x}", fingerprint(code))
}

pub fn best(store: &dyn Store, code: &str) -> Option<Ghost> {
    Ghost::parse(&store.get(&key(code))?)
}

/// Keeps a run if it is the best on its board.
pub fn offer(store: &dyn Store, code: &str, ghost: &Ghost) {
    offer_at(store, &key(code), ghost);
    let stamped = |key: String| {
        Some((Ghost::parse(&store.get(&key)?)?.stamp, key)).filter(|(stamp, _)| *stamp > 0)
    };
    let passing: Vec<(u64, String)> = store.keys(PREFIX).into_iter().filter_map(stamped).collect();
    if let Some((_, oldest)) = passing
        .iter()
        .min()
        .filter(|_| passing.len() > MAX_PASSING_GHOSTS)
    {
        store.remove(oldest);
    }
}

pub(super) fn offer_at(store: &dyn Store, key: &str, Ghost { ticks, stamp, run }: &Ghost) {
    let held = store.get(key).map(|text| Ghost::parse(&text));
    if held.is_none_or(|held| held.is_some_and(|held| *ticks < held.ticks)) {
        store.set(key, &format!("{ticks},{stamp},{run}"));
    }
}
