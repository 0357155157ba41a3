//! A Chain Reaction as a picture: each cell's count on an orb that grows with it, and its mark.

use super::{Chain, Mark, Route};
use crate::engine::picture::{Lettering, Look, Picture, Pictured, corner, in_cell};
use crate::engine::{Cell, Puzzle};

/// For each count. `style/chain.css` has the same for the live board.
const RADII: [u8; 4] = [0, 19, 25, 31];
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
    let (mark, radius) = (Mark::of(count, target), RADII[usize::from(count)]);
    let figure = Lettering::new("middle bold count", 27).at(50, 55, &count.to_string());
    let aim = Lettering::new("end bold target", SMALLEST_TYPE).at(91, 91, &mark.caption(target));
    format!(
        r#"<g class="heap is-{}" data-count="{count}"><rect x="3" y="3" width="94" height="94" rx="16"/><circle cx="50" cy="45" r="{radius}"/>{figure}{aim}</g>"#,
        mark.id()
    )
}
