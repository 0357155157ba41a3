//! Boards drawn as grids: solved Latin squares, and Numberlink letters.

use super::PasteError;
use crate::modes::cages::{Cages, SIZES, Square};
use crate::modes::circuit::{Circuit, letters};
use crate::modes::{Board, BoardError};

/// `None` means that the lines look like no grid.
pub fn read(block: &str) -> Option<Result<Board, PasteError>> {
    let lines: Vec<&str> = block.lines().collect();
    if letters::looks_like(&lines) {
        return Some(numberlink(&lines));
    }
    Some(digit_rows(block)?.and_then(|rows| solved_square(&rows)))
}

fn numberlink(lines: &[&str]) -> Result<Board, PasteError> {
    let circuit = letters::read(lines).map_err(BoardError::of::<Circuit>)?;
    Ok(Board::of(&circuit))
}

fn solved_square(rows: &[Vec<u64>]) -> Result<Board, PasteError> {
    let square = Square::new(rows).map_err(BoardError::of::<Cages>)?;
    Ok(Board::of(&square.puzzle().0))
}

/// Whether one line has too many digits to be a row, and so is a board by itself.
pub fn is_whole_square(line: &str) -> bool {
    numbers(line).is_some_and(|numbers| {
        numbers.len() >= 16
            || numbers.iter().any(|number| number.len() >= 16)
            || numbers.concat().len() >= 25
    })
}

fn digit_rows(block: &str) -> Option<Result<Vec<Vec<u64>>, PasteError>> {
    let is_content = |line: &&str| !line.trim_start().starts_with('#') && !is_rule(line);
    let mut lines: Vec<&str> = block.lines().filter(is_content).collect();
    // Text above the first row is a title, and text below the last a footnote.
    let is_row = |line: &&str| numbers(line).is_some() || is_spoilt_row(line);
    lines.truncate(lines.iter().rposition(is_row)? + 1);
    lines.drain(..lines.iter().position(is_row)?);
    // A title can look like a spoilt row too, as “Week 3 4” does, but it leaves a square under it.
    if numbers(lines[0]).is_none()
        && lines
            .get(1)
            .and_then(|line| numbers(line))
            .is_some_and(|row| row.concat().len() < lines.len())
    {
        lines.remove(0);
    }
    let mut rows = Vec::new();
    for line in &lines {
        match numbers(line) {
            Some(numbers) => rows.push(numbers),
            None => {
                let stray = line
                    .chars()
                    .find(|&c| !c.is_ascii_digit() && !is_separator(c))?;
                let row = rows.len();
                return Some(Err(PasteError::NotADigit { row, stray }));
            }
        }
    }
    let mut rows: Vec<Vec<u64>> = rows.iter().map(|row| values(row, lines.len())).collect();
    if let [row] = &rows[..] {
        return fold(row);
    }
    // A title can be a number too.
    if rows[0].len() != rows[1].len() && rows[1..].iter().all(|row| row.len() == rows.len() - 1) {
        rows.remove(0);
    }
    Some(Ok(rows))
}

/// A row with a bad cell is mostly lone digits, which a title is not.
fn is_spoilt_row(line: &str) -> bool {
    let cells = || line.split(is_separator).filter(|cell| !cell.is_empty());
    let digits = cells()
        .filter(|cell| matches!(cell.as_bytes(), [b'0'..=b'9']))
        .count();
    digits >= 2 && digits + 1 == cells().count() && !line.contains(':')
}

/// Cuts one long line into rows.
fn fold(digits: &[u64]) -> Option<Result<Vec<Vec<u64>>, PasteError>> {
    let count = digits.len();
    match SIZES.map(usize::from).find(|size| size * size == count) {
        Some(size) => Some(Ok(digits.chunks(size).map(<[u64]>::to_vec).collect())),
        None => (count > 9).then_some(Err(PasteError::DigitCount(count))),
    }
}

/// Separators may part the cells, as in `1 2 3`, or only group them, as in `123|456|789`.
fn values(numbers: &[&str], row_count: usize) -> Vec<u64> {
    if numbers.len() == row_count && row_count > 1 && numbers.iter().any(|number| number.len() == 1)
    {
        return numbers
            .iter()
            .map(|number| number.parse().unwrap_or(0))
            .collect();
    }
    numbers
        .concat()
        .chars()
        .map(|c| c.to_digit(10).unwrap_or(0).into())
        .collect()
}

/// The runs of digits in a line that holds nothing else. A dot is an empty cell.
fn numbers(line: &str) -> Option<Vec<&str>> {
    let numbers: Vec<&str> = line
        .split(is_separator)
        .filter(|part| !part.is_empty())
        .map(whole)
        .collect();
    let is_number = |number: &&str| number.chars().all(|c| c.is_ascii_digit() || c == '.');
    (line.contains(|c: char| c.is_ascii_digit()) && numbers.iter().all(is_number))
        .then_some(numbers)
}

/// A spreadsheet may write 7 as `7.0`.
fn whole(number: &str) -> &str {
    match number.split_once('.') {
        Some((digit, zeros))
            if digit.len() == 1 && !zeros.is_empty() && zeros.bytes().all(|byte| byte == b'0') =>
        {
            digit
        }
        _ => number,
    }
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",;|│┃\"'[]".contains(c)
}

/// A line that only draws the table, such as `---+---`.
fn is_rule(line: &str) -> bool {
    line.chars()
        .all(|c| is_separator(c) || "-+=:".contains(c) || ('─'..='╿').contains(&c))
}
