//! The screen that every editor shares.

use super::{Verified, load_draft, set_damage_aside};
use crate::drafts::{Design, Drafts, Kind, design};
use crate::engine::BadBoard;
use crate::engine::raw;
use crate::job::Request;
use crate::progress::Origin;
use crate::web::components::notices::set_spoken;
use crate::web::components::paste::text_box;
use crate::web::components::share::share;
use crate::web::components::task::Task;
use crate::web::components::{
    Button, back_to_lobby, dialog, figure_row, group, heading, icons, sentence, set_title, stage,
    status, text,
};
use crate::web::platform::address::History;
use crate::web::platform::storage::{self, Storage};
use crate::web::play::keys::{self, Step};
use crate::web::prelude::*;
use crate::web::{app, deal};
use std::ops::Deref;
use web_sys::KeyboardEvent;

/// A mode's draft, on the frame that every mode shares.
pub struct Desk<D: Design> {
    pub draft: Memo<D>,
    frame: Frame,
}

impl<D: Design> Clone for Desk<D> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<D: Design> Copy for Desk<D> {}

impl<D: Design> Deref for Desk<D> {
    type Target = Frame;

    fn deref(&self) -> &Frame {
        &self.frame
    }
}

impl<D: Design> Desk<D> {
    pub fn new(verify: Verify) -> Self {
        let frame = Frame::new(Kind::of::<D>(), D::LOADS, verify);
        let draft = Memo::of(move || design(&frame.json.read()).unwrap_or_else(D::blank));
        Self { draft, frame }
    }

    /// Changes the draft or says why not, and returns whether it changed. `amend` joins the change
    /// to the last step of Undo.
    pub fn edit(self, amend: bool, change: &mut dyn FnMut(&mut D) -> Result<(), BadBoard>) -> bool {
        let mut draft = self.draft.get_untracked();
        match change(&mut draft) {
            Ok(()) => self
                .drafts
                .get_untracked()
                .put(&Storage, raw(&draft), amend),
            Err(cause) => {
                self.refuse(&cause);
                false
            }
        }
    }
}

/// Asks the worker to prove a code, and calls back if it does.
pub type Verify = Callback<(Task, String, Box<dyn FnOnce(Verified)>)>;

#[derive(Clone, Copy)]
pub struct Frame {
    /// Fires when the draft is replaced whole, so that a tool can drop what it was in the middle of.
    pub replaced: Trigger,
    pub verified: RwSignal<Option<Verified>>,
    kind: Kind,
    loads: &'static str,
    verify: Verify,
    drafts: Memo<Drafts>,
    json: Memo<String>,
    active: Memo<bool>,
    message: RwSignal<String>,
    task: Task,
}

impl Frame {
    fn new(kind: Kind, loads: &'static str, verify: Verify) -> Self {
        set_damage_aside(kind);
        let drafts = Memo::from_last(move |_| {
            storage::track();
            (kind.read(&Storage), true)
        });
        let desk = Self {
            replaced: Trigger::default(),
            verified: RwSignal::new(None),
            kind,
            loads,
            verify,
            drafts,
            json: Memo::of(move || drafts.read().current().to_owned()),
            active: Memo::of(|| app().open_dialogs.get() == 0),
            message: RwSignal::default(),
            task: Task::new(),
        };
        // A verdict is about one board alone.
        desk.on_change(move || desk.clear_verdict());
        desk.on_key(move |event| {
            keys::history(event)
                .map(|step| desk.travel(if step == Step::Undo { -1 } else { 1 }))
                .is_some()
        });
        desk
    }

    /// Hears keys while no dialog is open. `handle` says whether it used the key.
    pub fn on_key(self, handle: impl Fn(&KeyboardEvent) -> bool + 'static) {
        keys::listen(self.active, Function::new(move |event| handle(&event)));
    }

    pub fn say(self, words: &str) {
        set_spoken(self.message, words);
    }

    /// Like `say`, but words that already stand are not read out again.
    pub fn advise(self, words: &str) {
        if self.message.read_untracked().trim_end() != words {
            self.say(words);
        }
    }

