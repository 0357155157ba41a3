//! The saved games. Each has a key of its own, so a new game never displaces another, and two tabs
//! on different boards never write to the same place.
//!
//! A board may have several saves: one that can't be read stays where it is, and an import keeps both
//! of two games that went different ways. Each further save's key ends in another `+`.

use super::save::Save;
pub use super::save::restore;
use super::{GameStats, NotKept, Origin, Restore, SaveError, Store, spent_hints};
use gridproof_puzzles::engine::Mode;
use gridproof_puzzles::modes::{self, AnyProof, with_mode};
use serde_json::value::RawValue;

pub const PREFIX: &str = "game:";
/// A board that was looked at for less than this, and never touched, is not worth keeping.
const GLANCE_MS: u32 = 5000;
/// So that Back from a new board shows the last one as it ended.
const KEPT_FINISHED: usize = 3;

/// In a fragment, before the number of one save of a board.
const NUMBER: &str = "save=";

/// A save as the lobby lists it. Its moves are checked only when it is opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Saved {
    pub key: String,
    pub code: String,
    pub mode: Mode,
    pub stats: GameStats,
    pub touched: bool,
    /// The moves that stand.
    pub played: usize,
}

impl Saved {
    /// A link's fragment that opens this save, of all those of its board.
    pub fn fragment(&self) -> String {
        format!("{}&{NUMBER}{}", self.code, self.number())
    }

    fn number(&self) -> usize {
        self.key.len() - self.key.trim_end_matches('+').len()
    }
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
            match store.get(&key).map(|text| list(&key, &text)) {
                Some(Ok(saved)) => games.saved.push(saved),
                Some(Err(cause)) => games.unreadable.push(Unreadable { key, cause }),
                None => {}
            }
        }
        games.saved.sort_by_key(|saved| saved.stats.saved_at);
        games.saved.reverse();
        games
    }

    pub fn of_board(store: &dyn Store, code: &str) -> Self {
        let key = format!("{PREFIX}{code}");
        let mut games = Self::under(store, &key);
        games.saved.retain(|saved| saved.code == code);
        (games.unreadable).retain(|save| save.key.trim_end_matches('+') == key);
        games
    }

    /// Whether another game of the same board is under way.
    pub fn has_rival(&self, game: &Saved) -> bool {
        (self.unfinished()).any(|it| it.code == game.code && it.key != game.key)
    }

    /// Moves a save that has turned out not to open from one list to the other.
    pub fn refuse(&mut self, save: Unreadable) {
        let count = self.saved.len();
        self.saved.retain(|it| it.key != save.key);
        self.unreadable
            .extend((self.saved.len() < count).then_some(save));
    }

    pub fn unfinished(&self) -> impl Iterator<Item = &Saved> {
        self.saved
            .iter()
            .filter(|saved| saved.stats.ended.is_none())
    }
}

/// One board's saves, each checked whole.
pub struct BoardSaves {
    pub games: SavedGames,
    /// The keys of those that are won.
    won: Vec<String>,
}

impl BoardSaves {
    pub fn read(store: &dyn Store, code: &str, restore: Restore) -> Self {
        let (mut games, mut won) = (SavedGames::of_board(store, code), Vec::new());
        for Saved { key, .. } in games.saved.clone() {
            match restore(&store.get(&key).unwrap_or_default()) {
                Ok(game) => won.extend(game.is_won().then_some(key)),
                Err(cause) => games.refuse(Unreadable { key, cause }),
            }
        }
        Self { games, won }
    }

    pub fn is_lost(&self, saved: &Saved) -> bool {
        saved.stats.ended.is_some() && !self.won.contains(&saved.key)
    }

    /// The one that a link's fragment names. If it names none, the latest that is under way, then a
    /// win, then a loss.
    pub fn chosen(&self, fragment: &str) -> Option<&Saved> {
        let number = |part: &str| part.strip_prefix(NUMBER)?.parse::<usize>().ok();
        let named = fragment.split('&').find_map(number);
        self.games.saved.iter().min_by_key(|it| {
            let has_ended = it.stats.ended.is_some();
            (Some(it.number()) != named, has_ended, self.is_lost(it))
        })
    }
}

