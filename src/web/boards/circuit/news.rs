//! What the player is told, in words and sounds, as a run goes on.

use super::trial::Trial;
use super::{campaign, words};
use crate::engine::Cell;
use crate::job::Request;
use crate::job::circuit::{self, Sealed};
use crate::modes::circuit::play::{Move, Run};
use crate::web::app;
use crate::web::platform::sound::{self, Cue};
use crate::web::platform::worker::{self, Job};
use crate::web::prelude::*;

/// Keeps the banner true to the pace, and asks after each lock whether the board is sealed.
pub fn follow(trial: Trial) {
    effect(move || {
        trial.pace.track();
        greet(trial);
    });
    let locked = Memo::of(move || {
        trial.live.with(|game| {
            Some(game.session.state())
                .filter(|run| !run.is_won())
                .map(Run::locked_cells)
        })
    });
    let job = StoredValue::new(None);
    effect(move || {
        trial.sealed.set(None);
        job.set(
            locked
                .get()
                .filter(|cells| !cells.is_empty())
                .map(|locked| ask_if_sealed(trial, locked)),
        );
    });
}

fn ask_if_sealed(trial: Trial, locked: Vec<Cell>) -> Job {
    let code = trial.table().code.get();
    let request = Request::Circuit(circuit::Request::Seal { code, locked });
    worker::ask(&request, move |answer: Result<Option<Sealed>, String>| {
        if let Ok(Some(sealed)) = answer {
            trial.sealed.set(Some(sealed));
            trial.table().say(&words::sealed(sealed));
            sound::play(Cue::Mistake);
        }
    })
}

pub fn greet(trial: Trial) {
    let table = trial.table();
    if table.ending.read_untracked().is_none() {
        let lesson = campaign::level(table.origin).map_or(words::GOAL, |level| level.lesson);
        table.say(&format!(
            "{lesson} {}",
            words::pace(trial.pace.get_untracked())
        ));
    }
}

pub fn of_input(trial: Trial, moves: &[Move]) {
    let cue = |mv: &Move| match mv {
        Move::Draw(_) | Move::Delay(_) => Some(Cue::Move),
        Move::Trim(_) | Move::Swap => Some(Cue::Erase),
        _ => None,
    };
    moves
        .iter()
        .rev()
        .find_map(cue)
        .into_iter()
        .for_each(sound::play);
    app().notices.announce(&words::head(
        &trial.circuit.read(),
        &trial.shown.read_untracked(),
    ));
}

pub fn of_ticks(trial: Trial, before: &Run, after: &Run) {
    let mut news = String::new();
    for (pair, (old, new)) in before.wires.iter().zip(&after.wires).enumerate() {
        if let Some(cell) = new.shorted_at.filter(|_| new.shorts > old.shorts) {
            news += &words::short(pair, cell, after);
            sound::play(Cue::Short);
        } else if new.locked && !old.locked {
            news += &words::lock(pair, after);
            sound::play(Cue::Lock);
        }
    }
    match trial.sealed.get_untracked() {
        _ if news.is_empty() => {}
        // The warning stays in sight, since nothing else matters until the restart.
        Some(_) => app().notices.announce(&news),
        None => trial.table().say(news.trim_end()),
    }
}
