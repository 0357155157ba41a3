//! `leaderboard/`: each mode's best wins and statistics.

mod statistics;

use crate::engine::{Difficulty, Mode};
use crate::modes::circuit::play::seconds;
use crate::progress::leaderboard::{self, Table};
use crate::progress::{Origin, Outcome};
use crate::web::app;
use crate::web::components::{Button, confirm, form, group, markup, screen, text};
use crate::web::platform::clock::minutes_and_seconds;
use crate::web::platform::storage::{self, Storage};
use crate::web::prelude::*;
use statistics::statistics;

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
