//! Taking in the shelf of another browser.

use super::inbox::{self, Clerk};
use super::{Kept, PackDraft, draft, games, kept};
use crate::packs::{HandIn, MAX_BOARDS, Taken};
use crate::progress::{SaveError, Store, saved_games};

pub fn holds(key: &str) -> bool {
    let prefixes = [kept::PREFIX, games::PREFIX, inbox::PREFIX];
    key == draft::KEY || prefixes.iter().any(|prefix| key.starts_with(prefix))
}

/// For a key that it `holds`.
pub fn check(key: &str, value: &str) -> Result<(), SaveError> {
    if key.starts_with(kept::PREFIX) {
        let is_in_place = Kept::key(Kept::parse(value)?.pack.id()) == key;
        is_in_place.then_some(()).ok_or(SaveError::Damaged)
    } else if key.starts_with(games::PREFIX) {
        saved_games::inspect(key, value).map(drop)
    } else if key.starts_with(inbox::PREFIX) {
        HandIn::from_code(value)
            .map(drop)
            .map_err(|_| SaveError::Damaged)
    } else {
        Ok(serde_json::from_str::<PackDraft>(value).map(drop)?)
    }
}

/// How many of the checked items changed something here, and for how many there was no room.
pub fn merge<'a>(
    store: &dyn Store,
    items: impl Iterator<Item = &'a (String, String)>,
) -> [usize; 2] {
    let (mut clerk, mut counts) = (Clerk::new(store), [0; 2]);
    for (key, value) in items {
        let is_stored = match HandIn::from_code(value).map(|it| clerk.take(it)) {
            Ok(Ok((taken, is_stored))) => (taken != Taken::Known).then_some(is_stored),
            Ok(Err(_)) => Some(false),
            Err(_) => {
                let own = store.get(key);
                let both = own.as_ref().and_then(|own| joined(key, own, value));
                let both = both.unwrap_or_else(|| value.clone());
                (own.as_ref() != Some(&both)).then(|| store.set(key, &both).is_ok())
            }
        };
        if let Some(is_stored) = is_stored {
            counts[usize::from(!is_stored)] += 1;
        }
    }
    counts
}

/// `None` if this browser's own can't be read.
fn joined(key: &str, own: &str, theirs: &str) -> Option<String> {
    if key.starts_with(kept::PREFIX) {
        let (mut own, theirs) = (Kept::parse(own).ok()?, Kept::parse(theirs).ok()?);
        own.record.standing = own.record.standing.max(theirs.record.standing);
        own.record.serial = own.record.serial.max(theirs.record.serial);
        Some(own.text())
    } else if key.starts_with(games::PREFIX) {
        let rank = |text| {
            Some((
                games::progress(&saved_games::inspect(key, text).ok()?, text),
                text,
            ))
        };
        Some(rank(own)?.max(rank(theirs)?).1.into())
    } else {
        let [mut own, theirs]: [PackDraft; 2] = [
            serde_json::from_str(own).ok()?,
            serde_json::from_str(theirs).ok()?,
        ];
        for board in theirs.boards {
            if own.boards.len() < MAX_BOARDS && own.boards.iter().all(|it| it.code != board.code) {
                own.boards.push(board);
            }
        }
        Some(own.text())
    }
}
