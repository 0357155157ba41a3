//! `daily/`: a calendar of past dailies, and their statistics.

mod statistics;

use super::RouteView;
use crate::web::browser::focus::Focus;
use crate::web::browser::keys;
use crate::web::entries::lazy;
use crate::web::locale::{Locale, t};
use crate::web::parts::dailies::{DayCards, ShareDay, use_day};
use crate::web::services::{Dealer, TaskStatus};
use crate::web::state::{Host, Records, use_today};
use crate::web::ui::{Button, Keyed, Section, icons};
use crate::web::widgets::{Screen, set_name};
use gridproof_puzzles::engine::daily::DailySet;
use gridproof_puzzles::engine::{Date, Grid};
use leptos::html;
use leptos::prelude::*;
use statistics::Statistics;
use web_sys::KeyboardEvent;

lazy! {
    browse: pub fn route() -> RouteView { || Dailies().into_any() }
}

#[component]
fn Dailies() -> impl IntoView {
    let (locale, today) = (expect_context::<Locale>(), use_today());
    view! {
        <Screen
            class="archive"
            name=t!(locale, "dailies")
            description=t!(locale, "dailies-description")
        >
            <ShowLet some=today let:first>
                <Archive today=Signal::derive(move || today.get().unwrap_or(first)) />
            </ShowLet>
        </Screen>
    }
}

#[component]
fn Archive(today: Signal<Date>) -> impl IntoView {
    let (locale, dealer) = (expect_context::<Locale>(), Dealer::new());
    let chosen = RwSignal::new(today.get_untracked());
    let month = Memo::new(move |_| chosen.get().first_of_month());
    let next_month = move || month.get().plus(31).first_of_month();
    let weekday = |column: usize| {
        let day = (first_weekday(locale) + column) % 7 + 1;
        view! { <span>{t!(locale, "weekday", day)}</span> }
    };
    // The arrow keys may lead into another month, whose days are not there yet.
    let is_steered = StoredValue::new(false);
    let stats = expect_context::<Records>().use_stats();
    let set = move |set: DailySet| {
        let day = use_day(Signal::derive(move || Some(chosen.get())), set);
        view! {
            <div class="set-head">
                <h3>{move || locale.say(&set_name(chosen.get(), set))}</h3>
                <Show when=move || day.get().is_some_and(|it| it.is_begun())>
                    <ShareDay day stats class="button quiet" />
                </Show>
            </div>
            <DayCards dealer day set />
        }
    };

    view! {
        <div class="month-head">
            <Button
                class="icon-button"
                label=t!(locale, "month-previous")
                icon=icons::BACK
                on_press=move || chosen.set(month.get_untracked().plus(-1))
            />
            <h2 aria-live="polite">{move || locale.say(&month.get().month_title())}</h2>
            <Button
                class="icon-button"
                label=t!(locale, "month-next")
                icon=icons::FORWARD
                enabled=move || next_month().le(&today.get())
                on_press=move || chosen.set(next_month())
            />
        </div>
        <div class="calendar weekdays">{(0..7).map(weekday).collect_view()}</div>
        <Keyed value=month let:first>
            <Month first today chosen is_steered />
        </Keyed>
        <p class="calendar-key note">
            <span data-result="played">{t!(locale, "calendar-played")}</span>
            <span data-result="won">{t!(locale, "calendar-won")}</span>
            {t!(locale, "calendar-dots")}
        </p>
        <Section heading=move || {
            locale.say(&chosen.get())
        }>
            {[DailySet::Quick, DailySet::Full].map(set)}
            <p class="note">
                {move || t!(locale, "dailies-worth", today = chosen.get() == today.get())}
            </p> <TaskStatus task=dealer.task />
        </Section>
        <Statistics today stats />
    }
}

/// From 0 for Monday.
fn first_weekday(locale: Locale) -> usize {
    t!(locale, "first-weekday")
        .parse()
        .map_or(0, |day: usize| day + 6)
        % 7
}

