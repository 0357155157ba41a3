//! The one reader of whatever people paste. It works out the format itself.

mod error;
mod grid;
mod split;
#[cfg(test)]
mod tests;
mod words;

pub use error::PasteError;

use crate::link::Link;
use crate::modes::Board;
use split::{Piece, PieceKind};

pub const MAX_BOARD_BYTES: usize = 64 * 1024;
/// Each fault is kept, and may take many times the size of its text.
const MAX_FAULTS: usize = 100_000;

/// A board, or the reason that some text is not one, and the line where it starts.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    pub line: usize,
    pub link: Result<Link, PasteError>,
}

/// Reads text that may hold many boards.
pub fn read_all(text: &str) -> Vec<Reading> {
    let text = tidy(text);
    let (mut readings, mut strays) = scan(&text);
    if readings.iter().all(|reading| reading.link.is_err())
        && let Some(link) = rejoin(&text)
    {
        return vec![Reading {
            line: 1,
            link: Ok(link),
        }];
    }
    // The other lines of a message around one link are not broken boards.
    if readings.len() == 1 && text.contains("://") {
        strays.clear();
    }
    readings.extend(strays);
    readings.sort_by_key(|reading| reading.line);
    readings
}

/// Reads text that holds one board, with anything around it.
pub fn read_one(text: &str) -> Result<Link, PasteError> {
    if text.len() > MAX_BOARD_BYTES {
        return Err(PasteError::TooLong);
    }
    let text = tidy(text);
    let (readings, strays) = scan(&text);
    let mut links: Vec<&Link> = readings
        .iter()
        .filter_map(|reading| reading.link.as_ref().ok())
        .collect();
    links.dedup();
    match links[..] {
        [link] => Ok(link.clone()),
        [] => match (rejoin(&text), readings.into_iter().chain(strays).next()) {
            (Some(link), _) => Ok(link),
            (None, Some(reading)) => reading.link,
            (None, None) => Err(PasteError::Empty),
        },
        _ => Err(PasteError::Several(links.len())),
    }
}

/// The text that looks like boards, and the text that looks like nothing.
fn scan(text: &str) -> (Vec<Reading>, Vec<Reading>) {
    let (mut readings, mut strays): (Vec<Reading>, Vec<Reading>) = (Vec::new(), Vec::new());
    let (mut after_lone_line, mut bad_boards) = (false, 0);
    for Piece { line, kind, text } in split::pieces(text) {
        if bad_boards + strays.len() >= MAX_FAULTS {
            readings.push(Reading {
                line,
                link: Err(PasteError::TooManyFaults),
            });
            break;
        }
        let links = match kind {
            _ if text.len() > MAX_BOARD_BYTES => vec![Err(PasteError::TooLong)],
            PieceKind::Json => vec![Board::from_json(text).map(Link::from).map_err(Into::into)],
            PieceKind::Words => words::read_line(text),
            PieceKind::Block => Vec::from_iter(grid::read(text).map(|board| board.map(Link::from))),
        };
        // A lone line above a grid is its title, even with a blank line between them.
        if after_lone_line && kind == PieceKind::Block && !links.is_empty() {
            strays.pop();
        }
        let is_stray = links.is_empty() && !is_remark(text);
        after_lone_line = is_stray && !text.trim().contains('\n');
        if is_stray {
            let start: String = text
                .trim()
                .chars()
                .take_while(|c| !c.is_control())
                .take(30)
                .collect();
            strays.push(Reading {
                line,
                link: Err(PasteError::NotABoard(start)),
            });
        }
        bad_boards += links.iter().filter(|link| link.is_err()).count();
        readings.extend(links.into_iter().map(|link| Reading { line, link }));
    }
    (readings, strays)
}

/// Comments, a line that introduces what follows, and the brackets or fences around JSON.
fn is_remark(text: &str) -> bool {
    text.lines().map(str::trim).all(|line| {
        ["#", "//", "```"]
            .iter()
            .any(|start| line.starts_with(start))
            || line.ends_with(':')
            || line.chars().all(|c| "[], ".contains(c))
    })
}

/// One board that line wrapping, spaces or blank lines have broken up.
fn rejoin(text: &str) -> Option<Link> {
    if text.len() > MAX_BOARD_BYTES {
        return None;
    }
    words::rejoin(text).or_else(|| {
        let lines: Vec<&str> = text.lines().filter(|line| !split::is_blank(line)).collect();
        grid::read(&lines.join("\n"))?.ok().map(Link::from)
    })
}

/// Undoes what editors, word processors and mail do to text.
fn tidy(text: &str) -> String {
    let plain = |c| match c {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}' | '\u{1a}' => None,
        '\r' | '\u{2028}' => Some('\n'),
        '\u{a0}' | '\u{202f}' | '\u{3000}' => Some(' '),
        '“' | '”' => Some('"'),
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(c) - 0xfee0),
        _ => Some(c),
    };
    let text: String = text
        .replace("\r\n", "\n")
        .chars()
        .filter_map(plain)
        .collect();
    text.replace("&amp;", "&")
        .replace("\n&", "&")
        .replace("&\n", "&")
}
