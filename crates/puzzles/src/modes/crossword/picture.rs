//! A Number Crossword as a picture. On paper its clues stand under it.

use super::{Axis, Crossword, Entry, Solution};
use crate::engine::picture::{
    CELL, Lettering, Look, Picture, Pictured, Type, corner, formula, hundredths_of_em,
};
use crate::engine::{Cell, Puzzle};

/// The least width of a column of clues.
const COLUMN: usize = 500;
/// The size of the entries' numbers, and of the parts of a fraction.
const SMALL: usize = 38;
const CLUE: Type = Type {
    size: 42.0,
    fraction: SMALL as f32,
    may_narrow: true,
};

/// The most width of a column of a crossnumber's clues, which are phrases.
const WIDE_COLUMN: usize = 1020;
/// For its number, and a gap before the next column.
const BESIDE_CLUE: usize = 86;
/// With more equations than this, Across and Down each take two columns.
const MOST_IN_TWO_COLUMNS: usize = 24;

impl Pictured for Crossword {
    /// An answer has no clues.
    fn picture(&self, answer: Option<&Solution>, look: &Look) -> Picture {
        let ((grid_width, grid_height), squares) = (extent(self), squares(self, answer, look));
        if answer.is_some() || look.paper.is_none() {
            return Picture::new(Self::MODE, look, (grid_width, grid_height), SMALL, &squares);
        }
        let width = grid_width.max(width_of_clues(self, look));
        let (clues, height) = clue_lists(self, look, width, grid_height);
        let left = (width - grid_width) / 2;
        let body = format!(r#"<g transform="translate({left})">{squares}</g>{clues}"#);
        Picture::new(Self::MODE, look, (width, height), SMALL, &body)
    }

    /// A crossnumber's clues are words, so they wait for the app.
    fn clues_picture(&self, look: &Look) -> Option<Picture> {
        (!self.is_crossnumber()).then(|| {
            let width = width_of_clues(self, look);
            let (clues, height) = clue_lists(self, look, width, 0);
            Picture::new(Self::MODE, look, (width, height), SMALL, &clues)
        })
    }
}

fn line_height(entry: &Entry) -> usize {
    if entry.equation_text().is_some_and(|it| it.contains('/')) {
        92
    } else {
        58
    }
}

/// Each column of clues, with the heading that it starts.
fn columns(puzzle: &Crossword) -> Vec<(Option<Axis>, Vec<Entry>)> {
    let clues = puzzle.clues();
    let parts = 1 + usize::from(clues.len() > MOST_IN_TWO_COLUMNS && !puzzle.is_crossnumber());
    let mut columns = Vec::new();
    for axis in Axis::ALL {
        let mut entries = clues
            .iter()
            .copied()
            .filter(|entry| entry.slot.axis == axis);
        let length = entries.clone().count().div_ceil(parts);
        for part in 0..parts {
            columns.push((
                (part == 0).then_some(axis),
                entries.by_ref().take(length).collect(),
            ));
        }
    }
    columns
}

fn width_of_clues(puzzle: &Crossword, look: &Look) -> usize {
    let column = match look.paper.filter(|it| it.fits_words) {
        _ if !puzzle.is_crossnumber() => COLUMN,
        Some(paper) => {
            let width = |entry| hundredths_of_em(&paper.words.say(&puzzle.spoken_clue(entry)));
            let widest = puzzle.entries().iter().map(width).max().unwrap_or(0);
            (widest * SMALL / 100 + BESIDE_CLUE).clamp(COLUMN, WIDE_COLUMN)
        }
        None => WIDE_COLUMN,
    };
    columns(puzzle).len() * column
}

/// The grid's width and height.
pub(super) fn extent(puzzle: &Crossword) -> (usize, usize) {
    let extent = puzzle.bounds().extent();
    corner(Cell::new(extent.cols, extent.rows))
}

/// From the grid to the first clue, with the headings between them.
const HEADINGS: usize = 84;

fn squares(puzzle: &Crossword, answer: Option<&Solution>, look: &Look) -> String {
    let number_size = if look.paper.is_some() { SMALL } else { 30 };
    lettered_squares(puzzle, &|cell, x, y| {
        let mut svg = String::new();
        if let Some(number) = puzzle.number_at(cell) {
            svg += &Lettering::new("bold", number_size).at(x + 5, y + 34, &number.to_string());
        }
        if let Some(digit) = answer.and_then(|proof| proof.solution[puzzle.grid().index(cell)]) {
            svg += &Lettering::new("middle", 56).at(x + 66, y + 88, &digit.to_string());
        }
        svg
    })
}

/// `lettering` is given each open cell and its top left corner.
pub(super) fn lettered_squares(
    puzzle: &Crossword,
    lettering: &dyn Fn(Cell, usize, usize) -> String,
) -> String {
    let (grid, first, (width, height)) = (puzzle.grid(), puzzle.bounds().first, extent(puzzle));
    // Shading keeps a gap that entries enclose from looking like a cell.
    let mut svg = format!(r#"<rect class="shade" width="{width}" height="{height}"/>"#);
    for cell in grid.cells().filter(|&cell| puzzle.is_open(cell)) {
        let (x, y) = corner(Cell::new(cell.col - first.col, cell.row - first.row));
        svg += &format!(
            r#"<rect class="square" stroke-width="3" x="{x}" y="{y}" width="{CELL}" height="{CELL}"/>"#
        );
        svg += &lettering(cell, x, y);
    }
    svg
}

/// The lists under `top`, and where they end. In Arabic their lines start on the right.
fn clue_lists(puzzle: &Crossword, look: &Look, width: usize, top: usize) -> (String, usize) {
    let (columns, top) = (columns(puzzle), top + HEADINGS);
    let room = width / columns.len();
    let is_mirrored = look.paper.is_some_and(|paper| paper.is_right_to_left);
    let (plain, bold) = if is_mirrored {
        ("end", "bold end")
    } else {
        ("", "bold")
    };
    let (mut svg, mut bottom) = (String::new(), top);
    for (at, (heading, entries)) in columns.into_iter().enumerate() {
        let (x, start) = match is_mirrored {
            true => (width - at * room, width - at * room - 70),
            false => (at * room, at * room + 70),
        };
        if let Some(axis) = heading {
            let arrow = || ["→", "↓"][axis as usize].to_owned();
            let name = look
                .paper
                .map_or_else(arrow, |paper| paper.words.say(&axis));
            svg += &Lettering::new(bold, 42).at(x, top - 14, &name);
        }
        let mut y = top;
        for entry in entries {
            let (middle, within) = (y + line_height(&entry) / 2, room - BESIDE_CLUE);
            y += line_height(&entry);
            svg += &Lettering::new(bold, SMALL).at(x, middle + 14, &entry.number.to_string());
            if let Some(text) = entry.equation_text() {
                let width = CLUE.width(&text).min(within as f32);
                let left = start as f32 - if is_mirrored { width } else { 0.0 };
                svg += &formula(&look.signs.put_in(text), CLUE, (left, middle as f32), width);
            } else if let Some(paper) = look.paper {
                let words = paper.line(&paper.words.say(&puzzle.spoken_clue(&entry)));
                svg += &Lettering::new(plain, SMALL)
                    .within(within)
                    .at(start, middle + 14, &words);
            }
        }
        bottom = bottom.max(y);
    }
    (svg, bottom)
}
