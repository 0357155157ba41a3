//! The finish screen. It takes the controls' place, so the finished board stays in view.

use super::PlayState;
use super::award::Record;
use super::in_pack::NextInPack;
use super::step_up::step_up;
use crate::web::browser::stopwatch::minutes_and_seconds;
use crate::web::locale::t;
use crate::web::page::Page;
use crate::web::services::{Dealer, TaskStatus};
use crate::web::ui::{Button, LinkButton, icons};
use crate::web::widgets::table_name;
use gridproof_puzzles::engine::daily::DailySet;
use gridproof_puzzles::engine::{Date, Mode};
use gridproof_store::progress::leaderboard::Table;
use gridproof_store::progress::trends::{Among, among_own};
use gridproof_store::progress::{Origin, fingerprint};
use gridproof_text::{Message, msg};
use leptos::prelude::*;

/// The context that shows a daily's set, and the step that leads on from it.
#[derive(Clone, Copy)]
pub struct DayPanel(pub fn(Mode, Date, DailySet) -> AnyView);

/// The time, how it compares, and one next step. Its children are the other figures, which are
/// folded away with the XP.
#[component]
pub fn FinishPanel(
    play: PlayState,
    heading: String,
    /// A win's time, where that is not the clock's.
    #[prop(optional)]
    time: Option<String>,
    /// Stands beside it.
    #[prop(optional, into)]
    emblem: ViewFnOnce,
    /// In place of the comparison with the player's own times.
    #[prop(optional_no_strip)]
    remark: Option<Message>,
    /// The mode's own next step, in place of Play again.
    #[prop(optional_no_strip)]
    next: Option<AnyView>,
    #[prop(into)] on_share: Callback<()>,
    #[prop(into)] on_retry: Callback<()>,
    /// Whether even a fresh win offers Retry.
    #[prop(optional)]
    is_for_retrying: bool,
    /// One more quiet action.
    #[prop(optional, into)]
    review: ViewFn,
    children: Children,
) -> impl IntoView {
    let (locale, dealer) = (play.locale, Dealer::new());
    let win = play.ending.get_untracked().filter(|it| it.won);
    let time = time.or(win.map(|it| minutes_and_seconds(it.time_ms)));
    let remark = remark.or_else(|| comparison(play));
    let quiet = "button quiet";
    // A pack's win stands, so nothing here offers to play it again.
    let others = (play.pack.is_none() || win.is_none()).then(|| {
        let way_on = match win.is_some() && !play.is_reopened() && !is_for_retrying {
            true => view! { <LinkButton class=quiet href=play.links.href(Page::Lobby) label=t!(locale, "lobby") /> }.into_any(),
            false => view! { <Button class=quiet label=t!(locale, "retry") icon=icons::RESET on_press=on_retry /> }.into_any(),
        };
        view! {
            <Button
                class="button quiet share-board"
                label=t!(locale, "share")
                icon=icons::SHARE
                on_press=on_share
            />
            {way_on}
        }
    });
    view! {
        <section
            class="finish"
            role="dialog"
            aria-labelledby="finish-heading"
            aria-describedby="finish-time finish-remark finish-award"
        >
            <header>
                {emblem.run()} <h2 id="finish-heading">{heading}</h2> <p id="finish-time">{time}</p>
            </header>
            <p id="finish-remark">{remark.map(|it| locale.say(&it))}</p>
            <Record play children />
            {next_step(play, dealer, next)}
            <TaskStatus task=dealer.task />
            <div class="actions">{review.run()} {others}</div>
        </section>
    }
}

fn comparison(play: PlayState) -> Option<Message> {
    let (order, board) = (
        play.stats.read_untracked().ended?,
        fingerprint(&play.code.read_value()),
    );
    let journal = play.records.journal.read_untracked();
    let (earlier, win) = journal.up_to(order, board)?;
    let table = table_name(Table::of(win), &play.host.config());
    let gap = |ms: u32| minutes_and_seconds((ms / 1000).abs_diff(win.time_ms / 1000) * 1000);
    Some(match among_own(earlier, win)? {
        Among::First => msg!("finish-first", table),
        Among::Best { best_ms } => msg!("finish-best", table, gap = gap(best_ms)),
        Among::Usual { usual_ms } if win.time_ms / 1000 < usual_ms / 1000 => {
            msg!("finish-faster", table, gap = gap(usual_ms))
        }
        Among::Usual { usual_ms } => {
            msg!("finish-usual", table, time = minutes_and_seconds(usual_ms))
        }
    })
}

fn next_step(play: PlayState, dealer: Dealer, own: Option<AnyView>) -> AnyView {
    let (locale, mode, ending) = (play.locale, play.info.mode, play.ending.get_untracked());
    let (won, primary) = (ending.is_some_and(|it| it.won), "button primary");
    let deal = move |class, label: String, recipe| {
        let autofocus = class == primary;
        view! { <Button class label autofocus on_press=move || dealer.deal(mode, recipe) /> }
    };
    let again = move |class| deal(class, t!(locale, "play-again"), play.recipe());
    let daily = play.origin.daily().filter(|_| !play.links.is_embedded());
    if let Some(pack) = play.pack {
        view! { <NextInPack play pack won /> }.into_any()
    } else if play.stats.read_untracked().is_test && play.origin == Origin::Custom {
        let (href, label) = (play.links.href(Page::Editor), t!(locale, "editor"));
        view! { <LinkButton class=primary href label autofocus=true /> }.into_any()
    } else if let Some(((date, set), DayPanel(panel))) = daily.zip(use_context()) {
        panel(mode, date, set)
    } else if let Some((label, recipe)) = step_up(play) {
        (
            deal(primary, locale.say(&label), recipe),
            again("button quiet"),
        )
            .into_any()
    } else {
        own.unwrap_or_else(|| again(primary).into_any())
    }
}
