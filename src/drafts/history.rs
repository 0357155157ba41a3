//! A draft with its undo and redo. Storage holds the only copy, so it outlasts a test play or a
//! reload, and every tab edits the same one.

use super::Design;
use crate::engine::{BadBoard, Mode, Puzzle, code, raw};
use crate::progress::Store;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

const VERSION: u32 = 1;
const MAX_STEPS: usize = 100;

/// A draft as JSON.
type Step = Box<RawValue>;

/// A `Design` with its type erased, so that one copy of the desk's code serves every mode.
#[derive(Clone, Copy)]
pub struct DraftCodec {
    pub mode: Mode,
    pub blank: fn() -> Step,
    is_sound: fn(&str) -> bool,
    decode: fn(&str) -> Result<Step, BadBoard>,
    encode: fn(&str) -> Result<String, BadBoard>,
}

pub fn design<D: Design>(step: &str) -> Option<D> {
    serde_json::from_str(step).ok().filter(D::is_sound)
}

impl DraftCodec {
    pub const fn of<D: Design>() -> Self {
        Self {
            mode: D::Puzzle::MODE,
            blank: || raw(&D::blank()),
            is_sound: |step| design::<D>(step).is_some(),
            decode: |board| Ok(raw(&D::of(&code::decode(board)?))),
            encode: |step| match design(step).unwrap_or_else(D::blank).puzzle() {
                Ok(puzzle) => Ok(code::encode(&puzzle)),
                Err(cause) => Err(format!("{}: {cause}", D::UNFIT).into()),
            },
        }
    }

    fn key(self) -> String {
        format!("draft:{}", self.mode.id())
    }

    fn parse(self, text: &str) -> Option<Stored> {
        let stored: Stored = serde_json::from_str(text).ok()?;
        let sound = stored.steps.iter().all(|step| (self.is_sound)(step.get()));
        (stored.version == VERSION && stored.at < stored.steps.len() && sound).then_some(stored)
    }

    pub fn read(self, store: &dyn Store) -> Drafts {
        let stored = store.get(&self.key()).and_then(|text| self.parse(&text));
        let stored = stored.unwrap_or_else(|| Stored {
            version: VERSION,
            steps: vec![(self.blank)()],
            at: 0,
        });
        Drafts { kind: self, stored }
    }

    /// Moves an unreadable draft out of the way of the next edit, beside any earlier ones, and says
    /// whether there was one.
    pub fn set_damage_aside(self, store: &dyn Store) -> bool {
        let key = self.key();
        let Some(text) = store.get(&key).filter(|text| self.parse(text).is_none()) else {
            return false;
        };
        let (mut aside, mut count) = (format!("{key}:unreadable"), 1_usize);
        while store.get(&aside).is_some() {
            count += 1;
            aside = format!("{key}:unreadable-{count}");
        }
        if store.set(&aside, &text) {
            store.remove(&key);
        }
        true
    }

    /// A code's board as a draft.
    pub fn draft_of(self, board: &str) -> Result<Step, BadBoard> {
        (self.decode)(board)
    }
}

#[derive(Clone, Serialize, Deserialize)]
struct Stored {
    version: u32,
    /// Oldest first.
    steps: Vec<Step>,
    at: usize,
}

#[derive(Clone)]
pub struct Drafts {
    kind: DraftCodec,
    stored: Stored,
}

impl Drafts {
    fn save(&self, store: &dyn Store) {
        store.set(&self.kind.key(), raw(&self.stored).get());
    }

    pub fn current(&self) -> &str {
        self.stored.steps[self.stored.at].get()
    }

    /// The draft's code, or why it has none.
    pub fn code(&self) -> Result<String, BadBoard> {
        (self.kind.encode)(self.current())
    }

    /// Returns whether the draft changed. `amend` makes it part of the last step, as for the rest
    /// of a drag.
    pub fn put(mut self, store: &dyn Store, draft: Step, amend: bool) -> bool {
        let changed = draft.get() != self.current();
        if changed {
            let Stored { steps, at, .. } = &mut self.stored;
            steps.truncate(*at + usize::from(!amend));
            steps.push(draft);
            steps.drain(..steps.len().saturating_sub(MAX_STEPS));
            *at = steps.len() - 1;
            self.save(store);
        }
        changed
    }

    pub fn can_move(&self, by: isize) -> bool {
        let to = self.stored.at.checked_add_signed(by);
        to.is_some_and(|at| at < self.stored.steps.len())
    }

    /// Undo is −1, and Redo 1.
    pub fn move_by(mut self, store: &dyn Store, by: isize) {
        if self.can_move(by) {
            self.stored.at = self.stored.at.wrapping_add_signed(by);
            self.save(store);
        }
    }
}
