//! The finish screens.

use super::state::ChainState;
use crate::web::locale::t;
use crate::web::play::{FinishPanel, GameState};
use crate::web::ui::Figure;
use gridproof_puzzles::modes::chain::Chain;
use gridproof_store::progress::Ending;
use gridproof_text::{Worded, msg};
use leptos::prelude::*;

#[component]
pub fn Win(game: GameState<Chain>, ending: Ending) -> impl IntoView {
    let (play, locale) = (game.play, game.play.locale);
    let share = move || play.share(Some(msg!("chain-share-solved", taps = ending.score)));
    view! {
        <FinishPanel play heading=t!(locale, "solved") on_share=share on_retry=move || play.reset()>
            <Taps game score=ending.score />
        </FinishPanel>
    }
}

#[component]
pub fn Loss(state: ChainState) -> impl IntoView {
    let (game, play, locale) = (state.game, state.game.play, state.game.play.locale);
    let why = game.with_untracked(|it| it.session.puzzle().why_lost(it.session.state(), &it.proof));
    let heading = match state.round.get_untracked().taps_left {
        0 => t!(locale, "chain-out-of-taps"),
        _ => t!(locale, "chain-out-of-reach"),
    };
    view! {
        <FinishPanel
            play
            heading
            remark=Some(why.message())
            on_share=move || play.share(None)
            on_retry=move || state.retry()
        >
            <Taps game score=0 />
        </FinishPanel>
    }
}

#[component]
fn Taps(game: GameState<Chain>, score: u32) -> impl IntoView {
    let locale = game.play.locale;
    let (taps, shortest) =
        game.with_untracked(|game| (game.session.played().len(), game.proof.taps));
    view! {
        <dl class="figures">
            <Figure label=t!(locale, "chain-figure-score") value=score.to_string() />
            <Figure label=t!(locale, "chain-figure-taps") value=taps.to_string() />
            <Figure label=t!(locale, "chain-figure-shortest") value=shortest.to_string() />
        </dl>
    }
}