#[component]
fn Month(
    first: Date,
    today: Signal<Date>,
    chosen: RwSignal<Date>,
    is_steered: StoredValue<bool>,
) -> impl IntoView {
    let (locale, records) = (expect_context::<Locale>(), expect_context::<Records>());
    let blanks = (first.weekday() + 7 - first_weekday(locale)) % 7;
    let right = if locale.language().is_right_to_left {
        -1
    } else {
        1
    };
    let in_month = move |day: &Date| day.first_of_month() == first;
    let wins = Memo::new(move |_| {
        let journal = records.journal.read();
        let wins = journal.outcomes.iter().filter(|outcome| outcome.won);
        let dailies = wins.filter_map(|win| Some((win.origin.day().filter(in_month)?, win.mode)));
        dailies.collect::<Vec<_>>()
    });
    let played = Memo::new(move |_| records.journal.read().days_played(in_month));
    let steer = move |event: KeyboardEvent| {
        let (here, way) = (chosen.get_untracked(), keys::plain(&event));
        let by_arrow = way.as_deref().and_then(keys::arrow);
        let by_arrow = by_arrow.map(|way| here.plus([-7, right, 7, -right][way as usize]));
        if let Some(day) = by_arrow.or_else(|| jump(&event, here, blanks)) {
            event.prevent_default();
            is_steered.set_value(true);
            chosen.set(day.min(today.get_untracked()));
        }
    };
    let host = expect_context::<Host>();
    let day = move |day: Date| {
        let is_won = move |mode| wins.read().contains(&(day, mode));
        let done = Signal::derive(move || Vec::from_iter(host.modes().into_iter().map(is_won)));
        let result = Signal::derive(move || match played.read().get(&day) {
            Some(true) => "won",
            Some(false) => "played",
            None => "none",
        });
        view! { <Day day today chosen done result is_steered /> }
    };
    view! {
        <div class="calendar" on:keydown=steer>
            {(0..blanks).map(|_| view! { <div></div> }).collect_view()}
            {(0..31).map(|days| first.plus(days)).filter(in_month).map(day).collect_view()}
        </div>
    }
}

/// Home and End keep to the month, which is a grid of weeks.
fn jump(event: &KeyboardEvent, here: Date, blanks: usize) -> Option<Date> {
    let (first, weeks) = (here.first_of_month(), Grid::new(7, 6));
    let corner = first.plus(-(blanks as i64));
    let place = weeks.cell((here.number() - corner.number()) as usize);
    let day = corner.plus(weeks.index(keys::jump(event, weeks, place)?) as i64);
    Some(day.clamp(first, first.plus(31).first_of_month().plus(-1)))
}

#[component]
fn Day(
    day: Date,
    today: Signal<Date>,
    chosen: RwSignal<Date>,
    /// For each mode, whether its daily is won in either set.
    done: Signal<Vec<bool>>,
    /// The best of what was played on that day, daily or not.
    result: Signal<&'static str>,
    is_steered: StoredValue<bool>,
) -> impl IntoView {
    let (locale, button) = (expect_context::<Locale>(), NodeRef::<html::Button>::new());
    let is_chosen = move || chosen.get() == day;
    Effect::new(move || {
        if is_chosen() && std::mem::take(&mut *is_steered.write_value()) {
            button.focus();
        }
    });
    let count = move || done.read().iter().filter(|&&done| done).count();
    let label = move || {
        let (done, all, result) = (count(), done.read().len(), result.get());
        t!(locale, "calendar-day", day, done, all, result)
    };
    let mark = |done| match done {
        true => view! { <b></b> }.into_any(),
        false => view! { <i></i> }.into_any(),
    };
    let marks = move || {
        (count() > 0).then(
            || view! { <div class="marks">{done.get().into_iter().map(mark).collect_view()}</div> },
        )
    };
    view! {
        <button
            type="button"
            node_ref=button
            disabled=move || day.gt(&today.get())
            data-result=result
            aria-label=label
            aria-current=move || (day == today.get()).then_some("date")
            aria-pressed=move || is_chosen().to_string()
            tabindex=move || if is_chosen() { "0" } else { "-1" }
            on:click=move |_| chosen.set(day)
        >
            {day.day_of_month()}
            {marks}
        </button>
    }
}
