//! Taking in a draft from another browser. It replaces one here only if it continues it.

use super::{Design, Drafts, PREFIX, library, with_design};
use crate::engine::Puzzle;
use crate::progress::{NotKept, Store, fingerprint};

/// Says whether anything was new.
pub fn merge(store: &dyn Store, key: &str, text: &str) -> Result<bool, NotKept> {
    let readable = || with_design!(library::mode_of(key)?, D => take::<D>(store, key, text));
    readable().unwrap_or_else(|| take_unreadable(store, key, text))
}

/// `None` unless it is a readable draft of this design.
fn take<D: Design>(store: &dyn Store, key: &str, text: &str) -> Option<Result<bool, NotKept>> {
    let (theirs, mode) = (Drafts::<D>::parse(key, text)?, D::Puzzle::MODE);
    let own = library::all::<D>(store);
    if own
        .iter()
        .any(|it| it.shows_same(&theirs) || it.continues(&theirs))
    {
        return Some(Ok(false));
    }
    let key = match own.iter().find(|it| theirs.continues(it)) {
        Some(earlier) => earlier.key().into(),
        None if store.get(key).is_none() => key.into(),
        // After the drafts begun here, whose ids are times.
        None => library::free_key(store, mode, fingerprint(text) << 16),
    };
    Some(store.set(&key, text).map(|()| true))
}

/// One that this release can't read is kept for a release that can.
fn take_unreadable(store: &dyn Store, key: &str, text: &str) -> Result<bool, NotKept> {
    let holds = |key: &String| store.get(key).as_deref() == Some(text);
    if store.keys(PREFIX).iter().any(holds) {
        return Ok(false);
    }
    let key = store.get(key).map_or(key.into(), |_| aside(store, key));
    store.set(&key, text).map(|()| true)
}

/// A free key for a draft that can't be read.
pub(super) fn aside(store: &dyn Store, key: &str) -> String {
    let (mut aside, mut count) = (format!("{key}:unreadable"), 1_usize);
    while store.get(&aside).is_some() {
        count += 1;
        aside = format!("{key}:unreadable-{count}");
    }
    aside
}
