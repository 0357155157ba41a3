//! The day's quick set, which is the first thing that anyone sees.

use super::returning::Parts;
use crate::web::locale::{Locale, t};
use crate::web::page::Page;
use crate::web::parts::dailies::{DayCards, use_day};
use crate::web::services::Dealer;
use crate::web::state::{Links, use_fragment};
use crate::web::ui::{Button, LinkButton, icons};
use gridproof_puzzles::engine::Date;
use gridproof_puzzles::engine::daily::{self, DailySet};
use leptos::prelude::*;

#[component]
pub fn QuickSet(
    dealer: Dealer,
    today: Memo<Option<Date>>,
    returning: Memo<Option<Parts>>,
) -> impl IntoView {
    let (locale, links, fragment) = (
        expect_context::<Locale>(),
        expect_context::<Links>(),
        use_fragment(),
    );
    // A friend's short link names its day, which may be tomorrow where they are.
    let date = Signal::derive(move || {
        let (today, linked) = (today.get()?, daily::numbered(&fragment.get()?));
        Some(linked.filter(|&day| day <= today.plus(1)).unwrap_or(today))
    });
    let day = use_day(date, DailySet::Quick);
    let other_day = move || date.get().filter(|&day| Some(day) != today.get());
    let heading = move || match other_day() {
        Some(day) => t!(locale, "quick-set-of", day),
        None => t!(locale, "quick-set-today"),
    };
    let number =
        move || (date.get().and_then(daily::number)).map(|number| t!(locale, "day-number", number));
    let is_done = Memo::new(move |_| day.get().is_some_and(|it| it.next(None).is_none()));
    let label = move || match day
        .get()
        .filter(|it| it.is_begun())
        .and_then(|it| it.next(None))
    {
        Some(mode) => t!(locale, "day-next", mode, today = false),
        None => t!(locale, "quick-set-play"),
    };
    let play = move || {
        if let Some((mode, date)) = day
            .get_untracked()
            .and_then(|it| Some((it.next(None)?, it.date)))
        {
            dealer.daily(mode, date, DailySet::Quick);
        }
    };
    let is_first = move || returning.get().is_none_or(|it| !it.has_game_in_hand.get());
    let share = move || returning.get().map(|parts| parts.share.run(day));

    view! {
        <section class="quick-set">
            <header>
                <h2>{heading}</h2>
                <b>{number}</b>
            </header>
            <p class="note">{t!(locale, "quick-set-detail")}</p>
            <DayCards dealer day set=DailySet::Quick />
            <div class="streak-room">{move || returning.get().map(|parts| parts.streak.run())}</div>
            <Show when=move || !is_done.get() fallback=share>
                <Button
                    class="button large"
                    label
                    icon=icons::PLAY
                    on_press=play
                    class:primary=is_first
                />
            </Show>
            <Show when=move || other_day().is_some()>
                <LinkButton
                    class="button quiet"
                    href=links.href(Page::Lobby)
                    label=t!(locale, "quick-set-today")
                />
            </Show>
        </section>
    }
}
