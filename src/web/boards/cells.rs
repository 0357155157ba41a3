//! A board as an ARIA grid whose cells are drawn from strings, with one cursor that holds the focus.

use crate::engine::{Cell, Grid};
use crate::web::platform::{clock, page};
use crate::web::play::{Table, keys};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent};

/// What one cell shows. A cell is redrawn only when its own changes.
#[derive(Clone, PartialEq)]
pub struct Look {
    pub class: String,
    pub selected: bool,
    pub label: String,
    /// Never a player's text.
    pub html: String,
}

/// The names whose condition holds, run together. Each starts with its own separator.
pub fn those(names: &[(bool, &str)]) -> String {
    let held = names.iter().filter(|(holds, _)| *holds);
    held.map(|(_, name)| *name).collect()
}

/// The cell that keys act on.
#[derive(Clone, Copy)]
pub struct Cursor(pub RwSignal<usize>);

impl Cursor {
    pub fn index(self) -> usize {
        self.0.get_untracked()
    }

    pub fn go_to(self, index: usize) {
        self.0.set(index);
        page::focus(&format!("[data-cell='{index}']"));
    }

    /// Moves, and takes the focus along only if it is on the board already.
    pub fn show(self, index: usize) {
        match page::find(".board :focus") {
            Some(_) => self.go_to(index),
            None => self.0.set(index),
        }
    }

    /// The keys of a full grid: arrows, Home and End move, and Enter or Space calls `press`.
    pub fn steer(self, grid: Grid, event: &KeyboardEvent, press: &dyn Fn(usize)) -> Option<()> {
        let (key, here) = (keys::plain(event)?, grid.cell(self.index()));
        let next = match (key.as_str(), keys::arrow(&key)) {
            (_, Some(direction)) => grid.step(here, direction).unwrap_or(here),
            ("home", _) => Cell::new(0, here.row),
            ("end", _) => Cell::new(grid.cols - 1, here.row),
            ("enter" | " ", _) if !keys::is_within(event, "button, a") => {
                // From anywhere else the cursor can't be seen, so the first press only shows it.
                if keys::is_within(event, ".board") && !event.repeat() {
                    press(self.index());
                }
                here
            }
            _ => return None,
        };
        self.go_to(grid.index(next));
        Some(())
    }
}

pub struct Cells {
    pub table: Table,
    pub cursor: Cursor,
    /// The columns and rows that are drawn.
    pub extent: Grid,
    /// The index of the cell at each place in `extent`, or `None` for a gap.
    pub places: Vec<Option<usize>>,
    pub look: Callback<usize, Look>,
    /// Hears a click or a tap: the cell, and whether the cursor was on it before.
    pub press: Callback<(usize, bool)>,
}

impl Cells {
    pub fn view(self) -> AnyView {
        let (cursor, mode, Grid { cols, rows }) = (self.cursor, self.table.mode, self.extent);
        let (look, press) = (self.look, self.press);
        let place = |place: &Option<usize>| match *place {
            Some(index) => cell(index, cursor, look),
            None => view! { <div role="gridcell" aria-label="No cell"></div> }.into_any(),
        };
        let row = |places: &[Option<usize>]| {
            view! { <div role="row">{places.iter().map(place).collect::<Vec<_>>()}</div> }
                .into_any()
        };
        // The focus, and the cursor with it, has moved by the time of the click.
        let before_press = StoredValue::new(None);
        let click = move |event: &Event| {
            let before = before_press.write_value().take();
            if let Some(index) = target_cell(event) {
                cursor.0.set(index);
                press.run((index, before == Some(index)));
            }
        };
        view! {
            <div
                class=format!("board cells {}", mode.id())
                data-board=mode.id()
                role="grid"
                aria-label=format!("{}, {cols} by {rows}", mode.title())
                style=("--cols", cols.to_string())
                style=("--rows", rows.to_string())
                on:pointerdown=move |_| before_press.set_value(Some(cursor.index()))
                on:focusin=move |event| target_cell(&event).into_iter().for_each(|index| cursor.0.set(index))
                on:click=move |event| click(&event)
            >
                {self.places.chunks(cols.into()).map(row).collect::<Vec<_>>()}
            </div>
        }
        .into_any()
    }
}

pub fn cell(index: usize, cursor: Cursor, look: Callback<usize, Look>) -> AnyView {
    let look = Memo::new(move |_| look.run(index));
    view! {
        <div
            role="gridcell"
            class=move || format!("cell{}", look.read().class)
            data-cell=index
            tabindex=move || if cursor.0.get() == index { "0" } else { "-1" }
            aria-selected=move || look.read().selected.then_some("true")
            aria-label=move || look.read().label.clone()
            inner_html=move || look.read().html.clone()
        ></div>
    }
    .into_any()
}

/// The cell that an element is. What a cell holds lets the pointer through to it.
pub fn cell_of(element: &Element) -> Option<usize> {
    element.get_attribute("data-cell")?.parse().ok()
}

pub fn target_cell(event: &Event) -> Option<usize> {
    cell_of(event.target()?.dyn_ref()?)
}

/// The pause after which Enter or Space is meant for the finish screen.
const BREATH_MS: f64 = 700.0;

/// The finish screen takes the focus, so a run of Enter or Space meant for the board would skip
/// it. They do nothing there until the player pauses or presses Tab. Call this before
/// binding the board's keys, so that it hears the last move while the game is still on.
pub fn guard_finish(table: Table) {
    let guarded_until = StoredValue::new(0.0);
    for name in ["keydown", "keyup"] {
        page::listen(name, move |event| {
            let Some(event) = event.dyn_ref::<KeyboardEvent>() else {
                return;
            };
            let (now, over) = (clock::steady_ms(), table.ending.read_untracked().is_some());
            let (key, in_run) = (
                event.key(),
                event.repeat() || now < guarded_until.get_value(),
            );
            if over && in_run && matches!(key.as_str(), "Enter" | " ") {
                event.prevent_default();
            }
            if name == "keydown" {
                let goes_on = !over || (in_run && key != "Tab");
                guarded_until.set_value(if goes_on { now + BREATH_MS } else { 0.0 });
            }
        });
    }
}
