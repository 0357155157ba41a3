//! What the editors of plain grids share: cells that hear a drag, and a stepper for the size.

use crate::engine::{Cell, Grid, Mode};
use crate::web::app;
use crate::web::boards::cells::{Cursor, Look, cell, cell_of, target_cell};
use crate::web::boards::circuit::MINUS;
use crate::web::components::{Button, group, icons, live, markup};
use crate::web::platform::page;
use leptos::prelude::*;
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
    pub overlay: AnyView,
}

impl Board {
    pub fn view(self) -> AnyView {
        self.follow_pointer();
        let Self {
            mode,
            grid,
            cursor,
            look,
            ..
        } = self;
        let cells = live(move || {
            let grid @ Grid { cols, rows } = grid.get();
            cursor.0.set(cursor.index().min(grid.area() - 1));
            let row = |row| {
                let cells =
                    (0..cols).map(|col| cell(grid.index(Cell::new(col, row)), cursor, look));
                view! { <div role="row">{cells.collect::<Vec<_>>()}</div> }.into_any()
            };
            view! {
                <div role="grid" aria-label=format!("{}, {cols} by {rows}", mode.title())>
                    {(0..rows).map(row).collect::<Vec<_>>()}
                </div>
            }
            .into_any()
        });
        view! {
            <div
                class=format!("board cells drafted {}", mode.id())
                style=("--cols", move || grid.get().cols.to_string())
                style=("--rows", move || grid.get().rows.to_string())
                on:focusin=move |event| target_cell(&event).into_iter().for_each(|index| cursor.0.set(index))
            >
                {cells}
                {self.overlay}
            </div>
        }
        .into_any()
    }

    fn follow_pointer(&self) {
        let (grid, cursor, touch) = (self.grid, self.cursor, self.touch);
        let held = StoredValue::new(None::<usize>);
        page::listen("pointerdown", move |event| {
            let pressed = pressed(&event).and(target_cell(&event));
            held.set_value(pressed);
            if let Some(index) = pressed {
                cursor.go_to(index);
                touch.run((index, None));
            }
        });
        page::listen("pointermove", move |event| {
            let Some((mut from, to)) = held
                .get_value()
                .and_then(|from| Some((from, under(&event)?)))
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
            held.set_value(Some(to));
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

/// `set` hears the value one less or one more.
pub fn stepper(name: &'static str, value: Signal<u8>, set: Callback<u8>) -> AnyView {
    let step = |verb, icon, by| {
        let button = Button::new("icon-button", format!("{name}: {verb}")).icon(icon);
        button.on_press(move || {
            set.run(value.get_untracked().saturating_add_signed(by));
            let words = format!("{name} {}", value.get_untracked());
            app().notices.announce(&words);
        })
    };
    let figure = live(move || {
        let html = format!("<small>{name}</small> <b>{}</b>", value.get());
        markup("stepper-value", html)
    });
    let steps = [step("less", MINUS, -1), figure, step("more", icons::NEW, 1)];
    group("stepper", steps)
}