    /// Runs now, and whenever the draft or a signal that `action` reads changes.
    pub fn on_change(self, action: impl Fn() + 'static) {
        effect(move || {
            self.json.track();
            action();
        });
    }

    fn refuse(self, cause: &BadBoard) {
        self.clear_verdict();
        self.say(&sentence(&cause.to_string()));
    }

    fn clear_verdict(self) {
        self.task.clear();
        self.verified.set(None);
    }

    fn travel(self, by: isize) {
        self.drafts.get_untracked().move_by(&Storage, by);
        self.replaced.set(());
    }

    /// Only a proved board gets a code, so everything that needs one comes through here.
    fn once_proved(self, action: fn(Verified)) {
        if let Some(verified) = self.verified.get_untracked() {
            return action(verified);
        }
        let done = move |verified: Verified| {
            self.verified.set(Some(verified.clone()));
            action(verified);
        };
        match self.drafts.get_untracked().code() {
            Ok(code) => self.verify.run((self.task, code, Box::new(done))),
            Err(cause) => self.refuse(&cause),
        }
    }

    fn load_dialog(self, is_open: RwSignal<bool>, pasted: RwSignal<String>) -> View {
        let (task, refusal) = (Task::new(), RwSignal::new(String::new()));
        let take = move |board: String| match load_draft(self.kind, &board) {
            Ok(()) => {
                self.replaced.set(());
                is_open.set(false);
            }
            Err(cause) => refusal.set(sentence(&cause.to_string())),
        };
        let go = Button::new("button primary", "Load").on_press(move || {
            refusal.write().clear();
            task.start(
                "Reading the board…",
                &Request::Read { text: pasted.get() },
                take,
            );
        });
        let refusal = status("p", "error").live_text(move || refusal.get());
        dialog(
            "Load a board",
            move || is_open.set(false),
            [
                text_box(self.loads, pasted),
                task.view(),
                refusal,
                group("actions", [go]),
            ],
        )
    }

    pub fn screen(self, chooser: View, board: View, mut tools: Vec<View>) -> View {
        let (loading, pasted) = (RwSignal::new(false), RwSignal::default());
        let small = |label, icon| Button::new("icon-button", label).icon(icon);
        let travel = |label, icon, by| {
            small(label, icon)
                .enabled(move || self.drafts.read().can_move(by))
                .on_press(move || self.travel(by))
        };
        let clear = move || {
            self.drafts
                .get_untracked()
                .put(&Storage, (self.kind.blank)(), false);
            self.replaced.set(());
        };
        let history = [
            travel("Undo", icons::UNDO, -1),
            travel("Redo", icons::REDO, 1),
            small("Load", icons::PASTE).on_press(move || loading.set(true)),
            small("Clear", icons::TRASH).on_press(clear),
        ];
        let proved = |class, label, action: fn(Verified)| {
            Button::new(class, label).on_press(move || self.once_proved(action))
        };
        tools.push(group(
            "actions",
            [
                proved("button primary", "Verify", drop),
                proved("button", "Test play", |it| {
                    deal::begin(it.deal, Origin::Custom, History::Push)
                }),
                proved("button", "Share", |it| share(&it.deal.link, None)),
            ],
        ));
        tools.push(when(
            move || loading.get(),
            move || self.load_dialog(loading, pasted),
        ));
        set_title("Editor");
        let header = tag("header", "editor-head").children([
            back_to_lobby(),
            heading("Editor"),
            chooser,
            all(history),
        ]);
        tag("main", "editor").children([
            header,
            report(self.task, self.message, self.verified),
            stage(board).view(),
            group("editor-tools", tools),
        ])
    }
}

/// The proved board's figures and code, or else the progress, the refusal or the tool's advice.
fn report(task: Task, message: RwSignal<String>, verified: RwSignal<Option<Verified>>) -> View {
    let verdict = live(move || match verified.get() {
        Some(Verified { deal, figures }) => {
            group("verdict", [figure_row(&figures), text("code", &deal.link)])
        }
        None => nothing(),
    });
    let advice = tag("p", "advice").live_text(move || message.get());
    group(
        "report",
        [task.view(), status("div", "").children([verdict, advice])],
    )
}
