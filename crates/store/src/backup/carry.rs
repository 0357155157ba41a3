//! One game under way, as a part of a link, to go on with on another device.

use super::Imported;
use super::games::Games;
use super::trail::Trail;
use crate::progress::saved_games::{self, Saved};
use crate::progress::{Game, GameStats, Origin, Playable, SaveError, Store, spent_hints};
use gridproof_puzzles::engine::{Decoder, Encoder, HandedIn, Session};
use gridproof_puzzles::link::MAX_EXTRA_LENGTH;
use gridproof_puzzles::modes::{AnyProof, Registered, with_mode};
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use serde_json::value::RawValue;

const VERSION: u32 = 1;
/// Of the JSON in a link.
const MAX_BYTES: usize = 1 << 20;
/// What fits in a link at 1.35 symbols a byte, with its checksum.
const MAX_PACKED_BYTES: usize = MAX_EXTRA_LENGTH * 5 / 7;

/// The version, the counts, the log and how much of it stands. The other device proves the board.
type Carried<Log> = (u32, GameStats, Log, usize);

/// A save in letters and digits, or `None` if it is too long for any link. One that would take more
/// than `room` leaves its undo history behind, where its mode can do that.
pub fn pack(save: &str, room: usize) -> Option<String> {
    let mode = saved_games::list("", save).ok()?.mode;
    with_mode!(mode, P => pack_game(saved_games::restore::<P>(save).ok()?, room))
}

fn pack_game<P: Registered>(game: Game<P>, room: usize) -> Option<String> {
    let packed = |session: &Session<P>| {
        let carried: Carried<_> = (
            VERSION,
            game.stats.clone(),
            session.log(),
            session.played().len(),
        );
        squeeze(&serde_json::to_vec(&carried).ok()?)
    };
    let whole = packed(&game.session);
    match whole.as_ref().is_some_and(|it| it.len() <= room) {
        true => whole,
        false => abridged(&game.session).as_ref().and_then(packed).or(whole),
    }
}

fn abridged<P: Playable + HandedIn>(session: &Session<P>) -> Option<Session<P>> {
    let moves = session.puzzle().straight_to(session.state())?;
    let count = moves.len();
    Session::replay(session.puzzle().clone(), moves, count).ok()
}

fn squeeze(json: &[u8]) -> Option<String> {
    let bytes = (json.len() <= MAX_BYTES).then(|| compress_to_vec(json, 9));
    let (bytes, mut encoder) = (
        bytes.filter(|it| it.len() <= MAX_PACKED_BYTES)?,
        Encoder::default(),
    );
    encoder.put(bytes.len(), MAX_PACKED_BYTES + 1);
    bytes.iter().for_each(|&byte| encoder.put(byte.into(), 256));
    Some(encoder.finish())
}

fn unsqueeze(packed: &str) -> Option<Vec<u8>> {
    let mut decoder = Decoder::new(packed).ok()?;
    let count = decoder.take(MAX_PACKED_BYTES + 1).ok()?;
    let bytes = (0..count).map(|_| Some(decoder.take(256).ok()? as u8));
    decompress_to_vec_with_limit(&bytes.collect::<Option<Vec<_>>>()?, MAX_BYTES).ok()
}

/// Adds a link's game as an import would, and returns the save that holds all its work: its own, or
/// one that is further on. `proved` is the origin that the board itself shows.
pub fn receive(
    store: &dyn Store,
    (code, proof): (&str, &AnyProof),
    packed: &str,
    proved: Origin,
) -> Result<(Saved, Imported), SaveError> {
    let json = unsqueeze(packed).ok_or(SaveError::Damaged)?;
    let parts: Vec<&RawValue> = serde_json::from_slice(&json)?;
    if parts
        .first()
        .is_none_or(|it| it.get().parse() != Ok(VERSION))
    {
        return Err(SaveError::Newer);
    }
    let (_, mut stats, log, played): Carried<&RawValue> = serde_json::from_slice(&json)?;
    let is_credible = match stats.origin {
        Origin::Generated(_) => proved == Origin::Custom,
        claimed => {
            claimed.daily().is_some_and(|it| Some(it) == proved.daily())
                && claimed.difficulty() == proved.difficulty()
        }
    };
    stats.origin = if is_credible { stats.origin } else { proved };
    stats.hints = stats.hints.max(spent_hints::of(store, code));
    // Its editor and its draft are on the other device.
    stats.is_test = false;

    let text = saved_games::save_of(code, proof, &stats, log, played);
    let cause = || {
        saved_games::inspect("", &text)
            .err()
            .unwrap_or(SaveError::Damaged)
    };
    // A link would otherwise bring a result that nobody earned here.
    let is_under_way = |it: &Trail| it.is_open() && !it.won && !it.saved.stats.conceded;
    let theirs = Trail::read("", &text).filter(is_under_way);
    let theirs = theirs.ok_or_else(cause)?;

    let (mut games, mut imported) = (Games::read(store), Imported::default());
    _ = games.take(theirs.clone(), &mut imported);
    let saved = games.holding(&theirs).cloned().unwrap_or_else(|| {
        // With no room it goes on all the same, and the store warns of that.
        let key = saved_games::free_key(store, code);
        store.set_or_hold(&key, &text);
        Saved {
            key,
            ..theirs.saved
        }
    });
    Ok((saved, imported))
}
