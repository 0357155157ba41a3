//! What Verify shows of a Circuit.

use crate::job::Request;
use crate::job::circuit::{self, Graded};
use crate::modes::circuit::MAX_ROUTES;
use crate::web::boards::circuit::words;
use crate::web::components::task::Task;
use crate::web::editor::Verified;

pub fn verify((task, code, done): (Task, String, Box<dyn FnOnce(Verified)>)) {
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
