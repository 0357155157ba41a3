//! The saved games. Each has a key of its own, so a new game never displaces another, and two tabs
//! on different boards never write to the same place.
//!
//! A save that can't be read stays where it is. A new game of the same board takes another key.

pub use super::save::restore;
use super::{GameStats, Origin, SaveError, Store, save};
use crate::engine::{Grid, Mode, Puzzle};
use crate::modes::{self, AnyProof, with_mode};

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

#[derive(Clone, Debug, PartialEq)]
pub struct Unreadable {
    pub key: String,
    pub cause: SaveError,
}

#[derive(Clone, Debug, Default, PartialEq)]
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
        let mut games = Self::default();
        for key in store.keys(prefix) {
            match store.get(&key).map(|text| inspect(&key, &text)) {
                Some(Ok(saved)) => games.saved.push(saved),
                Some(Err(cause)) => games.unreadable.push(Unreadable { key, cause }),
                None => {}
            }
        }
        games.saved.sort_by_key(|saved| saved.stats.saved_at);
        games.saved.reverse();
        games
    }

    pub fn unfinished(&self) -> impl Iterator<Item = &Saved> {
        self.saved
            .iter()
            .filter(|saved| saved.stats.ended.is_none())
    }
}

pub fn inspect(key: &str, text: &str) -> Result<Saved, SaveError> {
    let code = save::code(text)?;
    let mode = modes::mode_of(&code)?;
    let (grid, has_moves, stats) = with_mode!(mode, P => {
        let game = restore::<P>(text)?;
        (game.session.puzzle().grid(), !game.session.log().is_empty(), game.stats)
    });
    let counts = [stats.moves, stats.mistakes, stats.hints, stats.resets];
    Ok(Saved {
        key: key.into(),
        code,
        mode,
        grid,
        stats,
        touched: has_moves || counts != [0; 4],
    })
}

/// The latest readable save of a board.
pub fn find(store: &dyn Store, code: &str) -> Option<Saved> {
    let games = SavedGames::under(store, &format!("{PREFIX}{code}"));
    games.saved.into_iter().find(|saved| saved.code == code)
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

/// What to do with a board whose game has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IfEnded {
    ShowResult,
    StartAfresh,
}

/// Saves a new game of a proved board, unless one is there to go on with or to show. It clears away
/// the same mode's older finished games, and boards that were only glanced at.
pub fn begin(store: &dyn Store, code: &str, proof: AnyProof, new: &GameStats, if_ended: IfEnded) {
    let header = modes::header(proof.mode());
    let (mut is_there, mut finished) = (false, 0);
    for saved in &SavedGames::under(store, &format!("{PREFIX}{header}")).saved {
        let (stats, has_ended) = (&saved.stats, saved.stats.ended.is_some());
        let glanced = !saved.touched && stats.elapsed_ms < GLANCE_MS;
        if saved.code == code && (!has_ended || if_ended == IfEnded::ShowResult) {
            is_there = true;
            // A board that came by a plain link may turn out to be a level or a daily.
            if stats.origin == Origin::Custom
                && !has_ended
                && let Some(text) = store.get(&saved.key)
            {
                let relabelled = amended(saved.mode, &text, |stats| stats.origin = new.origin);
                store.set_or_hold(&saved.key, &relabelled);
            }
        } else if has_ended && saved.code != code && finished < KEPT_FINISHED {
            finished += 1;
        } else if has_ended || glanced {
            store.remove(&saved.key);
        }
    }
    if !is_there {
        store.set_or_hold(&free_key(store, code), &new_save(code, &proof, new));
    }
}

pub fn new_save(code: &str, proof: &AnyProof, stats: &GameStats) -> String {
    with_mode!(proof.mode(), P => {
        let proof = proof.get::<P>().expect("a proof is of its own mode");
        save::text(code, stats, proof, &[(); 0], 0)
    })
}

/// A save with a change to its counts. One that can't be read stays as it is.
pub fn amended(mode: Mode, text: &str, change: impl FnOnce(&mut GameStats)) -> String {
    with_mode!(mode, P => match (restore::<P>(text), save::code(text)) {
        (Ok(mut game), Ok(code)) => {
            change(&mut game.stats);
            game.save(&code)
        }
        _ => text.into(),
    })
}
