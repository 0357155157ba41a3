//! The board as text for a terminal.

use super::{EquationMatch, Solution};
use crate::engine::words::letter;
use crate::engine::{Direction, Rules};

pub fn board(tiles: &EquationMatch, proof: Option<&Solution>) -> String {
    let mut text = format!("dealt\n{}", arrangement(tiles, &tiles.start()));
    if let Some(Solution { solution }) = proof {
        text += &format!("solved\n{}", arrangement(tiles, solution));
    }
    text
}

/// Each tile takes four lines: its letter and top, left, right and bottom edges, each pushed to its side.
fn arrangement(tiles: &EquationMatch, order: &[u8]) -> String {
    let edges = tiles.tiles().iter();
    let edges = edges.flat_map(|tile| Direction::ALL.map(|side| tile.edge(side)));
    let widest = edges.map(|edge| edge.text().chars().count()).max();
    let width = widest.unwrap_or(0) + 4;
    let size = usize::from(tiles.size);
    let rule = format!("+{}", "-".repeat(width)).repeat(size) + "+\n";
    let mut text = rule.clone();
    for row in order.chunks(size) {
        for side in [
            Direction::Up,
            Direction::Left,
            Direction::Right,
            Direction::Down,
        ] {
            for &tile in row {
                let edge = tiles.tiles()[usize::from(tile)].edge(side).text();
                let (letter, rest) = (letter(tile.into()), width - 1);
                text += &match side {
                    Direction::Up => format!("|{letter}{edge:^rest$}"),
                    Direction::Left => format!("|{edge:<width$}"),
                    Direction::Right => format!("|{edge:>width$}"),
                    Direction::Down => format!("|{edge:^width$}"),
                };
            }
            text += "|\n";
        }
        text += &rule;
    }
    text
}
