//! The one reader of whatever people paste. It works out the format itself.

mod grid;
mod split;
#[cfg(test)]
mod tests;
mod words;

use crate::engine::{BadBoard, sort_by_key};
use crate::link::Link;
use crate::modes::Board;
use split::{Kind, Piece};

pub const MAX_BOARD_BYTES: usize = 64 * 1024;
/// Each fault keeps a message, which may be a hundred times the size of its text.
const MAX_FAULTS: usize = 100_000;
const NO_BOARD: &str = "expected a Gridproof code or link, Board JSON, a Keen game ID, a solved \
                        grid of digits or a Numberlink grid";

/// A board, or the reason that some text is not one, and the line where it starts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub line: usize,
    pub link: Result<Link, BadBoard>,
}

/// Reads text that may hold many boards.
pub fn read_all(text: &str) -> Vec<Entry> {
    let text = tidy(text);
    let (entries, mut strays) = scan(&text);
    if entries.iter().all(|entry| entry.link.is_err())
        && let Some(link) = rejoin(&text)
    {
        return vec![Entry {
            line: 1,
            link: Ok(link),
        }];
    }
    // The other lines of a message around one link are not broken boards.
    if entries.len() == 1 && text.contains("://") {
        strays.clear();
    }
    let mut entries: Vec<_> = entries.into_iter().chain(strays).enumerate().collect();
    sort_by_key(&mut entries, |(found, entry)| (entry.line, *found));
    entries.into_iter().map(|(_, entry)| entry).collect()
}

/// Reads text that holds one board, with anything around it.
pub fn read_one(text: &str) -> Result<Link, BadBoard> {
    if text.len() > MAX_BOARD_BYTES {
        return Err(too_long());
    }
    let text = tidy(text);
    let (entries, strays) = scan(&text);
    let mut links: Vec<&Link> = entries
        .iter()
        .filter_map(|entry| entry.link.as_ref().ok())
        .collect();
    links.dedup();
    match links[..] {
        [link] => Ok(link.clone()),
        [] => match (rejoin(&text), entries.into_iter().chain(strays).next()) {
            (Some(link), _) => Ok(link),
            (None, Some(entry)) => entry.link,
            (None, None) => Err(format!("there is nothing to open; {NO_BOARD}").into()),
        },
        _ => Err(format!(
            "this text holds {} boards; paste one at a time",
            links.len()
        )
        .into()),
    }
}

/// The text that looks like boards, and the text that looks like nothing.
fn scan(text: &str) -> (Vec<Entry>, Vec<Entry>) {
    let (mut entries, mut strays): (Vec<Entry>, Vec<Entry>) = (Vec::new(), Vec::new());
    let (mut after_lone_line, mut bad_boards) = (false, 0);
    for Piece { line, kind, text } in split::pieces(text) {
        if bad_boards + strays.len() >= MAX_FAULTS {
            let cause =
                format!("reading stops here, after {MAX_FAULTS} things that are not boards");
            entries.push(Entry {
                line,
                link: Err(cause.into()),
            });
            break;
        }
        let links = match kind {
            _ if text.len() > MAX_BOARD_BYTES => vec![Err(too_long())],
            Kind::Json => vec![Board::from_json(text).map(Link::from)],
            Kind::Words => words::read_line(text),
            Kind::Block => Vec::from_iter(grid::read(text).map(|board| board.map(Link::from))),
        };
        // A lone line above a grid is its title, even with a blank line between them.
        if after_lone_line && kind == Kind::Block && !links.is_empty() {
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
            strays.push(Entry {
                line,
                link: Err(format!("“{start}” is not a board; {NO_BOARD}").into()),
            });
        }
        bad_boards += links.iter().filter(|link| link.is_err()).count();
        entries.extend(links.into_iter().map(|link| Entry { line, link }));
    }
    (entries, strays)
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

fn too_long() -> BadBoard {
    format!(
        "one board is limited to {} KiB of text",
        MAX_BOARD_BYTES / 1024
    )
    .into()
}
