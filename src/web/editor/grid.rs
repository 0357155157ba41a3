//! The board of an editor of a plain grid: cells that hear a drag.

use crate::engine::{Grid, Mode};
use crate::web::boards::cells::{self, Look, every_place};
use crate::web::boards::cursor::{Cursor, cell_of, target_cell};
use crate::web::platform::page;
use crate::web::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, PointerEvent};

pub struct Board {
    pub mode: Mode,
    pub grid: Memo<Grid>,
    pub cursor: Cursor,
    pub look: Callback<usize, Look>,
    /// Hears a press, and then each cell that it is dragged onto with the one beside it that it left.
    pub touch: Callback<(usize, Option<usize>)>,
    /// Drawn over the cells.
    pub overlay: View,
}

impl Board {
    pub fn view(self) -> View {
        self.follow_pointer();
        let Self {
            mode,
            grid,
            cursor,
            look,
            ..
        } = self;
        let cells = live(move || {
            let grid = grid.get();
            cursor.0.set(cursor.index().min(grid.area() - 1));
            page::keep_focus(".board [tabindex='0']");
            let looks = Signal::derive(move || {
                (0..grid.area())
                    .map(|index| Some(look.run(index)))
                    .collect()
            });
            cells::grid(mode, grid, &every_place(grid), cursor, looks).view()
        });
        tag("div", &format!("board cells drafted {}", mode.id()))
            .style("--cols", move || grid.get().cols.to_string())
            .style("--rows", move || grid.get().rows.to_string())
            .children([cells, self.overlay])
    }

    fn follow_pointer(&self) {
        let (grid, cursor, touch) = (self.grid, self.cursor, self.touch);
        let held = StoredValue::new(None::<usize>);
        page::listen("pointerdown", move |event| {
            let pressed = pressed(&event).and(target_cell(&event));
            held.set(pressed);
            if let Some(index) = pressed {
                cursor.go_to(index);
                touch.run((index, None));
            }
        });
        page::listen("pointermove", move |event| {
            let Some((mut from, to)) = held.get().and_then(|from| Some((from, under(&event)?)))
            else {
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
                touch.run((next, Some(from)));
                from = next;
            }
            held.set(Some(to));
        });
    }
}

/// The event, if it comes from the first finger or with the main button down.
fn pressed(event: &Event) -> Option<&PointerEvent> {
    (event.dyn_ref()).filter(|event: &&PointerEvent| event.is_primary() && event.buttons() == 1)
}

fn under(event: &Event) -> Option<usize> {
    let event = pressed(event)?;
    cell_of(&document().element_from_point(event.client_x() as f32, event.client_y() as f32)?)
}
