//! The screen that every editor shares.

use super::drafts::{Drafts, Kind, design};
use super::{Design, Verified, chooser};
use crate::engine::{BadBoard, Mode};
use crate::job::{Request, raw};
use crate::progress::Origin;
use crate::web::components::notices::set_spoken;
use crate::web::components::paste::text_box;
use crate::web::components::share::share;
use crate::web::components::task::Task;
use crate::web::components::{
    Button, dialog, form, group, icons, link, live, nothing, sentence, stage, text, title, when,
};
use crate::web::platform::{page, storage};
use crate::web::play::keys::{self, Step};
use crate::web::routes::History;
use crate::web::{app, deal};
use leptos::prelude::*;
use std::ops::Deref;
use wasm_bindgen::JsCast;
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
    pub fn new() -> Self {
        let frame = Frame::new(Kind::of::<D>(), D::LOADS, D::read, D::verify);
        let draft = Memo::new(move |_| design(&frame.json.read()).unwrap_or_else(D::blank));
        Self { draft, frame }
    }

    /// Changes the draft or says why not, and returns whether it changed. `amend` joins the change
    /// to the last step of Undo.
    pub fn edit(self, amend: bool, change: &mut dyn FnMut(&mut D) -> Result<(), BadBoard>) -> bool {
        let mut draft = self.draft.get_untracked();
        match change(&mut draft) {
            Ok(()) => self.drafts.get_untracked().put(raw(&draft), amend),
            Err(cause) => {
                self.refuse(&cause);
                false
            }
        }
    }
}

type Verify = fn(Task, String, Box<dyn FnOnce(Verified)>);

#[derive(Clone, Copy)]
pub struct Frame {
    /// Fires when the draft is replaced whole, so that a tool can drop what it was in the middle of.
    pub replaced: Trigger,
    pub verified: RwSignal<Option<Verified>>,
    kind: Kind,
    loads: &'static str,
    read: fn(String) -> Request,
    verify: Verify,
    drafts: Memo<Drafts>,
    json: Memo<String>,
    message: RwSignal<String>,
    task: Task,
}

impl Frame {
    fn new(kind: Kind, loads: &'static str, read: fn(String) -> Request, verify: Verify) -> Self {
        kind.set_damage_aside();
        let stored = move |_: Option<&Drafts>| {
            storage::track();
            kind.read()
        };
        let drafts = Memo::new_with_compare(stored, |_, _| true);
        let desk = Self {
            replaced: Trigger::new(),
            verified: RwSignal::new(None),
            kind,
            loads,
            read,
            verify,
            drafts,
            json: Memo::new(move |_| drafts.read().current().to_owned()),
            message: RwSignal::default(),
            task: Task::new(),
        };
        // A verdict is about one board alone.
        desk.on_change(Box::new(move || desk.clear_verdict()));
        desk.on_key(move |event| {
            keys::history(event)
                .map(|step| desk.travel(if step == Step::Undo { -1 } else { 1 }))
                .is_some()
        });
        desk
    }

    /// Hears keys while no dialog is open. `handle` says whether it used the key.
    pub fn on_key(self, handle: impl Fn(&KeyboardEvent) -> bool + 'static) {
        page::listen("keydown", move |event| {
            if app().open_dialogs.get_untracked() == 0 && event.dyn_ref().is_some_and(&handle) {
                event.prevent_default();
            }
        });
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
    pub fn on_change(self, action: Box<dyn Fn()>) {
        Effect::new(move || {
            self.json.with(|_| ());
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
        self.drafts.get_untracked().move_by(by);
        self.replaced.notify();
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
            Ok(code) => (self.verify)(self.task, code, Box::new(done)),
            Err(cause) => self.refuse(&cause),
        }
    }

    fn load_dialog(self, is_open: RwSignal<bool>, pasted: RwSignal<String>) -> AnyView {
        let (task, refusal) = (Task::new(), RwSignal::new(String::new()));
        let take = move |board: String| match self.kind.load(&board) {
            Ok(()) => {
                self.replaced.notify();
                is_open.set(false);
            }
            Err(cause) => refusal.set(sentence(&cause.to_string())),
        };
        let go = Button::new("button primary", "Load").on_press(move || {
            refusal.write().clear();
            task.start(
                "Reading the board…",
                &(self.read)(pasted.get_untracked()),
                take,
            );
        });
        let refusal = view! { <p class="error" role="status">{refusal}</p> }.into_any();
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

    pub fn screen(self, board: AnyView, mut tools: Vec<AnyView>) -> AnyView {
        let (loading, pasted) = (RwSignal::new(false), RwSignal::default());
        let small = |label, icon| Button::new("icon-button", label).icon(icon);
        let travel = |label, icon, by| {
            small(label, icon)
                .enabled(move || self.drafts.read().can_move(by))
                .on_press(move || self.travel(by))
        };
        let clear = move || {
            self.drafts.get_untracked().put((self.kind.blank)(), false);
            self.replaced.notify();
        };
        let history = vec![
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
        layout(
            self.kind.mode,
            history,
            report(self.task, self.message, self.verified),
            board,
            tools,
        )
    }
}

/// The proved board's figures and code, or else the progress, the refusal or the tool's advice.
fn report(task: Task, message: RwSignal<String>, verified: RwSignal<Option<Verified>>) -> AnyView {
    let verdict = live(move || match verified.get() {
        Some(Verified { deal, figures }) => group(
            "verdict",
            [form::figures(figures), text("code", &deal.link)],
        ),
        None => nothing(),
    });
    view! { <div class="report">{task.view()} <div role="status">{verdict} <p class="advice">{message}</p></div></div> }.into_any()
}

fn layout(
    mode: Mode,
    history: Vec<AnyView>,
    report: AnyView,
    board: AnyView,
    tools: Vec<AnyView>,
) -> AnyView {
    view! {
        <main class="editor">
            {title("Editor")}
            <header class="editor-head">
                {link("icon-button", "./", Some(icons::BACK), "Lobby")}
                <h1 tabindex="-1">"Editor"</h1>
                {chooser(mode)}
                {history}
            </header>
            {report}
            {stage(board, Signal::stored(""))}
            {group("editor-tools", tools)}
        </main>
    }
    .into_any()
}
