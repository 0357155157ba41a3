//! A Chain Reaction as a picture: each cell's grains, the rings of its target, and both figures.

use super::{Chain, Mark, Route};
use crate::engine::picture::{Lettering, Look, Picture, Pictured, corner, in_cell};
use crate::engine::{Cell, Puzzle};

/// Grains and rings share three places, so a cell is right when they pair off.
const PLACES: [(u8, u8); 3] = [(36, 48), (64, 48), (50, 24)];
const SMALLEST_TYPE: usize = 18;

impl Pictured for Chain {
    /// An answer shows the target reached.
    fn picture(&self, answer: Option<&Route>, look: &Look) -> Picture {
        let (grid, [start, target]) = (self.grid(), self.layers());
        let grains = if answer.is_some() { target } else { start };
        let heap = |cell| in_cell(cell, &heap(grains.at(cell), target.at(cell)));
        let body = String::from_iter(grid.cells().map(heap));
        let size = corner(Cell::new(grid.cols, grid.rows));
        Picture::new(Self::MODE, look, size, SMALLEST_TYPE, &body)
    }
}

fn heap(count: u8, target: u8) -> String {
    let discs = |class: &str, radius: u8, count: u8| {
        let disc = |(x, y)| format!(r#"<circle class="{class}" cx="{x}" cy="{y}" r="{radius}"/>"#);
        String::from_iter(PLACES.into_iter().take(count.into()).map(disc))
    };
    let mark = Mark::of(count, target);
    let (sign, standing) = (mark.sign(), mark.id());
    let parts = [
        r#"<rect class="tray" x="2.5" y="2.5" width="95" height="95" rx="10"/>"#.into(),
        discs("ring", 13, target),
        discs("grain", 10, count),
        Lettering::new("bold", 24).at(16, 85, &count.to_string()),
        Lettering::new("bold aim", SMALLEST_TYPE).at(86, 85, &format!("{sign}{target}")),
    ];
    format!(r#"<g class="heap {standing}">{}</g>"#, parts.concat())
}
