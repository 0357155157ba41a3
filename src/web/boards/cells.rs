//! A board as an ARIA grid whose cells are drawn from strings.

use super::cursor::{Cursor, target_cell};
use crate::engine::{Grid, Mode};
use crate::web::play::Table;
use crate::web::prelude::*;
use crate::web::reactive::render;
use std::cell::RefCell;

/// What one cell shows. A cell is redrawn only when its own changes.
#[derive(Default)]
pub struct Look {
    pub class: String,
    pub selected: bool,
    pub label: String,
    /// Never a player's text.
    pub html: String,
}

/// The look of each cell, by its index, or `None` where it is known to be as it was last time.
pub type Looks = Signal<Vec<Option<Look>>>;

/// Words and draws a cell only when its `facts` have changed, since that is the slow part.
pub fn looks<GameStats: PartialEq + 'static>(
    facts: impl Fn() -> Vec<GameStats> + 'static,
    draw: impl Fn(usize, &GameStats) -> Look + 'static,
) -> Looks {
    let known = RefCell::new(Vec::new());
    Signal::derive(move || {
        let (old, new) = (known.replace(facts()), known.borrow());
        let look = |index| (old.get(index) != new.get(index)).then(|| draw(index, &new[index]));
        (0..new.len()).map(look).collect()
    })
}

/// The names whose condition holds, run together. Each starts with its own separator.
pub fn those(names: &[(bool, &str)]) -> String {
    let held = names.iter().filter(|(holds, _)| *holds);
    held.map(|(_, name)| *name).collect()
}

pub struct Cells {
    pub table: Table,
    pub cursor: Cursor,
    /// The columns and rows that are drawn.
    pub extent: Grid,
    /// The index of the cell at each place in `extent`, or `None` for a gap.
    pub places: Vec<Option<usize>>,
    pub look: Looks,
    /// Hears a click or a tap: the cell, and whether the cursor was on it before.
    pub press: Callback<(usize, bool)>,
}

impl Cells {
    pub fn view(self) -> View {
        let (cursor, mode, Grid { cols, rows }, press) =
            (self.cursor, self.table.mode, self.extent, self.press);
        // The focus, and the cursor with it, has moved by the time of the click.
        let before_press = StoredValue::new(None);
        let click = move |event| {
            let before = before_press.write().take();
            if let Some(index) = target_cell(&event) {
                cursor.0.set(index);
                press.run((index, before == Some(index)));
            }
        };
        grid(mode, self.extent, &self.places, cursor, self.look)
            .attr("class", &format!("board cells {}", mode.id()))
            .attr("data-board", mode.id())
            .style("--cols", move || cols.to_string())
            .style("--rows", move || rows.to_string())
            .on("pointerdown", move |_| {
                before_press.set(Some(cursor.index()))
            })
            .on("click", click)
            .view()
    }
}

/// Every cell of a grid, as `places` lists them.
pub fn every_place(grid: Grid) -> Vec<Option<usize>> {
    (0..grid.area()).map(Some).collect()
}

/// The rows of cells. The cursor follows the focus.
pub fn grid(
    mode: Mode,
    extent: Grid,
    places: &[Option<usize>],
    cursor: Cursor,
    look: Looks,
) -> Tag {
    let Grid { cols, rows } = extent;
    let grid = tag("div", "")
        .attr("role", "grid")
        .attr("aria-label", &format!("{}, {cols} by {rows}", mode.title()));
    let mut drawn = Vec::new();
    for places in places.chunks(cols.into()) {
        let cell = |place: &Option<usize>| {
            let cell = tag("div", "").attr("role", "gridcell");
            match *place {
                Some(index) => {
                    drawn.push(Drawn {
                        index,
                        cell: cell.clone(),
                        look: None,
                    });
                    cell.attr("data-cell", &index.to_string())
                        .attr("tabindex", "-1")
                        .view()
                }
                None => cell.attr("aria-label", "No cell").view(),
            }
        };
        tag("div", "")
            .attr("role", "row")
            .children(places.iter().map(cell))
            .append_to(grid.element());
    }
    // One effect for the board costs far less than one for each cell, when most moves reach them all.
    let drawn = StoredValue::new(drawn);
    render(move || {
        let mut looks = look.get();
        for drawn in &mut *drawn.write() {
            if let Some(look) = looks.get_mut(drawn.index).and_then(Option::take) {
                drawn.show(look);
            }
        }
    });
    let stop = StoredValue::new(None::<Tag>);
    render(move || {
        let (here, drawn) = (cursor.0.get(), drawn.read());
        let cell = drawn
            .iter()
            .find(|drawn| drawn.index == here)
            .map(|drawn| drawn.cell.clone());
        stop.get().inspect(|old| old.set("tabindex", "-1"));
        stop.set(cell.inspect(|cell| cell.set("tabindex", "0")));
    });
    grid.on("focusin", move |event| cursor.follow(&event))
}

/// A cell's element, and what was last written to it.
struct Drawn {
    index: usize,
    cell: Tag,
    look: Option<Look>,
}

impl Drawn {
    fn show(&mut self, look: Look) {
        let (cell, is_first) = (&self.cell, self.look.is_none());
        let old = self.look.take().unwrap_or_default();
        if is_first || old.class != look.class {
            cell.set("class", &format!("cell{}", look.class));
        }
        if old.selected != look.selected {
            cell.set("aria-selected", if look.selected { "true" } else { "" });
        }
        if old.label != look.label {
            cell.set("aria-label", &look.label);
        }
        if old.html != look.html {
            cell.element().set_inner_html(&look.html);
            if !is_first {
                cell.set("data-redrawn", "true");
            }
        }
        self.look = Some(look);
    }
}
