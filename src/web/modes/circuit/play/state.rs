//! A run on screen: where input and beats become moves.

use super::{news, own_runs};
use crate::web::browser::focus::Focus;
use crate::web::modes::circuit::beat::use_beat;
use crate::web::modes::circuit::pace::{first_pace, make_usual, pace_id, usual_pace};
use crate::web::play::{GameState, Menu, PlayState};
use crate::web::state::Storage;
use crate::web::ui::{Dialogs, set_if_changed, use_hidden};
use gridproof_puzzles::engine::Cell;
use gridproof_puzzles::engine::hint::gist_of;
use gridproof_puzzles::modes::circuit::campaign::{self, Level};
use gridproof_puzzles::modes::circuit::play::{Controls, Input, Move, Pace, Playback, Replay, Run};
use gridproof_puzzles::modes::circuit::{Circuit, Sealed};
use gridproof_store::progress::{HintTaken, Origin};
use gridproof_text::{Worded, msg};
use leptos::html;
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct CircuitState {
    pub game: GameState<Circuit>,
    pub circuit: StoredValue<Circuit>,
    pub level: Option<&'static Level>,
    pub par: u32,
    /// The player's run, or par's while that is being watched.
    pub shown: Memo<Run>,
    /// How many beats ahead the timeline stands, and what the board shows because of it.
    pub ahead: RwSignal<u32>,
    pub viewed: Memo<Run>,
    pub can_look_ahead: Memo<bool>,
    /// The tick in view.
    pub tick: Memo<u32>,
    /// The pace of the run on show, and that of the next.
    pub pace: Memo<Pace>,
    pub chosen: RwSignal<Pace>,
    pub is_beating: Memo<bool>,
    pub is_watching: Memo<bool>,
    /// Whether this tab has set the clock going. Another tab on the same run only looks on.
    pub is_started: RwSignal<bool>,
    /// The cell that the player is hearing about. The clock waits meanwhile.
    pub explored: RwSignal<Option<Cell>>,
    pub sealed: ReadSignal<Option<Sealed>>,
    pub board: NodeRef<html::Div>,
    pub restart_button: NodeRef<html::Button>,
    watched: RwSignal<Option<Playback>>,
    controls: StoredValue<Controls>,
    storage: Storage,
}

impl CircuitState {
    pub fn new(game: GameState<Circuit>) -> Self {
        let play = game.play;
        let (is_started, watched) = (RwSignal::new(false), RwSignal::new(None::<Playback>));
        let explored = RwSignal::new(None);
        let chosen = RwSignal::new(untrack(|| first_pace(play)));
        // The settings may change in another tab.
        let usual = Memo::new(move |_| usual_pace(play.settings));
        Effect::watch(
            move || usual.get(),
            move |&usual, _, _| _ = (!play.is_scratch).then(|| set_if_changed(chosen, usual)),
            false,
        );
        let is_watching = Memo::new(move |_| watched.read().is_some());
        let shown = Memo::new(move |_| match &*watched.read() {
            Some(par) => par.run().clone(),
            None => game.with(|game| game.session.state().clone()),
        });
        let circuit = StoredValue::new(game.with_untracked(|game| game.session.puzzle().clone()));
        let pace = Memo::new(move |_| {
            let begun_at = game.with(|game| game.session.state().pace);
            begun_at.unwrap_or_else(|| chosen.get())
        });
        let can_look_ahead = Memo::new(move |_| {
            let is_waiting = !is_started.get() && !is_watching.get() && !shown.read().is_won();
            is_waiting && pace.get() != Pace::Trial && !play.is_scratch
        });
        let ahead = RwSignal::new(0);
        Effect::watch(
            move || can_look_ahead.get(),
            move |_, _, _| {
                set_if_changed(ahead, 0);
            },
            true,
        );
        let viewed = Memo::new(move |_| shown.read().forecast(&circuit.read_value(), ahead.get()));
        let state = Self {
            game,
            circuit,
            level: match play.origin {
                Origin::Level(id) => campaign::level(id),
                _ => None,
            },
            par: game.with_untracked(|game| game.proof.par),
            shown,
            ahead,
            viewed,
            can_look_ahead,
            tick: Memo::new(move |_| viewed.read().tick),
            pace,
            chosen,
            is_beating: Memo::new(move |_| {
                let has_beats = shown.with(|run| run.is_drawn_on() && !run.is_won());
                let is_free = play.running.get() && explored.read().is_none();
                is_free && has_beats && (is_started.get() || is_watching.get())
            }),
            is_watching,
            is_started,
            explored,
            sealed: news::use_sealed(game),
            board: NodeRef::new(),
            restart_button: NodeRef::new(),
            watched,
            controls: StoredValue::default(),
            storage: expect_context(),
        };

        state.follow(chosen.get_untracked());
        Effect::watch(
            move || (chosen.get(), state.pace.get()),
            move |&(chosen, _), _, _| state.follow(chosen),
            false,
        );
        Effect::watch(move || state.pace.get(), move |_, _, _| state.greet(), true);
        is_started.set(is_on_the_clock(&shown.read_untracked()));
        pause_on_return(play, is_started);
        use_beat(state.is_beating, move || state.beat());
        state
    }

    /// A run keeps the pace that it began at. A choice made elsewhere must not cost it its wires.
    fn follow(self, chosen: Pace) {
        let pace = self.pace.get_untracked();
        let is_drawn_on = (self.game).with_untracked(|game| game.session.state().is_drawn_on());
        if chosen != pace && !is_drawn_on && !self.game.play.is_scratch {
            self.restart();
        } else if pace != Pace::Practice {
            self.stop_watching();
        }
    }

