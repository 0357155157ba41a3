//! A draft with its undo and redo. Storage holds the only copy, so it outlasts a test play or a
//! reload, and every tab edits the same one.

use super::merge::aside;
use super::{Design, PREFIX};
use crate::engine::{Puzzle, code};
use crate::progress::Store;
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;
const MAX_STEPS: usize = 100;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Drafts<D> {
    version: u32,
    /// Oldest first.
    steps: Vec<D>,
    at: usize,
}

impl<D: Design> Drafts<D> {
    pub fn key() -> String {
        format!("{PREFIX}{}", D::Puzzle::MODE.id())
    }

    pub(super) fn parse(text: &str) -> Option<Self> {
        serde_json::from_str(text)
            .ok()
            .filter(|Self { version, steps, at }| {
                *version == VERSION && *at < steps.len() && steps.iter().all(D::is_sound)
            })
    }

    /// A blank draft stands in for one that is missing or unreadable.
    pub fn read(store: &dyn Store) -> Self {
        let stored = store.get(&Self::key()).and_then(|text| Self::parse(&text));
        stored.unwrap_or_else(|| Self {
            version: VERSION,
            steps: vec![D::blank()],
            at: 0,
        })
    }

    /// Moves an unreadable draft out of the way of the next edit, beside any earlier ones, and says
    /// whether there was one.
    pub fn set_damage_aside(store: &dyn Store) -> bool {
        let key = Self::key();
        let Some(text) = store.get(&key).filter(|text| Self::parse(text).is_none()) else {
            return false;
        };
        if store.set(&aside(store, &key), &text) {
            store.remove(&key);
        }
        true
    }

    pub(super) fn text(&self) -> String {
        serde_json::to_string(self).expect("a draft is plain data")
    }

    fn save(&self, store: &dyn Store) {
        store.set(&Self::key(), &self.text());
    }

    /// With another draft one Undo away, unless it is blank or among the steps already.
    pub(super) fn with_earlier(mut self, draft: &D) -> Option<Self> {
        if self.steps.contains(draft) || *draft == draft.cleared() {
            return None;
        }
        self.steps.insert(self.at, draft.clone());
        self.at += 1;
        Some(self)
    }

    pub fn current(&self) -> &D {
        &self.steps[self.at]
    }

    /// The draft's code, or why it has none.
    pub fn code(&self) -> Result<String, D::Unfit> {
        Ok(code::encode(&self.current().puzzle()?))
    }

    /// Returns whether the draft changed. `amend` makes it part of the last step, as for the rest
    /// of a drag.
    pub fn put(&mut self, store: &dyn Store, draft: D, amend: bool) -> bool {
        let changed = draft != *self.current();
        if changed {
            self.steps.truncate(self.at + usize::from(!amend));
            self.steps.push(draft);
            self.steps
                .drain(..self.steps.len().saturating_sub(MAX_STEPS));
            self.at = self.steps.len() - 1;
            self.save(store);
        }
        changed
    }

    pub fn can_move(&self, by: isize) -> bool {
        let to = self.at.checked_add_signed(by);
        to.is_some_and(|at| at < self.steps.len())
    }

    /// Undo is −1, and Redo 1.
    pub fn move_by(&mut self, store: &dyn Store, by: isize) {
        if self.can_move(by) {
            self.at = self.at.wrapping_add_signed(by);
            self.save(store);
        }
    }
}
