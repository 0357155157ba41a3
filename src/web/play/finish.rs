//! The finish screen. It takes the controls' place, so the finished board stays in view.

use super::Table;
use crate::engine::Mode;
use crate::progress::{Ending, Origin, Rank, fingerprint};
use crate::web::components::share::share;
use crate::web::components::task::Task;
use crate::web::components::{Button, counted, figure_row, group, icon, icons, link, text};
use crate::web::platform::clock::minutes_and_seconds;
use crate::web::platform::page;
use crate::web::platform::timer;
use crate::web::prelude::*;
use crate::web::{app, deal, editor};

/// The focus moves to the action of class `primary`.
pub fn panel(table: Table, heading: &str, body: Vec<View>, actions: Vec<View>) -> View {
    timer::after_render(|| page::focus(".finish .primary"));
    let body = tag("div", "")
        .attr("id", "finish-body")
        .children([all(body), award(table)]);
    tag("section", "finish")
        .attr("role", "dialog")
        .attr("aria-labelledby", "finish-heading")
        .attr("aria-describedby", "finish-body")
        .children([
            tag("h2", "").attr("id", "finish-heading").text(heading),
            body,
            group("actions", actions),
        ])
}

/// Time, moves and mistakes, with Play again and Share.
pub fn standard(table: Table, ending: Ending) -> View {
    let (facts, task) = (table.stats.get_untracked(), Task::new());
    let time = minutes_and_seconds(ending.time_ms);
    let mut figures = vec![
        ("Time", time.clone()),
        ("Moves", facts.moves.to_string()),
        ("Mistakes", ending.mistakes.to_string()),
    ];
    figures.extend((facts.hints > 0).then(|| ("Hints", facts.hints.to_string())));
    let hints = if facts.hints > 0 {
        format!(", {}", counted(facts.hints as usize, "hint"))
    } else {
        String::new()
    };
    let result = ending.won.then(|| {
        format!(
            "solved in {time}, {}{hints}",
            counted(ending.mistakes as usize, "mistake")
        )
    });
    let second = if ending.won {
        link("button", "./", None, "Lobby")
    } else {
        Button::new("button", "Retry").on_press(move || table.reset())
    };
    let actions = vec![
        play_again(table, task, "Play again"),
        share_result(table, result),
        second,
    ];
    panel(
        table,
        if ending.won { "Solved" } else { "Time is up" },
        vec![figure_row(&figures), task.view()],
        actions,
    )
}

/// Deals another board of the same mode, tier and size. A test play leads back to its editor.
pub fn play_again(table: Table, task: Task, label: &'static str) -> View {
    if table.origin == Origin::Custom && editor::holds(table.mode, &table.code.read()) {
        return link("button primary", "editor/", None, "Editor");
    }

    Button::new("button primary", label)
        .on_press(move || deal::another(task, table.mode, table.origin, table.grid))
}

/// Shares the board's link; for a daily, after the date and the result.
pub fn share_result(table: Table, result: Option<String>) -> View {
    Button::new("button", "Share")
        .icon(icons::SHARE)
        .on_press(move || {
            share(
                &table.fragment(),
                result
                    .as_deref()
                    .and_then(|result| daily_words(table.mode, table.origin, result)),
            );
        })
}

/// A daily's result in one line that gives nothing of the solution away.
pub fn daily_words(mode: Mode, origin: Origin, result: &str) -> Option<String> {
    origin
        .day()
        .map(|day| format!("Gridproof daily {day} · {}: {result}", mode.title()))
}

fn award(table: Table) -> View {
    let order = table.stats.read_untracked().ended.unwrap_or(0);
    let won = table
        .ending
        .get_untracked()
        .is_some_and(|ending| ending.won);
    let Some((award, xp)) = app()
        .records
        .award(order, fingerprint(&table.code.read()))
        .filter(|_| won)
    else {
        return nothing();
    };
    let (clean, fast) = match table.mode {
        Mode::Circuit => ("no short", "gold"),
        Mode::Chain => ("no take-back", "shortest route in time"),
        _ => ("no mistakes", "under par time"),
    };
    let parts = [
        ("win", award.base),
        (clean, award.no_mistakes),
        (fast, award.speed),
    ];
    let reasons: Vec<String> = parts
        .iter()
        .filter(|(_, xp)| *xp > 0)
        .map(|(reason, xp)| format!("{reason} {xp}"))
        .collect();
    let earned = if reasons.is_empty() {
        "No new XP from this board".to_owned()
    } else {
        format!("+{} XP: {}", award.xp(), reasons.join(", "))
    };
    let rank = Rank::at(xp);
    let promotion =
        (rank != Rank::at(xp - award.xp())).then(|| format!("New rank: {}", rank.title));
    let unlocked = award
        .badges
        .iter()
        .map(|badge| badge.words().0.to_owned())
        .chain(promotion)
        .chain(award.skin.map(|skin| format!("{} skin", skin.name)));
    let chip = |name: String| group("chip", [icon(icons::STAR), plain(&name)]);
    group(
        "award",
        [text("xp", &earned), group("chips", unlocked.map(chip))],
    )
}
