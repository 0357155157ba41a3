//! Undo, Redo, Check, Hint and Reset, for the modes that have one right answer.

use super::frame::{self, Parts, game_bar};
use super::hints::{Hints, Remedy};
use super::keys::{self, Step};
use super::{Live, Table, finish};
use crate::engine::{Coach, Illegal, Rules};
use crate::progress::{Game, Playable};
use crate::web::app;
use crate::web::components::{Button, counted, group, icons, sentence};
use crate::web::platform::sound::{self, Cue};
use crate::web::prelude::*;
use crate::web::settings::SHOW_ERRORS;

/// What the coach needs to know of a board's view.
pub struct Hooks<R: Coach> {
    /// The selected cell, which a hint prefers.
    pub focus: Signal<Option<usize>>,
    /// Shows the cell that a hint has put right, and returns the words for it.
    pub show_hint: Callback<usize, String>,
    /// Shows where a move was undone or redone, and returns the words for that place.
    pub show_move: Callback<R::Move, String>,
    /// What Check counts, such as “digit”.
    pub noun: &'static str,
}

/// The latest Check: the position that it judged, and what it flagged. A board shows a flag for as
/// long as that part is as it was then.
pub type Checked<R> = Option<(<R as Rules>::State, Vec<usize>)>;

pub struct Coaching<R: Playable + Coach> {
    live: Live<R>,
    pub checked: RwSignal<Checked<R>>,
    pub hints: Hints,
}

impl<R: Playable + Coach> Clone for Coaching<R> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<R: Playable + Coach> Copy for Coaching<R> {}

impl<R: Playable + Coach> Coaching<R> {
    pub fn new(live: Live<R>) -> Self {
        let checked = RwSignal::new(None);
        let attempt = Memo::of(move || live.table.stats.read().resets);
        effect(move || {
            attempt.track();
            checked.set(None);
        });
        let hints = Hints::new(live);
        Self {
            live,
            checked,
            hints,
        }
    }

    /// Plays the player's move with its sound. `Ok(true)` is a mistake that they may be told of.
    pub fn attempt(self, mv: R::Move, cue: Cue) -> Result<bool, Illegal> {
        let mistake = self.live.change(|game| game.attempt(mv))? && untrack(|| SHOW_ERRORS.get());
        self.live.table.say("");
        sound::play(if mistake { Cue::Mistake } else { cue });
        if mistake {
            cheer_on(self.live.table);
        }
        Ok(mistake)
    }

    /// The whole play screen.
    pub fn frame(self, board: View, controls: Vec<View>) -> View {
        let table = self.live.table;
        let parts = Parts {
            heading: None,
            readouts: readouts(table, R::FAILED_CHECK_IS_A_MISTAKE),
            board,
            controls,
            finish: Callback::new(move |ending| finish::standard(table, ending)),
        };
        frame::frame(table, parts)
    }

    /// The row of tools, with the mode's own in the middle, then the quiet row. It binds their keys.
    pub fn controls(self, hooks: Hooks<R>, own_tools: Vec<View>) -> Vec<View> {
        let Hooks {
            focus,
            show_hint,
            show_move,
            noun,
        } = hooks;
        let live = self.live;
        let actions = Actions {
            can_undo: Signal::derive(move || live.with(|game| game.session.can_undo())),
            can_redo: Signal::derive(move || live.with(|game| game.session.can_redo())),
            step: Callback::new(move |step| {
                let session = |game: &mut Game<R>| match step {
                    _ if game.stats.ended.is_some() => None,
                    Step::Undo => game.session.undo().cloned(),
                    Step::Redo => game.session.redo().cloned(),
                };
                live.change(session).map(|mv| show_move.run(mv))
            }),
            check: Callback::new(move |()| {
                let (state, wrong) =
                    live.change(|game| (game.session.state().clone(), game.check()));
                let count = wrong.len();
                self.checked.set(Some((state, wrong)));
                if count > 0 && R::FAILED_CHECK_IS_A_MISTAKE {
                    cheer_on(live.table);
                }
                count
            }),
        };
        let apply = Callback::new(move |remedy| match remedy {
            Remedy::Play(moves, cell) => {
                let moves: Vec<R::Move> = serde_json::from_str(moves.get()).unwrap_or_default();
                if live
                    .change(|game| moves.into_iter().try_for_each(|mv| game.play(mv)))
                    .is_ok()
                {
                    sound::play(Cue::Move);
                    live.table.say(&show_hint.run(cell));
                }
            }
            Remedy::GoBack(moves) => go_back(live.table, actions, moves),
        });
        let hint_controls = self.hints.controls("tool", focus, apply);
        controls(live.table, actions, noun, own_tools, hint_controls)
    }
}

/// The coach's work with its mode erased, so that the controls are compiled once.
#[derive(Clone, Copy)]
struct Actions {
    can_undo: Signal<bool>,
    can_redo: Signal<bool>,
    step: Callback<Step, Option<String>>,
    check: Callback<(), usize>,
}

/// With errors hidden, a count that would give them away waits for the end.
fn readouts(table: Table, always_counted: bool) -> Vec<View> {
    let mistakes = move || {
        if always_counted || SHOW_ERRORS.get() || table.ending.read().is_some() {
            table.stats.read().mistakes.to_string()
        } else {
            "?".into()
        }
    };
    vec![frame::readout("Mistakes", mistakes), frame::clock(table)]
}

fn go_back(table: Table, actions: Actions, moves: usize) {
    let undone = (0..moves)
        .filter_map(|_| actions.step.run(Step::Undo))
        .count();
    sound::play(Cue::Erase);
    table.say(&format!(
        "Went back {}, to just before the mistake.",
        counted(undone, "move")
    ));
}

fn controls(
    table: Table,
    actions: Actions,
    noun: &'static str,
    own_tools: Vec<View>,
    [hint, hint_panel]: [View; 2],
) -> Vec<View> {
    let step = move |step| {
        if let Some(place) = actions.step.run(step) {
            table.say("");
            sound::play(Cue::Erase);
            app().notices.announce(&format!(
                "{}. {place}",
                if step == Step::Undo {
                    "Undone"
                } else {
                    "Redone"
                }
            ));
        }
    };
    let check = move || match actions.check.run(()) {
        0 => table.say("Nothing is wrong so far."),
        count => {
            sound::play(Cue::Mistake);
            table.say(&sentence(&format!(
                "Check found {}",
                counted(count, &format!("wrong {noun}"))
            )));
        }
    };
    keys::on_key(table, move |event| {
        match (keys::history(event), keys::plain(event).as_deref()) {
            (Some(direction), _) => step(direction),
            (_, Some("c")) if !event.repeat() => check(),
            _ => return false,
        }
        true
    });

    let mut tools = vec![
        Button::new("tool", "Undo")
            .icon(icons::UNDO)
            .keys("Control+Z")
            .enabled(move || actions.can_undo.get())
            .on_press(move || step(Step::Undo)),
        Button::new("tool", "Redo")
            .icon(icons::REDO)
            .keys("Control+Y")
            .enabled(move || actions.can_redo.get())
            .on_press(move || step(Step::Redo)),
    ];
    tools.extend(own_tools);
    tools.push(
        Button::new("tool", "Check")
            .icon(icons::CHECK)
            .keys("C")
            .on_press(check),
    );
    tools.push(hint);

    vec![group("tools", tools), game_bar(table), hint_panel]
}

fn cheer_on(table: Table) {
    if table.stats.read_untracked().mistakes == app().config.mistake_limit {
        app()
            .notices
            .toast("A few slips are part of solving. Keep going!");
    }
}
