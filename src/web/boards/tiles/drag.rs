//! Carrying a tile with a mouse, pen or finger.

use crate::web::boards::cursor::{cell_of, target_cell};
use crate::web::platform::page;
use crate::web::play::Table;
use crate::web::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, PointerEvent};

/// Browsers still count a touch that wanders 15 px as a tap, and one gesture must not be both.
const SLOP_PX: i32 = 16;

#[derive(Clone, Copy, PartialEq)]
pub struct Carry {
    pub from: usize,
    pub over: Option<usize>,
}

#[derive(Clone, Copy)]
pub struct Drag {
    pub carry: RwSignal<Option<Carry>>,
    /// How far the pointer has come, in pixels.
    pub offset: RwSignal<[i32; 2]>,
}

fn point(event: &Event) -> Option<[i32; 2]> {
    let event: &PointerEvent = event.dyn_ref()?;
    (event.is_primary() && event.button() <= 0).then(|| [event.client_x(), event.client_y()])
}

impl Drag {
    pub fn new() -> Self {
        Self {
            carry: RwSignal::new(None),
            offset: RwSignal::new([0, 0]),
        }
    }

    /// `land` hears the two cells when a tile is let go over another.
    pub fn listen(self, table: Table, land: impl Fn(usize, usize) + 'static) {
        let grip = StoredValue::new(None);
        let let_go = move || {
            grip.set(None);
            self.carry.get_untracked().inspect(|_| self.carry.set(None))
        };
        page::listen("pointerdown", move |event| {
            let_go();
            if table.running.get_untracked() {
                grip.set(target_cell(&event).zip(point(&event)));
            }
        });
        page::listen("pointermove", move |event| {
            if let Some(((from, start), now)) = grip.get().zip(point(&event)) {
                self.follow(from, start, now);
            }
        });
        page::listen("pointercancel", move |_| {
            let_go();
        });
        page::listen("pointerup", move |_| {
            if let Some(carry) = let_go()
                && let Some(over) = carry.over
            {
                land(carry.from, over);
            }
        });
    }

    fn follow(self, from: usize, start: [i32; 2], [x, y]: [i32; 2]) {
        let (before, [dx, dy]) = (self.carry.get_untracked(), [x - start[0], y - start[1]]);
        if before.is_none() && dx.abs().max(dy.abs()) < SLOP_PX {
            return;
        }
        let under = document().element_from_point(x as f32, y as f32);
        let over = under
            .as_ref()
            .and_then(cell_of)
            .filter(|&over| over != from);
        self.offset.set([dx, dy]);
        if before != Some(Carry { from, over }) {
            self.carry.set(Some(Carry { from, over }));
        }
    }
}
