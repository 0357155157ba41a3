//! A draft with its undo and redo. Storage holds the only copy, so it outlasts a test play or a
//! reload, and every tab edits the same one.

use super::merge::aside;
use super::{Design, library};
use crate::engine::{Puzzle, code};
use crate::link::plain_text;
use crate::progress::Store;
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;
const MAX_STEPS: usize = 100;
pub const MAX_TITLE: usize = 60;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Drafts<D> {
    version: u32,
    /// Oldest first.
    steps: Vec<D>,
    at: usize,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    title: String,
    #[serde(skip)]
    key: String,
}

impl<D: Design> Drafts<D> {
    pub(super) fn parse(key: &str, text: &str) -> Option<Self> {
        let is_sound = |it: &Self| {
            it.version == VERSION && it.at < it.steps.len() && it.steps.iter().all(D::is_sound)
        };
        let read = serde_json::from_str(text).ok().filter(is_sound)?;
        let (key, title) = (key.into(), tidy_title(&read.title));
        Some(Self { key, title, ..read })
    }

    /// The one that is open. A blank draft stands in for one that is missing or unreadable.
    pub fn read(store: &dyn Store) -> Self {
        let key = library::open_key(store, D::Puzzle::MODE);
        let stored = store.get(&key).and_then(|text| Self::parse(&key, &text));
        stored.unwrap_or_else(|| Self {
            version: VERSION,
            steps: vec![D::blank()],
            at: 0,
            title: String::new(),
            key,
        })
    }

    /// Moves an unreadable open draft out of the way of the next edit, beside any earlier ones, and
    /// says whether there was one.
    pub fn set_damage_aside(store: &dyn Store) -> bool {
        Self::set_aside(store, &library::open_key(store, D::Puzzle::MODE))
    }

    pub(super) fn set_aside(store: &dyn Store, key: &str) -> bool {
        let Some(text) = store
            .get(key)
            .filter(|text| Self::parse(key, text).is_none())
        else {
            return false;
        };
        if store.set(&aside(store, key), &text).is_ok() {
            store.remove(key);
        }
        true
    }

    pub fn key(&self) -> &str {
        &self.key
    }

    pub fn title(&self) -> &str {
        &self.title
    }

    pub fn rename(&mut self, store: &dyn Store, title: &str) {
        self.title = tidy_title(title);
        self.save(store);
    }

    pub(super) fn text(&self) -> String {
        serde_json::to_string(self).expect("a draft is plain data")
    }

    fn save(&self, store: &dyn Store) {
        store.set_or_hold(&self.key, &self.text());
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

fn tidy_title(title: &str) -> String {
    plain_text(&String::from_iter(title.chars().take(MAX_TITLE)))
}
