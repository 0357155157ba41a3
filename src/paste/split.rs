//! Cuts text into pieces that each hold one board at most, or one line of codes.

use super::{grid, words};
use std::iter;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PieceKind {
    Json,
    /// A line with a code, a link or a Keen ID.
    Words,
    /// Other lines, up to a blank one: a grid, perhaps.
    Block,
}

pub struct Piece<'a> {
    pub line: usize,
    pub kind: PieceKind,
    pub text: &'a str,
}

pub fn pieces(mut rest: &str) -> impl Iterator<Item = Piece<'_>> {
    let mut line = 1;
    // Kept from piece to piece, or a line of many boards would be read again for each one.
    let mut first = first_line(rest);
    let cuts = iter::from_fn(move || {
        if first.is_empty() {
            return None;
        }
        let (kind, length) = if let Some(start) = json_start(first) {
            (rest, first) = (&rest[start..], &first[start..]);
            (Some(PieceKind::Json), json_length(rest))
        } else if is_blank(first) {
            (None, first.len())
        } else if words::holds_board(first) {
            (Some(PieceKind::Words), first.len())
        } else if grid::is_whole_square(first) {
            (Some(PieceKind::Block), first.len())
        } else {
            (
                Some(PieceKind::Block),
                rest.split_inclusive('\n')
                    .take_while(|line| continues_block(line))
                    .map(str::len)
                    .sum(),
            )
        };
        let (text, after) = rest.split_at(length);
        let piece = kind.map(|kind| Piece { line, kind, text });
        line += text.matches('\n').count();
        rest = after;
        first = match first.get(length..) {
            Some(tail) if !tail.is_empty() => tail,
            _ => first_line(rest),
        };
        // Words after the closing brace are stray text, unless another board follows.
        if kind == Some(PieceKind::Json) && text.ends_with('}') && json_start(first).is_none() {
            let stray = first.trim_end_matches('\n').len();
            (rest, first) = (&rest[stray..], &first[stray..]);
        }
        Some(piece)
    });
    cuts.flatten()
}

fn first_line(text: &str) -> &str {
    text.split_inclusive('\n').next().unwrap_or_default()
}

/// A spreadsheet writes an empty row as its separators alone.
pub fn is_blank(line: &str) -> bool {
    line.chars()
        .all(|c| c.is_whitespace() || c == ',' || c == ';')
}

fn continues_block(line: &str) -> bool {
    !is_blank(line)
        && json_start(line).is_none()
        && !words::holds_board(line)
        && !grid::is_whole_square(line)
}

fn json_start(line: &str) -> Option<usize> {
    let start = line.find('{')?;
    let (before, after) = (line[..start].trim(), line[start + 1..].trim_start());
    (!before.starts_with('#') && (before.is_empty() || after.is_empty() || after.starts_with('"')))
        .then_some(start)
}

/// Up to the closing brace or, if that is missing, to the line where the next board starts.
fn json_length(text: &str) -> usize {
    let (mut depth, mut quoted, mut escaped) = (0_usize, false, false);
    for (length, byte) in (1..).zip(text.bytes()) {
        match byte {
            b'\n' if starts_board(first_line(&text[length..])) => return length,
            b'\n' => quoted = false,
            b'"' if !escaped => quoted = !quoted,
            b'{' if !quoted => depth += 1,
            b'}' if !quoted && depth == 1 => return length,
            b'}' if !quoted => depth -= 1,
            _ => {}
        }
        escaped = byte == b'\\' && !escaped;
    }
    text.len()
}

fn starts_board(line: &str) -> bool {
    line.starts_with('{') && line.contains("\"mode\"")
        || words::holds_board(line) && !line.contains('"')
}
