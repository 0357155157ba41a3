//! All progress as one file, and merging such a file in.
//!
//! An import never chooses between two pieces of work: a game or a draft replaces another only if it
//! continues it. Settings belong to a browser, so its own stay, and the file's are offered.

pub mod carry;
mod error;
mod games;
mod held;
mod merge;
#[cfg(test)]
mod tests;
mod trail;
pub mod usage;

pub use error::ImportError;
pub use held::Held;
pub use merge::Imported;

use crate::drafts::{self, library};
use crate::kept_packs::{self, Kept, inbox};
use crate::progress::ghosts::{self, Ghost};
use crate::progress::journal::{self, Journal};
use crate::progress::{Outcome, SaveError, Store, saved_games};
use serde::{Deserialize, Serialize};

const FORMAT: &str = "gridproof-progress";
const VERSION: u32 = 1;
/// A full browser's export is smaller, even at three bytes for every character.
pub const MAX_BYTES: usize = 16 << 20;
/// Set once the player has been told that this browser may clear its storage.
pub const EVICTION_NOTED: &str = "eviction-noted";
/// The prefixes of what people make and collect: drafts, anything of a pack, and hand-ins.
pub const MADE: [&str; 3] = [drafts::PREFIX, "pack", inbox::PREFIX];

#[derive(Serialize, Deserialize)]
struct File {
    format: String,
    version: u32,
    /// One line each, as in the journal.
    results: Vec<String>,
    /// Everything else, as stored: saves, ghosts, drafts, packs and settings.
    items: Vec<(String, String)>,
}

pub fn export(store: &dyn Store) -> String {
    write(store, &Journal::read(store).outcomes, store.keys(""))
}

/// One pack with its class's hand-ins, as a file that Import takes.
pub fn export_class(store: &dyn Store, pack: u64) -> String {
    let hand_ins = store.keys(inbox::PREFIX).into_iter();
    let hand_ins = hand_ins.filter(|key| inbox::pack_of(key) == Some(pack));
    write(store, &[], hand_ins.chain([Kept::key(pack)]).collect())
}

/// Saves that can't be read stay behind, since they would make the whole file unreadable.
fn write(store: &dyn Store, results: &[Outcome], keys: Vec<String>) -> String {
    let item = |key: String| {
        let value = store.get(&key)?;
        (!is_local(&key) && check_item(&key, &value).is_ok()).then_some((key, value))
    };
    let file = File {
        format: FORMAT.into(),
        version: VERSION,
        results: results.iter().map(Outcome::line).collect(),
        items: keys.into_iter().filter_map(item).collect(),
    };
    serde_json::to_string(&file).expect("the file is plain data")
}

/// Checks the whole file before it changes anything.
pub fn import(store: &dyn Store, text: &str) -> Result<Imported, ImportError> {
    let File {
        results, mut items, ..
    } = read(text)?;
    let outcome = |(index, line): (usize, &String)| {
        Outcome::parse(line).ok_or(ImportError::BadResult { index })
    };
    let outcomes = results.iter().enumerate().map(outcome);
    let outcomes = outcomes.collect::<Result<_, _>>()?;
    for (index, (key, value)) in items.iter().enumerate() {
        check_item(key, value).map_err(|cause| ImportError::BadItem { index, cause })?;
    }
    items.retain(|(key, _)| !is_local(key));
    Ok(merge::merge(store, outcomes, &items))
}

/// These say something of one browser or host, and nothing of the player.
fn is_local(key: &str) -> bool {
    [EVICTION_NOTED, "host-theme", "host-language", "host-brand"].contains(&key)
        || key.starts_with(library::OPEN_PREFIX)
}

fn read(text: &str) -> Result<File, ImportError> {
    #[derive(Deserialize)]
    struct Header {
        format: String,
        version: u32,
    }
    if text.len() > MAX_BYTES {
        return Err(ImportError::TooLarge);
    }
    let text = text.trim_start_matches('\u{feff}');
    let damaged = |error: serde_json::Error| ImportError::Damaged {
        line: error.line(),
        column: error.column(),
    };
    match serde_json::from_str::<Header>(text) {
        Err(error) if error.is_eof() => Err(ImportError::Truncated),
        Ok(header) if header.format == FORMAT && header.version > VERSION => {
            Err(ImportError::Newer)
        }
        Ok(header) if header.format == FORMAT => serde_json::from_str(text).map_err(damaged),
        Err(error) if text.contains(FORMAT) => Err(damaged(error)),
        _ => Err(ImportError::NotProgress),
    }
}

fn check_item(key: &str, value: &str) -> Result<(), SaveError> {
    if key.starts_with(saved_games::PREFIX) {
        saved_games::inspect(key, value).map(drop)
    } else if kept_packs::holds(key) {
        kept_packs::check(key, value)
    } else if key.starts_with(journal::PREFIX) {
        Err(SaveError::MisplacedResults)
    } else if key.starts_with(ghosts::PREFIX) && Ghost::parse(value).is_none() {
        Err(SaveError::DamagedGhost)
    } else {
        Ok(())
    }
}
