//! Each mode's drawing, at 100 units to a cell. Only digits and signs of our own go into the text.

use crate::engine::words::letter;
use crate::engine::{Cell, Direction, Prove};
use crate::modes::cages::{Cages, Op};
use crate::modes::crossword::{Axis, Crossword};
use crate::modes::equation_match::EquationMatch;

const CELL: usize = 100;
const MARGIN: usize = 6;

pub trait Printable: Prove {
    fn side(&self) -> u8;
    /// The puzzle or, given its proof, its answer.
    fn svg(&self, proof: Option<&Self::Proof>) -> String;
}

fn corner(cell: Cell) -> (usize, usize) {
    (usize::from(cell.col) * CELL, usize::from(cell.row) * CELL)
}

fn text(class: &str, (x, y): (usize, usize), size: usize, words: &str) -> String {
    format!(r#"<text class="{class}" x="{x}" y="{y}" font-size="{size}">{words}</text>"#)
}

fn drawing(label: &str, width: usize, height: usize, body: &str) -> String {
    let (width, height) = (width + 2 * MARGIN, height + 2 * MARGIN);
    format!(
        r#"<svg class="drawing" viewBox="-{MARGIN} -{MARGIN} {width} {height}" role="img" aria-label="{label}">{body}</svg>"#
    )
}

/// A font size at which the words fit a width, up to `most`.
fn fitting(words: &str, width: usize, most: usize) -> usize {
    let narrow = words.chars().filter(|&c| c == ' ').count();
    (width * 100 / (words.chars().count() * 66 - narrow * 34).max(1)).min(most)
}

impl Printable for Cages {
    fn side(&self) -> u8 {
        self.size()
    }

    fn svg(&self, proof: Option<&Self::Proof>) -> String {
        let [hairlines, walls] = self.outlines();
        let mut body = format!(
            r#"<g transform="scale({CELL})"><path class="thin" stroke-width=".008" d="{hairlines}"/><path class="thick" stroke-width=".07" d="{walls}"/></g>"#
        );
        for (index, cell) in self.grid().cells().enumerate() {
            let (cage, (x, y)) = (self.cage_at(index), corner(cell));
            if cage.op == Op::Given {
                body += &text(
                    "middle bold",
                    (x + 50, y + 70),
                    56,
                    &cage.target.to_string(),
                );
                continue;
            }
            if cage.cells[0] == cell {
                body += &text(
                    "bold",
                    (x + 8, y + 28),
                    fitting(&cage.clue(), 86, 25),
                    &cage.clue(),
                );
            }
            body.extend(proof.map(|proof| {
                text(
                    "middle",
                    (x + 50, y + 82),
                    54,
                    &proof.solution[index].to_string(),
                )
            }));
        }
        let side = usize::from(self.size()) * CELL;
        drawing("Cage Puzzle", side, side, &body)
    }
}

impl Printable for EquationMatch {
    fn side(&self) -> u8 {
        self.grid().cols
    }

    fn svg(&self, proof: Option<&Self::Proof>) -> String {
        let mut body = String::new();
        for (index, cell) in self.grid().cells().enumerate() {
            let dealt = proof.map_or(index, |proof| proof.solution[index].into());
            let tile = &self.tiles()[dealt];
            let (x, y) = corner(cell);
            body += &format!(r#"<g transform="translate({x} {y})">"#);
            // The letter names the tile in the answer, and shows a cut-out tile's right way up.
            body += &text("middle bold", (50, 55), 15, &letter(dealt).to_string());
            for (side, turn, baseline) in [
                (Direction::Up, 0, 14),
                (Direction::Right, 90, 14),
                (Direction::Down, 0, 93),
                (Direction::Left, -90, 14),
            ] {
                let words = tile.edge(side).text();
                let label = text("middle", (50, baseline), fitting(&words, 72, 11), &words);
                body += &format!(r#"<g transform="rotate({turn} 50 50)">{label}</g>"#);
            }
            body += "</g>";
        }
        let side = usize::from(self.side()) * CELL;
        let cuts: String = (0..=side)
            .step_by(CELL)
            .map(|at| format!("M0 {at}h{side}M{at} 0v{side}"))
            .collect();
        let dashes = if proof.is_some() { "" } else { "5 3" };
        body += &format!(r#"<path class="thin" stroke-dasharray="{dashes}" d="{cuts}"/>"#);
        drawing("Equation Match", side, side, &body)
    }
}

impl Printable for Crossword {
    fn side(&self) -> u8 {
        self.grid().cols
    }

    fn svg(&self, proof: Option<&Self::Proof>) -> String {
        const LINE: usize = 58;
        const COLUMN: usize = 500;
        let (bounds, clues) = (self.bounds(), self.clues());
        let (grid_width, grid_height) =
            corner(Cell::new(bounds.extent().cols, bounds.extent().rows));
        let width = if proof.is_some() {
            grid_width
        } else {
            grid_width.max(2 * COLUMN)
        };
        let left = (width - grid_width) / 2;
        // Shading keeps a gap that entries enclose from looking like a cell.
        let mut body =
            format!(r#"<path class="shade" d="M{left} 0h{grid_width}v{grid_height}H{left}z"/>"#);
        for (index, cell) in self
            .grid()
            .cells()
            .enumerate()
            .filter(|&(_, cell)| self.is_open(cell))
        {
            let (x, y) = corner(Cell::new(
                cell.col - bounds.first.col,
                cell.row - bounds.first.row,
            ));
            let x = x + left;
            body += &format!(
                r#"<path class="square" stroke-width="3" d="M{x} {y}h{CELL}v{CELL}h-{CELL}z"/>"#
            );
            body.extend(
                self.number_at(cell)
                    .map(|number| text("bold", (x + 7, y + 28), 26, &number.to_string())),
            );
            body.extend(
                proof
                    .and_then(|proof| proof.solution[index])
                    .map(|digit| text("middle", (x + 54, y + 80), 56, &digit.to_string())),
            );
        }
        let mut height = grid_height;
        for axis in Axis::ALL.into_iter().filter(|_| proof.is_none()) {
            let (x, mut y) = (axis as usize * width / 2, grid_height + LINE + 20);
            body += &text("bold", (x, y), 40, axis.title());
            for entry in clues.iter().filter(|entry| entry.slot.axis == axis) {
                y += LINE;
                body += &text("bold", (x, y), 36, &entry.number.to_string());
                body += &text(
                    "",
                    (x + 66, y),
                    fitting(&entry.clue(), COLUMN - 80, 38),
                    &entry.clue(),
                );
            }
            height = height.max(y + 10);
        }
        drawing("Number Crossword", width, height, &body)
    }
}
