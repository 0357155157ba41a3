//! What the desk needs to know of a Circuit draft.

use crate::engine::{BadBoard, Grid};
use crate::job::Request;
use crate::job::circuit::{self, Graded};
use crate::modes::circuit::{Circuit, Draft, MAX_GATES, MAX_PAIRS, MAX_ROUTES, MAX_SPARKS};
use crate::web::boards::circuit::words;
use crate::web::components::task::Task;
use crate::web::editor::{Design, Verified};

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

    fn read(text: String) -> Request {
        Request::Circuit(circuit::Request::Read { text })
    }

    fn verify(task: Task, code: String, done: Box<dyn FnOnce(Verified)>) {
        let request = Request::Circuit(circuit::Request::Grade { code });
        task.start(
            "Proving the board…",
            &request,
            |Graded {
                 deal,
                 par,
                 measures,
             }| {
                let trap = match (measures.trap_percent(), measures.routes) {
                    (Some(percent), routes) => format!("{percent}% of {routes}"),
                    (None, MAX_ROUTES) => "too many routes".to_owned(),
                    (None, _) => "unknown".to_owned(),
                };
                let figures = vec![
                    ("Par", words::ticks(par)),
                    ("Detour", measures.detour.to_string()),
                    ("Holds", measures.holds.to_string()),
                    ("Trap", trap),
                ];
                done(Verified { deal, figures });
            },
        );
    }
}
