//! Taking in a draft from another browser.

use super::{Design, Drafts, PREFIX, library, with_design};
use crate::engine::Puzzle;
use crate::progress::{Store, fingerprint};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merged {
    Known,
    Added,
    /// It lies one Undo behind this browser's own.
    Behind,
    NoRoom,
}

pub fn merge(store: &dyn Store, key: &str, text: &str) -> Merged {
    let behind = || with_design!(library::mode_of(key)?, D => put_behind::<D>(store, key, text));
    let holds = |key: &String| store.get(key).as_deref() == Some(text);
    if store.keys(PREFIX).iter().any(holds) {
        Merged::Known
    } else if store.get(key).is_none() {
        stored(store, key, text, Merged::Added)
    } else {
        // One that this release can't read is kept beside the others like it.
        behind().unwrap_or_else(|| stored(store, &aside(store, key), text, Merged::Added))
    }
}

/// `None` unless it is a readable draft of this design.
fn put_behind<D: Design>(store: &dyn Store, key: &str, text: &str) -> Option<Merged> {
    let theirs = Drafts::<D>::parse(key, text)?;
    if Drafts::<D>::set_aside(store, key) {
        return Some(stored(store, key, text, Merged::Added));
    }
    let own = Drafts::<D>::parse(key, &store.get(key)?)?;
    // Every browser's first draft has the same key, so another title means another draft.
    let titled = library::key_of(D::Puzzle::MODE, fingerprint(theirs.title()) << 16);
    if !["", own.title()].contains(&theirs.title()) && key != titled {
        return Some(merge(store, &titled, text));
    }
    Some(match own.with_earlier(theirs.current()) {
        Some(both) => stored(store, key, &both.text(), Merged::Behind),
        None => Merged::Known,
    })
}

fn stored(store: &dyn Store, key: &str, text: &str, how: Merged) -> Merged {
    if store.set(key, text).is_ok() {
        how
    } else {
        Merged::NoRoom
    }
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
