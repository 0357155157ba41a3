//! A run on screen: where input and beats become moves.

use super::{beat, news, rival};
use crate::engine::Illegal;
use crate::job::circuit::Sealed;
use crate::modes::circuit::Circuit;
use crate::modes::circuit::play::{Controls, Input, Move, Pace, Playback, Replay, Run};
use crate::web::app;
use crate::web::components::sentence;
use crate::web::platform::page;
use crate::web::play::{Live, Menu, Table};
use crate::web::prelude::*;
use crate::web::settings::{PLAN_AHEAD, PRACTICE};

pub const BOARD: &str = "[data-board=circuit]";

#[derive(Clone, Copy)]
pub struct Trial {
    pub live: Live<Circuit>,
    pub circuit: StoredValue<Circuit>,
    pub par: u32,
    /// The player's run, or par's while that is being watched.
    pub shown: Memo<Run>,
    pub pace: Memo<Pace>,
    pub beating: Memo<bool>,
    pub watching: RwSignal<Option<Playback>>,
    pub sealed: RwSignal<Option<Sealed>>,
    /// Whether this tab has set the clock going. Another tab on the same run only looks on.
    pub started: RwSignal<bool>,
    controls: StoredValue<Controls>,
}

pub fn chosen_pace() -> Pace {
    match (PRACTICE.get(), PLAN_AHEAD.get()) {
        (true, _) => Pace::Practice,
        (false, true) => Pace::PlanAhead,
        (false, false) => Pace::Trial,
    }
}

fn is_running(run: &Run) -> bool {
    match run.pace {
        _ if run.is_won() => false,
        Some(Pace::Trial) => run.is_drawn_on(),
        Some(Pace::PlanAhead) => run.tick > 0,
        Some(Pace::Practice) | None => false,
    }
}

impl Trial {
    pub fn new(live: Live<Circuit>) -> Self {
        let table = live.table;
        let (started, watching) = (RwSignal::new(false), RwSignal::new(None::<Playback>));
        let shown = Memo::of(move || match &*watching.read() {
            Some(par) => par.run().clone(),
            None => live.with(|game| game.session.state().clone()),
        });
        let trial = Self {
            live,
            circuit: StoredValue::new(live.peek(|game| game.session.puzzle().clone())),
            par: live.peek(|game| game.proof.par),
            shown,
            pace: Memo::of(move || {
                live.with(|game| game.session.state().pace)
                    .unwrap_or_else(chosen_pace)
            }),
            beating: Memo::of(move || {
                let run = shown.read();
                let has_beats = run.is_drawn_on() && !run.is_won();
                table.running.get() && has_beats && (started.get() || watching.read().is_some())
            }),
            watching,
            sealed: RwSignal::new(None),
            started,
            controls: StoredValue::default(),
        };
        untrack(|| trial.follow_settings());
        effect(move || trial.follow_settings());
        started.set(is_running(&shown.read_untracked()));
        // A player who comes back to a timed run gets to choose the moment.
        let is_first = std::cell::Cell::new(true);
        effect(move || {
            let was_away = app().hidden.get() | is_first.take();
            if was_away && trial.started.get_untracked() && app().open_dialogs.get_untracked() == 0
            {
                table.open(Menu::Pause);
            }
        });
        beat(trial.beating, Callback::new(move |()| trial.tick()));
        news::follow(trial);
        trial
    }

    pub fn table(self) -> Table {
        self.live.table
    }

    /// A run keeps the pace that it began at, so choosing another restarts it.
    fn follow_settings(self) {
        if chosen_pace() != self.pace.get() && self.table().ending.read_untracked().is_none() {
            self.restart();
        } else if self.pace.get() != Pace::Practice {
            self.stop_watching();
        }
    }

    pub fn input(self, input: Input) {
        if !self.table().running.get_untracked() {
            return;
        }
        self.stop_watching();
        let pace = self.pace.get_untracked();
        let before = self.shown.get_untracked();
        let moves = self
            .controls
            .write()
            .read(&self.circuit.read(), &before, pace, input);
        match moves {
            Ok(moves) if moves.is_empty() => {}
            Ok(moves) => {
                self.play(&moves);
                news::of_input(self, &moves);
                if is_running(&self.shown.read_untracked()) {
                    self.started.set(true);
                }
            }
            Err(Illegal(why)) => self.table().say(&sentence(why)),
        }
    }

    /// Ends Plan ahead's wait.
    pub fn start(self) {
        if self.shown.read_untracked().is_drawn_on() {
            self.started.set(true);
            self.table().say("The clock is running.");
            page::focus(BOARD);
        } else {
            self.table().say("Draw a wire first.");
        }
    }

    pub fn restart(self) {
        self.stop_watching();
        self.started.set(false);
        self.controls.set(Controls::default());
        self.table().reset();
        news::greet(self);
    }

    pub fn watch_par(self) {
        let circuit = self.circuit.read();
        let Ok(replay) = self.live.peek(|game| Replay::of_par(&circuit, &game.proof)) else {
            return;
        };
        let mut playback = replay.playback(&circuit);
        playback.advance(&circuit, 0);
        self.watching.set(Some(playback));
        self.table().say(&format!(
            "Watching par: {} ticks. Your own wires are kept.",
            self.par
        ));
    }

    pub fn stop_watching(self) {
        if self.watching.read_untracked().is_some() {
            self.watching.set(None);
            news::greet(self);
        }
    }

    fn tick(self) {
        if self.watching.read_untracked().is_none() {
            return self.play(&[Move::Ticks(1)]);
        }
        if let Some(par) = &mut *self.watching.write() {
            par.advance(&self.circuit.read(), par.run().tick + 1);
        }
    }

    pub fn play(self, moves: &[Move]) {
        let before = self.shown.get_untracked();
        let timed = self.pace.get_untracked() != Pace::Practice;
        let played = self.live.change(|game| {
            // Hints belong to practice, which must leave no trace on a timed run.
            if timed {
                game.stats.hints = 0;
            }
            moves.iter().try_for_each(|&mv| game.play(mv))
        });
        let after = self.shown.get_untracked();
        if played.is_err() || after.is_won() {
            self.started.set(false);
        }
        match played {
            Ok(()) => news::of_ticks(self, &before, &after),
            Err(Illegal(why)) => self.table().say(&sentence(why)),
        }
        if after.is_won() {
            rival::keep_if_best(self);
        }
    }
}
