//! Laying a hinted route in practice, from wherever the player has got to.

use super::turn::Turn;
use super::{Foul, Move, Pace, Run};
use crate::engine::Cell;
use crate::modes::circuit::Circuit;

impl Run {
    /// Pulls back the open wires in a route's way, then lays it after the shortest safe delay.
    pub fn moves_to_lay(&self, circuit: &Circuit, route: &[Cell]) -> Result<Vec<Move>, Foul> {
        let pair = route.first().and_then(|&start| circuit.pair_at(start));
        let pair = pair.ok_or(Foul::RouteOffTerminal)?;
        let mut turn = Turn::new(circuit, self, Pace::Practice);
        for other in 0..self.wires.len() {
            let wire = &turn.run.wires[other];
            if wire.steps() > 0 && wire.plan.iter().any(|cell| route.contains(cell)) {
                turn.play(Move::Pick(other as u32))?;
                turn.play(Move::Trim(0))?;
                turn.settle()?;
            }
        }
        turn.start(pair, route[0])?;
        let handoff = turn.run.active.is_some_and(|active| active != pair);
        let ready = turn.run.tick + u32::from(handoff);
        let delay = (0..circuit.cycle()).find(|delay| is_safe(circuit, route, ready + delay));
        turn.lay(delay.ok_or(Foul::NoSafeTiming)?, route)?;
        Ok(turn.moves)
    }
}

/// Whether a wire that leaves its terminal after this tick locks before anything touches it.
fn is_safe(circuit: &Circuit, route: &[Cell], leaves: u32) -> bool {
    (1..route.len() - 1).all(|steps| {
        route[..=steps]
            .iter()
            .all(|&cell| !circuit.hot(cell, leaves + steps as u32))
    })
}
