//! A board as text. The campaign's data is written the same way.

use super::{Circuit, Proof, Wire};
use crate::engine::Cell;
use crate::engine::words::letter;

pub const EMPTY: char = '.';
pub const COMPONENT: char = '#';
pub const SPARK: char = '~';
pub const GATE: char = '!';

pub fn draw(circuit: &Circuit, proof: Option<&Proof>) -> String {
    let mut text = map(circuit, &[]);
    for spark in circuit.sparks() {
        let waypoints = spark.waypoints().iter().map(|cell| format!(" {cell}"));
        let (waypoints, phase) = (waypoints.collect::<String>(), spark.phase());
        text += &format!("spark{waypoints} phase {phase}\n");
    }
    for gate in circuit.gates() {
        let (cell, period, on, phase) = (gate.cell(), gate.period(), gate.on(), gate.phase());
        text += &format!("gate {cell} period {period} on {on} phase {phase}\n");
    }
    if let Some(proof) = proof {
        let wires = proof.wires();
        text += &format!("par {}\n\n{}", proof.par, map(circuit, &wires));
        for Wire { pair, delay, cells } in wires {
            let (letter, from, steps) = (letter(pair), cells[0], cells.len() - 1);
            text += &format!("{letter} from {from}: delay {delay}, steps {steps}\n");
        }
    }
    text
}

fn map(circuit: &Circuit, wires: &[Wire]) -> String {
    let mark = |cell: Cell| {
        if let Some(pair) = circuit.pair_at(cell) {
            letter(pair)
        } else if let Some(wire) = wires.iter().find(|wire| wire.cells.contains(&cell)) {
            letter(wire.pair).to_ascii_lowercase()
        } else if circuit.components().contains(&cell) {
            COMPONENT
        } else if circuit.gates().iter().any(|gate| gate.cell() == cell) {
            GATE
        } else if circuit.draft().hazard_cells().any(|hot| hot == cell) {
            SPARK
        } else {
            EMPTY
        }
    };
    let grid = circuit.grid();
    let gap = |cell: Cell| if cell.col + 1 < grid.cols { ' ' } else { '\n' };
    let marks = grid.cells().flat_map(|cell| [mark(cell), gap(cell)]);
    marks.collect()
}
