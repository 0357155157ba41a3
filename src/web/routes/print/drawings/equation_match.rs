//! Equation Match on paper: tiles to cut out.

use super::canvas::{CELL, Canvas, Lettering, corner};
use crate::engine::{Cell, Direction, Mode, Puzzle, letter};
use crate::modes::equation_match::{EquationMatch, Tile};
use leptos::prelude::*;

#[component]
pub fn MatchDrawing(puzzle: EquationMatch, solution: Option<Vec<u8>>) -> impl IntoView {
    let tile = |(index, cell): (usize, Cell)| {
        let dealt = solution.as_ref().map_or(index, |order| order[index].into());
        let tile = puzzle.tiles()[dealt];
        view! { <PaperTile tile letter=letter(dealt) cell /> }
    };
    let tiles = puzzle.grid().cells().enumerate().map(tile).collect_view();
    let side = usize::from(puzzle.grid().cols) * CELL;
    let cuts = (0..=side)
        .step_by(CELL)
        .map(|at| format!("M0 {at}h{side}M{at} 0v{side}"));
    let (cuts, dashes) = (String::from_iter(cuts), solution.is_none().then_some("5 3"));

    view! {
        <Canvas mode=Mode::Match width=side height=side>
            {tiles}
            <path class="thin" stroke-dasharray=dashes d=cuts />
        </Canvas>
    }
}

/// The letter names the tile in the answer, and shows a cut-out tile's right way up.
#[component]
fn PaperTile(tile: Tile, letter: char, cell: Cell) -> impl IntoView {
    let (x, y) = corner(cell);
    let edge = |side| {
        let (turn, baseline) = match side {
            Direction::Up => (0, 14),
            Direction::Right => (90, 14),
            Direction::Down => (0, 93),
            Direction::Left => (-90, 14),
        };
        let text = tile.edge(side).text();
        view! {
            <g transform=format!("rotate({turn} 50 50)")>
                <Lettering class="middle" x=50 y=baseline size=11 within=72 text />
            </g>
        }
    };
    view! {
        <g transform=format!("translate({x} {y})")>
            <Lettering class="middle bold" x=50 y=55 size=15 text=letter.to_string() />
            {Direction::ALL.map(edge)}
        </g>
    }
}
