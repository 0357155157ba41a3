//! The target, what is left to spend, the take-back and the hint.

use super::rules::Legend;
use super::state::ChainState;
use crate::web::locale::{Locale, t};
use crate::web::play::{HintButton, HintPanel};
use crate::web::ui::{Button, Figure, icons};
use gridproof_puzzles::modes::chain::Grains;
use leptos::prelude::*;

#[component]
pub fn Controls(state: ChainState) -> impl IntoView {
    let (game, round, hints) = (state.game, state.round, state.hints);
    let locale = game.play.locale;
    let rescue = Memo::new(move |_| state.rescue());
    let take_back = move || match rescue.get() {
        Some(taps @ 2..) => t!(locale, "chain-take-back-several", taps),
        _ => t!(locale, "chain-take-back-one"),
    };
    view! {
        <div class="aim">
            <Target grains=game.with_untracked(|game| game.session.puzzle().target()) />
            <dl class="figures">
                <Figure
                    label=t!(locale, "chain-figure-taps-left")
                    readout="Taps left"
                    value=move || round.get().taps_left.to_string()
                />
                <Figure
                    label=t!(locale, "chain-figure-take-backs-left")
                    readout="Take-backs left"
                    value=move || round.get().take_backs_left.to_string()
                />
            </dl>
            <Legend />
        </div>
        <div class="actions">
            <Button
                class="button take-back"
                label=take_back
                icon=icons::UNDO
                keys="Escape"
                enabled=move || round.get().can_take_back
                on_press=move || state.take_back(1)
            />
            <Show when=move || rescue.get().is_some()>
                <Button
                    class="button danger"
                    label=t!(locale, "chain-give-up")
                    on_press=move || game.play.concede()
                />
            </Show>
            <HintButton hints class="button" />
        </div>
        <HintPanel hints on_remedy=Callback::new(move |remedy| state.follow(remedy)) />
    }
}

/// The board as it should end. A screen reader has each cell's target in its label.
#[component]
fn Target(grains: Grains) -> impl IntoView {
    let orb = |count: u8| view! { <i data-count=count></i> };
    view! {
        <figure class="goal">
            <div
                style=("--cols", grains.grid().cols.to_string())
                style=("--rows", grains.grid().rows.to_string())
            >
                {grains.counts().map(orb).collect_view()}
            </div>
            <figcaption>{t!(expect_context::<Locale>(), "chain-target")}</figcaption>
        </figure>
    }
}
