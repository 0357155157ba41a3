//! At a daily's finish: how its set stands, the streak, and the one next step.

use super::{DayCards, ShareDay, StreakWeek, use_day};
use crate::web::browser::calendar;
use crate::web::browser::stopwatch::minutes_and_seconds;
use crate::web::browser::timer::Timer;
use crate::web::locale::{Locale, t};
use crate::web::services::{Dealer, TaskStatus};
use crate::web::state::{Records, use_today};
use crate::web::ui::{Button, Keyed};
use crate::web::widgets::set_name;
use gridproof_puzzles::engine::daily::DailySet;
use gridproof_puzzles::engine::{Date, Mode};
use leptos::prelude::*;

const MINUTE_MS: u32 = 60_000;

/// It leads on through its own day, won or lost, and from a past day to today.
#[component]
pub fn AfterDaily(played: Mode, date: Date, set: DailySet) -> impl IntoView {
    let (locale, dealer, today) = (expect_context::<Locale>(), Dealer::new(), use_today());
    let stats = expect_context::<Records>().use_stats();
    let (day, todays) = (use_day(Some(date).into(), set), use_day(today.into(), set));
    let within = move || day.get()?.next(Some(played));
    let next = Memo::new(move |_| {
        let later = || {
            let todays = todays.get().filter(|it| it.date > date)?;
            Some((todays.next(None)?, todays.date))
        };
        within().map(|mode| (mode, date)).or_else(later)
    });
    let total = move || {
        let (time, set) = (
            minutes_and_seconds(day.get()?.time_ms()?),
            set_name(date, set),
        );
        Some(view! { <h3>{t!(locale, "day-total", set, time)}</h3> })
    };
    let step = move |next: Option<(Mode, Date)>| {
        let Some((mode, of)) = next else {
            return view! {
                <ShareDay day stats class="button primary share-day" autofocus=true />
                <Tomorrow />
            }
            .into_any();
        };
        let share = untrack(within)
            .is_none()
            .then(|| view! { <ShareDay day stats class="button quiet share-day" /> });
        view! {
            <Button
                class="button primary"
                label=t!(locale, "day-next", mode, today = of != date)
                autofocus=true
                on_press=move || dealer.daily(mode, of, set)
            />
            {share}
        }
        .into_any()
    };
    view! {
        <div class="day">
            {total} <DayCards dealer day set /> <StreakWeek stats />
            <Keyed value=next children=step /> <TaskStatus task=dealer.task />
        </div>
    }
}

#[component]
fn Tomorrow() -> impl IntoView {
    let locale = expect_context::<Locale>();
    let read = || calendar::ms_to_midnight().div_ceil(MINUTE_MS);
    let ((left, set_left), timer) = (signal(read()), Timer::new());
    Effect::new(move || {
        left.track();
        let to_next_minute = calendar::ms_to_midnight() % MINUTE_MS + 1;
        timer.start(to_next_minute, move || set_left.set(read()));
    });
    let words = move || {
        t!(
            locale,
            "day-tomorrow",
            hours = left.get() / 60,
            minutes = left.get() % 60
        )
    };
    view! { <p class="note">{words}</p> }
}
