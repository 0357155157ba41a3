//! “How to play”.

use super::pace::{chosen_pace, pace_id};
use crate::modes::circuit::play::{Medal, SHORT_PENALTY, TICKS_PER_SECOND};
use crate::web::locale::{Locale, t};
use crate::web::play::RuleSheet;
use crate::web::state::Settings;
use leptos::prelude::*;

#[component]
pub fn Rules() -> impl IntoView {
    let (locale, settings) = (expect_context::<Locale>(), expect_context::<Settings>());
    let pace = Memo::new(move |_| pace_id(chosen_pace(settings)));
    let [_, silver, bronze] = Medal::ALL.map(Medal::percent_of_par);
    move || {
        let pace = pace.get();
        let rules = vec![
            t!(locale, "circuit-how-plans"),
            t!(locale, "circuit-how-current", rate = TICKS_PER_SECOND, pace),
            t!(locale, "circuit-how-hazards"),
            t!(locale, "circuit-how-shorts", penalty = SHORT_PENALTY),
            t!(locale, "circuit-how-delays"),
            t!(locale, "circuit-how-medals", silver, bronze),
        ];
        view! {
            <RuleSheet
                picture=include_str!("rules.svg")
                label=t!(locale, "circuit-how-picture")
                rules
                keys=t!(locale, "circuit-keys", pace)
            />
        }
    }
}
