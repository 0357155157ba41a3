//! The play screen of a mode that counts mistakes.

use crate::web::browser::stopwatch::minutes_and_seconds;
use crate::web::locale::t;
use crate::web::play::{Clock, FinishPanel, PlayFrame, PlayState};
use crate::web::state::Switch;
use crate::web::ui::Figure;
use gridproof_store::progress::Ending;
use gridproof_text::msg;
use leptos::prelude::*;

/// A `PlayFrame` with the usual readouts and finish. Its children are the controls.
#[component]
pub fn CoachFrame(
    play: PlayState,
    /// Whether only a Check counts a mistake, so that the count gives nothing away.
    #[prop(optional)]
    counts_checks: bool,
    #[prop(into, optional)] gauge: ViewFnOnce,
    #[prop(into)] board: ViewFnOnce,
    #[prop(into)] rules: ViewFn,
    /// One of the finish's actions.
    #[prop(into, optional)]
    review: ViewFn,
    children: Children,
) -> impl IntoView {
    // With errors hidden, a count that would give them away waits for the end.
    let mistakes = move || {
        if counts_checks || play.settings.is_on(Switch::ShowErrors) || play.is_over() {
            play.stats.read().mistakes.to_string()
        } else {
            "?".into()
        }
    };
    let readouts = move || {
        view! {
            <Figure label=t!(play.locale, "figure-mistakes") readout="Mistakes" value=mistakes />
            <Clock play />
        }
    };
    let finish = move |ending| view! { <Finish play ending review=review.clone() /> }.into_any();
    view! { <PlayFrame play readouts gauge board rules finish children /> }
}

#[component]
fn Finish(play: PlayState, ending: Ending, review: ViewFn) -> impl IntoView {
    let locale = play.locale;
    let (stats, time) = (play.stats.get(), minutes_and_seconds(ending.time_ms));
    let (mistakes, hints) = (ending.mistakes, stats.hints);
    let result = (ending.won).then(|| msg!("share-solved", time, mistakes, hints));
    let heading = match ending.won {
        true => t!(locale, "solved"),
        false => t!(locale, "time-is-up"),
    };
    view! {
        <FinishPanel
            play
            heading
            review
            on_share=move || play.share(result.clone())
            on_retry=move || play.reset()
        >
            <dl class="figures">
                <Figure label=t!(locale, "figure-moves") value=stats.moves.to_string() />
                <Figure label=t!(locale, "figure-mistakes") value=mistakes.to_string() />
                <Figure label=t!(locale, "figure-hints") value=hints.to_string() />
            </dl>
        </FinishPanel>
    }
}
