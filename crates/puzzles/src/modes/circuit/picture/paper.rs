//! A Circuit in print. Letters name the pairs, and each hazard shows its whole rhythm.

use super::{CELL, CHIP, PINS, at, degrees, path, stamped, trace};
use crate::engine::paper::{Print, Printed, Side};
use crate::engine::picture::{Lettering, Picture, corner, in_cell, rounded};
use crate::engine::{Cell, Grid, Puzzle, letter};
use crate::modes::circuit::{Circuit, Gate, Proof, Spark, Wire, generate};
use gridproof_text::{Message, Worded, msg};

const LETTER_SIZE: usize = 60;
const PAR_SIZE: usize = 40;
const WIRES_TO_A_LINE: usize = 3;
const LINE_HEIGHT: usize = 76;
const GATE_RADIUS: f32 = 29.0;
/// About the origin, heading up.
const ARROW: &str = "M0-34l27 56L0 9l-27 13z";

impl Printed for Circuit {
    fn task(&self) -> Vec<Message> {
        let hazards = self
            .draft()
            .hazard_cells()
            .next()
            .map(|_| msg!("print-task-hazards"));
        [msg!("print-task-circuit")]
            .into_iter()
            .chain(hazards)
            .collect()
    }

    fn key(&self) -> Option<Message> {
        Some(msg!("print-key-circuit"))
    }

    fn grade(&self, proof: &Proof) -> Message {
        generate::tier_of(self, proof).message()
    }

    fn printed(&self, proof: &Proof, print: &Print) -> Picture {
        let (grid, wires) = (
            self.grid(),
            print.shown(proof).map(Proof::wires).unwrap_or_default(),
        );
        let (width, height) = corner(Cell::new(grid.cols, grid.rows));
        let has_hazards = print.side != Side::Brief;
        let mut body = String::new();
        if has_hazards {
            body.extend(
                self.sparks()
                    .iter()
                    .map(|it| path("spark-track", &trace(it.path()))),
            );
        }
        body += &lines(grid);
        body += &path("block-pins", &stamped(self.components(), PINS));
        body += &path("block", &stamped(self.components(), CHIP));
        body.extend(wires.iter().map(|it| path("wire", &trace(&it.cells))));
        if has_hazards {
            body.extend(self.gates().iter().map(dial));
            body.extend(self.sparks().iter().map(arrow));
        }
        for (index, &cell) in self.pairs().iter().flatten().enumerate() {
            body += &terminal(index / 2, cell, wires.iter().any(|it| it.cells[0] == cell));
        }
        let ((foot, size), smallest) = match print.side {
            Side::Puzzle => {
                let par = msg!("print-par", ticks = proof.par);
                (print.foot(&par, PAR_SIZE, (width, height)), PAR_SIZE)
            }
            _ => (order(&wires, (width, height)), LETTER_SIZE),
        };
        Picture::new(Self::MODE, &print.look(), size, smallest, &(body + &foot))
    }
}

fn lines(grid: Grid) -> String {
    let (width, height) = (i32::from(grid.cols) * CELL, i32::from(grid.rows) * CELL);
    let across = (CELL..height)
        .step_by(CELL as usize)
        .map(|y| format!("M0 {y}h{width}"));
    let down = (CELL..width)
        .step_by(CELL as usize)
        .map(|x| format!("M{x} 0v{height}"));
    path("faint", &String::from_iter(across.chain(down)))
        + &format!(
            r#"<rect class="thick" stroke-width="6" width="{width}" height="{height}" rx="8"/>"#
        )
}

/// The one that a wire starts from is filled.
fn terminal(pair: usize, cell: Cell, is_start: bool) -> String {
    let (disc, name) = match is_start {
        true => ("start", "middle bold reversed"),
        false => ("square", "middle bold"),
    };
    let disc = format!(r#"<circle class="{disc}" stroke-width="5" cx="50" cy="50" r="40"/>"#);
    let name = Lettering::new(name, LETTER_SIZE).at(50, 72, &letter(pair).to_string());
    in_cell(cell, &(disc + &name))
}

fn arrow(spark: &Spark) -> String {
    let (place, heading) = (at(spark.place(0)), degrees(spark, 0));
    format!(r#"<path class="arrow" transform="{place} rotate({heading})" d="{ARROW}"/>"#)
}

/// A part of the ring for each tick from the first, clockwise from the top, and black where it is on.
fn dial(gate: &Gate) -> String {
    let period = u32::from(gate.period());
    let part = std::f32::consts::TAU * GATE_RADIUS / period as f32;
    let ring = |class: &str, dashes: String| {
        format!(r#"<circle class="{class}" r="{GATE_RADIUS}" stroke-dasharray="{dashes}"/>"#)
    };
    let parts = |is_on: bool| {
        let dash = |tick| match gate.is_on(tick) == is_on {
            true => format!("{} 4 ", rounded(part - 4.0)),
            false => format!("0 {} ", rounded(part)),
        };
        String::from_iter((1..=period).map(dash))
    };
    let rings = ring("tick-off", parts(false)) + &ring("tick-on", parts(true));
    let face = r#"<circle class="square" stroke-width="2" r="43"/>"#;
    format!(
        r#"<g transform="{} rotate(-86)">{face}{rings}</g>"#,
        at(gate.cell())
    )
}

/// Such as `B, A+2, C`: the wires in the order that they are laid, each with its delay.
fn order(wires: &[Wire], (width, top): (usize, usize)) -> (String, (usize, usize)) {
    let name = |wire: &Wire| match wire.delay {
        0 => letter(wire.pair).to_string(),
        delay => format!("{}+{delay}", letter(wire.pair)),
    };
    let line = |(row, wires): (usize, &[Wire])| {
        let names = Vec::from_iter(wires.iter().map(name)).join(", ");
        let lettering = Lettering::new("middle", LETTER_SIZE).within(width);
        lettering.at(width / 2, top + (row + 1) * LINE_HEIGHT - 6, &names)
    };
    let rows = wires.chunks(WIRES_TO_A_LINE);
    let size = (width, top + rows.len() * LINE_HEIGHT + 8);
    (rows.enumerate().map(line).collect(), size)
}
