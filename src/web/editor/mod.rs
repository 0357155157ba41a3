//! The editors. A mode brings a `Design`, a board and tools; the `Desk` brings the saved draft,
//! undo, Load, Verify, test play and Share.

mod cages;
mod chain;
mod circuit;
mod desk;

mod grid;

use crate::drafts::{self, Kind};
use crate::engine::{BadBoard, Mode, code};
use crate::job::Deal;
use crate::web::app;
use crate::web::platform::page;
use crate::web::platform::storage::Storage;
use crate::web::platform::timer;
use crate::web::prelude::*;
use crate::web::settings;

#[derive(Clone)]
pub struct Verified {
    pub deal: Deal,
    pub figures: Vec<(&'static str, String)>,
}

/// Makes an editor, around the menu that chooses among them.
type Screen = fn(View) -> View;

/// The first is where a newcomer starts.
static EDITORS: [(Kind, Screen); 3] = [
    (drafts::CIRCUIT, circuit::editor),
    (drafts::CAGES, cages::editor),
    (drafts::CHAIN, chain::editor),
];

/// The setting that remembers the editor last used.
const CHOSEN: &str = "editor";

fn place_of(id: &str) -> Option<usize> {
    EDITORS.iter().position(|(kind, _)| kind.mode.id() == id)
}

pub fn screen() -> View {
    let remembered = settings::get(CHOSEN).and_then(|id| place_of(&id));
    // This tab's own, which another tab's choice leaves alone.
    let chosen = RwSignal::new(remembered.unwrap_or(0));

    live(move || {
        let (kind, screen) = EDITORS[chosen.get()];
        untrack(|| screen(chooser(kind.mode, chosen)))
    })
}

fn chooser(current: Mode, chosen: RwSignal<usize>) -> View {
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
        timer::after_render(|| page::focus("select"));
    };
    let options: String = EDITORS.iter().map(option).collect();
    tag("select", "")
        .attr("aria-label", "Mode")
        .on("change", move |event| {
            choose(page::input_of(&event).value())
        })
        .markup(&options)
}

/// Puts a code's board in its mode's draft, and makes that the editor to open.
pub fn load(board: &str) -> Result<(), BadBoard> {
    let mode = code::mode_of(board)?;
    let place = place_of(mode.id()).ok_or_else(|| format!("{} has no editor", mode.title()))?;
    load_draft(EDITORS[place].0, board)?;
    settings::set(CHOSEN, mode.id());
    Ok(())
}

/// Whether this board is its mode's draft.
pub fn holds(mode: Mode, board: &str) -> bool {
    place_of(mode.id()).is_some_and(|place| {
        EDITORS[place]
            .0
            .read(&Storage)
            .code()
            .is_ok_and(|code| code == board)
    })
}

/// Puts a code's board in the draft, as a step that can be undone.
fn load_draft(kind: Kind, board: &str) -> Result<(), BadBoard> {
    let draft = kind.draft_of(board)?;
    set_damage_aside(kind);
    kind.read(&Storage).put(&Storage, draft, false);
    Ok(())
}

fn set_damage_aside(kind: Kind) {
    if kind.set_damage_aside(&Storage) {
        let words = "Your saved draft is damaged or from a newer Gridproof. It is kept aside.";
        app().notices.warn(words.into());
    }
}
