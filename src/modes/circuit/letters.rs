//! Numberlink grids, in which each label marks the two ends of a wire.

use super::board::check_side;
use super::{Circuit, Draft, Error, NumberlinkError};
use crate::engine::{Cell, Grid};
use std::collections::BTreeMap;

type Row<'a> = Vec<&'a str>;

/// Whether these lines are meant as a Numberlink grid. `read` may still find fault with it.
pub fn looks_like(lines: &[&str]) -> bool {
    let lines = content(lines);
    let mut rows = split(&lines);
    rows.retain(|row| row.len() > 2 && row.iter().all(|cell| is_cell(cell)));
    let cells = rows.concat();
    let is_empty = empties(&cells);
    let labels: Vec<_> = cells.iter().copied().filter(|c| !is_empty(c)).collect();
    // Digits that come more than twice suggest a number puzzle with blanks.
    let letters = labels.iter().any(|l| l.starts_with(char::is_alphabetic));
    let paired = || labels.iter().all(|l| occurrences(&labels, l) <= 2);
    rows.len() >= 2.max(lines.len() / 2) && labels.len() < cells.len() && (letters || paired())
}

/// Reads one grid, with any title, `width height` line and `#` comments. Pairs are numbered in the
/// order of their labels.
pub fn read(lines: &[&str]) -> Result<Circuit, Error> {
    let mut lines = content(lines);
    // Some generators end their output with an empty size.
    lines.pop_if(|line| size(line) == Some([0, 0]));
    let size_at = lines.iter().take(2).position(|line| size(line).is_some());
    let stated = size_at.and_then(|at| size(lines[at]));
    let lines = &lines[size_at.map_or(0, |at| at + 1)..];
    let rows = split(lines);
    let whole = board(&rows, stated);
    let (Err(_), Some((first, below))) = (&whole, rows.split_first()) else {
        return whole;
    };
    let blanks = first.iter().filter(|cell| is_blank(cell)).count();
    let all_cells = first.iter().all(|cell| is_cell(cell));
    if 3 * blanks >= first.len() {
        return whole;
    }
    // A word can pass for a row, as "Level" does above five columns.
    let could_be_row = all_cells && below.first().is_some_and(|row| row.len() == first.len());
    match board(&split(&lines[1..]), stated) {
        Err(_) if could_be_row => whole,
        titled => titled,
    }
}

fn board(rows: &[Row], stated: Option<[usize; 2]>) -> Result<Circuit, Error> {
    let cols = rows.first().map_or(0, Vec::len);
    for (number, row) in (1..).zip(rows) {
        if let Some(stray) = row.iter().find(|cell| !is_cell(cell)) {
            let text = stray.chars().take(20).collect();
            return Err(NumberlinkError::Stray { text, row: number }.into());
        }
        if row.len() != cols {
            let (row, cells, first) = (number, row.len(), cols);
            return Err(NumberlinkError::Ragged { row, cells, first }.into());
        }
    }
    let found = [cols, rows.len()];
    if let Some(stated) = stated.filter(|&stated| stated != found) {
        return Err(NumberlinkError::WrongSize { found, stated }.into());
    }
    let grid = Grid::new(check_side(cols as i64)?, check_side(rows.len() as i64)?);
    let cells = rows.concat();
    let is_empty = empties(&cells);
    let mut draft = Draft::empty(grid);
    draft.pairs = pairs(grid, &cells, |cell| !is_empty(cell))?;
    draft.try_into()
}

/// The two cells of each label in a flat list of marks.
pub(super) fn pairs(
    grid: Grid,
    marks: &[&str],
    is_label: impl Fn(&str) -> bool,
) -> Result<Vec<[Cell; 2]>, NumberlinkError> {
    let mut pairs = BTreeMap::new();
    for &label in marks.iter().filter(|mark| is_label(mark)) {
        let places = grid.cells().filter(|&c| marks[grid.index(c)] == label);
        match places.collect::<Vec<_>>()[..] {
            [a, b] => pairs.insert(label, [a, b]),
            ref all => {
                let (label, times) = (label.into(), all.len());
                return Err(NumberlinkError::Unpaired { label, times });
            }
        };
    }
    Ok(pairs.into_values().collect())
}

fn content<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    let uncommented = lines.iter().map(|line| {
        let line = line.trim_start_matches('\u{feff}');
        let opens = |&(at, _): &(usize, _)| at == 0 || line[..at].ends_with([' ', '\t']);
        let comment = line.match_indices('#').find(opens);
        &line[..comment.map_or(line.len(), |(at, _)| at)]
    });
    uncommented.filter(|line| !line.trim().is_empty()).collect()
}

fn size(line: &str) -> Option<[usize; 2]> {
    let mut numbers = line.split_whitespace().map(str::parse);
    let size = [numbers.next()?.ok()?, numbers.next()?.ok()?];
    numbers.next().is_none().then_some(size)
}

