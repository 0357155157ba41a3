//! The daily streak, over the last seven days.

use crate::web::browser::calendar;
use crate::web::locale::{Locale, t};
use crate::web::state::use_today;
use crate::web::ui::Icon;
use crate::web::widgets::badge_drawing;
use gridproof_store::progress::{Badge, PlayerStats};
use leptos::prelude::*;

const WEEK: usize = 7;

#[component]
pub fn StreakWeek(stats: Memo<PlayerStats>) -> impl IntoView {
    let (locale, today) = (expect_context::<Locale>(), use_today());
    move || {
        let (today, streaks) = (today.get()?, &stats.read().daily_streak);
        let streak = streaks.current(calendar::now());
        let disc = |days_ago: usize| {
            let day = today.plus(-(days_ago as i64));
            let letter = t!(locale, "weekday-letter", day = day.weekday() + 1);
            view! { <span class:won=streaks.has(day)>{letter}</span> }
        };
        let words = match streak {
            0 => t!(locale, "streak-none"),
            _ if streak.is_multiple_of(WEEK) => t!(locale, "streak-weeks", weeks = streak / WEEK),
            _ => t!(locale, "streak-days", streak),
        };
        Some(view! {
            <div class="streak" class:lit=streak != 0 class:whole-week=streak.ge(&WEEK)>
                <Icon path=badge_drawing(Badge::ThreeDays) />
                <p>{words}</p>
                <div aria-hidden="true">{(0..WEEK).rev().map(disc).collect_view()}</div>
            </div>
        })
    }
}
