//! Merging unfinished games: the one that is further on stands, unless its board has ended since.

use super::Imported;
use crate::progress::saved_games::{self, Saved, SavedGames};
use crate::progress::{Outcome, Store, fingerprint};
use std::collections::BTreeMap;

/// The place of each board's latest result in a journal.
pub struct Latest(BTreeMap<u64, u64>);

impl Latest {
    pub fn of(outcomes: &[Outcome]) -> Self {
        let mut latest = BTreeMap::new();
        for outcome in outcomes {
            let order = latest.entry(outcome.board).or_default();
            *order = outcome.order.max(*order);
        }
        Self(latest)
    }

    /// An unfinished game was begun after every result that its own browser has of its board. So
    /// a later result is the end of that game, somewhere else.
    fn is_behind(&self, merged: &Self, game: &Saved) -> bool {
        let board = fingerprint(&game.code);
        self.0.get(&board) < merged.0.get(&board)
    }
}

pub fn merge<'a>(
    store: &dyn Store,
    saves: impl Iterator<Item = &'a (String, String)>,
    [here, there]: [Latest; 2],
    merged: Latest,
    imported: &mut Imported,
) {
    let mut own = BTreeMap::new();
    // The oldest first, so that the latest save of a board stands for it.
    for game in SavedGames::read(store).saved.into_iter().rev() {
        if game.stats.ended.is_none() && here.is_behind(&merged, &game) {
            store.remove(&game.key);
            imported.games_ended += usize::from(game.touched);
        } else {
            own.insert(game.code.clone(), game);
        }
    }
    for (key, text) in saves {
        let is_open = |game: &Saved| game.stats.ended.is_none() && !there.is_behind(&merged, game);
        let Some(game) = saved_games::inspect(key, text).ok().filter(is_open) else {
            continue;
        };
        let rival = own.get(&game.code);
        let key = rival.map_or_else(
            || saved_games::free_key(store, &game.code),
            |rival| rival.key.clone(),
        );
        let held = store.get(&key);
        let rival = rival.filter(|rival| rival.stats.ended.is_none());
        let (best, is_files) = match rival.zip(held.as_deref()) {
            Some(rival) => further(rival, (&game, text)),
            None => (text.clone(), true),
        };
        if held.as_ref() != Some(&best) && !store.set(&key, &best).is_ok() {
            imported.not_stored += 1;
        } else if is_files {
            imported.games += 1;
            own.insert(game.code.clone(), Saved { key, ..game });
        } else {
            let moves = |game: &Saved| (game.stats.resets, game.stats.moves);
            imported.games_kept += usize::from(rival.map(moves) != Some(moves(&game)));
        }
    }
}

/// The text of whichever is further on, and whether that is the second. The hints of either count.
fn further(first: (&Saved, &str), second: (&Saved, &str)) -> (String, bool) {
    let hints = first.0.stats.hints.max(second.0.stats.hints);
    let [first, second] = [first, second].map(|(game, text)| {
        let stats = &game.stats;
        let text = saved_games::amended(game.mode, text, |stats| stats.hints = hints);
        (
            stats.resets,
            stats.moves,
            stats.elapsed_ms,
            stats.saved_at,
            text,
        )
    });
    let is_second = second > first;
    (first.max(second).4, is_second)
}