fn split<'a>(lines: &[&'a str]) -> Vec<Row<'a>> {
    const SEPARATORS: [char; 3] = [',', ';', '\t'];
    // A spreadsheet leaves empty cells empty, but beside dots an empty field is a stray separator.
    let dotted = lines.iter().skip(1).any(|line| line.contains('.'));
    let row = |line: &'a str| -> Row<'a> {
        let text = line.trim();
        if !dotted && line.contains(SEPARATORS) {
            line.split(SEPARATORS).map(str::trim).collect()
        } else if text.contains(' ') || text.contains(SEPARATORS) {
            let fields = text.split(SEPARATORS).flat_map(str::split_whitespace);
            fields.collect()
        } else {
            text.split_inclusive(|_| true).collect()
        }
    };
    lines.iter().copied().map(row).collect()
}

fn is_blank(cell: &str) -> bool {
    matches!(cell, "" | "." | "-" | "_")
}

fn is_cell(cell: &str) -> bool {
    is_blank(cell)
        || match cell.as_bytes() {
            [label] => label.is_ascii_alphanumeric(),
            [tens, units] => tens.is_ascii_digit() && units.is_ascii_digit(),
            _ => false,
        }
}

/// The test for an empty cell. In a grid of numbers with no blanks, that is a 0.
fn empties(cells: &[&str]) -> impl Fn(&str) -> bool + use<> {
    let zeros = !cells.iter().any(|cell| is_blank(cell)) && occurrences(cells, "0") > 2;
    move |cell| is_blank(cell) || zeros && cell == "0"
}

fn occurrences(cells: &[&str], label: &str) -> usize {
    cells.iter().filter(|&&cell| cell == label).count()
}

#[cfg(test)]
mod tests {
    use super::super::fixtures::board;
    use super::*;
    use crate::text::english;

    fn lines(text: &str) -> Vec<&str> {
        text.split('\n').collect()
    }

    #[test]
    fn every_way_to_write_a_grid_gives_the_same_board() {
        let expected = board(r#"{"cols":4,"rows":3,"pairs":[[[0,0],[3,0]],[[0,2],[2,1]]]}"#);
        let mut expected = expected.draft().clone();
        expected.pairs[1].sort();
        for text in [
            "R..R\n..r.\nr...",
            "\u{feff}R..R  \r\n..r.\t\r\nr...\r\n",
            "# from a friend\n4 3\nR..R # the top\n..r.\nr...\n0 0",
            "Puzzle no. 3, easy\nR..R\n..r.\nr...",
            "Easy\nR..R\n..r.\nr...",
            "Tuesday\n4 3\nR..R\n..r.\nr...",
            "4 3\nTuesday\nR..R\n..r.\nr...",
            "  R . . R\n  . . r .\n  r . . .",
            "R,.,.,R,\n.,.,r,.,\nr,.,.,.,",
            "R;;;R\n;;r;\nr;;;",
            "R\t\t\tR\n\t\tr\t\nr\t\t\t",
            "0..0\n..1.\n1...",
            "10 0 0 10\n0 0 11 0\n11 0 0 0",
        ] {
            assert!(looks_like(&lines(text)), "{text}");
            let circuit = read(&lines(text));
            assert_eq!(circuit, expected.clone().try_into(), "{text}");
        }
    }

    #[test]
    fn a_faulty_grid_is_recognised_and_its_fault_named() {
        let tall = "A.A\n".to_owned() + &"...\n".repeat(10);
        let crowded = "AABBCCDDEE\nFFGGHHIIJJ\nKKLLMM....";
        for (text, cause) in [
            ("A..A\n..B.\n....", "“B” appears only once"),
            ("Title\nA..A\n..A.\n....", "“A” appears 3 times"),
            ("A..A\n...\n....", "Row 2 has 3 cells, but row 1 has 4"),
            ("...\nA..A\n....\n....", "Row 2 has 4 cells"),
            ("A..A\n.*..\n....", "“*” in row 2"),
            (".*..\nA..A\n....\n....", "“*” in row 1"),
            ("4 4\nA..A\n....\n....", "4×3, but its size line says 4×4"),
            ("...\n...\n...", "pairs must be 1 to 12, not 0"),
            (crowded, "pairs must be 1 to 12, not 13"),
            (&tall, "3 to 10, not 11"),
        ] {
            assert!(looks_like(&lines(text)), "{text}");
            let refusal = english(&read(&lines(text)).unwrap_err());
            assert!(refusal.contains(cause), "“{refusal}” lacks “{cause}”");
        }
    }

    #[test]
    fn other_text_is_not_mistaken_for_a_grid() {
        for text in [
            "",
            "# only a comment",
            "1 2 3\n2 3 1\n3 1 2",
            "1.3\n.31\n31.",
            "GP1Cabcdefgh\nijklmnopq0",
            "Hello there.\nTry this one.\nBye.",
            "{\n\"cols\": 3\n}",
        ] {
            assert!(!looks_like(&lines(text)), "{text}");
            assert!(read(&lines(text)).is_err(), "{text}");
        }
    }
}