    fn is_at_chosen_pace(self) -> bool {
        self.game.play.is_scratch || untrack(|| self.chosen.get() == self.pace.get())
    }

    /// A choice on this run's own screen, which restarts it if it has begun at another pace.
    pub fn choose_pace(self, pace: Pace) {
        make_usual(self.game.play.settings, pace);
        self.chosen.set(pace);
        if !self.is_at_chosen_pace() {
            self.restart();
        }
    }

    fn greet(self) {
        let play = self.game.play;
        if play.ending.read_untracked().is_none() {
            let lesson = self.level.map_or(msg!("circuit-goal"), Level::lesson);
            let pace = pace_id(self.pace.get_untracked());
            play.say(&match self.is_at_chosen_pace() {
                true => msg!("circuit-greeting", lesson, pace),
                false => msg!("circuit-pace-kept", pace),
            });
        }
    }

    pub fn input(self, input: Input) {
        let play = self.game.play;
        if !play.running.get_untracked() {
            return;
        }
        self.stop_watching();
        self.stop_exploring();
        // A delay is tuned against the beat in view. Anything else is drawn on the board as it is.
        if !matches!(input, Input::LongerDelay | Input::ShorterDelay) {
            set_if_changed(self.ahead, 0);
        }
        let (circuit, pace) = (self.circuit.read_value(), self.pace.get_untracked());
        let read = |run: &Run| self.controls.write_value().read(&circuit, run, pace, input);
        match self.shown.with_untracked(read) {
            Ok(moves) if moves.is_empty() => {}
            Ok(moves) => {
                self.play(&moves);
                let run = self.shown.read_untracked();
                news::of_input(play, &circuit, &run, &moves);
                if is_on_the_clock(&run) {
                    set_if_changed(self.is_started, true);
                }
            }
            Err(foul) => self.tell(&foul),
        }
    }

    /// The warning of a sealed board stays in sight, since nothing else matters until the restart.
    pub fn tell(self, what: &dyn Worded) {
        match self.sealed.get_untracked() {
            Some(_) => self.game.play.notices.announce(what),
            None => self.game.play.say(what),
        }
    }

    /// Ends Plan ahead's wait.
    pub fn start(self) {
        self.stop_exploring();
        if self.shown.read_untracked().is_drawn_on() {
            self.is_started.set(true);
            self.game.play.say(&msg!("circuit-started"));
            self.board.focus();
        } else {
            self.game.play.say(&msg!("circuit-draw-first"));
        }
    }

    pub fn restart(self) {
        self.ahead.set(0);
        self.watched.set(None);
        self.explored.set(None);
        self.is_started.set(false);
        self.controls.set_value(Controls::default());
        self.game.play.reset();
        self.greet();
    }

    /// It shows the whole answer, so it counts as a hint.
    pub fn watch_par(self) {
        self.stop_exploring();
        let about = HintTaken {
            cell: 0,
            techniques: Vec::new(),
        };
        if !self.game.play.pay_for_hint(gist_of(&"par"), about) {
            return self.game.play.say(&msg!("hint-none-left"));
        }
        let circuit = self.circuit.read_value();
        if let Ok(replay) = self
            .game
            .with_untracked(|game| Replay::of_par(&circuit, &game.proof))
        {
            let mut playback = replay.playback(&circuit);
            playback.advance(&circuit, 0);
            self.watched.set(Some(playback));
            self.game
                .play
                .say(&msg!("circuit-watching", ticks = self.par));
        }
    }

    pub fn stop_watching(self) {
        if self.is_watching.get_untracked() {
            self.watched.set(None);
            self.greet();
        }
    }

    pub fn stop_exploring(self) {
        if self.explored.get_untracked().is_some() {
            self.explored.set(None);
            self.tell(&msg!("circuit-explored"));
        }
    }

    fn beat(self) {
        if !self.is_watching.get_untracked() {
            self.play(&[Move::Ticks(1)]);
        } else if let Some(par) = &mut *self.watched.write() {
            par.advance(&self.circuit.read_value(), par.run().tick + 1);
        }
    }

    pub fn play(self, moves: &[Move]) {
        let (play, before) = (self.game.play, self.shown.get_untracked());
        let is_timed = self.pace.get_untracked() != Pace::Practice;
        let played = self.game.change(|game| {
            // A timed run has no hints of its own. A pack counts those of practice all the same.
            if is_timed && play.pack.is_none() {
                game.stats.practice_hints = game.stats.hints;
            }
            moves.iter().try_for_each(|&mv| game.play(mv))
        });
        let after = self.shown.get_untracked();
        if played.is_err() || after.is_won() {
            self.is_started.set(false);
        }
        match played {
            Ok(()) => news::of_ticks(play, &before, &after, self.sealed.get_untracked()),
            Err(illegal) => self.tell(&illegal),
        }
        if after.is_won() {
            own_runs::keep_if_best(self.storage, self.game);
        }
    }
}

fn is_on_the_clock(run: &Run) -> bool {
    match run.pace {
        _ if run.is_won() => false,
        Some(Pace::Trial) => run.is_drawn_on(),
        Some(Pace::PlanAhead) => run.tick > 0,
        Some(Pace::Practice) | None => false,
    }
}

/// A player who comes back to a timed run, by a reload or from another tab, chooses the moment.
fn pause_on_return(play: PlayState, is_started: RwSignal<bool>) {
    let (dialogs, hidden) = (expect_context::<Dialogs>(), use_hidden());
    let pause = move |&hidden: &bool, before: Option<&bool>, _| {
        let was_away = hidden || before.is_none();
        if was_away && is_started.get_untracked() && !untrack(|| dialogs.any_open()) {
            play.open(Menu::Pause);
        }
    };
    Effect::watch(move || hidden.get(), pause, true);
}
