//! A pack under My packs.

use super::{games, inbox};
use crate::packs::{HandIn, Pack, PackError};
use crate::progress::{SaveError, Store};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

pub(super) const PREFIX: &str = "pack:";
const VERSION: u32 = 1;

/// What this browser knows of a pack. Each includes the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Standing {
    /// It is here for its class's sake.
    Unproved,
    Proved,
    /// It was made here.
    Own,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Record {
    version: u32,
    code: String,
    /// Seconds since 1970.
    kept_at: u64,
    pub(super) standing: Standing,
    device: u32,
    /// The latest hand-in's.
    pub(super) serial: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Kept {
    pub pack: Pack,
    pub(super) record: Record,
}

impl Kept {
    pub(super) fn key(id: u64) -> String {
        format!("{PREFIX}{id:x}")
    }

    pub(super) fn parse(text: &str) -> Result<Self, SaveError> {
        let record: Record = serde_json::from_str(text)?;
        if record.version != VERSION {
            return Err(SaveError::Newer);
        }
        let pack = Pack::from_code(&record.code).map_err(|_| SaveError::Damaged)?;
        Ok(Self { pack, record })
    }

    pub(super) fn text(&self) -> String {
        serde_json::to_string(&self.record).expect("a record is plain data")
    }

    pub fn find(store: &dyn Store, id: u64) -> Option<Self> {
        Self::parse(&store.get(&Self::key(id))?).ok()
    }

    /// The latest first.
    pub fn all(store: &dyn Store) -> Vec<Self> {
        let read = |key: String| Self::parse(&store.get(&key)?).ok();
        let mut all = Vec::from_iter(store.keys(PREFIX).into_iter().filter_map(read));
        all.sort_by_key(|kept| Reverse(kept.record.kept_at));
        all
    }

    /// Keeps a pack, unless it is kept already. `device` should be random.
    pub fn keep(store: &dyn Store, pack: Pack, standing: Standing, now: u64, device: u32) -> Self {
        let found = Self::find(store, pack.id());
        let mut kept = found.clone().unwrap_or_else(|| Self {
            record: Record {
                version: VERSION,
                code: pack.code().into(),
                kept_at: now,
                standing,
                device,
                serial: 0,
            },
            pack,
        });
        kept.record.standing = kept.record.standing.max(standing);
        if found.as_ref() != Some(&kept) {
            kept.save(store);
        }
        kept
    }

    fn save(&self, store: &dyn Store) {
        store.set_or_hold(&Self::key(self.pack.id()), &self.text());
    }

    pub fn standing(&self) -> Standing {
        self.record.standing
    }

    /// The code of a new hand-in of the games as they stand.
    pub fn hand_in(&self, store: &dyn Store, name: &str) -> Result<String, PackError> {
        // Another tab may have handed in since this was read.
        let mut kept = Self::find(store, self.pack.id()).unwrap_or_else(|| self.clone());
        kept.record.serial = kept.record.serial.saturating_add(1);
        let hand_in = HandIn {
            pack: kept.pack.id(),
            device: kept.record.device,
            serial: kept.record.serial,
            name: name.into(),
            attempts: games::attempts(store, &kept.pack)?,
        };
        hand_in.code().inspect(|_| kept.save(store))
    }

    /// Clears its games for another pupil, whose hand-ins will not replace the last one's.
    pub fn start_afresh(&self, store: &dyn Store, device: u32) {
        games::clear(store, self.pack.id());
        let mut kept = self.clone();
        (kept.record.device, kept.record.serial) = (device, 0);
        kept.save(store);
    }

    /// With its games and its class's hand-ins.
    pub fn remove(&self, store: &dyn Store) {
        games::clear(store, self.pack.id());
        inbox::clear(store, self.pack.id());
        store.remove(&Self::key(self.pack.id()));
    }
}
