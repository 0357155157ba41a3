//! The clock, and the host's time limit.

use super::{GameState, PlayState};
use crate::modes::Registered;
use crate::web::browser::stopwatch::minutes_and_seconds;
use crate::web::locale::t;
use crate::web::ui::Figure;
use leptos::prelude::*;

/// The game's clock, unless the host hides it.
#[component]
pub fn Clock(play: PlayState) -> impl IntoView {
    play.host.config().show_timer.then(|| {
        let time = Memo::new(move |_| minutes_and_seconds(play.elapsed_ms.get()));
        view! { <Figure label=t!(play.locale, "figure-time") readout="Time" value=time /> }
    })
}

/// The host's time limit: a shrinking bar, and a loss when it is gone. A daily has none.
#[component]
pub fn TimeAttack<P: Registered>(game: GameState<P>) -> impl IntoView {
    let play = game.play;
    let limit = play.host.config().time_attack_seconds;
    (limit > 0 && play.origin.day().is_none()).then(|| {
        let left = Memo::new(move |_| limit.saturating_sub(play.elapsed_ms.get() / 1000));
        Effect::new(move || {
            if left.get() == 0 && play.ending.read_untracked().is_none() {
                untrack(|| game.concede());
            }
        });
        let label = t!(play.locale, "time-left");
        view! { <progress class="time-attack" aria-label=label max=limit value=left></progress> }
    })
}
