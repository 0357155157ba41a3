//! A day's set of dailies: in the lobby, in the calendar and at the finish of one of its boards.

mod after_game;
mod cards;
mod picture;
mod share;
mod streak;

pub use after_game::AfterDaily;
pub use cards::DayCards;
pub use share::ShareDay;
pub use streak::StreakWeek;

use crate::web::state::{Host, Records};
use gridproof_puzzles::engine::Date;
use gridproof_puzzles::engine::daily::DailySet;
use gridproof_store::progress::days::Day;
use leptos::prelude::*;

/// How a set stands, as results come in. `None` until the date is known.
pub fn use_day(date: Signal<Option<Date>>, set: DailySet) -> Memo<Option<Day>> {
    let (records, host) = (expect_context::<Records>(), expect_context::<Host>());
    Memo::new(move |_| {
        let outcomes = &records.journal.read().outcomes;
        Some(Day::of(outcomes, date.get()?, set, &host.modes()))
    })
}
