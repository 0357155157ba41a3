//! A mode's totals, and a chart of its latest wins.

use crate::engine::{Joint, Mode};
use crate::progress::Outcome;
use crate::web::locale::{Locale, t};
use crate::web::routes::results::time_of;
use crate::web::state::Records;
use crate::web::ui::{Figure, Section};
use leptos::prelude::*;

const CHARTED_WINS: usize = 20;

#[component]
pub fn Statistics(mode: Mode) -> impl IntoView {
    let (locale, records) = (expect_context::<Locale>(), expect_context::<Records>());
    move || {
        let journal = records.journal.read();
        let games = journal
            .outcomes
            .iter()
            .filter(|outcome| outcome.mode == mode);
        let wins: Vec<&Outcome> = games.clone().filter(|outcome| outcome.won).collect();
        let (played, won) = (games.count(), wins.len());
        let percent = (won * 100).checked_div(played)?;
        let flawless = wins
            .iter()
            .filter(|win| win.mistakes == 0 && !win.hinted)
            .count();
        let latest = wins[won.saturating_sub(CHARTED_WINS)..]
            .iter()
            .map(|&&win| win)
            .collect();
        Some(view! {
            <Section heading=t!(locale, "statistics")>
                <dl class="figures">
                    <Figure label=t!(locale, "figure-played") value=played.to_string() />
                    <Figure label=t!(locale, "figure-won") value=won.to_string() />
                    <Figure
                        label=t!(locale, "figure-win-rate")
                        value=t!(locale, "percent", percent)
                    />
                    <Figure label=t!(locale, "figure-flawless") value=flawless.to_string() />
                </dl>
                <Chart wins=latest />
            </Section>
        })
    }
}

#[component]
fn Chart(wins: Vec<Outcome>) -> impl IntoView {
    let locale = expect_context::<Locale>();
    let slowest = wins.iter().max_by_key(|win| win.time_ms)?;
    let bar = |(at, win): (usize, &Outcome)| {
        let height = 1 + u64::from(win.time_ms) * 99 / u64::from(slowest.time_ms.max(1));
        let words = t!(locale, "chart-bar", day = win.at.day(), time = time_of(win));
        view! {
            <rect x=at * 20 + 2 y=114 - height width="16" height=height rx="2">
                <title>{words}</title>
            </rect>
        }
    };
    let label = t!(
        locale,
        "chart-label",
        times = Joint::Comma.list(wins.iter().map(time_of))
    );
    Some(view! {
        <div class="chart">
            <svg viewBox="0 0 400 116" role="img" aria-label=label>
                <text y="10">{locale.say(&time_of(slowest))}</text>
                <path d="M0 14h400M0 115h400" />
                {wins.iter().enumerate().map(bar).collect_view()}
            </svg>
        </div>
        <p class="note">{t!(locale, "chart-note")}</p>
    })
}
