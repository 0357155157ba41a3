//! The element that holds a drawing, and turns a pointer into cells.

use super::shapes::{CELL, RIM, extent};
use crate::engine::{Cell, Grid};
use crate::modes::circuit::Draft;
use crate::web::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Element, PointerEvent};

/// How far a drag must go into the next cell, so that a finger on a line does not flicker across it.
const SLACK: i32 = 12;

/// What one mouse, finger or pen does, cell by cell.
#[derive(Clone, Copy)]
pub enum Touch {
    Down(Cell),
    Onto(Cell),
    Up,
}

/// It takes the focus and the pointer. `description` is markup for screen readers.
pub fn surface(
    mode: Option<&'static str>,
    draft: Memo<Draft>,
    description: Signal<String>,
    touch: Callback<Touch>,
    drawing: View,
) -> View {
    let held = StoredValue::new(None::<(i32, Cell)>);
    let held_by =
        move |event: &PointerEvent| held.get().filter(|(id, _)| *id == event.pointer_id());
    let grid = move || draft.read_untracked().grid();
    let down = move |event: PointerEvent| {
        let Some(frame) = event
            .current_target()
            .map(JsCast::unchecked_into::<Element>)
        else {
            return;
        };
        if event.is_primary() && event.button() == 0 {
            let cell = cell_under(&event, &frame, grid(), None);
            frame.set_pointer_capture(event.pointer_id()).ok();
            held.set(Some((event.pointer_id(), cell)));
            touch.run(Touch::Down(cell));
        }
    };
    let moved = move |event: PointerEvent| {
        let (Some((id, mut last)), Some(frame)) = (held_by(&event), event.current_target()) else {
            return;
        };
        // A quick corner can fall between two frames, and only these samples show which way it went.
        let samples = event
            .unchecked_ref::<Sampled>()
            .samples()
            .unwrap_or_default();
        for sample in samples.iter().chain([&event]) {
            let cell = cell_under(sample, frame.unchecked_ref(), grid(), Some(last));
            if std::mem::replace(&mut last, cell) != cell {
                touch.run(Touch::Onto(cell));
            }
        }
        held.set(Some((id, last)));
    };
    let up = move |event: PointerEvent| {
        if held_by(&event).is_some() {
            held.set(None);
            touch.run(Touch::Up);
        }
    };
    let aspect = move || {
        let (width, height) = extent(draft.read().grid());
        format!("calc({width} / {height})")
    };
    let description = tag("p", "")
        .attr("id", "circuit-description")
        .attr("hidden", "true")
        .live_markup(move || description.get());
    tag("div", "board circuit-board")
        .attr("data-board", mode.unwrap_or_default())
        .attr("role", "application")
        .attr("aria-label", "Circuit board")
        .attr("aria-describedby", "circuit-description")
        .attr("tabindex", "0")
        .style("--aspect", aspect)
        .on("pointerdown", move |event| down(event.unchecked_into()))
        .on("pointermove", move |event| moved(event.unchecked_into()))
        .on(
            "lostpointercapture",
            move |event| up(event.unchecked_into()),
        )
        .on("pointerup", move |event| up(event.unchecked_into()))
        .children([drawing, description])
}

#[wasm_bindgen]
extern "C" {
    type Sampled;
    // It throws, rather than traps, where the browser lacks it.
    #[wasm_bindgen(method, js_name = getCoalescedEvents, catch)]
    fn samples(this: &Sampled) -> Result<Vec<PointerEvent>, JsValue>;
}

/// The cell under a pointer, or the nearest one once a drag from `held` has left the board.
fn cell_under(event: &PointerEvent, frame: &Element, grid: Grid, held: Option<Cell>) -> Cell {
    let frame = frame.get_bounding_client_rect();
    let (width, height) = extent(grid);
    let index = |offset: f64, size: f64, units: i32, cells: u8, held: Option<u8>| {
        let along = (offset / size * f64::from(units)) as i32 - RIM;
        let near = |&held: &u8| (-SLACK..CELL + SLACK).contains(&(along - i32::from(held) * CELL));
        held.filter(near)
            .unwrap_or((along / CELL).clamp(0, i32::from(cells) - 1) as u8)
    };
    let (x, y) = (
        f64::from(event.client_x()) - frame.x(),
        f64::from(event.client_y()) - frame.y(),
    );
    Cell::new(
        index(
            x,
            frame.width(),
            width,
            grid.cols,
            held.map(|cell| cell.col),
        ),
        index(
            y,
            frame.height(),
            height,
            grid.rows,
            held.map(|cell| cell.row),
        ),
    )
}
