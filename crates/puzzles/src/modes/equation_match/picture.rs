//! Equation Match as a picture, and each tile's face, which is 100 units to a side.

use super::{Edge, EquationMatch, Solution, Tile};
use crate::engine::picture::{
    CELL, Lettering, Look, Picture, Pictured, Type, formula, in_cell, rounded,
};
use crate::engine::{Cell, Direction, Puzzle, letter};
use gridproof_text::Signs;

/// The widest that a text may be: beside the tile's letter or its set's mark, and on a line of its own.
const BESIDE_LETTER: f32 = 72.0;
const ALONE: f32 = 84.0;
/// The middles of the four lines of text, and how near the tile's top and bottom they may come.
const LINES: [f32; 4] = [16.0, 39.0, 61.0, 84.0];
const MARGIN: f32 = 4.0;
const LINE_HEIGHT: f32 = 18.0;
const FULL_SIZE: Type = Type {
    size: 16.5,
    fraction: 16.0,
};
/// A fraction's height over the size of its lettering.
const FRACTION_HEIGHT: f32 = 1.75;

impl Pictured for EquationMatch {
    fn picture(&self, answer: Option<&Solution>, look: &Look) -> Picture {
        laid_out(self, answer, look, None)
    }
}

/// On paper the tiles are to be cut out. A tile's letter names it in the answer, and `set` marks
/// its lower corner.
pub(super) fn laid_out(
    board: &EquationMatch,
    answer: Option<&Solution>,
    look: &Look,
    set: Option<&str>,
) -> Picture {
    let tile = |(index, cell): (usize, Cell)| {
        let dealt = answer.map_or(index, |proof| proof.solution[index].into());
        let (tile, name) = (board.tiles()[dealt], letter(dealt));
        if look.paper.is_none() {
            return in_cell(cell, &face(tile, name, cell.col, look.signs));
        }
        // Tiles that are cut out will move, so all have one layout.
        let col = if answer.is_some() { cell.col } else { 0 };
        let name = Lettering::new("middle bold", 17).at(11, 21, &name.to_string());
        let edges = edges(tile, col, look.signs, set.is_some());
        in_cell(cell, &[&name, &edges, set.unwrap_or_default()].concat())
    };
    let mut body = String::from_iter(board.grid().cells().enumerate().map(tile));
    let side = usize::from(board.grid().cols) * CELL;
    if look.paper.is_some() {
        body += &cuts(side, if answer.is_some() { "none" } else { "5 3" });
    }
    let sizes = board
        .tiles()
        .iter()
        .map(|it| type_for(it).fraction as usize);
    let smallest = sizes.min().unwrap_or(0);
    Picture::new(EquationMatch::MODE, look, (side, side), smallest, &body)
}

/// The lines between the tiles.
pub(super) fn cuts(side: usize, dashes: &str) -> String {
    let cut = |at| format!("M0 {at}h{side}M{at} 0v{side}");
    let cuts = String::from_iter((0..=side).step_by(CELL).map(cut));
    format!(r#"<path class="thin" stroke-dasharray="{dashes}" d="{cuts}"/>"#)
}

/// A tile on screen, in a column of the board.
pub fn face(tile: Tile, name: char, col: u8, signs: &Signs) -> String {
    let ground = r#"<rect class="face" x="1.5" y="1.5" width="97" height="97" rx="6"/>"#;
    let edges = edges(tile, col, signs, false);
    format!(r#"{ground}<text class="letter" x="11" y="22">{name}</text>{edges}"#)
}

/// Left and right swap lines from column to column, so that edges which meet read as one line.
fn sides_in_order(col: u8) -> [Direction; 4] {
    use Direction::*;
    match col % 2 {
        0 => [Up, Left, Right, Down],
        _ => [Up, Right, Left, Down],
    }
}

pub fn line_of(side: Direction, col: u8) -> f32 {
    let sides = sides_in_order(col).into_iter();
    LINES[sides.take_while(|&other| other != side).count()]
}

fn height(edge: Edge, fraction: f32) -> f32 {
    match edge {
        Edge::Blank => 0.0,
        _ if edge.text().contains('/') => fraction * FRACTION_HEIGHT,
        _ => LINE_HEIGHT,
    }
}

/// Two fractions fit at full size, and more are set smaller.
fn type_for(tile: &Tile) -> Type {
    let total = |fraction| {
        Direction::ALL
            .map(|side| height(tile.edge(side), fraction))
            .iter()
            .sum::<f32>()
    };
    let fitting = (100.0 - 2.0 * MARGIN - total(0.0)) / (total(1.0) - total(0.0)).max(1.0);
    Type {
        fraction: fitting.min(FULL_SIZE.fraction),
        ..FULL_SIZE
    }
}

/// Every edge is a level line of text, with a plug on its side. A tall line pushes the others aside.
fn edges(tile: Tile, col: u8, signs: &Signs, is_marked: bool) -> String {
    let (sizes, sides) = (type_for(&tile), sides_in_order(col));
    let halves = sides.map(|side| height(tile.edge(side), sizes.fraction) / 2.0);
    let (mut middles, mut top, mut bottom) = (LINES, MARGIN, 100.0 - MARGIN);
    for (middle, half) in middles.iter_mut().zip(halves).filter(|it| it.1 > 0.0) {
        *middle = middle.max(top + half);
        top = *middle + half;
    }
    for (middle, half) in middles.iter_mut().zip(halves).rev().filter(|it| it.1 > 0.0) {
        *middle = middle.min(bottom - half);
        bottom = *middle - half;
    }
    let lines = sides.into_iter().zip(middles);
    lines
        .filter(|&(side, _)| tile.edge(side) != Edge::Blank)
        .map(|(side, y)| edge_text(tile.edge(side), side, y, sizes, signs, is_marked))
        .collect()
}

fn edge_text(
    edge: Edge,
    side: Direction,
    y: f32,
    sizes: Type,
    signs: &Signs,
    is_marked: bool,
) -> String {
    let text = edge.text();
    let beside_mark = is_marked && side == Direction::Down;
    let room = if side == Direction::Up || beside_mark {
        BESIDE_LETTER
    } else {
        ALONE
    };
    let width = sizes.width(&text).min(room);
    let (centred, top) = (50.0 - width / 2.0, rounded(y - 11.0));
    let last_end = if beside_mark { 76.0 } else { 100.0 };
    let (x, plug) = match side {
        Direction::Up => (centred.max(23.0), "M38 0h24l-4 4H42z".into()),
        Direction::Down => (centred.min(last_end - width), "M38 100h24l-4-4H42z".into()),
        Direction::Left => (10.0, format!("M0 {top}l7 5v12l-7 5z")),
        Direction::Right => (90.0 - width, format!("M100 {top}l-7 5v12l7 5z")),
    };
    let line = formula(&signs.put_in(text), sizes, (x, y), width);
    let body = format!(r#"<path d="{plug}"/>{line}"#);
    if !matches!(edge, Edge::Answer { .. }) {
        return format!(r#"<g class="equation">{body}</g>"#);
    }
    let [x, y, width] = [x - 3.0, y - 8.5, width + 6.0].map(rounded);
    let pill =
        format!(r#"<rect class="pill" x="{x}" y="{y}" width="{width}" height="17" rx="6"/>"#);
    format!(r#"<g class="answer">{pill}{body}</g>"#)
}
