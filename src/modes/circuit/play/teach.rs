//! Hints, a wire at a time: which pair, then which way, then the moves.

use super::turn::Turn;
use super::{Move, Pace, Run};
use crate::engine::hint::{Hint, HintFor, Role, Stage, Teach, indexes};
use crate::engine::{Budget, Prove, Session};
use crate::modes::circuit::{Circuit, Proof, Reason, Wire};

impl Teach for Circuit {
    type Reason = Reason;

    /// The first wire of the fastest way on from the locked ones. The moves are for practice, and
    /// there are none if the run's state forbids laying it; `Run::moves_to_lay` says why.
    fn teach(session: &Session<Self>, _: &Proof, _: usize) -> Option<HintFor<Self>> {
        let (circuit, run) = (session.puzzle(), session.state());
        let budget = &mut Budget::new(Self::BUDGET);
        let Wire { pair, cells, .. } = circuit.next_wire(&run.locked_cells(), budget)?;
        let moves = run.moves_to_lay(circuit, &cells).unwrap_or_default();
        Some(hint(
            circuit,
            pair,
            Reason::Way { pair, route: cells },
            moves,
        ))
    }

    /// The proof's own run, which reaches par. Taking `teach`'s wires in turn may not.
    fn walk_through(&self, proof: &Proof) -> Vec<HintFor<Self>> {
        let mut turn = Turn::new(self, &Run::new(self), Pace::Practice);
        let lay = |wire: Wire| {
            turn.start(wire.pair, wire.cells[0])
                .and_then(|()| turn.lay(wire.delay, &wire.cells))
                .expect("a witness is a legal run");
            let (pair, locks_on) = (wire.pair, turn.run.tick);
            let moves = std::mem::take(&mut turn.moves);
            hint(self, pair, Reason::Par { wire, locks_on }, moves)
        };
        proof.wires().into_iter().map(lay).collect()
    }
}

fn hint(circuit: &Circuit, pair: usize, reason: Reason, moves: Vec<Move>) -> HintFor<Circuit> {
    let route = reason.route().to_vec();
    let cells: Vec<usize> = indexes(circuit.grid(), route.iter().copied()).collect();
    let (from, to) = (cells[0], cells[cells.len() - 1]);
    Hint {
        stages: vec![
            Stage::new(Reason::Next { pair, route }).mark(Role::Area, [from, to]),
            Stage::new(reason).mark(Role::Target, cells),
        ],
        moves,
        cell: to,
        back: 0,
    }
}
