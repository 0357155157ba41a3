//! After a daily: the streak, the day's other boards, and when the next day's come.

use super::PlayState;
use crate::web::browser::calendar;
use crate::web::browser::timer::Timer;
use crate::web::locale::t;
use crate::web::services::{Dealer, TaskStatus};
use crate::web::state::use_today;
use crate::web::ui::{Button, Icon, icons};
use gridproof_puzzles::engine::Mode;
use gridproof_store::progress::Origin;
use gridproof_text::mode_msg;
use leptos::prelude::*;

const MINUTE_MS: u32 = 60_000;

fn is_daily_win(play: PlayState) -> bool {
    let ending = play.ending.get_untracked();
    matches!(play.stats.read_untracked().origin, Origin::Daily(..))
        && ending.is_some_and(|ending| ending.won && ending.recorded)
        && !play.links.is_embedded()
}

/// After a daily is won, the first of today's that is not, going on from this one.
pub fn next_daily(play: PlayState) -> Option<Mode> {
    let (journal, today) = (play.records.journal.read_untracked(), calendar::now().day());
    let mut modes = play.host.modes();
    let next = modes
        .iter()
        .position(|&it| it == play.info.mode)
        .map_or(0, |here| here + 1);
    modes.rotate_left(next);
    let mut onward = modes.into_iter();
    is_daily_win(play).then(|| onward.find(|&mode| journal.daily_win(mode, today).is_none()))?
}

#[component]
pub fn DaySoFar(play: PlayState) -> impl IntoView {
    is_daily_win(play).then(|| view! { <Day play /> })
}

#[component]
fn Day(play: PlayState) -> impl IntoView {
    let (locale, records, dealer) = (play.locale, play.records, Dealer::new());
    let (stats, minutes) = (records.use_stats(), use_minutes_to_midnight());
    let today = use_today();
    let note = move || {
        let streak = stats.read().daily_streak.current(calendar::now());
        let (hours, minutes) = (minutes.get() / 60, minutes.get() % 60);
        t!(locale, "day-note", streak, hours, minutes)
    };
    let item = move |mode: Mode| {
        let done = Memo::new(move |_| {
            let journal = records.journal.read();
            today
                .get()
                .is_some_and(|day| journal.daily_win(mode, day).is_some())
        });
        view! {
            <li
                class:done=done
                aria-label=move || t!(locale, "daily-card", mode, done = done.get())
            >
                <Icon path=icons::CHECK />
                {locale.say(&mode_msg!(mode, "short-title"))}
            </li>
        }
    };
    let next = next_daily(play).map(|mode| {
        view! {
            <Button
                class="button primary"
                label=t!(locale, "day-next", mode)
                autofocus=true
                on_press=move || dealer.daily(mode, calendar::now().day())
            />
        }
    });
    view! {
        <div class="day">
            <ul aria-label=t!(
                locale, "dailies-today"
            )>{play.host.modes().into_iter().map(item).collect_view()}</ul>
            <p class="note">{note}</p>
            {next}
            <TaskStatus task=dealer.task />
        </div>
    }
}

fn use_minutes_to_midnight() -> ReadSignal<u32> {
    let read = || calendar::ms_to_midnight().div_ceil(MINUTE_MS);
    let ((minutes, set_minutes), timer) = (signal(read()), Timer::new());
    Effect::new(move || {
        minutes.track();
        let to_next_minute = calendar::ms_to_midnight() % MINUTE_MS + 1;
        timer.start(to_next_minute, move || set_minutes.set(read()));
    });
    minutes
}
