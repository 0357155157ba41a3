//! Cuts text into pieces that each hold one board at most, or one line of codes.

use super::{grid, words};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Json,
    /// A line with a code, a link or a Keen ID.
    Words,
    /// Other lines, up to a blank one: a grid, perhaps.
    Block,
}

pub struct Piece<'a> {
    pub line: usize,
    pub kind: Kind,
    pub text: &'a str,
}

pub fn pieces(mut rest: &str) -> Vec<Piece<'_>> {
    let (mut pieces, mut line) = (Vec::new(), 1);
    while let Some(first) = rest.split_inclusive('\n').next() {
        let (kind, length) = if let Some(start) = json_start(first) {
            rest = &rest[start..];
            (Some(Kind::Json), json_length(rest))
        } else if is_blank(first) {
            (None, first.len())
        } else if words::holds_board(first) {
            (Some(Kind::Words), first.len())
        } else if grid::is_whole_square(first) {
            (Some(Kind::Block), first.len())
        } else {
            (
                Some(Kind::Block),
                rest.split_inclusive('\n')
                    .take_while(|line| continues_block(line))
                    .map(str::len)
                    .sum(),
            )
        };
        let (text, after) = rest.split_at(length);
        pieces.extend(kind.map(|kind| Piece { line, kind, text }));
        line += text.matches('\n').count();
        rest = after;
        // Words after the closing brace are stray text, unless another board follows.
        let tail = rest.split('\n').next().unwrap_or_default();
        if kind == Some(Kind::Json) && text.ends_with('}') && json_start(tail).is_none() {
            rest = &rest[tail.len()..];
        }
    }
    pieces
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
    let (before, after) = (line[..start].trim(), line[start + 1..].trim());
    (!before.starts_with('#') && (before.is_empty() || after.is_empty() || after.starts_with('"')))
        .then_some(start)
}

/// Up to the closing brace or, if that is missing, to the line where the next board starts.
fn json_length(text: &str) -> usize {
    let (mut depth, mut length) = (0_usize, 0);
    for line in text.split_inclusive('\n') {
        let starts_board = line.starts_with('{') && line.contains("\"mode\"")
            || words::holds_board(line) && !line.contains('"');
        if length > 0 && starts_board {
            break;
        }
        let (mut quoted, mut escaped) = (false, false);
        for (at, byte) in line.bytes().enumerate() {
            match byte {
                b'"' if !escaped => quoted = !quoted,
                b'{' if !quoted => depth += 1,
                b'}' if !quoted && depth == 1 => return length + at + 1,
                b'}' if !quoted => depth -= 1,
                _ => {}
            }
            escaped = byte == b'\\' && !escaped;
        }
        length += line.len();
    }
    length
}
