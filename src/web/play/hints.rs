//! A hint on screen, in any mode: the worker words it, and a panel over the controls steps through it.

use super::{Live, Table, keys};
use crate::engine::hint::{Hint, Mark};
use crate::engine::raw;
use crate::job::Request;
use crate::progress::{Game, Playable};
use crate::web::app;
use crate::web::components::{Button, group, icons, sentence, text};
use crate::web::platform::page;
use crate::web::platform::timer::{self, Timer};
use crate::web::platform::worker::{self, Job};
use crate::web::prelude::*;
use crate::web::settings::SLASH_DIVIDES;
use serde_json::value::RawValue;

/// A hint that comes sooner than this needs no word of waiting.
const PATIENCE_MS: u32 = 300;
/// A stage of more bytes than this is set smaller, so that a phone need not scroll it.
const LONG_TEXT: usize = 260;

/// What the player takes from a hint.
pub enum Remedy {
    /// The mode's moves as JSON, and the cell that they put right.
    Play(Box<RawValue>, usize),
    /// Undo this many moves.
    GoBack(usize),
}

#[derive(Clone, Copy)]
pub struct Hints {
    table: Table,
    /// This position's hint, kept while it is closed.
    hint: RwSignal<Option<Hint<Box<RawValue>>>>,
    /// The stage on show.
    shown: RwSignal<Option<usize>>,
    /// The conclusion of the last hint that was counted and not yet taken. Seeing it again is free.
    counted: StoredValue<String>,
    job: StoredValue<Option<Job>>,
    timer: Timer,
    request: Callback<usize, Request>,
    count: Callback<()>,
}

impl Hints {
    /// Call this before binding the board's keys, so that Escape closes a hint and does no more.
    pub fn new<R: Playable>(live: Live<R>) -> Self {
        let request = Callback::new(move |focus| {
            live.peek(|game| Request::Hint {
                code: live.table.code.get(),
                proof: raw(&game.proof),
                moves: raw(game.session.played()),
                focus,
            })
        });
        let count = Callback::new(move |()| live.change(Game::count_hint));
        let played = Signal::derive(move || live.with(|game| game.session.played().len()));
        Self::build(live.table, request, count, played)
    }

    fn build(
        table: Table,
        request: Callback<usize, Request>,
        count: Callback<()>,
        played: Signal<usize>,
    ) -> Self {
        let hints = Self {
            table,
            hint: RwSignal::new(None),
            shown: RwSignal::new(None),
            counted: StoredValue::default(),
            job: StoredValue::new(None),
            timer: Timer::new(),
            request,
            count,
        };
        let position = Memo::of(move || {
            let facts = table.stats.read();
            (played.get(), facts.moves, facts.resets, facts.ended)
        });
        effect(move || {
            position.track();
            hints.close();
            if hints.hint.read_untracked().is_some() {
                hints.hint.set(None);
            }
        });
        effect(move || hints.highlight());
        keys::on_key(table, move |event| {
            let closes = event.key() == "Escape" && hints.shown.get_untracked().is_some();
            if closes {
                hints.close();
            }
            closes
        });
        hints
    }

    /// The cells that the stage on show highlights.
    pub fn marks(self) -> Vec<Mark> {
        let (at, hint) = (self.shown.get(), self.hint.read());
        let stage = at.and_then(|at| hint.as_ref()?.stages.get(at));
        stage.map_or_else(Vec::new, |stage| stage.marks.clone())
    }

    /// Sets `data-hint` on the board's cells, so that no board needs code for it.
    fn highlight(self) {
        // The styles could ask with `:has`, but then every move would restyle every cell.
        if let Some(board) = page::find("[data-board]") {
            board
                .toggle_attribute_with_force("data-hinting", self.shown.get().is_some())
                .ok();
        }
        while let Some(cell) = page::find("[data-hint]") {
            cell.remove_attribute("data-hint").ok();
        }
        for mark in self.marks() {
            let cell = page::find(&format!("[data-cell='{}']", mark.cell));
            cell.and_then(|cell| cell.set_attribute("data-hint", mark.role.id()).ok());
        }
    }

    /// The Hint button, of this class, and the panel, which must be a child of the controls. It
    /// binds H. `focus` is the selected cell.
    pub fn controls(
        self,
        class: &'static str,
        focus: Signal<Option<usize>>,
        apply: Callback<Remedy>,
    ) -> [View; 2] {
        let press = move |hurry| self.press(focus.get().unwrap_or(0), hurry, apply);
        keys::on_key(self.table, move |event| {
            let asks = keys::plain(event).as_deref() == Some("h") && !event.repeat();
            if asks {
                press(event.shift_key());
            }
            asks
        });

        let button = Button::live(class, move || self.table.hint_label())
            .icon(icons::HINT)
            .keys("H");
        [button.on_press(move || press(false)), self.panel(apply)]
    }

