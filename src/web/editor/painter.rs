//! Dragging across the cells of an editor's grid.

use crate::engine::Grid;
use crate::web::ui::Cursor;
use leptos::ev;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;
use leptos_use_window::use_window;
use web_sys::PointerEvent;

/// `touch` hears a press, and then each cell that it is dragged onto with the one that it left.
pub fn use_painting(
    grid: Signal<Grid>,
    cursor: Cursor,
    touch: impl Fn(usize, Option<usize>) + Copy + 'static,
) {
    let held = StoredValue::new(None::<usize>);
    _ = use_event_listener(use_window(), ev::pointerdown, move |event| {
        let pressed = cursor.cell_of(&event).filter(|_| is_pressed(&event));
        held.set_value(pressed);
        if let Some(index) = pressed {
            cursor.go_to(index);
            touch(index, None);
        }
    });
    _ = use_event_listener(use_window(), ev::pointermove, move |event| {
        let from = held.get_value().filter(|_| is_pressed(&event));
        let to = || cursor.cell_at(event.client_x(), event.client_y());
        let Some((mut from, to)) = from.and_then(|from| Some((from, to()?))) else {
            return;
        };
        let grid = grid.get_untracked();
        // A quick drag skips cells.
        let nearer = |from| {
            let near = grid.neighbours(grid.cell(from));
            near.min_by_key(|near| near.distance(grid.cell(to)))
        };
        while from != to
            && from.max(to) < grid.area()
            && let Some(next) = nearer(from).map(|next| grid.index(next))
        {
            cursor.go_to(next);
            touch(next, Some(from));
            from = next;
        }
        held.set_value(Some(to));
    });
}

/// Whether it comes from the first finger, or with the main button down.
fn is_pressed(event: &PointerEvent) -> bool {
    event.is_primary() && event.buttons() == 1
}
