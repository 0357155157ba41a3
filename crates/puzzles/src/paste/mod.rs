//! The one reader of whatever people paste. It works out the format itself.

mod block;
mod digit_run;
mod digits;
mod error;
mod finder;
mod mail;
mod paragraph;
mod reader;
mod rejoin;
mod sets;
mod split;
#[cfg(test)]
mod tests;
mod tidy;
mod words;

pub use error::PasteError;
pub use finder::{Finder, Found};
pub use mail::MailDecoder;
pub use reader::{Reader, Reading};
pub use sets::holds_hand_in;
pub use sets::read_hand_ins;
pub use sets::read_pack;
pub use sets::without_program;

use crate::link::Link;

pub const MAX_BOARD_BYTES: usize = 64 * 1024;
/// Text for a pack: its most boards, each as long as may be.
pub const MAX_LIST_BYTES: usize = 8 << 20;
/// So many faults mean the wrong file. Some are held back, so this bounds memory too.
const MAX_FAULTS: usize = 100_000;

/// Reads text that may hold many boards.
pub fn read_all(text: &str) -> Vec<Reading> {
    let mut reader = Reader::default();
    let mut readings = reader.feed(text);
    readings.extend(reader.finish());
    readings
}

/// Reads the boards for a pack. Words above the first are its title, and no fault.
pub fn read_list(text: &str) -> Result<Vec<Reading>, PasteError> {
    if text.len() > MAX_LIST_BYTES {
        return Err(PasteError::ListTooLong);
    }
    let mut readings = read_all(without_program(text));
    let first = readings.iter().position(|reading| !reading.may_be_title());
    readings.drain(..first.unwrap_or(0));
    Ok(readings)
}

/// Reads text that holds one board, with anything around it.
pub fn read_one(text: &str) -> Result<Link, PasteError> {
    if text.len() > MAX_BOARD_BYTES {
        return Err(PasteError::TooLong);
    }
    let readings = read_all(text);
    let mut links: Vec<&Link> = readings.iter().flat_map(|reading| &reading.link).collect();
    links.dedup();
    match links[..] {
        // A grid beside a puzzle is likely its solution, and must not open in its place.
        [link] => match readings.iter().find(|it| it.is_unread_puzzle()) {
            Some(puzzle) if !text.lines().any(words::holds_board) => puzzle.link.clone(),
            _ => Ok(link.clone()),
        },
        [] => {
            let fault = readings.into_iter().min_by_key(Reading::is_stray);
            fault.map_or(Err(PasteError::Empty), |fault| fault.link)
        }
        _ => Err(PasteError::Several(links.len())),
    }
}
