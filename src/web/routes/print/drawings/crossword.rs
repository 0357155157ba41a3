//! A Number Crossword on paper, with its clues under it.

use super::canvas::{CELL, Canvas, Lettering, corner};
use crate::engine::{Cell, Mode, Puzzle};
use crate::modes::crossword::{Axis, Crossword, Digits, Entry};
use crate::web::locale::Locale;
use leptos::prelude::*;

/// The height of a line of clues, and the least width of their column.
const LINE: usize = 58;
const COLUMN: usize = 500;

/// An answer has no clues.
#[component]
pub fn CrosswordDrawing(puzzle: Crossword, solution: Option<Digits>) -> impl IntoView {
    let extent = puzzle.bounds().extent();
    let (grid_width, grid_height) = corner(Cell::new(extent.cols, extent.rows));
    let (mut width, mut height) = (grid_width, grid_height);
    let mut lists = Vec::new();
    if solution.is_none() {
        width = width.max(2 * COLUMN);
        for axis in Axis::ALL {
            let mut entries = puzzle.clues();
            entries.retain(|entry| entry.slot.axis == axis);
            let (x, y) = (axis as usize * width / 2, grid_height + LINE + 20);
            height = height.max(y + entries.len() * LINE + 10);
            lists.push(view! { <ClueList axis entries x y /> });
        }
    }
    let left = (width - grid_width) / 2;

    view! {
        <Canvas mode=Mode::Crossword width height>
            <g transform=format!("translate({left})")>
                // Shading keeps a gap that entries enclose from looking like a cell.
                <rect class="shade" width=grid_width height=grid_height />
                <Squares puzzle solution />
            </g>
            {lists}
        </Canvas>
    }
}

#[component]
fn Squares(puzzle: Crossword, solution: Option<Digits>) -> impl IntoView {
    let (grid, first) = (puzzle.grid(), puzzle.bounds().first);
    let square = |cell: Cell| {
        let (x, y) = corner(Cell::new(cell.col - first.col, cell.row - first.row));
        let number = puzzle.number_at(cell).map(|number| {
            view! { <Lettering class="bold" x=x + 7 y=y + 28 size=26 text=number.to_string() /> }
        });
        let digit = solution
            .as_ref()
            .and_then(|digits| digits[grid.index(cell)]);
        let digit = digit.map(|digit| {
            view! { <Lettering class="middle" x=x + 54 y=y + 80 size=56 text=digit.to_string() /> }
        });
        view! {
            <rect class="square" stroke-width="3" x=x y=y width=CELL height=CELL />
            {number}
            {digit}
        }
    };
    grid.cells()
        .filter(|&cell| puzzle.is_open(cell))
        .map(square)
        .collect_view()
}

/// `y` is the baseline of its heading.
#[component]
fn ClueList(axis: Axis, entries: Vec<Entry>, x: usize, y: usize) -> impl IntoView {
    let locale = expect_context::<Locale>();
    let clue = |(line, entry): (usize, Entry)| {
        let y = y + line * LINE;
        view! {
            <Lettering class="bold" x y size=36 text=entry.number.to_string() />
            <Lettering x=x + 66 y size=38 within=COLUMN - 80 text=entry.clue() />
        }
    };
    view! {
        <Lettering class="bold" x y size=40 text=locale.say(&axis) />
        {(1..).zip(entries).map(clue).collect_view()}
    }
}
