//! A Circuit in the making.

use super::Design;
use crate::engine::{BadBoard, Grid};
use crate::modes::circuit::{Circuit, Draft, MAX_GATES, MAX_PAIRS, MAX_SPARKS};

impl Design for Draft {
    type Puzzle = Circuit;
    const LOADS: &'static str = "A Circuit link or code, a Numberlink grid or Board JSON";

    fn blank() -> Self {
        Self::empty(Grid::square(6))
    }

    fn of(circuit: &Circuit) -> Self {
        circuit.draft().clone()
    }

    fn is_sound(&self) -> bool {
        let counts = [
            (self.pairs.len(), MAX_PAIRS),
            (self.sparks.len(), MAX_SPARKS),
            (self.gates.len(), MAX_GATES),
        ];
        let solid = self
            .pairs
            .as_flattened()
            .iter()
            .chain(&self.components)
            .copied();
        counts.iter().all(|&(count, most)| count <= most.into())
            && solid
                .chain(self.hazard_cells())
                .all(|cell| self.grid().contains(cell))
    }

    fn puzzle(&self) -> Result<Circuit, BadBoard> {
        self.clone().try_into()
    }
}
