//! The screen that every editor shares.

use super::drafts::Drafts;
use super::{Design, Verified, load};
use crate::engine::{BadBoard, code};
use crate::progress::Origin;
use crate::web::components::notices::set_spoken;
use crate::web::components::paste::text_box;
use crate::web::components::share::share;
use crate::web::components::task::Task;
use crate::web::components::{
    Button, dialog, form, group, icons, link, live, nothing, sentence, text, title, when,
};
use crate::web::platform::{page, storage};
use crate::web::play::keys::{self, Step};
use crate::web::routes::History;
use crate::web::{app, deal};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

pub struct Desk<D: Design> {
    pub draft: Memo<D>,
    /// Fires when the draft is replaced whole, so that a tool can drop what it was in the middle of.
    pub replaced: Trigger,
    drafts: Memo<Drafts<D>>,
    verified: RwSignal<Option<Verified>>,
    message: RwSignal<String>,
    task: Task,
}

impl<D: Design> Clone for Desk<D> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<D: Design> Copy for Desk<D> {}

impl<D: Design> Desk<D> {
    pub fn new() -> Self {
        Drafts::<D>::set_damage_aside();
        let drafts = Memo::new(|_| {
            storage::track();
            Drafts::<D>::read()
        });
        let desk = Self {
            draft: Memo::new(move |_| drafts.read().current().clone()),
            replaced: Trigger::new(),
            drafts,
            verified: RwSignal::new(None),
            message: RwSignal::default(),
            task: Task::new(),
        };
        // A verdict is about one board alone.
        Effect::new(move || {
            desk.draft.with(|_| ());
            desk.clear_verdict();
        });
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

    /// Changes the draft or says why not, and returns whether it changed. `amend` joins the change
    /// to the last step of Undo.
    pub fn edit(self, amend: bool, change: &mut dyn FnMut(&mut D) -> Result<(), BadBoard>) -> bool {
        let mut draft = self.draft.get_untracked();
        if let Err(cause) = change(&mut draft) {
            self.clear_verdict();
            self.say(&sentence(&cause.to_string()));
            return false;
        }
        let changed = draft != *self.draft.read_untracked();
        self.drafts.get_untracked().put(draft, amend);
        changed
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
        match self.draft.read_untracked().puzzle() {
            Ok(puzzle) => D::verify(self.task, code::encode(&puzzle), Box::new(done)),
            Err(cause) => self.say(&sentence(&format!("outside the limits: {cause}"))),
        }
    }

    fn load_dialog(self, is_open: RwSignal<bool>, pasted: RwSignal<String>) -> AnyView {
        let (task, refusal) = (Task::new(), RwSignal::new(String::new()));
        let take = move |board: String| match load::<D>(&board) {
            Ok(()) => {
                self.replaced.notify();
                is_open.set(false);
            }
            Err(cause) => refusal.set(sentence(&cause.to_string())),
        };
        let go = Button::new("button primary", "Load").on_press(move || {
            refusal.write().clear();
            task.start("Reading the board…", &D::read(pasted.get_untracked()), take);
        });
        let refusal = view! { <p class="error" role="status">{refusal}</p> }.into_any();
        dialog(
            "Load a board",
            move || is_open.set(false),
            [
                text_box(D::LOADS, pasted),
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
            self.drafts.get_untracked().put(D::blank(), false);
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

fn layout(history: Vec<AnyView>, report: AnyView, board: AnyView, tools: Vec<AnyView>) -> AnyView {
    view! {
        <main class="editor">
            {title("Editor")}
            <header class="editor-head">
                {link("icon-button", "./", Some(icons::BACK), "Lobby")}
                <h1 tabindex="-1">"Editor"</h1>
                {history}
            </header>
            {report}
            {group("stage", [board])}
            {group("editor-tools", tools)}
        </main>
    }
    .into_any()
}
