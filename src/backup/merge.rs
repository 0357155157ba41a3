//! Merging a checked file into a browser's storage, and the account of it.

use super::games::{self, Latest};
use crate::drafts::{self, Merged};
use crate::engine::{Message, msg};
use crate::link::tidy_name;
use crate::progress::ghosts::{self, Ghost};
use crate::progress::journal::Journal;
use crate::progress::{Outcome, Store, leaderboard, saved_games};
use crate::shelf;

const NAME_KEY: &str = "setting:name";

/// What an import did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub results: usize,
    /// Unfinished games that were new here, or further on in the file.
    pub games: usize,
    /// The file's games that were further on here.
    pub games_kept: usize,
    /// Games that were under way here, and that the file has finished.
    pub games_ended: usize,
    pub drafts: usize,
    /// The file's drafts that now lie one Undo behind this browser's own.
    pub drafts_behind: usize,
    /// Packs, their games and hand-ins that were new here, or further on in the file.
    pub pack_items: usize,
    pub settings: usize,
    /// The file's settings that differ from those here, as keys and values. They are not applied.
    pub differing: Vec<(String, String)>,
    /// Results and items for which storage had no room.
    pub not_stored: usize,
}

pub(super) fn merge(
    store: &dyn Store,
    outcomes: Vec<Outcome>,
    items: &[(String, String)],
) -> Imported {
    let mut journal = Journal::read(store);
    let latest = [&journal.outcomes, &outcomes].map(|outcomes| Latest::of(outcomes));
    let cleared = items
        .iter()
        .find(|(key, _)| key == leaderboard::CLEARED_KEY);
    if !outcomes.is_empty() {
        leaderboard::merge_clearing(store, &journal, cleared.map(|(_, order)| order.as_str()));
    }
    let (results, not_stored) = journal.merge(store, outcomes);
    let mut imported = Imported {
        results,
        not_stored,
        ..Imported::default()
    };
    let is_game = |(key, _): &&(String, String)| key.starts_with(saved_games::PREFIX);
    let merged = Latest::of(&journal.outcomes);
    games::merge(
        store,
        items.iter().filter(is_game),
        latest,
        merged,
        &mut imported,
    );
    let [pack_items, not_stored] =
        shelf::merge(store, items.iter().filter(|it| shelf::holds(&it.0)));
    (imported.pack_items, imported.not_stored) = (pack_items, imported.not_stored + not_stored);
    for (key, value) in items
        .iter()
        .filter(|it| !is_game(it) && !shelf::holds(&it.0))
    {
        imported.merge_item(store, key, value);
    }
    imported
}

impl Imported {
    fn merge_item(&mut self, store: &dyn Store, key: &str, value: &str) {
        if key.starts_with(ghosts::PREFIX) {
            let is_stored = |ghost| ghosts::merge(store, key, &ghost);
            self.not_stored += usize::from(!Ghost::parse(value).is_some_and(is_stored));
        } else if key.starts_with(drafts::PREFIX) {
            match drafts::merge(store, key, value) {
                Merged::Known => {}
                Merged::Added => self.drafts += 1,
                Merged::Behind => self.drafts_behind += 1,
                Merged::NoRoom => self.not_stored += 1,
            }
        } else if key == NAME_KEY {
            self.merge_setting(store, key, &tidy_name(value).unwrap_or_default());
        } else if key != leaderboard::CLEARED_KEY {
            self.merge_setting(store, key, value);
        }
    }

    fn merge_setting(&mut self, store: &dyn Store, key: &str, value: &str) {
        match store.get(key) {
            Some(own) if own == value => {}
            Some(_) => self.differing.push((key.into(), value.into())),
            None if store.set(key, value).is_ok() => self.settings += 1,
            None => self.not_stored += 1,
        }
    }

    /// A sentence for each thing that happened, the worst first.
    pub fn sentences(&self) -> Vec<Message> {
        let (results, games) = (self.results, self.games);
        let counted = [
            (
                self.games_kept,
                msg!("import-games-kept", count = self.games_kept),
            ),
            (
                self.games_ended,
                msg!("import-games-ended", count = self.games_ended),
            ),
            (
                self.pack_items,
                msg!("import-pack-items", count = self.pack_items),
            ),
            (self.drafts, msg!("import-drafts", count = self.drafts)),
            (
                self.drafts_behind,
                msg!("import-drafts-behind", count = self.drafts_behind),
            ),
            (
                self.settings,
                msg!("import-settings", count = self.settings),
            ),
            (
                self.differing.len(),
                msg!("import-settings-kept", count = self.differing.len()),
            ),
        ];
        let lead = match self.not_stored {
            0 => msg!("import-done", results, games),
            count => msg!("import-no-room", count, results, games),
        };
        let happened = counted.into_iter().filter(|(count, _)| *count > 0);
        [lead]
            .into_iter()
            .chain(happened.map(|(_, sentence)| sentence))
            .collect()
    }
}
