//! The clock, and the times to beat.

use super::state::CircuitState;
use crate::web::locale::t;
use crate::web::ui::{Figure, classes};
use gridproof_puzzles::modes::circuit::play::{Medal, Pace, seconds};
use leptos::prelude::*;

#[component]
pub fn Readouts(state: CircuitState) -> impl IntoView {
    let (play, par) = (state.game.play, state.par);
    let locale = play.locale;
    let score = Memo::new(move |_| state.shown.read().score());
    let clock = move || {
        let value = move || seconds(score.get());
        view! { <Figure label=t!(locale, "figure-time") readout="Time" value /> }
    };
    let target = move |medal: Medal| {
        let limit = medal.limit(par);
        let is_missed = Memo::new(move |_| score.get() > limit);
        let class = move || {
            classes(&[
                ("target", true),
                (medal.id(), true),
                ("missed", is_missed.get()),
            ])
        };
        view! { <Figure label=locale.say(&medal) value=seconds(limit) attr:class=class /> }
    };
    let untimed = move || {
        let ticks = move || score.get().to_string();
        view! {
            <Figure label=t!(locale, "circuit-figure-ticks") readout="Ticks" value=ticks />
            <Figure label=t!(locale, "circuit-figure-par") readout="Par" value=par.to_string() />
            // A short's cost is told in seconds.
            {move || play.shows_timer().then(clock)}
        }
    };
    view! {
        <Show when=move || state.pace.get() != Pace::Practice fallback=untimed>
            {move || play.shows_timer().then(clock)}
            {Medal::ALL.map(target)}
        </Show>
    }
}
