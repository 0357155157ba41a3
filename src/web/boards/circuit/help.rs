//! “How to play”.

use super::trial::chosen_pace;
use super::{art, words};
use crate::engine::{Cell, Grid};
use crate::modes::circuit::play::{Medal, SHORT_PENALTY, TICKS_PER_SECOND};
use crate::modes::circuit::{Draft, Gate, Spark};
use crate::web::components::markup;
use crate::web::prelude::*;

fn picture() -> String {
    let cell = Cell::new;
    let draft = Draft {
        pairs: vec![[cell(0, 0), cell(3, 1)], [cell(0, 2), cell(6, 1)]],
        components: vec![cell(3, 0)],
        sparks: Spark::new(vec![cell(2, 2), cell(5, 2)], 1)
            .into_iter()
            .collect(),
        gates: Gate::new(cell(5, 0), 8, 3, 4).into_iter().collect(),
        ..Draft::empty(Grid::new(7, 3))
    };
    art::picture(
        &draft,
        &[&[cell(0, 0), cell(1, 0), cell(1, 1), cell(2, 1), cell(3, 1)]],
    )
}

pub fn rules() -> View {
    let pace = untrack(chosen_pace);
    let html = format!(
        r#"<div class="circuit-picture" role="img" aria-label="One pair of terminals is joined by a wire. Between another pair lie a spark on its track and a gate.">{picture}</div>
<ul>
<li>{goal} Drag a plan from either end. Wires never cross each other or a component.</li>
<li>The current follows your plan, one cell a tick, at {TICKS_PER_SECOND} ticks a second. Moving on to another wire takes a tick. {pace}</li>
<li>A <b>spark</b> walks its track, one cell a tick. A <b>gate</b> counts down to its next change, and its ring shows the coming ticks clockwise, thick when it is on.</li>
<li>If either touches any live part of an unfinished wire, the wire <b>shorts</b>: it is lost, and {SHORT_PENALTY} ticks are added. A finished wire <b>locks</b>, safe and for good.</li>
<li>A <b>delay</b> holds the current on its terminal for that many ticks. Tap the terminal, set the delay, then draw.</li>
<li>Gold is par, which is proved. Silver is {silver}% of it and bronze {bronze}%.</li>
</ul>
<p class="keys">{keys}{pace_key}</p>"#,
        picture = picture(),
        goal = words::GOAL,
        pace = words::pace(pace),
        silver = Medal::Silver.percent_of_par(),
        bronze = Medal::Bronze.percent_of_par(),
        keys = words::KEYS,
        pace_key = words::pace_key(pace),
    );
    markup("", &html)
}
