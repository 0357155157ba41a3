//! A mode's totals, and a chart of its latest wins.

use super::time_of;
use crate::engine::Mode;
use crate::progress::Outcome;
use crate::web::components::{figure_row, markup, section, text};
use crate::web::prelude::*;

const CHARTED_WINS: usize = 20;

pub fn statistics(mode: Mode, outcomes: &[Outcome]) -> View {
    let played = outcomes.iter().filter(|outcome| outcome.mode == mode);
    let wins: Vec<&Outcome> = played.clone().filter(|outcome| outcome.won).collect();
    let flawless = wins
        .iter()
        .filter(|win| win.mistakes == 0 && !win.hinted)
        .count();
    let Some(percent) = (wins.len() * 100).checked_div(played.clone().count()) else {
        return nothing();
    };
    let figures = [
        ("Played", played.count().to_string()),
        ("Won", wins.len().to_string()),
        ("Win rate", format!("{percent}%")),
        ("Flawless", flawless.to_string()),
    ];
    section(
        "Statistics",
        [
            figure_row(&figures),
            chart(&wins[wins.len().saturating_sub(CHARTED_WINS)..]),
        ],
    )
}

fn chart(wins: &[&Outcome]) -> View {
    let Some(slowest) = wins.iter().max_by_key(|win| win.time_ms) else {
        return nothing();
    };
    let bar = |(at, win): (usize, &&Outcome)| {
        let height = 1 + u64::from(win.time_ms) * 99 / u64::from(slowest.time_ms.max(1));
        let (left, top, words) = (
            at * 20 + 2,
            114 - height,
            format!("{}: {}", win.at.day().title(), time_of(win)),
        );
        format!(
            r#"<rect x="{left}" y="{top}" width="16" height="{height}" rx="2"><title>{words}</title></rect>"#
        )
    };
    let times: Vec<String> = wins.iter().map(|win| time_of(win)).collect();
    let svg = format!(
        r#"<svg viewBox="0 0 400 116" role="img" aria-label="Recent winning times, oldest first: {}"><text y="10">{}</text><path d="M0 14h400M0 115h400"/>{}</svg>"#,
        times.join(", "),
        time_of(slowest),
        wins.iter().enumerate().map(bar).collect::<String>(),
    );
    all([
        markup("chart", &svg),
        text("note", "Recent winning times, the latest on the right."),
    ])
}
