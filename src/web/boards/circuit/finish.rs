//! A won run: its time, medal and best.

use super::rival::{Entry, Rival, packed_run};
use super::trial::Trial;
use super::{art, campaign, words};
use crate::engine::Mode;
use crate::link::{Challenge, Link};
use crate::modes::Board;
use crate::modes::circuit::campaign::levels;
use crate::modes::circuit::play::Medal;
use crate::progress::{Ending, Origin, fingerprint};
use crate::web::components::share::share;
use crate::web::components::task::Task;
use crate::web::components::{Button, counted, figure_row, group, icons, link, markup, text};
use crate::web::play::{Table, finish};
use crate::web::prelude::*;
use crate::web::{app, settings};
use std::cmp::Ordering;

pub fn finish(trial: Trial, rival: Rival, ending: Ending) -> View {
    let (table, task) = (trial.table(), Task::new());
    let Ending { score, par, .. } = ending;
    let actions = vec![
        next(table, task),
        Button::new("button", "Retry").on_press(move || trial.restart()),
        Button::new("button", "Share")
            .icon(icons::SHARE)
            .on_press(move || share_run(trial, ending)),
    ];
    if !ending.recorded {
        let figures = figure_row(&[("Ticks", score.to_string()), ("Par", par.to_string())]);
        let body = vec![
            figures,
            text("note", "Practice leaves no record."),
            task.view(),
        ];
        return finish::panel(table, "Circuit complete", body, actions);
    }
    let medal = Medal::earned(score, par);
    let earlier = earlier_best(table);
    let figures = figure_row(&[
        ("Time", words::time(score)),
        (
            if earlier.is_some_and(|best| score < best) {
                "New best"
            } else {
                "Best"
            },
            words::time(earlier.unwrap_or(score).min(score)),
        ),
        ("Par", words::time(par)),
    ]);
    let remark = match &*rival.entry.read_untracked() {
        Some(Ok(Entry {
            challenger: Some(name),
            replay,
        })) => race_result(name, score, replay.score()),
        _ => margin(ending),
    };
    let disc = medal.map_or_else(nothing, |medal| markup("won-medal", &art::medal(medal)));
    let body = vec![
        group("circuit-result", [disc, figures]),
        text("note", &remark),
        task.view(),
    ];
    finish::panel(
        table,
        medal.map_or("Circuit complete", Medal::title),
        body,
        actions,
    )
}

fn earlier_best(table: Table) -> Option<u32> {
    let (board, this) = (
        fingerprint(&table.code.read()),
        table.stats.read_untracked().ended,
    );
    let journal = app().records.journal.read_untracked();
    let others = journal
        .outcomes
        .iter()
        .filter(|it| it.board == board && it.won && Some(it.order) != this);
    others.map(|outcome| outcome.score).min()
}

fn margin(
    Ending {
        score,
        par,
        mistakes,
        ..
    }: Ending,
) -> String {
    let shorts = if mistakes == 0 {
        String::new()
    } else {
        format!(", with {}", counted(mistakes as usize, "short"))
    };
    match score.cmp(&par) {
        Ordering::Less => format!(
            "{} under par, by parking a wire{shorts}.",
            words::ticks(par - score)
        ),
        Ordering::Equal => format!("Right on par{shorts}."),
        Ordering::Greater => format!("{} over par{shorts}.", words::ticks(score - par)),
    }
}

fn race_result(name: &str, score: u32, theirs: u32) -> String {
    let (name, gap) = (words::isolated(name), words::time(score.abs_diff(theirs)));
    match score.cmp(&theirs) {
        Ordering::Less => format!("{name} was {gap} slower. You win!"),
        Ordering::Equal => format!("{name} took just as long: a dead heat."),
        Ordering::Greater => format!("{name} was {gap} faster."),
    }
}

fn next(table: Table, task: Task) -> View {
    match table.origin {
        Origin::Level(level) => match levels().get(usize::from(level) + 1) {
            Some(next) => {
                Button::new("button primary", "Next").on_press(move || campaign::open(task, next))
            }
            None => link("button primary", "levels/", None, "Levels"),
        },
        _ => finish::play_again(table, task, "Next"),
    }
}

/// A time trial goes as a challenge. Practice, or a run too long for a link, shares its board.
fn share_run(trial: Trial, ending: Ending) {
    let table = trial.table();
    let run = packed_run(trial);
    if let (Err(cause), true) = (&run, ending.recorded) {
        app()
            .notices
            .warn(format!("Only the board is shared: {cause}."));
    }
    let link = Link {
        board: Board::of(&*trial.circuit.read()),
        day: table.origin.day(),
        challenge: run.ok().map(|run| Challenge {
            name: settings::get(settings::NAME),
            run,
        }),
    };
    let medal = Medal::earned(ending.score, ending.par).map_or("wired", Medal::id);
    let result = format!("{medal} in {}", words::time(ending.score));
    share(
        &link.to_string(),
        finish::daily_words(Mode::Circuit, table.origin, &result).filter(|_| ending.recorded),
    );
}
