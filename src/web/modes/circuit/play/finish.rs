//! A won run: its time, medal and best.

use super::own_runs;
use super::rival::{Rival, RivalRun};
use super::state::CircuitState;
use crate::web::locale::t;
use crate::web::modes::circuit::campaign::open_level;
use crate::web::modes::circuit::score::{MedalDisc, in_seconds};
use crate::web::page::Page;
use crate::web::play::{FinishPanel, PlayState};
use crate::web::services::{Dealer, TaskStatus};
use crate::web::state::{Records, Sharing};
use crate::web::ui::{Button, Figure, LinkButton};
use gridproof_puzzles::link::Link;
use gridproof_puzzles::modes::Board;
use gridproof_puzzles::modes::circuit::campaign::levels;
use gridproof_puzzles::modes::circuit::play::Medal;
use gridproof_store::progress::{Ending, fingerprint};
use gridproof_text::{Arg, Message, msg, sentences};
use leptos::prelude::*;
use std::cmp::Ordering;

#[component]
pub fn Finish(
    state: CircuitState,
    rival: Rival,
    ending: Ending,
    /// Whether the screen was opened by the link that sharing its run would make.
    is_same_run: bool,
) -> impl IntoView {
    let (play, locale) = (state.game.play, state.game.play.locale);
    let medal = Medal::earned(ending.score, ending.par).filter(|_| ending.recorded);
    let heading = medal.map_or_else(|| t!(locale, "circuit-complete"), |it| locale.say(&it));
    let (run, score) = (rival.run.get_untracked(), ending.score);
    let best = earlier_best(play, expect_context());
    let time = move |ticks| locale.say(&in_seconds(ticks));
    let remark = match (run, best) {
        _ if !ending.recorded => msg!("circuit-unrecorded"),
        (Some(RivalRun::Challenge { name, replay }), _) => race_result(name, score, replay.score()),
        _ if is_same_run && play.is_reopened() => {
            sentences([margin(ending), msg!("circuit-race-same-moves")])
        }
        (_, Some(best)) => {
            let (beaten, best) = (score < best, in_seconds(best));
            sentences([margin(ending), msg!("finish-board-best", beaten, best)])
        }
        (_, None) => margin(ending),
    };
    let emblem = move || {
        medal.map(|medal| {
            view! {
                <div class="won-medal">
                    <MedalDisc medal />
                </div>
            }
        })
    };
    let (best_label, best) = match best {
        Some(best) if score < best => (t!(locale, "circuit-figure-new-best"), score),
        best => (t!(locale, "circuit-figure-best"), best.unwrap_or(score)),
    };
    let best = (ending.recorded).then(|| view! { <Figure label=best_label value=time(best) /> });
    let sharing = expect_context::<Sharing>();
    view! {
        <FinishPanel
            play
            heading
            time=time(score)
            emblem
            remark=Some(remark)
            next=next_level(state)
            on_share=move || share_run(state, ending, sharing)
            on_retry=move || state.restart()
            is_for_retrying=true
        >
            <dl class="figures">
                {best} <Figure label=t!(locale, "circuit-figure-par") value=time(ending.par) />
            </dl>
        </FinishPanel>
    }
}

fn earlier_best(play: PlayState, records: Records) -> Option<u32> {
    let (board, this) = (
        fingerprint(&play.code.read_value()),
        play.stats.read_untracked().ended,
    );
    let journal = records.journal.read_untracked();
    let wins = journal
        .outcomes
        .iter()
        .filter(|it| it.board == board && it.won);
    wins.filter(|win| Some(win.order) != this)
        .map(|win| win.score)
        .min()
}

fn margin(ending: Ending) -> Message {
    let (ticks, shorts) = (ending.score.abs_diff(ending.par), ending.mistakes);
    match ending.score.cmp(&ending.par) {
        Ordering::Less => msg!("circuit-under-par", ticks, shorts),
        Ordering::Equal => msg!("circuit-on-par", shorts),
        Ordering::Greater => msg!("circuit-over-par", ticks, shorts),
    }
}

fn race_result(name: Arg, score: u32, theirs: u32) -> Message {
    let gap = in_seconds(score.abs_diff(theirs));
    match score.cmp(&theirs) {
        Ordering::Less => msg!("circuit-race-won", name, gap),
        Ordering::Equal => msg!("circuit-race-tied", name),
        Ordering::Greater => msg!("circuit-race-lost", name, gap),
    }
}

/// The next level or, after the last, the gallery. `None` for a board that is no level.
fn next_level(state: CircuitState) -> Option<AnyView> {
    let (play, dealer) = (state.game.play, Dealer::new());
    // Numbers count from 1, so a level's number is its successor's index.
    Some(match levels().get(state.level?.number()) {
        Some(next) => view! {
            <Button
                class="button primary"
                label=t!(play.locale, "circuit-next")
                autofocus=true
                on_press=move || open_level(dealer, next)
            />
            <TaskStatus task=dealer.task />
        }
        .into_any(),
        None => view! {
            <LinkButton
                class="button primary"
                href=play.links.href(Page::Levels)
                label=t!(play.locale, "levels")
                autofocus=true
            />
        }
        .into_any(),
    })
}

/// A time trial goes as a challenge. Practice, or a run too long for a link, shares its board.
fn share_run(state: CircuitState, ending: Ending, sharing: Sharing) {
    let play = state.game.play;
    let challenge = match own_runs::challenge(state.game) {
        Err(cause) if ending.recorded => {
            play.notices.warn(&msg!("circuit-share-board-only", cause));
            None
        }
        challenge => challenge.ok(),
    };
    let link = Link {
        day: play.origin.day(),
        challenge,
        ..Board::of(&*state.circuit.read_value()).into()
    };
    let medal = Medal::earned(ending.score, ending.par).map_or("none", Medal::id);
    let result = msg!(
        "circuit-share-result",
        medal,
        time = in_seconds(ending.score)
    );
    let words = play.daily_words(result).filter(|_| ending.recorded);
    sharing.share(&link.to_string(), words);
}
