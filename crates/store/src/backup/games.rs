//! Merging saves. One replaces another only if it continues it; otherwise both stay.

use super::Imported;
use super::trail::Trail;
use crate::progress::saved_games::{self, Saved};
use crate::progress::{NotKept, Store};
use std::collections::BTreeMap;

/// This browser's saves outside packs, by board.
pub struct Games<'a> {
    store: &'a dyn Store,
    boards: BTreeMap<String, Vec<Trail>>,
}

impl<'a> Games<'a> {
    pub fn read(store: &'a dyn Store) -> Self {
        let mut boards = BTreeMap::<_, Vec<_>>::new();
        let read = |key: String| Trail::read(&key, &store.get(&key)?);
        for game in store.keys(saved_games::PREFIX).into_iter().filter_map(read) {
            boards
                .entry(game.saved.code.clone())
                .or_default()
                .push(game);
        }
        Self { store, boards }
    }

    pub fn take(&mut self, mut theirs: Trail, imported: &mut Imported) -> Result<(), NotKept> {
        let store = self.store;
        let own = self.boards.entry(theirs.saved.code.clone()).or_default();
        if let Some(further) = own.iter().find(|it| it.continues(&theirs)) {
            imported.games_kept += usize::from(further.saved.played > theirs.saved.played);
            return share_hints(store, own, theirs.saved.stats.hints);
        }
        let (earlier, others): (Vec<_>, Vec<_>) = own.iter().partition(|it| theirs.continues(it));
        let hints = own.iter().chain([&theirs]).map(|it| it.saved.stats.hints);
        let hints = hints.max().unwrap_or_default();
        let rivals = Vec::from_iter(others.into_iter().filter(|it| it.is_open()));
        theirs.saved.key = match earlier.first() {
            Some(earlier) => earlier.saved.key.clone(),
            None => saved_games::free_key(store, &theirs.saved.code),
        };
        if theirs.is_open() {
            rank_among(&mut theirs, &rivals);
        }
        store.set(&theirs.saved.key, &theirs.text)?;
        for earlier in earlier.iter().skip(1) {
            store.remove(&earlier.saved.key);
        }
        if theirs.is_open() {
            imported.games += 1;
            imported.games_doubled += usize::from(!rivals.is_empty());
        } else {
            imported.games_ended += usize::from(earlier.iter().any(|it| it.saved.touched));
        }
        own.retain(|it| !theirs.continues(it));
        own.push(theirs);
        share_hints(store, own, hints)
    }

    /// The save that has all the work of another.
    pub fn holding(&self, game: &Trail) -> Option<&Saved> {
        let own = self.boards.get(&game.saved.code)?;
        Some(&own.iter().find(|it| it.continues(game))?.saved)
    }

    /// A pack has one place for each board. A win takes it, or else the game with more moves, and
    /// the other goes on as a game outside the pack.
    pub fn take_in_pack(&mut self, theirs: Trail, imported: &mut Imported) -> Result<(), NotKept> {
        let (store, key) = (self.store, theirs.saved.key.clone());
        let hints = theirs.saved.stats.hints;
        let Some(mut own) = store.get(&key).and_then(|text| Trail::read(&key, &text)) else {
            saved_games::copy_aside(store, &key)?;
            store.set(&key, &theirs.text)?;
            imported.pack_items += 1;
            return Ok(());
        };
        let claim = |it: &Trail| (it.won, !it.won && it.is_open(), it.weight());
        if own.continues(&theirs) {
            return share_hints(store, std::slice::from_mut(&mut own), hints);
        }
        let is_continued = theirs.continues(&own);
        if !is_continued && (own.won || claim(&own) >= claim(&theirs)) {
            return self.take_from_pack(theirs, imported);
        }
        let hints = own.saved.stats.hints;
        if !is_continued {
            self.take_from_pack(own, imported)?;
        }
        store.set(&key, &theirs.text)?;
        imported.pack_items += 1;
        share_hints(store, &mut [theirs], hints)
    }

    fn take_from_pack(&mut self, game: Trail, imported: &mut Imported) -> Result<(), NotKept> {
        let mut outside = Imported::default();
        if game.saved.touched {
            self.take(game, &mut outside)?;
        }
        imported.games_doubled += outside.games;
        Ok(())
    }
}

/// A board's link opens its latest save, which after an import should be the one with most work.
fn rank_among(game: &mut Trail, rivals: &[&Trail]) {
    let Some(first) = rivals.iter().max_by_key(|it| it.saved.stats.saved_at) else {
        return;
    };
    let (own, other) = (game.saved.stats.saved_at, first.saved.stats.saved_at);
    let saved_at = match game.weight() > first.weight() {
        true => own.max(other.saturating_add(1)),
        false => own.min(other.saturating_sub(1)),
    };
    game.saved.stats.saved_at = saved_at;
    game.text = saved_games::amended(&game.text, &|it| it.saved_at = saved_at);
}

/// A hint that was seen in one game of a board helps in the others, so it counts in them too.
fn share_hints(store: &dyn Store, games: &mut [Trail], hints: u32) -> Result<(), NotKept> {
    let lacks = |game: &&mut Trail| game.is_open() && game.saved.stats.hints < hints;
    for game in games.iter_mut().filter(lacks) {
        let text = saved_games::amended(&game.text, &|it| it.hints = hints);
        store.set(&game.saved.key, &text)?;
        (game.text, game.saved.stats.hints, game.saved.touched) = (text, hints, true);
    }
    Ok(())
}