pub fn list(key: &str, text: &str) -> Result<Saved, SaveError> {
    let save = Save::read(text)?;
    let counts = [
        save.stats.moves,
        save.stats.mistakes,
        save.stats.hints,
        save.stats.resets,
    ];
    Ok(Saved {
        key: key.into(),
        mode: modes::mode_of(&save.code)?,
        touched: save.has_moves() || counts != [0; 4],
        played: save.played,
        code: save.code,
        stats: save.stats,
    })
}

/// Lists a save of any mode only if all of it holds. It links every mode's rules.
pub fn inspect(key: &str, text: &str) -> Result<Saved, SaveError> {
    let saved = list(key, text)?;
    with_mode!(saved.mode, P => restore::<P>(text).map(|_| saved))
}

/// The save that a board's plain link opens.
#[cfg(any(test, feature = "testing"))]
pub fn find(store: &dyn Store, code: &str) -> Option<Saved> {
    let restore: Restore = with_mode!(modes::mode_of(code).ok()?, P => super::restore_any::<P>);
    BoardSaves::read(store, code, restore).chosen(code).cloned()
}

/// Copies whatever a key holds to where the lobby lists it, before the key is used again.
pub fn copy_aside(store: &dyn Store, key: &str) -> Result<(), NotKept> {
    (store.get(key)).map_or(Ok(()), |text| store.set(&free_key(store, key), &text))
}

/// Throws a save away. The hints that it took stay counted until its board is won.
pub fn discard(store: &dyn Store, saved: &Saved, is_won: bool) {
    store.remove(&saved.key);
    if !is_won {
        spent_hints::note(store, &saved.code, saved.stats.hints);
    }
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
/// the same mode's older finished games, and boards that were dealt and only glanced at.
pub fn begin(
    store: &dyn Store,
    code: &str,
    proof: &AnyProof,
    new: &GameStats,
    if_ended: IfEnded,
    restore: Restore,
) {
    let header = modes::header(proof.mode());
    let (mut is_there, mut finished) = (false, 0);
    for saved in &SavedGames::under(store, &format!("{PREFIX}{header}")).saved {
        let (stats, has_ended) = (&saved.stats, saved.stats.ended.is_some());
        // A board from outside can't be dealt again.
        let glanced =
            !saved.touched && stats.elapsed_ms < GLANCE_MS && stats.origin != Origin::Custom;
        let text = || store.get(&saved.key).unwrap_or_default();
        if saved.code == code && (!has_ended || if_ended == IfEnded::ShowResult) {
            if restore(&text()).is_err() {
                continue;
            }
            is_there = true;
            // A board that came by a plain link may turn out to be a level, a daily or a draft.
            if stats.origin == Origin::Custom && !has_ended {
                let relabelled = amended(&text(), &|stats| {
                    stats.origin = new.origin;
                    stats.is_test |= new.is_test;
                });
                store.set_or_hold(&saved.key, &relabelled);
            }
        } else if has_ended && saved.code != code && finished < KEPT_FINISHED {
            finished += 1;
        } else if (has_ended || glanced)
            && let Ok(game) = restore(&text())
        {
            discard(store, saved, game.is_won());
        }
    }
    if !is_there {
        let new = GameStats {
            hints: spent_hints::of(store, code),
            ..new.clone()
        };
        store.set_or_hold(&free_key(store, code), &new_save(code, proof, &new));
        spent_hints::forget(store, code);
    }
}

pub fn new_save(code: &str, proof: &AnyProof, stats: &GameStats) -> String {
    save_of(code, proof, stats, raw("[]"), 0)
}

pub(crate) fn save_of(
    code: &str,
    proof: &AnyProof,
    stats: &GameStats,
    log: &RawValue,
    played: usize,
) -> String {
    Save::new(code, stats, raw(proof.json()), log, played).text()
}

fn raw(json: &str) -> &RawValue {
    serde_json::from_str(json).expect("a proof and an empty log are JSON")
}

/// A save with a change to its counts. One that can't be read stays as it is.
pub fn amended(text: &str, change: &dyn Fn(&mut GameStats)) -> String {
    let Ok(mut save) = Save::read(text) else {
        return text.into();
    };
    change(&mut save.stats);
    save.text()
}
