//! Boards that are one word: codes, links, Keen IDs and puzz.link URLs.

use super::reader::boards_of;
use super::{PasteError, block};
use crate::engine::code;
use crate::link::{Link, code_of, percent_decode};
use crate::modes::cages::{self, Cages, keen};
use crate::modes::circuit::{Circuit, puzz_link};
use crate::packs::{Kind, Pack};

/// More parts than any wrapped link has.
const MAX_PARTS: usize = 300;
const MAX_STARTS: usize = 4;
const MAX_COLONS: usize = 16;
/// Shorter than any code, and longer than a word with a digit in it.
const CODE_RUN: usize = 16;
/// The clues of a small Keen ID, each a letter and a number.
const FEWEST_CLUES: usize = 4;

pub fn holds_board(line: &str) -> bool {
    line.split_whitespace()
        .any(|word| fragment(word).is_some() || foreign(word).is_some())
}

/// Whether a line that holds no board may be a damaged code or ID, and so is no title.
pub fn resembles_code(line: &str) -> bool {
    let words = line.split_whitespace().filter(|it| !it.contains("://"));
    words
        .flat_map(|word| word.split(|c: char| !c.is_ascii_alphanumeric()))
        .any(|run| {
            let numbers = run.split(char::is_alphabetic).filter(|it| !it.is_empty());
            numbers.count()
                >= if run.len() < CODE_RUN {
                    FEWEST_CLUES
                } else {
                    1
                }
        })
}

/// The boards on a line or, if there are none, the first thing wrong.
pub fn read_line(line: &str) -> Vec<Result<Link, PasteError>> {
    let boards = |word| match fragment(word).filter(|it| it.starts_with(&Kind::Pack.header())) {
        Some(pack) => boards_of(Pack::from_code(code_of(pack))),
        None => Vec::from_iter(read(word)),
    };
    let mut results: Vec<_> = line.split_whitespace().flat_map(boards).collect();
    if results.iter().any(Result::is_ok) {
        results.retain(Result::is_ok);
    } else if let Some(link) = rejoin(line) {
        results = vec![Ok(link)];
    } else {
        results.truncate(1);
    }
    results
}

/// Joins a word that starts like a board with those after it, until it reads as one.
pub fn rejoin(text: &str) -> Option<Link> {
    // Quoted mail starts each wrapped line with `>`.
    let words: Vec<&str> = text
        .split_whitespace()
        .filter(|word| *word != ">")
        .collect();
    let begins =
        |word: &str| word.contains(code::PREFIX) || word.contains('#') || foreign(word).is_some();
    let starts = (0..words.len()).filter(|&start| begins(words[start]));
    starts.take(MAX_STARTS).find_map(|start| {
        let mut joined = String::new();
        words[start..].iter().take(MAX_PARTS).find_map(|word| {
            joined.push_str(word);
            read(&joined)?.ok()
        })
    })
}

fn read(word: &str) -> Option<Result<Link, PasteError>> {
    match fragment(word) {
        Some(fragment) => Some(Link::parse(fragment).map_err(Into::into)),
        None => foreign(word),
    }
}

/// A board in another program's notation.
fn foreign(word: &str) -> Option<Result<Link, PasteError>> {
    if !word.contains([':', '#', '%', '/']) {
        return None;
    }
    let word = percent_decode(word);
    let board = match puzz_link::read(&word) {
        Some(circuit) => block::board::<Circuit>(circuit),
        None => block::board::<Cages>(keen_id(&word.to_ascii_lowercase())?),
    };
    Some(board.map(Link::from))
}

/// A link's `#`, as it was written or as mail escapes it.
pub fn ends_with_hash(text: &str) -> bool {
    (["#", "%23", "%2523", "-23"].iter()).any(|it| text.ends_with(it))
}

/// The code in a word, with a link's `&key=value` pairs after it.
fn fragment(word: &str) -> Option<&str> {
    let is_start = |&at: &usize| {
        let after = &word.as_bytes()[at + code::PREFIX.len()..];
        let before = &word[..at];
        (!before.ends_with(|c: char| c.is_ascii_alphanumeric())
            || ends_with_hash(before)
            || before.ends_with("\\n"))
            && matches!(after, [version, mode, _, ..] if version.is_ascii_digit() && mode.is_ascii_alphabetic())
    };
    // A site's own path may look like a code, so prefer what follows its `#`.
    let starts = || {
        word.match_indices(code::PREFIX)
            .map(|(at, _)| at)
            .filter(is_start)
    };
    let start = starts()
        .find(|&at| word[..at].ends_with('#'))
        .or_else(|| starts().next());
    let text = &word[start?..];
    let end = text
        .find(|c: char| !c.is_ascii_alphanumeric())
        .unwrap_or(text.len());
    if !text[end..].starts_with('&') {
        return Some(&text[..end]);
    }
    let text = text.split(['"', '<', '>', ']']).next()?;
    Some(text.trim_end_matches(|c: char| !c.is_ascii_alphanumeric()))
}

fn keen_id(word: &str) -> Option<Result<Cages, cages::Error>> {
    let in_url = word
        .split_once('#')
        .filter(|(address, _)| address.contains(['/', '.']));
    let id = in_url.map_or(word, |(_, id)| id);
    let id = id.trim_start_matches(|c: char| !c.is_alphanumeric());
    let id = id.split(['"', '<', '>', ')', ']', '&']).next()?;
    match keen::read(id.trim_end_matches(|c: char| !c.is_alphanumeric() && c != '_')) {
        Some(Ok(board)) => Some(Ok(board)),
        fault => {
            let inner = inner_keen_id(word);
            if matches!(inner, Some(Ok(_))) {
                inner
            } else {
                fault.or(inner)
            }
        }
    }
}

/// An ID that touches other text, as in `ID:4:_a…` or a row of a spreadsheet.
fn inner_keen_id(word: &str) -> Option<Result<Cages, cages::Error>> {
    let is_wall = |c: char| c == '_' || c.is_ascii_alphanumeric();
    let colons = word.match_indices(':').map(|(at, _)| at);
    let ids = colons.take(MAX_COLONS).filter_map(|colon| {
        let size_end = word[..colon].trim_end_matches(|c: char| c.is_ascii_lowercase());
        let start = size_end
            .trim_end_matches(|c: char| c.is_ascii_digit())
            .len();
        let description = &word[colon + 1..];
        let after_walls = description.trim_start_matches(is_wall);
        let clues = after_walls.strip_prefix(',');
        let after = clues.map_or(after_walls, |clues| {
            clues.trim_start_matches(char::is_alphanumeric)
        });
        let id = &word[start..word.len() - after.len()];
        // Another game's ID starts with its width and height, as in `3x3:`.
        let width = word[..start].strip_suffix('x').unwrap_or_default();
        let is_other_game = width.ends_with(|c: char| c.is_ascii_digit());
        // Times and ports have a digit and a colon too.
        keen::read(id).filter(|board| board.is_ok() || id.contains('_') && !is_other_game)
    });
    ids.min_by_key(Result::is_err)
}
