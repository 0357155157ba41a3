//! Every finished game, oldest first: the one source of XP, streaks, badges and bests.
//!
//! localStorage has no lock, so no page of the journal is ever rewritten. A result is a new page
//! named after its content, and small pages are merged into a new one before they are removed. Two
//! tabs can at worst store a result twice, and reading drops the copy.

use super::outcome::MAX_ORDER;
use super::saved_games::Unreadable;
use super::{Outcome, SaveError, Store, fingerprint};
use gridproof_puzzles::engine::Date;
use std::collections::{BTreeMap, BTreeSet};

pub const PREFIX: &str = "results:";
const HEADER: &str = "v1";
const SMALL_PAGE_BYTES: usize = 16 * 1024;
const RESULTS_IN_A_PAGE: usize = 1000;
const MAX_SMALL_PAGES: usize = 24;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Journal {
    pub outcomes: Vec<Outcome>,
    pub unreadable: Vec<Unreadable>,
}

impl Journal {
    pub fn read(store: &dyn Store) -> Self {
        let (mut journal, mut pages) = (Self::default(), Vec::new());
        for key in store.keys(PREFIX) {
            match store.get(&key).as_deref().map(read_page) {
                Some(Ok(page)) => pages.push(page),
                Some(Err(cause)) => journal.unreadable.push(Unreadable { key, cause }),
                None => {}
            }
        }
        // Pages seldom overlap, so this usually leaves the results themselves nothing to sort.
        pages.sort_by_key(|page| page.first().map(|first| first.order));
        journal.outcomes = pages.concat();
        put_in_order(&mut journal.outcomes);
        journal
    }

    /// Adds a result after all the others, and returns its place.
    pub fn record(&mut self, store: &dyn Store, mut outcome: Outcome) -> u64 {
        outcome.order = outcome.order.max(self.last_order() + 1).min(MAX_ORDER);
        let (key, text) = page_of(store, &[outcome]);
        store.set_or_hold(&key, &text);
        self.outcomes.push(outcome);
        merge_small_pages(store);
        outcome.order
    }

    /// Adds the results that it lacks. It counts those that it stored, and those that it could not.
    pub fn merge(&mut self, store: &dyn Store, mut theirs: Vec<Outcome>) -> (usize, usize) {
        put_in_order(&mut theirs);
        let mut merged = [&self.outcomes[..], &theirs].concat();
        put_in_order(&mut merged);
        // What was a first attempt on either side stays one, or an import would take its bonuses.
        let firsts = &earliest(&self.outcomes) | &earliest(&theirs);
        let demoted = &firsts - &earliest(&merged);
        for outcome in &mut merged {
            outcome.was_first |= demoted.contains(&identity(outcome));
        }
        let own = |outcome: &Outcome| {
            let at = self
                .outcomes
                .binary_search_by_key(&identity(outcome), identity);
            at.ok().map(|at| self.outcomes[at])
        };
        merged.retain(|outcome| own(outcome).is_none_or(|own| outcome.was_first && !own.was_first));
        // The marks go first, so that a store that fills up never has the rivals without them.
        merged.sort_by_key(|outcome| !outcome.was_first);
        let is_stored = |page: &&[Outcome]| {
            let (key, text) = page_of(store, page);
            store.set(&key, &text).is_ok()
        };
        let pages = merged.chunks(RESULTS_IN_A_PAGE).take_while(is_stored);
        let stored = pages.map(<[_]>::len).sum();
        let new = |results: &[Outcome]| results.iter().filter(|it| own(it).is_none()).count();
        let counts = (new(&merged[..stored]), new(&merged[stored..]));
        self.outcomes.extend(&merged[..stored]);
        put_in_order(&mut self.outcomes);
        counts
    }

    /// The latest win on a board.
    pub fn last_win(&self, code: &str) -> Option<&Outcome> {
        let board = fingerprint(code);
        self.outcomes.iter().rfind(|it| it.board == board && it.won)
    }

    /// A board's result at a place in the journal, after those before it.
    pub fn up_to(&self, order: u64, board: u64) -> Option<(&[Outcome], &Outcome)> {
        // Where another tab recorded the same end, the earlier copy stands.
        let index =
            (self.outcomes.iter()).rposition(|it| it.board == board && it.order <= order)?;
        Some((&self.outcomes[..index], &self.outcomes[index]))
    }

    /// For each day that a result counts for, whether any was a win.
    pub fn days_played(&self, wanted: impl Fn(&Date) -> bool) -> BTreeMap<Date, bool> {
        let mut days = BTreeMap::new();
        for outcome in self.outcomes.iter().filter(|it| wanted(&it.day())) {
            *days.entry(outcome.day()).or_insert(false) |= outcome.won;
        }
        days
    }

    pub fn last_order(&self) -> u64 {
        self.outcomes.last().map_or(0, |last| last.order)
    }

    /// The lowest score of any win on a board: in Circuit, the best run's ticks.
    pub fn best_score(&self, code: &str) -> Option<u32> {
        let board = fingerprint(code);
        self.outcomes
            .iter()
            .filter(|outcome| outcome.board == board && outcome.won)
            .map(|outcome| outcome.score)
            .min()
    }
}

fn identity(outcome: &Outcome) -> (u64, u64, u32) {
    (outcome.order, outcome.board, outcome.time_ms)
}

fn put_in_order(outcomes: &mut Vec<Outcome>) {
    outcomes.sort_by_key(identity);
    outcomes.dedup_by(|copy, kept| {
        let is_copy = identity(copy) == identity(kept) || copy.is_twin_of(kept);
        kept.was_first |= is_copy && copy.was_first;
        is_copy
    });
}

/// Each board's first result.
fn earliest(outcomes: &[Outcome]) -> BTreeSet<(u64, u64, u32)> {
    let mut seen = BTreeSet::new();
    let firsts = outcomes.iter().filter(|outcome| seen.insert(outcome.board));
    firsts.map(identity).collect()
}

fn read_page(text: &str) -> Result<Vec<Outcome>, SaveError> {
    match text.split_once(';') {
        Some((HEADER, lines)) => lines
            .split(';')
            .map(Outcome::parse)
            .collect::<Option<_>>()
            .ok_or(SaveError::Damaged),
        Some((version, _)) if version.starts_with('v') => Err(SaveError::Newer),
        _ => Err(SaveError::Damaged),
    }
}

/// A page's key and text.
fn page_of(store: &dyn Store, outcomes: &[Outcome]) -> (String, String) {
    let text = outcomes.iter().fold(HEADER.to_owned(), |text, outcome| {
        text + ";" + &outcome.line()
    });
    let mut key = format!("{PREFIX}{:x}", fingerprint(&text));
    // Only damage can have put other text under this name, and that is kept too.
    while store.get(&key).is_some_and(|stored| stored != text) {
        key.push('+');
    }
    (key, text)
}

fn merge_small_pages(store: &dyn Store) {
    let small_page = |key: String| {
        let text = store
            .get(&key)
            .filter(|text| text.len() < SMALL_PAGE_BYTES)?;
        Some((key, read_page(&text).ok()?))
    };
    let (keys, pages): (Vec<String>, Vec<Vec<Outcome>>) = store
        .keys(PREFIX)
        .into_iter()
        .filter_map(small_page)
        .unzip();
    if keys.len() > MAX_SMALL_PAGES {
        let mut outcomes = pages.concat();
        put_in_order(&mut outcomes);
        let (merged, text) = page_of(store, &outcomes);
        if store.set(&merged, &text).is_ok() {
            keys.iter()
                .filter(|&key| *key != merged)
                .for_each(|key| store.remove(key));
        }
    }
}
