//! A Circuit as a picture, and the parts of it that the live board is drawn from too.

mod geometry;
mod hazards;
mod paper;

pub use geometry::{CELL, RIM, at, centre, extent, stamped, trace, trace_length, view_box};
pub use hazards::{SPARK, degrees, gates};

use super::{Circuit, CircuitDraft, MAX_PAIRS, Proof};
use crate::engine::Cell;
use crate::engine::picture::{Look, Picture, Pictured};

const VIA: &str = "m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0";
const CHIP: &str = "m-26-36h52q5 0 5 5v62q0 5-5 5h-52q-5 0-5-5v-62q0-5 5-5z";
const PINS: &str = "m-43-24h86m-86 16h86m-86 16h86m-86 16h86";
const CHIP_MARKS: &str = "m-9-36a9 9 0 0 0 18 0m-25 30h32m-32 13h22m-22 18h1";

/// About the origin, in the order of `pair_name`.
const GLYPHS: [&str; MAX_PAIRS as usize] = [
    "M-15 0a15 15 0 1 0 30 0a15 15 0 1 0-30 0",
    "M0-19L18 12H-18z",
    "M-14-14h28v28h-28z",
    "M0-21l6 13 14 2-10 10 2 14-12-7-12 7 2-14-10-10 14-2z",
    "M-5-18h10v13h13v10h-13v13h-10v-13h-13v-10h13z",
    "M0-21L15 0 0 21-15 0z",
    "M0 18C-34-6-10-26 0-9 10-26 34-6 0 18z",
    "M6-17A18 18 0 1 0 17 7 15 15 0 0 1 6-17z",
    "M-16-13h32v9h-32zm0 17h32v9h-32z",
    "M-14-16h28L3 0l11 16h-28L-3 0z",
    "M-17 14V0a17 17 0 0 1 34 0v14H7V0A7 7 0 0 0-7 0v14z",
    "M0-21C8-9 14-3 14 5a14 14 0 0 1-28 0c0-8 6-14 14-26z",
];

impl Pictured for Circuit {
    fn picture(&self, answer: Option<&Proof>, _: &Look) -> Picture {
        let mut wires = vec![Vec::new(); self.pairs().len()];
        for wire in answer.map(Proof::wires).unwrap_or_default() {
            wires[wire.pair] = wire.cells;
        }
        wired(self.draft(), &wires)
    }
}

/// A board at tick 0, with the cells of each pair's wire.
pub fn wired(draft: &CircuitDraft, wires: &[Vec<Cell>]) -> Picture {
    let wire =
        |(pair, cells): (usize, &Vec<Cell>)| path(&format!("live wire-{pair}"), &trace(cells));
    let body = [
        base(draft),
        wires.iter().enumerate().map(wire).collect(),
        pads(&draft.pairs),
        gates(&draft.gates, 0),
        draft.sparks.iter().map(hazards::still_spark).collect(),
    ];
    let (frame, (width, height)) = (view_box(draft.grid()), extent(draft.grid()));
    Picture {
        svg: format!(
            r#"<svg class="pcb" viewBox="{frame}" aria-hidden="true">{}</svg>"#,
            body.concat()
        ),
        width: width as usize,
        height: height as usize,
        smallest_type: 34,
    }
}

/// What lies under the wires: the board itself, the sparks' tracks and the components.
pub fn base(draft: &CircuitDraft) -> String {
    let (grid, length) = (draft.grid(), |cells: u8| i32::from(cells) * CELL);
    let (width, height) = extent(grid);
    let mut svg = format!(
        r#"<rect class="substrate" x="-{RIM}" y="-{RIM}" width="{width}" height="{height}" rx="22"/>"#
    );
    let (width, height) = (length(grid.cols), length(grid.rows));
    let across = (0..=grid.rows).map(|row| format!("M0 {}h{width}", length(row)));
    let down = (0..=grid.cols).map(|col| format!("M{} 0v{height}", length(col)));
    svg += &path(
        "contacts",
        &format!("M{} {}h{}", CELL / 2, height + RIM / 2, width - CELL),
    );
    svg += &path("cell-lines", &String::from_iter(across.chain(down)));
    svg += &path("vias", &stamped(&Vec::from_iter(grid.cells()), VIA));
    for spark in &draft.sparks {
        svg += &path("track", &trace(spark.path()));
        svg += &path("track-line", &trace(spark.path()));
        svg += &path("track-stops", &stamped(spark.path(), "h0"));
    }
    for (class, shape) in [
        ("pins", PINS),
        ("component", CHIP),
        ("chip-marks", CHIP_MARKS),
    ] {
        svg += &path(class, &stamped(&draft.components, shape));
    }
    svg
}

pub fn pads(pairs: &[[Cell; 2]]) -> String {
    let terminals = pairs.iter().flatten().enumerate();
    terminals
        .map(|(index, &cell)| pad(index / 2, cell))
        .collect()
}

pub fn pad(pair: usize, cell: Cell) -> String {
    let discs = r#"<circle class="pad-ring" r="39"/><circle class="pad-face" r="31"/>"#;
    let (place, glyph) = (at(cell), path("glyph", GLYPHS[pair]));
    format!(r#"<g class="terminal wire-{pair}" transform="{place}">{discs}{glyph}</g>"#)
}

fn path(class: &str, data: &str) -> String {
    format!(r#"<path class="{class}" d="{data}"/>"#)
}
