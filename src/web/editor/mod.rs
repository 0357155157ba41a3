//! The editors. A mode brings a `Design`, a board and tools; the `Desk` brings the saved draft,
//! undo, Load, Verify, test play and Share.

mod cages;
mod chain;
mod circuit;
mod desk;
mod drafts;
mod grid;

use crate::engine::{BadBoard, Mode, Puzzle, code};
use crate::job::{self, Deal, Request};
use crate::web::components::live;
use crate::web::components::task::Task;
use crate::web::platform::page;
use crate::web::settings;
use drafts::Kind;
use leptos::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// A board in the making, which need not be a board yet.
pub trait Design: Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static {
    type Puzzle: Puzzle;
    /// What Load accepts, as the label of its box.
    const LOADS: &'static str;
    /// What a draft is called when `puzzle` refuses it.
    const UNFIT: &'static str = "outside the limits";

    fn blank() -> Self;
    fn of(puzzle: &Self::Puzzle) -> Self;
    /// Whether one read from storage is safe to show and edit.
    fn is_sound(&self) -> bool;
    /// The board, or the limit that it breaks.
    fn puzzle(&self) -> Result<Self::Puzzle, BadBoard>;

    /// The request that answers pasted text, of any mode, with a code.
    fn read(text: String) -> Request {
        Request::Circuit(job::circuit::Request::Read { text })
    }

    fn verify(task: Task, code: String, done: Box<dyn FnOnce(Verified)>);
}

#[derive(Clone)]
pub struct Verified {
    pub deal: Deal,
    pub figures: Vec<(&'static str, String)>,
}

type Screen = fn() -> AnyView;

/// The first is where a newcomer starts.
static EDITORS: [(Kind, Screen); 3] = [
    (Kind::of::<crate::modes::circuit::Draft>(), circuit::editor),
    (Kind::of::<cages::Sketch>(), cages::editor),
    (Kind::of::<chain::Trays>(), chain::editor),
];

/// The setting that remembers the editor last used.
const CHOSEN: &str = "editor";

/// This tab's editor, which another tab's choice leaves alone.
#[derive(Clone, Copy)]
struct Chosen(RwSignal<usize>);

fn place_of(id: &str) -> Option<usize> {
    EDITORS.iter().position(|(kind, _)| kind.mode.id() == id)
}

pub fn screen() -> AnyView {
    let remembered = settings::get(CHOSEN).and_then(|id| place_of(&id));
    let chosen = RwSignal::new(remembered.unwrap_or(0));
    provide_context(Chosen(chosen));
    live(move || untrack(EDITORS[chosen.get()].1))
}

fn chooser(current: Mode) -> AnyView {
    let Chosen(chosen) = expect_context();
    let option = |(kind, _): &(Kind, Screen)| {
        let (id, title) = (kind.mode.id(), kind.mode.title());
        let selected = if kind.mode == current {
            " selected"
        } else {
            ""
        };
        format!(r#"<option value="{id}"{selected}>{title}</option>"#)
    };
    let choose = move |id: String| {
        settings::set(CHOSEN, &id);
        chosen.set(place_of(&id).unwrap_or(0));
        page::after_render(|| page::focus("select"));
    };
    let options: String = EDITORS.iter().map(option).collect();
    view! { <select aria-label="Mode" inner_html=options on:change=move |event| choose(event_target_value(&event))></select> }.into_any()
}

/// Puts a code's board in its mode's draft, and makes that the editor to open.
pub fn load(board: &str) -> Result<(), BadBoard> {
    let mode = code::mode_of(board)?;
    let place = place_of(mode.id()).ok_or_else(|| format!("{} has no editor", mode.title()))?;
    EDITORS[place].0.load(board)?;
    settings::set(CHOSEN, mode.id());
    Ok(())
}

/// Whether this board is its mode's draft.
pub fn holds(mode: Mode, board: &str) -> bool {
    place_of(mode.id()).is_some_and(|place| {
        EDITORS[place]
            .0
            .read()
            .code()
            .is_ok_and(|code| code == board)
    })
}
