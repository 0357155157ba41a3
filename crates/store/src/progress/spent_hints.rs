//! The hints of a game that was thrown away unsolved. The board's next game begins with them
//! counted, so that giving up refills no limit.

use super::{NotKept, Store, fingerprint};

pub const PREFIX: &str = "hints:";

fn key(code: &str) -> String {
    format!("{PREFIX}{:x}", fingerprint(code))
}

fn under(store: &dyn Store, key: &str) -> u32 {
    store.get(key).and_then(|it| it.parse().ok()).unwrap_or(0)
}

pub(crate) fn of(store: &dyn Store, code: &str) -> u32 {
    under(store, &key(code))
}

pub(super) fn note(store: &dyn Store, code: &str, hints: u32) {
    if hints > of(store, code) {
        store.set_or_hold(&key(code), &hints.to_string());
    }
}

/// Once a save counts them.
pub(super) fn forget(store: &dyn Store, code: &str) {
    store.remove(&key(code));
}

/// Of this browser's count and another's, the higher stands.
pub fn merge(store: &dyn Store, key: &str, theirs: &str) -> Result<(), NotKept> {
    match theirs.parse::<u32>() {
        Ok(hints) if hints > under(store, key) => store.set(key, theirs),
        _ => Ok(()),
    }
}
