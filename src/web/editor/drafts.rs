//! A draft with its undo and redo. Storage holds the only copy, so it outlasts a test play or a
//! reload, and every tab edits the same one.

use super::Design;
use crate::engine::{BadBoard, Puzzle, code};
use crate::job::raw;
use crate::progress::Store;
use crate::web::app;
use crate::web::platform::storage::Storage;
use serde::{Deserialize, Serialize};

const MAX_STEPS: usize = 100;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Drafts<D> {
    /// Oldest first.
    steps: Vec<D>,
    at: usize,
}

fn key<D: Design>() -> String {
    format!("draft:{}", D::Puzzle::MODE.id())
}

impl<D: Design> Drafts<D> {
    fn parse(text: &str) -> Option<Self> {
        let drafts: Self = serde_json::from_str(text).ok()?;
        (drafts.at < drafts.steps.len() && drafts.steps.iter().all(D::is_sound)).then_some(drafts)
    }

    pub fn read() -> Self {
        let stored = Storage.get(&key::<D>()).and_then(|text| Self::parse(&text));
        stored.unwrap_or_else(|| Self {
            steps: vec![D::blank()],
            at: 0,
        })
    }

    /// Moves an unreadable draft out of the way of the next edit.
    pub fn set_damage_aside() {
        let key = key::<D>();
        if let Some(text) = Storage.get(&key).filter(|text| Self::parse(text).is_none()) {
            if Storage.set(&format!("{key}:unreadable"), &text) {
                Storage.remove(&key);
            }
            app().notices.warn(
                "Your saved draft is damaged or from a newer Gridproof. It is kept aside.".into(),
            );
        }
    }

    fn save(&self) {
        Storage.set(&key::<D>(), raw(self).get());
    }

    pub fn current(&self) -> &D {
        &self.steps[self.at]
    }

    /// `amend` makes it part of the last step, as for the rest of a drag.
    pub fn put(mut self, draft: D, amend: bool) {
        if draft != *self.current() {
            self.steps.truncate(self.at + usize::from(!amend));
            self.steps.push(draft);
            self.steps
                .drain(..self.steps.len().saturating_sub(MAX_STEPS));
            self.at = self.steps.len() - 1;
            self.save();
        }
    }

    pub fn can_move(&self, by: isize) -> bool {
        self.at
            .checked_add_signed(by)
            .is_some_and(|at| at < self.steps.len())
    }

    /// Undo is −1, and Redo 1.
    pub fn move_by(mut self, by: isize) {
        if self.can_move(by) {
            self.at = self.at.wrapping_add_signed(by);
            self.save();
        }
    }
}

/// Puts a code's board in the draft, as a step that can be undone.
pub fn load<D: Design>(board: &str) -> Result<(), BadBoard> {
    let draft = D::of(&code::decode(board)?);
    Drafts::<D>::set_damage_aside();
    Drafts::read().put(draft, false);
    Ok(())
}

/// Whether the draft is the board with this code.
pub fn holds<D: Design>(board: &str) -> bool {
    Drafts::<D>::read()
        .current()
        .puzzle()
        .is_ok_and(|puzzle| code::encode(&puzzle) == board)
}
