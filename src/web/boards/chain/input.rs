//! Taps and take-backs, and what the player is told of them.

use super::film::{self, Film};
use crate::engine::Rules;
use crate::modes::chain::{Chain, Round, RoundStatus, Tap};
use crate::progress::Game;
use crate::web::boards::cursor::Cursor;
use crate::web::components::counted;
use crate::web::platform::sound::{self, Cue};
use crate::web::play::hints::{Hints, Remedy};
use crate::web::play::{Live, keys};
use crate::web::prelude::*;

#[derive(Clone, Copy)]
pub struct Input {
    pub live: Live<Chain>,
    pub round: Memo<Round>,
    pub lost: Memo<bool>,
    pub cursor: Cursor,
    pub film: Film,
    pub hints: Hints,
}

fn round(game: &Game<Chain>) -> Round {
    let (session, used) = (&game.session, game.stats.take_backs as usize);
    session.puzzle().round(session.played(), used)
}

impl Input {
    pub fn new(live: Live<Chain>) -> Self {
        let table = live.table;
        let input = Self {
            live,
            round: Memo::of(move || live.with(round)),
            lost: Memo::of(move || table.ending.get().is_some_and(|ending| !ending.won)),
            cursor: Cursor(RwSignal::new(0)),
            film: Film::new(),
            hints: Hints::new(live),
        };
        keys::guard_finish(table);
        keys::on_key(table, move |event| {
            let escapes = event.key() == "Escape";
            if escapes && !event.repeat() {
                input.take_back(1);
            }
            let tap = |index| input.tap(index);
            escapes || input.cursor.steer(table.grid, event, &tap).is_some()
        });
        // These follow the game rather than the tap, so that a reload or another tab has them too.
        effect(move || {
            if input.lost.get() {
                input.show_route();
            } else {
                input.film.stop();
            }
        });
        effect(move || {
            if input.rescue().is_some() && !input.lost.get_untracked() {
                input.offer_rescue();
            }
        });
        input
    }

    /// The take-backs that save the round, once the taps have run out.
    pub fn rescue(self) -> Option<usize> {
        match self.round.get().status {
            RoundStatus::OutOfTaps { take_backs } => Some(take_backs),
            _ => None,
        }
    }

    fn offer_rescue(self) {
        if let Some(take_backs) = untrack(|| self.rescue()) {
            self.live.table.say(&format!(
                "No taps are left. Take back {} to save the round, or give up.",
                counted(take_backs, "tap")
            ));
        }
    }

    pub fn tap(self, index: usize) {
        let table = self.live.table;
        if table.ending.read_untracked().is_some() {
            return;
        }
        let played = self.live.change(|game| {
            let before = game.session.state().grains;
            game.play(Tap(index as u8)).map(|()| before)
        });
        let Ok(before) = played else {
            return self.offer_rescue();
        };
        let cell = table.grid.cell(index);
        sound::play(Cue::Move);
        self.film.stop();
        self.film.queue(film::cascade(before, cell, 0));
        let waves = before.waves(cell);
        self.report(&match waves.iter().map(|wave| wave.bursts.len()).sum() {
            0 => String::new(),
            bursts => format!("{}. ", counted(bursts, "burst")),
        });
    }

    pub fn follow(self, remedy: Remedy) {
        match remedy {
            Remedy::Play(_, cell) => {
                self.cursor.show(cell);
                self.tap(cell);
            }
            Remedy::GoBack(taps) => self.take_back(taps),
        }
    }

    /// Takes back some taps or, when the taps have run out, as many as the rescue needs.
    pub fn take_back(self, taps: usize) {
        let taken = self.live.change(|game| {
            let round = round(game);
            let count = match round.status {
                _ if !round.can_take_back || game.stats.ended.is_some() => 0,
                RoundStatus::OutOfTaps { take_backs } => take_backs,
                _ => taps.min(round.take_backs_left),
            };
            for _ in 0..count {
                game.session.undo();
                game.stats.take_backs += 1;
            }
            count
        });
        let left = self.round.get_untracked().take_backs_left;
        if taken > 0 {
            sound::play(Cue::Erase);
            self.film.stop();
            self.report(&format!(
                "Taken back; {} left. ",
                counted(left, "take-back")
            ));
        } else if left == 0 {
            self.live.table.say("No take-backs are left.");
        } else {
            self.live.table.say("There is no tap to take back.");
        }
    }

    fn report(self, event: &str) {
        let table = self.live.table;
        table.say(&self.live.peek(|game| {
            let (now, target) = (game.session.state(), game.session.puzzle().target());
            let cells = table.grid.cells();
            let matched = cells.filter(|&cell| now.grains.at(cell) == target.at(cell));
            format!(
                "{event}{} of {} cells match, with {} left.",
                matched.count(),
                table.grid.area(),
                counted(now.taps_left, "tap")
            )
        }));
    }

    fn show_route(self) {
        self.live
            .table
            .say("The numbers show a shortest route from the start. Any order works.");
        self.film.queue(self.live.peek(|game| {
            let start = game.session.puzzle().start().grains;
            film::lesson(game.session.state().grains, start, &game.proof)
        }));
    }
}
