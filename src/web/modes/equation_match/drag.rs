//! Carrying a tile with a mouse, pen or finger.

use super::zoom::Zoom;
use crate::web::browser::events::use_window_event;
use crate::web::browser::timer::Timer;
use crate::web::ui::{Cursor, set_if_changed};
use leptos::ev;
use leptos::prelude::*;
use web_sys::PointerEvent;

/// Browsers still count a touch that wanders 15 px as a tap, and one gesture must not be both.
const SLOP_PX: i32 = 16;
/// On a board that pans, a finger lifts a tile by resting on it for this long.
const HOLD_MS: u32 = 300;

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
    /// Until it is, the finger pans the board.
    is_held: bool,
}

#[derive(Clone, Copy)]
pub struct Drag {
    pub carry: RwSignal<Option<Carry>>,
    /// How far the pointer has come, in pixels.
    pub offset: RwSignal<[i32; 2]>,
    grip: StoredValue<Option<Grip>>,
    hold: Timer,
    cursor: Cursor,
    zoom: Zoom,
}

impl Drag {
    pub fn new(cursor: Cursor, zoom: Zoom) -> Self {
        Self {
            carry: RwSignal::new(None),
            offset: RwSignal::new([0, 0]),
            grip: StoredValue::new(None),
            hold: Timer::new(),
            cursor,
            zoom,
        }
    }

    pub fn is_held(self) -> bool {
        self.grip.get_value().is_some_and(|grip| grip.is_held)
    }

    /// `on_land` hears the two cells when a tile is let go over another. It listens on the window,
    /// since a tile can be carried off the board.
    pub fn listen(
        self,
        may_lift: impl Fn(usize) -> bool + 'static,
        on_land: impl Fn(usize, usize) + 'static,
    ) {
        use_window_event(ev::pointerdown, move |event| {
            self.let_go();
            let held = self.cursor.cell_of(&event).zip(point(&event));
            let Some((cell, point)) = held.filter(|it| may_lift(it.0)) else {
                return;
            };
            let point = self.on_board(point);
            let grip = move |is_held| {
                self.grip.set_value(Some(Grip {
                    cell,
                    point,
                    is_held,
                }))
            };
            grip(event.pointer_type() == "mouse" || !untrack(|| self.zoom.pans()));
            if !self.is_held() {
                self.hold.start(HOLD_MS, move || {
                    grip(true);
                    self.offset.set([0, -4]);
                    self.carry.set(Some(Carry {
                        from: cell,
                        over: None,
                    }));
                });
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

    fn follow(self, grip: Grip, [x, y]: [i32; 2]) {
        let (from, now) = (grip.cell, self.on_board([x, y]));
        let [dx, dy] = [now[0] - grip.point[0], now[1] - grip.point[1]];
        if self.carry.get_untracked().is_none() && dx.abs().max(dy.abs()) < SLOP_PX {
            return;
        }
        if !grip.is_held {
            self.let_go();
            return;
        }
        let over = self.cursor.cell_at(x, y).filter(|&over| over != from);
        self.offset.set([dx, dy]);
        set_if_changed(self.carry, Some(Carry { from, over }));
        self.zoom.nudge([x, y]);
    }

    /// A point that stays with the tiles as they pan.
    fn on_board(self, [x, y]: [i32; 2]) -> [i32; 2] {
        let window = self.zoom.window.get_untracked();
        window.map_or([x, y], |it| [x + it.scroll_left(), y + it.scroll_top()])
    }

    fn let_go(self) -> Option<Carry> {
        let carry = self.carry.get_untracked();
        self.hold.stop();
        self.grip.set_value(None);
        set_if_changed(self.carry, None);
        carry
    }
}

/// `None` for a second finger, or a mouse's other buttons.
fn point(event: &PointerEvent) -> Option<[i32; 2]> {
    (event.is_primary() && event.button() <= 0).then(|| [event.client_x(), event.client_y()])
}
