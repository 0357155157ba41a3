//! Hints, in practice only: which pair, then why and which way, then the move.

use super::trial::Trial;
use super::words;
use crate::engine::{Cell, Illegal};
use crate::job::{Request, circuit};
use crate::progress::Game;
use crate::web::components::{Button, counted, icons, sentence};
use crate::web::platform::worker::{self, Job};
use crate::web::prelude::*;

#[derive(Clone, PartialEq)]
enum Stage {
    Unasked,
    Pair(Vec<Cell>),
    Route(Vec<Cell>),
    /// No way on was found, so the offer is to take back the last wire.
    Stuck,
}

#[derive(Clone, Copy)]
pub struct Hints {
    trial: Trial,
    stage: RwSignal<Stage>,
    job: StoredValue<Option<Job>>,
}

impl Hints {
    pub fn new(trial: Trial) -> Self {
        let hints = Self {
            trial,
            stage: RwSignal::new(Stage::Unasked),
            job: StoredValue::new(None),
        };
        // A hint holds until a lock or a restart changes what is left to solve.
        let position = Memo::of(move || {
            trial
                .live
                .with(|game| (game.stats.resets, game.session.state().locked_cells()))
        });
        effect(move || {
            position.track();
            hints.job.set(None);
            hints.stage.set(Stage::Unasked);
        });
        hints
    }

    /// What the hint on show mentions.
    pub fn cells(self) -> Vec<Cell> {
        match self.stage.get() {
            Stage::Pair(route) => vec![route[0], route[route.len() - 1]],
            Stage::Route(route) => route,
            Stage::Unasked | Stage::Stuck => Vec::new(),
        }
    }

    pub fn buttons(self) -> [View; 2] {
        let label = move || match self.stage.get() {
            Stage::Pair(_) => "Why?".into(),
            Stage::Route(_) => "Lay it".into(),
            Stage::Stuck => "Take back".into(),
            Stage::Unasked => self.trial.table().hint_label(),
        };
        [
            Button::live("button", label)
                .icon(icons::HINT)
                .keys("H")
                .on_press(move || self.press(false)),
            Button::new("button", "Next wire")
                .keys("Shift+H")
                .on_press(move || self.press(true)),
        ]
    }

    /// `hurry` goes straight to the move.
    pub fn press(self, hurry: bool) {
        self.trial.stop_watching();
        match self.stage.get_untracked() {
            Stage::Stuck if !hurry => self.take_back(),
            Stage::Unasked | Stage::Stuck => self.ask(hurry),
            Stage::Pair(route) if !hurry => self.explain(route),
            Stage::Pair(route) | Stage::Route(route) => self.lay(&route),
        }
    }

    fn ask(self, hurry: bool) {
        let table = self.trial.table();
        if untrack(|| table.hints_left()) == Some(0) {
            return table.say("No hints are left in this game.");
        }
        let (code, locked) = (
            table.code.get(),
            self.trial.shown.read_untracked().locked_cells(),
        );
        table.say("Looking for a way…");
        let request = Request::Circuit(circuit::Request::Hint { code, locked });
        self.job.set(Some(worker::ask(
            &request,
            move |answer: Result<Option<Vec<Cell>>, String>| match answer {
                Ok(Some(route)) => self.offer(route, hurry),
                Ok(None) => {
                    self.stage.set(Stage::Stuck);
                    let sealed = self.trial.sealed.get_untracked().map(words::sealed);
                    let why =
                        sealed.unwrap_or_else(|| "No safe way on was found from here.".to_owned());
                    table.say(&format!("{why} You can take back the last wire."));
                }
                Err(cause) => table.say(&sentence(&cause)),
            },
        )));
    }

    fn name(self, route: &[Cell]) -> &'static str {
        self.trial
            .circuit
            .read()
            .pair_at(route[0])
            .map_or("", words::name)
    }

    fn offer(self, route: Vec<Cell>, hurry: bool) {
        self.trial.live.change(Game::count_hint);
        if hurry {
            return self.lay(&route);
        }
        self.trial.table().say(&format!(
            "Route {} next, from {}.",
            self.name(&route),
            route[0].spoken()
        ));
        self.stage.set(Stage::Pair(route));
    }

    fn explain(self, route: Vec<Cell>) {
        let extra = route.len() - 1 - route[0].distance(route[route.len() - 1]);
        let length = if extra == 0 {
            "as short as can be".to_owned()
        } else {
            format!("{} the long way round", counted(extra, "step"))
        };
        let (name, ways) = (self.name(&route), words::route(&route));
        self.trial.table().say(&format!(
            "{name} goes {ways}: {length}, and the rest of the board can still be finished."
        ));
        self.stage.set(Stage::Route(route));
    }

    fn lay(self, route: &[Cell]) {
        let moves = self
            .trial
            .shown
            .read_untracked()
            .moves_to_lay(&self.trial.circuit.read(), route);
        match moves {
            Ok(moves) => self.trial.play(&moves),
            Err(Illegal(why)) => self.trial.table().say(&sentence(why)),
        }
    }

    /// Goes back to before the wire that locked last was begun.
    fn take_back(self) {
        let taken = self.trial.live.change(|game| {
            let session = &mut game.session;
            let locked = session.state().locked_cells().len();
            while locked > 0 && session.state().locked_cells().len() == locked {
                session.undo()?;
            }
            let pair = session.state().picked;
            while session.state().wires[pair].steps() > 0 {
                session.undo()?;
            }
            Some(pair)
        });
        self.stage.set(Stage::Unasked);
        taken.inspect(|&pair| {
            self.trial
                .table()
                .say(&format!("{} is taken back.", words::name(pair)))
        });
    }
}