    fn panel(self, apply: Callback<Remedy>) -> View {
        let at = move || self.shown.get().unwrap_or(0);
        // The number of stages, whether it offers to go back, and whether it has a move.
        let shape = move || match &*self.hint.read() {
            Some(hint) => (hint.stages.len(), hint.back > 0, hint.moves.get() != "[]"),
            None => (0, false, false),
        };
        let is_last = move || at() + 1 >= shape().0;
        let remedy = move || {
            if shape().1 {
                "Go back"
            } else {
                "Make the move"
            }
        };
        let next = move || match at() {
            _ if is_last() => remedy().to_owned(),
            0 => "Why?".into(),
            _ => "Next".into(),
        };
        let erases = move || is_last() && shape().1 && shape().2;
        let other = move || if erases() { "Erase it" } else { remedy() }.to_owned();
        let buttons = [
            Button::new("icon-button", "Close hint")
                .icon(icons::CLOSE)
                .keys("Escape")
                .on_press(move || self.close()),
            Button::new("icon-button", "Previous step")
                .icon(icons::BACK)
                .enabled(move || at() > 0)
                .on_press(move || self.show(untrack(at) - 1)),
            Button::live("button other", other)
                .enabled(move || !is_last() || erases())
                .on_press(move || self.take(untrack(erases), apply)),
            Button::live("button primary", next)
                .keys("H")
                .on_press(move || self.press(0, false, apply)),
        ];
        let words = live(move || {
            let sign = if SLASH_DIVIDES.get() { "/" } else { "÷" };
            let words = self.words(at()).replace('÷', sign);
            text(if words.len() > LONG_TEXT { "long" } else { "" }, &words)
        });
        tag("section", "lesson")
            .attr("aria-label", "Hint")
            .flag("hidden", move || self.shown.get().is_none())
            .children([
                tag("div", "lesson-words")
                    .attr("tabindex", "0")
                    .children([words]),
                group("lesson-buttons", buttons),
            ])
    }

    fn words(self, at: usize) -> String {
        let hint = self.hint.read();
        let stages = hint.as_ref().map_or(&[][..], |hint| &hint.stages);
        match stages.get(at) {
            Some(stage) if at > 0 && stages.len() > 2 => {
                format!("Step {at} of {}. {}", stages.len() - 1, stage.text)
            }
            stage => stage.map(|stage| stage.text.clone()).unwrap_or_default(),
        }
    }

    /// Goes one stage on or, in a hurry, straight to the move.
    fn press(self, focus: usize, hurry: bool, apply: Callback<Remedy>) {
        let stages = self
            .hint
            .read_untracked()
            .as_ref()
            .map(|hint| hint.stages.len());
        let next = self.shown.get_untracked().map_or(0, |at| at + 1);
        match stages {
            Some(stages) if hurry || next >= stages => self.take(false, apply),
            Some(_) => self.show(next),
            None => self.ask(focus, hurry, apply),
        }
    }

    fn ask(self, focus: usize, hurry: bool, apply: Callback<Remedy>) {
        if self.job.read().is_some() {
            return;
        }
        self.timer
            .start(PATIENCE_MS, move || self.table.say("Working out a hint…"));
        let job = worker::ask(&self.request.run(focus), move |answer| {
            self.close();
            self.table.say("");
            match answer.and_then(|hint| self.admit(hint)) {
                Ok(()) => self.press(focus, hurry, apply),
                Err(cause) => self.table.say(&sentence(&cause)),
            }
        });
        self.job.set(Some(job));
    }

    /// Counts a new hint against the host's limit.
    fn admit(self, hint: Option<Hint<Box<RawValue>>>) -> Result<(), String> {
        let hint = hint.ok_or("there is nothing left to solve")?;
        let conclusion = hint.stages.last().map_or("", |stage| &stage.text);
        if *self.counted.read() != conclusion {
            if untrack(|| self.table.hints_left()) == Some(0) {
                return Err("no hints are left in this game".into());
            }
            self.counted.set(conclusion.into());
            self.count.run(());
        }
        self.hint.set(Some(hint));
        Ok(())
    }

    fn show(self, at: usize) {
        if self.shown.get_untracked().is_none() && page::focus_is_in(".controls") {
            timer::after_render(|| page::focus(".lesson .primary"));
        }
        self.shown.set(Some(at));
        app().notices.announce(&spoken(&untrack(|| self.words(at))));
    }

    /// `stay` mends a mistake where it stands, rather than going back.
    fn take(self, stay: bool, apply: Callback<Remedy>) {
        self.close();
        self.counted.write().clear();
        let Some(hint) = self.hint.write().take() else {
            return;
        };
        apply.run(match hint.back {
            back if back > 0 && !stay => Remedy::GoBack(back),
            _ => Remedy::Play(hint.moves, hint.cell),
        });
    }

    fn close(self) {
        self.timer.stop();
        self.job.set(None);
        if page::focus_is_in(".lesson") {
            timer::after_render(|| page::focus("button[aria-keyshortcuts='H']:not(.primary)"));
        }
        // Every move comes here, and every cell listens.
        if self.shown.get_untracked().is_some() {
            self.shown.set(None);
        }
    }
}

/// Screen readers may skip signs.
fn spoken(words: &str) -> String {
    let mut speech = String::new();
    for letter in words.chars() {
        match letter {
            '+' => speech += " plus ",
            '−' => speech += " minus ",
            '×' => speech += " times ",
            '÷' => speech += " divided by ",
            '=' => speech += " equals ",
            letter => speech.push(letter),
        }
    }
    speech
}
