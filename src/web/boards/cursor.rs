//! Where the player is on a grid.

use crate::engine::{Cell, Grid};
use crate::web::platform::page;
use crate::web::play::keys;
use crate::web::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent};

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

    /// Moves to the cell that an event is about.
    pub fn follow(self, event: &Event) {
        if let Some(index) = target_cell(event).filter(|&index| index != self.index()) {
            self.0.set(index);
        }
    }

    /// Moves, and takes the focus along only if it is on the board already.
    pub fn show(self, index: usize) {
        match page::focus_is_in(".board") {
            true => self.go_to(index),
            false => self.0.set(index),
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

/// The cell that an element is, or is in.
pub fn cell_of(element: &Element) -> Option<usize> {
    element
        .closest("[data-cell]")
        .ok()??
        .get_attribute("data-cell")?
        .parse()
        .ok()
}

pub fn target_cell(event: &Event) -> Option<usize> {
    cell_of(event.target()?.dyn_ref()?)
}
