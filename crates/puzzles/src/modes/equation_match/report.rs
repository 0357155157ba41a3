//! The board and its verdict as the command line prints them.

use super::{EquationMatch, Flaw, Solution};
use crate::engine::{Direction, Report, Rules, letter};
use gridproof_text::{Say, msg};
use serde::Serialize;

impl Report for EquationMatch {
    fn draw(&self, proof: Option<&Solution>, text: &dyn Say) -> String {
        let panel =
            |title, order: &[u8]| format!("{}\n{}", text.say(&title), arrangement(self, order));
        let mut drawing = panel(msg!("match-drawing-dealt"), &self.start().order);
        if let Some(Solution { solution }) = proof {
            drawing += &panel(msg!("match-drawing-solved"), solution);
        }
        drawing
    }

    fn verdict_name(flaw: &Flaw) -> &'static str {
        match flaw {
            Flaw::Impossible => "impossible",
            Flaw::Ambiguous { .. } => "ambiguous",
        }
    }

    fn evidence(flaw: &Flaw, _: &dyn Say) -> impl Serialize {
        match flaw {
            Flaw::Impossible => Evidence::Nothing {},
            Flaw::Ambiguous { solution, other } => Evidence::Two { solution, other },
        }
    }
}

#[derive(Serialize)]
#[serde(untagged)]
enum Evidence<'a> {
    Nothing {},
    Two { solution: &'a [u8], other: &'a [u8] },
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
