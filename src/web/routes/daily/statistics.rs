//! The dailies' own statistics: by weekday, and against the player's last weeks.

use crate::web::browser::calendar;
use crate::web::browser::stopwatch::minutes_and_seconds;
use crate::web::locale::{Locale, t};
use crate::web::state::{Host, Records};
use crate::web::ui::{Choice, Figure, Radio, Section, Select};
use gridproof_puzzles::engine::daily::DailySet;
use gridproof_puzzles::engine::{Date, Mode};
use gridproof_store::progress::PlayerStats;
use gridproof_store::progress::days::{Times, USUAL_WEEKS};
use leptos::prelude::*;

#[component]
pub fn Statistics(today: Signal<Date>, stats: Memo<PlayerStats>) -> impl IntoView {
    let (locale, host) = (expect_context::<Locale>(), expect_context::<Host>());
    let journal = expect_context::<Records>().journal;
    let latest = (journal.read_untracked().outcomes.iter().rev()).find_map(|it| it.origin.daily());
    let set = RwSignal::new(latest.map_or(DailySet::Quick, |(_, set)| set));
    let game = RwSignal::new(None::<Mode>);
    let times = Memo::new(move |_| {
        let modes = game.get().map_or_else(|| host.modes(), |mode| vec![mode]);
        Times::of(&journal.read().outcomes, set.get(), &modes)
    });
    let option = move |this: DailySet, label: String| {
        view! {
            <Radio name="set" checked=move || set.get() == this on_choose=move || set.set(this)>
                {label}
            </Radio>
        }
    };
    let games = host
        .modes()
        .into_iter()
        .map(|mode| (mode.id().into(), locale.say(&mode)));
    let options = [(String::new(), t!(locale, "daily-stats-all"))]
        .into_iter()
        .chain(games)
        .collect();
    let charts = move || {
        let (times, monday) = (times.get(), today.get().monday());
        match times.0.is_empty() {
            true => view! { <p class="empty">{t!(locale, "daily-stats-empty")}</p> }.into_any(),
            false => (
                weekdays(&times, monday, locale),
                weeks(&times, monday, locale),
            )
                .into_any(),
        }
    };

    view! {
        <Section heading=t!(locale, "daily-stats")>
            <dl class="figures">
                <Figure
                    label=t!(locale, "figure-streak")
                    value=move || {
                        today.track();
                        stats.read().daily_streak.current(calendar::now()).to_string()
                    }
                />
                <Figure
                    label=t!(locale, "daily-stats-longest")
                    value=move || stats.read().daily_streak.longest().to_string()
                />
                <Figure
                    label=t!(locale, "daily-stats-days")
                    value=move || times.read().0.len().to_string()
                />
            </dl>
            <Choice class="segments" legend=t!(locale, "daily-stats-set")>
                {option(DailySet::Quick, t!(locale, "quick-set"))}
                {option(DailySet::Full, t!(locale, "full-set"))}
            </Choice>
            <Select
                label=t!(locale, "game")
                options
                value=move || game.get().map_or("", Mode::id).to_owned()
                on_choose=Callback::new(move |id: String| game.set(Mode::from_id(&id)))
            />
            {charts}
        </Section>
    }
}

fn clock(ms: Option<u32>) -> String {
    ms.map_or("–".into(), minutes_and_seconds)
}

fn weekday(days: i64, locale: Locale) -> String {
    t!(locale, "weekday", day = days + 1)
}

/// Each day of this week beside the usual time for that weekday.
fn weekdays(times: &Times, monday: Date, locale: Locale) -> AnyView {
    let pairs = Vec::from_iter(
        (0..7)
            .map(|days| monday.plus(days))
            .map(|day| [times.on(day), times.usual(day)]),
    );
    let slowest = pairs
        .iter()
        .flatten()
        .flatten()
        .max()
        .map_or(1, |&ms| ms.max(1));
    let bar = |ms: Option<u32>| {
        let share = u64::from(ms.unwrap_or(0)) * 100 / u64::from(slowest);
        view! {
            <td style=("--share", format!("{share}%"))>
                <span>{clock(ms)}</span>
            </td>
        }
    };
    let row = |(days, pair): (i64, &[Option<u32>; 2])| {
        view! {
            <tr>
                <th scope="row">{weekday(days, locale)}</th>
                {pair.map(bar)}
            </tr>
        }
    };
    let verdict = times.against_usual(monday).map(|(week, usual)| {
        let percent = week.abs_diff(usual) * 100 / usual.max(1);
        view! {
            <p class="verdict">
                {t!(locale, "daily-stats-verdict", percent, faster = week.lt(&usual))}
            </p>
        }
    });
    view! {
        {verdict}
        <table class="by-weekday">
            <caption>{t!(locale, "daily-stats-weekdays")}</caption>
            <thead>
                <tr>
                    <td></td>
                    <th scope="col">{t!(locale, "chart-this-week")}</th>
                    <th scope="col">{t!(locale, "daily-stats-usual")}</th>
                </tr>
            </thead>
            <tbody>{(0..).zip(&pairs).map(row).collect_view()}</tbody>
        </table>
        <p class="note">{t!(locale, "daily-stats-method", weeks = USUAL_WEEKS)}</p>
    }
    .into_any()
}

/// The last weeks that have a time, a row for each. A day that beat its usual time is marked.
fn weeks(times: &Times, monday: Date, locale: Locale) -> AnyView {
    let cell = |day: Date| {
        let is_faster = times
            .on(day)
            .zip(times.usual(day))
            .is_some_and(|(time, usual)| time < usual);
        let label =
            is_faster.then(|| t!(locale, "daily-stats-beaten", time = clock(times.on(day))));
        view! {
            <td class:faster=is_faster aria-label=label>
                {clock(times.on(day))}
            </td>
        }
    };
    let row = |ago: i64| {
        let days = (0..7).map(move |days| monday.plus(days - 7 * ago));
        days.clone().any(|day| times.on(day).is_some()).then(|| {
            view! {
                <tr>
                    <th scope="row">{t!(locale, "daily-stats-week", ago)}</th>
                    {days.map(cell).collect_view()}
                </tr>
            }
        })
    };
    let head = |days| view! { <th scope="col">{weekday(days, locale)}</th> };
    view! {
        <div class="by-week" tabindex="0" role="group" aria-label=t!(locale, "daily-stats-weeks")>
            <table>
                <caption>{t!(locale, "daily-stats-weeks")}</caption>
                <thead>
                    <tr>
                        <td></td>
                        {(0..7).map(head).collect_view()}
                    </tr>
                </thead>
                <tbody>{(0..=USUAL_WEEKS).filter_map(row).collect_view()}</tbody>
            </table>
        </div>
        <p class="note">{t!(locale, "daily-stats-key")}</p>
    }
    .into_any()
}
