//! “How to play”.

use super::pace::{pace_id, usual_pace};
use super::score::in_seconds;
use crate::web::locale::{Locale, t};
use crate::web::play::RuleSheet;
use crate::web::state::Settings;
use crate::web::widgets::Drawing;
use gridproof_puzzles::engine::{Cell, Grid};
use gridproof_puzzles::modes::circuit::picture::wired;
use gridproof_puzzles::modes::circuit::play::{Medal, Pace, SHORT_PENALTY, TICKS_PER_SECOND};
use gridproof_puzzles::modes::circuit::{CircuitDraft, Gate, Spark};
use leptos::prelude::*;

#[component]
pub fn Rules() -> impl IntoView {
    let settings = expect_context::<Settings>();
    view! { <RulesAt pace=Memo::new(move |_| usual_pace(settings)) /> }
}

#[component]
pub fn RulesAt(pace: Memo<Pace>) -> impl IntoView {
    let locale = expect_context::<Locale>();
    let [_, silver, bronze] = Medal::ALL.map(|medal| medal.percent_of_par() - 100);
    move || {
        let pace = pace_id(pace.get());
        let rules = vec![
            t!(locale, "circuit-how-plans"),
            t!(locale, "circuit-how-current", rate = TICKS_PER_SECOND, pace),
            t!(locale, "circuit-how-hazards"),
            t!(
                locale,
                "circuit-how-shorts",
                cost = in_seconds(SHORT_PENALTY)
            ),
            t!(locale, "circuit-how-delays"),
            t!(locale, "circuit-how-medals", silver, bronze),
        ];
        view! {
            <RuleSheet rules keys=t!(locale, "circuit-keys", pace)>
                <Example />
            </RuleSheet>
        }
    }
}

#[component]
fn Example() -> impl IntoView {
    let (locale, cell) = (expect_context::<Locale>(), Cell::new);
    let draft = CircuitDraft {
        pairs: vec![[cell(0, 0), cell(3, 1)], [cell(0, 2), cell(6, 1)]],
        components: vec![cell(3, 0)],
        sparks: Vec::from_iter(Spark::new(vec![cell(2, 2), cell(5, 2)], 1)),
        gates: Vec::from_iter(Gate::new(cell(5, 0), 8, 3, 4)),
        ..CircuitDraft::empty(Grid::new(7, 3))
    };
    let wire = vec![cell(0, 0), cell(1, 0), cell(1, 1), cell(2, 1), cell(3, 1)];
    view! {
        <div class="circuit-picture" role="img" aria-label=t!(locale, "circuit-how-picture")>
            <Drawing svg=wired(&draft, &[wire]).svg />
        </div>
    }
}
