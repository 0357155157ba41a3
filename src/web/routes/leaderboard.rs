//! `leaderboard/`: each mode's best wins and statistics.

use crate::engine::{Difficulty, Mode};
use crate::modes::circuit::play::seconds;
use crate::progress::leaderboard::{self, Table};
use crate::progress::{Origin, Outcome};
use crate::web::app;
use crate::web::components::{
    Button, confirm, figure_row, form, group, markup, screen, section, text,
};
use crate::web::platform::clock::minutes_and_seconds;
use crate::web::platform::storage::{self, Storage};
use crate::web::prelude::*;

const CHARTED_WINS: usize = 20;

pub fn leaderboard() -> View {
    let records = app().records;
    let last_mode = records
        .journal
        .read()
        .outcomes
        .last()
        .map_or(0, |last| last.mode as usize);
    let (chosen, clearing) = (RwSignal::new(last_mode), RwSignal::new(false));
    let contenders = Memo::of(move || {
        storage::track();
        leaderboard::contenders(&Storage, &records.journal.read(), &records.standing.read())
    });
    let clear = Button::new("button danger", "Clear the leaderboard")
        .enabled(move || !contenders.read().is_empty());
    let ask = move || {
        let detail = "Every mode's places will be emptied. Your XP, badges, statistics and level bests stay.";
        confirm(
            clearing,
            "Clear the leaderboard?",
            detail,
            "Clear",
            move || leaderboard::clear(&Storage, &records.journal.read_untracked()),
        )
    };
    screen(
        "leaderboard",
        "Leaderboard",
        [
            form::segments(
                "Game",
                Mode::ALL.map(|mode| mode.title().to_owned()).into(),
                chosen,
            ),
            live(move || tables(Mode::ALL[chosen.get()], contenders)),
            live(move || statistics(Mode::ALL[chosen.get()], &records.journal.read().outcomes)),
            group("actions", [clear.on_press(move || clearing.set(true))]),
            when(move || clearing.get(), ask),
        ],
    )
}

pub fn table_name(table: Table) -> String {
    format!(
        "{}, {} {2}×{2}",
        table.mode.title(),
        app().config.label(table.difficulty),
        table.size
    )
}

pub fn time_of(outcome: &Outcome) -> String {
    if outcome.mode == Mode::Circuit {
        format!("{} s", seconds(outcome.score))
    } else {
        minutes_and_seconds(outcome.time_ms)
    }
}

/// One table at a time, starting with that of the latest win.
fn tables(mode: Mode, contenders: Memo<Vec<Outcome>>) -> View {
    let wins: Vec<Table> = contenders
        .read()
        .iter()
        .map(Table::of)
        .filter(|table| table.mode == mode)
        .collect();
    let Some(latest) = wins.last() else {
        return text(
            "empty",
            "No places yet. A win ranks if it took no hint, is not a daily or a custom board and, outside Circuit, was a first attempt.",
        );
    };
    let sizes = 0..=wins.iter().map(|table| table.size).max().unwrap_or(0);
    let kinds = Difficulty::ALL.into_iter().flat_map(|difficulty| {
        sizes.clone().map(move |size| Table {
            mode,
            difficulty,
            size,
        })
    });
    let tables: Vec<Table> = kinds.filter(|table| wins.contains(table)).collect();
    let chosen = RwSignal::new(tables.iter().position(|table| table == latest).unwrap_or(0));
    let labels = tables
        .iter()
        .map(|table| {
            format!(
                "{} {1}×{1}",
                app().config.label(table.difficulty),
                table.size
            )
        })
        .collect();
    let places = app().config.leaderboard_places as usize;
    let rows = live(move || {
        markup(
            "places-table",
            &table(
                mode,
                &leaderboard::best(&contenders.read_untracked(), tables[chosen.get()], places),
            ),
        )
    });
    all([form::segments("Difficulty and size", labels, chosen), rows])
}

/// Every cell is a number or a date, so it is safe as markup.
fn table(mode: Mode, best: &[Outcome]) -> String {
    let columns: &[&str] = match mode {
        Mode::Chain => &["Place", "Unused taps", "Take-backs", "Time", "Date"],
        Mode::Circuit => &["Place", "Board", "Time", "Shorts", "Date"],
        _ => &["Place", "Time", "Mistakes", "Date"],
    };
    let mut html = format!(
        "<table><thead><tr><th>{}</thead><tbody>",
        columns.join("<th>")
    );
    for (place, win) in (1..).zip(best) {
        let cell = |column: &&str| match (*column, win.origin) {
            ("Place", _) => format!("{place}"),
            ("Unused taps", _) => win.score.to_string(),
            ("Board", Origin::Level(level)) => format!("Level {}", u32::from(level) + 1),
            ("Board", _) => "Endless".into(),
            ("Time", _) => time_of(win),
            ("Date", _) => win.at.day().title(),
            _ => win.mistakes.to_string(),
        };
        html += &format!(
            "<tr><td>{}",
            columns.iter().map(cell).collect::<Vec<_>>().join("<td>")
        );
    }
    html + "</table>"
}

fn statistics(mode: Mode, outcomes: &[Outcome]) -> View {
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
