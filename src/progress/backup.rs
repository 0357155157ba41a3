//! All progress as one file, and merging such a file in.

use super::ghosts::{self, Ghost};
use super::journal::{self, Journal};
use super::saved_games::{Saved, SavedGames};
use super::{ImportError, Outcome, SaveError, Store, fingerprint, leaderboard, saved_games};
use serde::{Deserialize, Serialize};

const FORMAT: &str = "gridproof-progress";
const VERSION: u32 = 1;
pub const MAX_BYTES: usize = 16 << 20;

#[derive(Serialize, Deserialize)]
struct File {
    format: String,
    version: u32,
    /// One line each, as in the journal.
    results: Vec<String>,
    /// Everything else, as stored: saves, ghosts, drafts and settings.
    items: Vec<(String, String)>,
}

/// What an import added.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub results: usize,
    pub games: usize,
}

/// Saves that can't be read stay behind, since they would make the whole file unreadable.
pub fn export(store: &dyn Store) -> String {
    let results = Journal::read(store)
        .outcomes
        .iter()
        .map(Outcome::line)
        .collect();
    let stored = store
        .keys("")
        .into_iter()
        .filter_map(|key| Some((key.clone(), store.get(&key)?)));
    let items = stored
        .filter(|(key, value)| check_item(key, value).is_ok())
        .collect();
    let file = File {
        format: FORMAT.into(),
        version: VERSION,
        results,
        items,
    };
    serde_json::to_string(&file).expect("the file is plain data")
}

/// Checks the whole file before it changes anything. What is already here always stays.
pub fn import(store: &dyn Store, text: &str) -> Result<Imported, ImportError> {
    let file = read(text)?;
    let outcome = |(index, line): (usize, &String)| {
        Outcome::parse(line).ok_or(ImportError::BadResult { index })
    };
    let outcomes: Vec<Outcome> = file
        .results
        .iter()
        .enumerate()
        .map(outcome)
        .collect::<Result<_, _>>()?;
    for (index, (key, value)) in file.items.iter().enumerate() {
        check_item(key, value).map_err(|cause| ImportError::BadItem { index, cause })?;
    }

    let mut journal = Journal::read(store);
    let had_results = !journal.outcomes.is_empty();
    let mut imported = Imported {
        results: journal.merge(store, outcomes),
        games: 0,
    };
    let mut here = Here::new(store, &journal);
    for (key, value) in &file.items {
        if key.starts_with(saved_games::PREFIX) {
            imported.games += usize::from(here.merge_game(store, key, value));
        } else if let Some(ghost) = Ghost::parse(value).filter(|_| key.starts_with(ghosts::PREFIX))
        {
            ghosts::offer_at(store, key, &ghost);
        } else if store.get(key).is_none() && !(had_results && key == leaderboard::CLEARED_KEY) {
            store.set(key, value);
        }
    }
    Ok(imported)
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
    match serde_json::from_str::<Header>(text) {
        Err(error) if error.is_eof() => Err(ImportError::Truncated),
        Ok(header) if header.format == FORMAT && header.version > VERSION => {
            Err(ImportError::Newer)
        }
        Ok(header) if header.format == FORMAT => {
            serde_json::from_str(text).map_err(|error| ImportError::Damaged(error.to_string()))
        }
        Err(error) if text.contains(FORMAT) => Err(ImportError::Damaged(error.to_string())),
        _ => Err(ImportError::NotProgress),
    }
}

fn check_item(key: &str, value: &str) -> Result<(), SaveError> {
    if key.starts_with(saved_games::PREFIX) {
        saved_games::inspect(key, value).map(drop)
    } else if key.starts_with(journal::PREFIX) {
        Err(SaveError::MisplacedResults)
    } else if key.starts_with(ghosts::PREFIX) && Ghost::parse(value).is_none() {
        Err(SaveError::DamagedGhost)
    } else {
        Ok(())
    }
}

/// What this browser has of each board. It is read once, since a file may hold many games.
struct Here {
    saved: Vec<Saved>,
    /// Each result's board and time, in order.
    ended: Vec<(u64, u64)>,
}

impl Here {
    fn new(store: &dyn Store, journal: &Journal) -> Self {
        let results = journal.outcomes.iter();
        let mut ended: Vec<_> = results.map(|it| (it.board, it.at.seconds)).collect();
        ended.sort_unstable();
        Self {
            saved: SavedGames::read(store).saved,
            ended,
        }
    }

    fn has_ended_since(&self, game: &Saved) -> bool {
        let saved = (fingerprint(&game.code), game.stats.saved_at);
        let next = self
            .ended
            .get(self.ended.partition_point(|&result| result <= saved));
        next.is_some_and(|&(board, _)| board == saved.0)
    }

    /// Adds an unfinished game, unless its board is under way here or has ended since.
    fn merge_game(&mut self, store: &dyn Store, key: &str, text: &str) -> bool {
        let Ok(mut game) = saved_games::inspect(key, text) else {
            return false;
        };
        if game.stats.ended.is_some() || self.has_ended_since(&game) {
            return false;
        }
        match self.saved.iter_mut().find(|local| local.code == game.code) {
            Some(local) if local.touched || !game.touched => return false,
            Some(local) => {
                store.set(&local.key, text);
                local.touched = true;
            }
            None => {
                game.key = saved_games::free_key(store, &game.code);
                store.set(&game.key, text);
                self.saved.push(game);
            }
        }
        true
    }
}
