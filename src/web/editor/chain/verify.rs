//! What Verify shows of a Chain Reaction.

use crate::job::{Deal, Request};
use crate::modes::chain::{Route, SPARE_TAPS};
use crate::web::components::counted;
use crate::web::components::task::Task;
use crate::web::editor::Verified;

pub fn route(deal: &Deal) -> Option<Route> {
    serde_json::from_str(deal.proof.get()).ok()
}

pub fn verify((task, code, done): (Task, String, Box<dyn FnOnce(Verified)>)) {
    let answer = |deal: Deal| {
        let figures = route(&deal).map_or_else(Vec::new, |Route { taps, .. }| {
            vec![
                ("Shortest route", counted(taps, "tap")),
                ("A round allows", counted(taps + SPARE_TAPS, "tap")),
            ]
        });
        done(Verified { deal, figures });
    };
    task.start("Proving the board…", &Request::Open { text: code }, answer);
}
