//! The pack in the making. Storage holds the only copy, so it outlasts a reload.

use crate::packs::{Cover, MAX_BOARDS, Order, Pack, PackError};
use crate::progress::Store;
use serde::{Deserialize, Serialize};
use std::ops::Range;

pub(super) const KEY: &str = "pack-draft";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PackDraft {
    pub cover: Cover,
    pub boards: Vec<DraftBoard>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DraftBoard {
    pub code: String,
    /// What it was generated from, if it was.
    pub order: Option<Order>,
}

impl From<String> for DraftBoard {
    fn from(code: String) -> Self {
        Self { code, order: None }
    }
}

impl PackDraft {
    pub fn of(pack: &Pack) -> Self {
        let boards = pack.boards().iter().map(|it| it.code().to_owned().into());
        Self {
            cover: pack.cover().clone(),
            boards: boards.collect(),
        }
    }

    pub fn read(store: &dyn Store) -> Self {
        let stored = store.get(KEY).and_then(|it| serde_json::from_str(&it).ok());
        stored.unwrap_or_default()
    }

    pub(super) fn text(&self) -> String {
        serde_json::to_string(self).expect("a draft is plain data")
    }

    pub fn save(&self, store: &dyn Store) {
        match *self == Self::default() {
            true => store.remove(KEY),
            false => store.set_or_hold(KEY, &self.text()),
        }
    }

    /// Whether so many boards fit, in the place of one or else at the end.
    pub fn room_for(
        &self,
        count: usize,
        replacing: Option<usize>,
    ) -> Result<Range<usize>, PackError> {
        let end = self.boards.len();
        let place = replacing
            .filter(|&at| at < end)
            .map_or(end..end, |at| at..at + 1);
        match end - place.len() + count {
            ..=MAX_BOARDS => Ok(place),
            total => Err(PackError::BoardCount(total)),
        }
    }

    pub fn put(
        &mut self,
        boards: Vec<DraftBoard>,
        replacing: Option<usize>,
    ) -> Result<(), PackError> {
        self.boards
            .splice(self.room_for(boards.len(), replacing)?, boards);
        Ok(())
    }

    pub fn pack(&self) -> Result<Pack, PackError> {
        let codes = Vec::from_iter(self.boards.iter().map(|board| board.code.clone()));
        Pack::of_codes(self.cover.clone(), &codes)
    }
}
