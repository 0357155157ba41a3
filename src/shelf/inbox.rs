//! The hand-ins that have come back: for each pack, the latest from each pupil.

use crate::engine::{Message, Worded, msg, sentences};
use crate::packs::{HandIn, Kind, PackError, Roll, Taken};
use crate::paste;
use crate::progress::Store;
use std::collections::BTreeMap;

pub const PREFIX: &str = "hand-in:";
/// Room for the largest class, with the mail around its links.
pub const MAX_BYTES: usize = 8 << 20;
const FAULTS_TOLD: usize = 3;

fn prefix(pack: u64) -> String {
    format!("{PREFIX}{pack:x}:")
}

fn key(pack: u64, pupil: u64) -> String {
    format!("{}{pupil:x}", prefix(pack))
}

pub fn codes(store: &dyn Store, pack: u64) -> Vec<String> {
    let keys = store.keys(&prefix(pack));
    keys.iter().filter_map(|key| store.get(key)).collect()
}

pub fn find(store: &dyn Store, pack: u64, pupil: u64) -> Option<HandIn> {
    HandIn::from_code(&store.get(&key(pack, pupil))?).ok()
}

/// How many pupils have handed in each pack, whether or not the pack is kept.
pub fn counts(store: &dyn Store) -> BTreeMap<u64, usize> {
    let mut counts = BTreeMap::new();
    for key in store.keys(PREFIX) {
        if let Some(Ok(pack)) = key.split(':').nth(1).map(|id| u64::from_str_radix(id, 16)) {
            *counts.entry(pack).or_default() += 1;
        }
    }
    counts
}

pub fn remove(store: &dyn Store, pack: u64, pupil: u64) {
    store.remove(&key(pack, pupil));
}

pub fn clear(store: &dyn Store, pack: u64) {
    let keys = store.keys(&prefix(pack));
    keys.iter().for_each(|key| store.remove(key));
}

/// Stores hand-ins, and reads each pack's roll only once however many there are.
pub(super) struct Clerk<'a> {
    store: &'a dyn Store,
    rolls: BTreeMap<u64, Roll>,
}

impl<'a> Clerk<'a> {
    pub(super) fn new(store: &'a dyn Store) -> Self {
        let rolls = BTreeMap::new();
        Self { store, rolls }
    }

    /// What it did, and whether storage had room for it.
    pub(super) fn take(&mut self, hand_in: HandIn) -> Result<(Taken, bool), PackError> {
        let (key, code) = (key(hand_in.pack, hand_in.pupil()), hand_in.code()?);
        let roll = self.rolls.entry(hand_in.pack).or_insert_with(|| {
            let mut roll = Roll::new(hand_in.pack);
            for code in codes(self.store, hand_in.pack) {
                HandIn::from_code(&code).and_then(|it| roll.take(it)).ok();
            }
            roll
        });
        let taken = roll.take(hand_in)?;
        Ok((
            taken,
            taken == Taken::Known || self.store.set(&key, &code).is_ok(),
        ))
    }
}

/// What came of some text.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Receipt {
    /// The pack, name and fate of each hand-in that could be read.
    pub taken: Vec<(u64, String, Taken)>,
    /// With their lines.
    pub faults: Vec<(usize, PackError)>,
}

/// Takes every hand-in in some text, whichever pack it is for.
pub fn receive(store: &dyn Store, text: &str) -> Result<Receipt, Message> {
    if text.len() > MAX_BYTES {
        return Err(msg!("class-too-much-text", most = MAX_BYTES >> 20));
    }
    let (mut clerk, mut receipt) = (Clerk::new(store), Receipt::default());
    for (line, hand_in) in paste::read_hand_ins(text) {
        match hand_in.and_then(|it| Ok((it.pack, it.name.clone(), clerk.take(it)?.0))) {
            Ok(taken) => receipt.taken.push(taken),
            Err(cause) => receipt.faults.push((line, cause)),
        }
    }
    match &receipt.faults[..] {
        [] if receipt.taken.is_empty() => Err(PackError::Missing(Kind::HandIn).message()),
        [(_, cause)] if receipt.taken.is_empty() => Err(cause.message()),
        _ => Ok(receipt),
    }
}

impl Worded for Receipt {
    fn message(&self) -> Message {
        let count = |fate| self.taken.iter().filter(|it| it.2 == fate).count();
        let [new, updated, known] = [Taken::New, Taken::Update, Taken::Known].map(count);
        let lead = match &self.taken[..] {
            [(_, name, fate)] => {
                let fate = ["new", "update", "known"][*fate as usize];
                msg!("class-received-one", name = name.as_str(), fate)
            }
            _ => msg!("class-received", new, updated, known),
        };
        let fault = |(line, cause): &(usize, PackError)| {
            msg!("line-left-out", line = *line, cause = cause.message())
        };
        let untold = self.faults.len().saturating_sub(FAULTS_TOLD);
        let more = (untold > 0).then(|| msg!("lines-left-out", count = untold));
        let faults = self.faults.iter().take(FAULTS_TOLD).map(fault);
        sentences([lead].into_iter().chain(faults).chain(more))
    }
}
pub fn pack_of(key: &str) -> Option<u64> {
    u64::from_str_radix(key.strip_prefix(PREFIX)?.split(':').next()?, 16).ok()
}
