//! The saved games. Each has a key of its own, so a new game never displaces another, and two tabs
//! on different boards never write to the same place.
//!
//! A save that can't be read stays where it is. A new game of the same board takes another key.

use super::game::Save;
use super::{Game, GameStats, Origin, Playable, Store};
use crate::engine::{Grid, Mode, code};
use crate::modes::with_mode;
use serde_json::value::RawValue;

pub const PREFIX: &str = "game:";
/// A board that was looked at for less than this, and never touched, is not worth keeping.
const GLANCE_MS: u32 = 5000;
/// So that Back from a new board shows the last one as it ended.
const KEPT_FINISHED: usize = 3;

/// A readable save, as the lobby lists it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Saved {
    pub key: String,
    pub code: String,
    pub mode: Mode,
    pub grid: Grid,
    pub stats: GameStats,
    pub touched: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unreadable {
    pub key: String,
    pub cause: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SavedGames {
    /// The latest first.
    pub saved: Vec<Saved>,
    pub unreadable: Vec<Unreadable>,
}

impl SavedGames {
    pub fn read(store: &dyn Store) -> Self {
        Self::under(store, PREFIX)
    }

    fn under(store: &dyn Store, prefix: &str) -> Self {
        let mut shelf = Self::default();
        for key in store.keys(prefix) {
            match store.get(&key).map(|text| inspect(&key, &text)) {
                Some(Ok(saved)) => {
                    let place = shelf
                        .saved
                        .partition_point(|other| other.stats.saved_at > saved.stats.saved_at);
                    shelf.saved.insert(place, saved);
                }
                Some(Err(cause)) => shelf.unreadable.push(Unreadable { key, cause }),
                None => {}
            }
        }
        shelf
    }

    pub fn unfinished(&self) -> impl Iterator<Item = &Saved> {
        self.saved
            .iter()
            .filter(|saved| saved.stats.ended.is_none())
    }
}

pub fn inspect(key: &str, text: &str) -> Result<Saved, String> {
    let save = Save::parse(text)?;
    let mode = code::mode_of(&save.code).map_err(|cause| cause.to_string())?;
    let grid = with_mode!(mode, P => Game::<P>::restore(&save)?.session.puzzle().extent());
    let GameStats {
        moves,
        mistakes,
        hints,
        resets,
        ..
    } = save.stats;
    let touched = save.has_moves() || [moves, mistakes, hints, resets] != [0; 4];
    Ok(Saved {
        key: key.into(),
        code: save.code,
        mode,
        grid,
        stats: save.stats,
        touched,
    })
}

pub fn restore<R: Playable>(text: &str) -> Result<Game<R>, String> {
    Game::restore(&Save::parse(text)?)
}

/// The latest readable save of a board.
pub fn find(store: &dyn Store, code: &str) -> Option<Saved> {
    let shelf = SavedGames::under(store, &format!("{PREFIX}{code}"));
    shelf.saved.into_iter().find(|saved| saved.code == code)
}

/// A save of this board that can't be read.
pub fn find_unreadable(store: &dyn Store, code: &str) -> Option<Unreadable> {
    let key = format!("{PREFIX}{code}");
    let mut saves = SavedGames::under(store, &key).unreadable.into_iter();
    saves.find(|save| save.key.trim_end_matches('+') == key)
}

pub fn free_key(store: &dyn Store, code: &str) -> String {
    let mut key = format!("{PREFIX}{code}");
    while store.get(&key).is_some() {
        key.push('+');
    }
    key
}

/// Shelves a new game of a proved board, unless an unfinished one is there to go on with. It clears
/// away the same mode's older finished games, and boards that were only glanced at.
pub fn begin(store: &dyn Store, code: &str, proof: Box<RawValue>, origin: Origin, now: u64) {
    let header = code::mode_of(code).map(code::header).unwrap_or_default();
    let (mut resumed, mut finished) = (false, 0);
    for saved in &SavedGames::under(store, &format!("{PREFIX}{header}")).saved {
        let stats = &saved.stats;
        // An open daily keeps the day that it was dealt on, however briefly it was seen.
        let glanced = !saved.touched
            && stats.elapsed_ms < GLANCE_MS
            && !matches!(stats.origin, Origin::Daily(..));
        if saved.code == code && stats.ended.is_none() {
            resumed = true;
            if stats.origin == Origin::Custom {
                relabel(store, &saved.key, origin);
            }
        } else if stats.ended.is_some() && saved.code != code && finished < KEPT_FINISHED {
            finished += 1;
        } else if stats.ended.is_some() || glanced {
            store.remove(&saved.key);
        }
    }
    if !resumed {
        store.set(
            &free_key(store, code),
            &Save::fresh(code, proof, origin, now).text(),
        );
    }
}

/// A board that came by a plain link may turn out to be a level or a daily.
fn relabel(store: &dyn Store, key: &str, origin: Origin) {
    if let Some(Ok(mut save)) = store.get(key).as_deref().map(Save::parse) {
        save.stats.origin = origin;
        store.set(key, &save.text());
    }
}
