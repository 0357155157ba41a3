//! Carrying a tile with a mouse, pen or finger.

use crate::web::browser::events::use_window_event;
use crate::web::ui::{Cursor, set_if_changed};
use leptos::ev;
use leptos::prelude::*;
use web_sys::PointerEvent;

/// Browsers still count a touch that wanders 15 px as a tap, and one gesture must not be both.
const SLOP_PX: i32 = 16;

/// The cell that a tile was lifted from, and the other cell that it is over.
#[derive(Clone, Copy, PartialEq)]
pub struct Carry {
    pub from: usize,
    pub over: Option<usize>,
}

/// Where a pointer went down, before it has moved far enough to lift the tile.
#[derive(Clone, Copy)]
struct Grip {
    cell: usize,
    point: [i32; 2],
}

#[derive(Clone, Copy)]
pub struct Drag {
    pub carry: RwSignal<Option<Carry>>,
    /// How far the pointer has come, in pixels.
    pub offset: RwSignal<[i32; 2]>,
    grip: StoredValue<Option<Grip>>,
    cursor: Cursor,
}

impl Drag {
    pub fn new(cursor: Cursor) -> Self {
        Self {
            carry: RwSignal::new(None),
            offset: RwSignal::new([0, 0]),
            grip: StoredValue::new(None),
            cursor,
        }
    }

    /// `on_land` hears the two cells when a tile is let go over another. It listens on the window,
    /// since a tile can be carried off the board.
    pub fn listen(self, enabled: Memo<bool>, on_land: impl Fn(usize, usize) + 'static) {
        use_window_event(ev::pointerdown, move |event| {
            self.let_go();
            if enabled.get_untracked() {
                let held = self.cursor.cell_of(&event).zip(point(&event));
                self.grip
                    .set_value(held.map(|(cell, point)| Grip { cell, point }));
            }
        });
        use_window_event(ev::pointermove, move |event| {
            if let Some((grip, now)) = self.grip.get_value().zip(point(&event)) {
                self.follow(grip, now);
            }
        });
        use_window_event(ev::pointercancel, move |_| _ = self.let_go());
        use_window_event(ev::pointerup, move |_| {
            if let Some(carry) = self.let_go()
                && let Some(over) = carry.over
            {
                on_land(carry.from, over);
            }
        });
    }

    fn follow(self, Grip { cell: from, point }: Grip, [x, y]: [i32; 2]) {
        let [dx, dy] = [x - point[0], y - point[1]];
        if self.carry.get_untracked().is_none() && dx.abs().max(dy.abs()) < SLOP_PX {
            return;
        }
        let over = self.cursor.cell_at(x, y).filter(|&over| over != from);
        self.offset.set([dx, dy]);
        set_if_changed(self.carry, Some(Carry { from, over }));
    }

    fn let_go(self) -> Option<Carry> {
        let carry = self.carry.get_untracked();
        self.grip.set_value(None);
        set_if_changed(self.carry, None);
        carry
    }
}

/// `None` for a second finger, or a mouse's other buttons.
fn point(event: &PointerEvent) -> Option<[i32; 2]> {
    (event.is_primary() && event.button() <= 0).then(|| [event.client_x(), event.client_y()])
}
