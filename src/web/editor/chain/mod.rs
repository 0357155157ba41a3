//! The Chain Reaction editor.

mod verify;

use super::desk::Desk;
use super::grid::Board;
use crate::drafts::chain::Trays;
use crate::engine::{Grid, Mode};
use crate::modes::chain::{FULL, Route};
use crate::web::app;
use crate::web::boards::cells::{Look, those};
use crate::web::boards::chain::board::{heap, mark, tap_numbers};
use crate::web::boards::chain::film::{Film, cascade};
use crate::web::boards::cursor::Cursor;
use crate::web::components::{Button, counted, form, group, icons};
use crate::web::play::keys;
use crate::web::prelude::*;
use web_sys::KeyboardEvent;

#[derive(Clone, Copy, PartialEq)]
enum Tool {
    Start,
    Target,
    Tap,
}

/// Each tool's name, key, icon and advice.
const TOOLS: [(Tool, &str, &str, &str, &str); 3] = [
    (
        Tool::Start,
        "Start",
        "S",
        "M6 21V4h12l-3 4 3 4H6",
        "Paint the start: pick a count and drag over cells, or type 0 to 3 on each. The figure is the target.",
    ),
    (
        Tool::Target,
        "Target",
        "T",
        "M12 3a9 9 0 100 18 9 9 0 000-18M12 8a4 4 0 100 8 4 4 0 000-8M12 12h.01",
        "Paint the target: pick a count and drag over cells, or type 0 to 3 on each. The start is in brackets.",
    ),
    (
        Tool::Tap,
        "Tap",
        "A",
        "M12 3v4M12 17v4M3 12h4M17 12h4M12 10a2 2 0 100 4 2 2 0 000-4",
        "Tap cells as a player would. What the bursts leave is the target. The start is in brackets.",
    ),
];

#[derive(Clone, Copy)]
struct Editor {
    desk: Desk<Trays>,
    grid: Memo<Grid>,
    cursor: Cursor,
    tool: RwSignal<Tool>,
    /// The count that a press paints.
    brush: RwSignal<u8>,
    /// Whether this drag has made its step of Undo.
    has_edited: StoredValue<bool>,
    /// The shortest route, while Verify's answer stands.
    route: Memo<Option<Route>>,
    film: Film,
}

pub fn editor(chooser: View) -> View {
    let desk = Desk::<Trays>::new(Callback::new(verify::verify));
    let editor = Editor {
        desk,
        grid: Memo::of(move || desk.draft.read().0.grid()),
        cursor: Cursor(RwSignal::new(0)),
        tool: RwSignal::new(Tool::Start),
        brush: RwSignal::new(FULL),
        has_edited: StoredValue::new(false),
        route: Memo::of(move || verify::route(&desk.verified.read().as_ref()?.deal)),
        film: Film::new(),
    };
    desk.on_change(move || desk.advise(TOOLS[editor.tool.get() as usize].4));
    effect(move || {
        desk.replaced.track();
        editor.film.stop();
    });
    // A route is read from the start, so that is the layer to show.
    effect(move || {
        if editor.route.read().is_some() {
            editor.choose(Tool::Start);
        }
    });
    desk.on_key(move |event| editor.key(event).is_some());
    let board = Board {
        mode: Mode::Chain,
        grid: editor.grid,
        cursor: editor.cursor,
        look: Callback::new(move |index| editor.look(index)),
        touch: Callback::new(move |(index, from): (usize, Option<usize>)| {
            editor.touch(index, from.is_some())
        }),
        overlay: nothing(),
    };
    desk.screen(chooser, board.view(), editor.tools())
}

impl Editor {
    /// The grains are the layer being edited, and the figure under them is the other layer.
    fn look(self, index: usize) -> Look {
        let [start, target] = self.desk.draft.read().0.layers();
        let grid = start.grid();
        // A cell of a board that has just shrunk may be asked once more.
        let index = index.min(grid.area() - 1);
        let cell = grid.cell(index);
        let (first, wanted) = (start.at(cell), target.at(cell));
        let (sign, state) = mark(first, wanted);
        let (layer, figure) = match self.tool.get() {
            Tool::Start => (start, format!("{sign}{wanted}")),
            _ => (target, format!("({first})")),
        };
        let count = self
            .film
            .frame
            .get()
            .map_or(layer, |frame| frame.grains)
            .at(cell);
        let mut label = format!("{}: start {first}, target {wanted}", cell.spoken());
        let route = self.route.read();
        let route = route
            .as_ref()
            .filter(|route| route.tally.len() == grid.area());
        let numbers = route.and_then(|route| tap_numbers(route, index, route.taps));
        if let Some(numbers) = &numbers {
            label += &format!(". Route tap {numbers}");
        }
        Look {
            label,
            ..heap(grid, cell, count, state, &figure, numbers)
        }
    }

    fn edit(self, amend: bool, change: &dyn Fn(&mut Trays)) -> bool {
        self.film.stop();
        self.desk.edit(amend, &mut |trays| {
            change(trays);
            Ok(())
        })
    }

    fn choose(self, tool: Tool) {
        self.film.stop();
        self.tool.set(tool);
    }

    fn pick(self, count: u8) {
        self.brush.set(count);
        if self.tool.get_untracked() == Tool::Tap {
            self.choose(Tool::Target);
        }
    }

    fn touch(self, index: usize, dragged: bool) {
        let before = self.desk.draft.read_untracked().0.target();
        let (cell, count) = (before.grid().cell(index), self.brush.get_untracked());
        let words = match self.tool.get_untracked() {
            Tool::Tap if dragged => return,
            Tool::Tap => {
                self.edit(false, &|trays| trays.tap(cell));
                let waves = cascade(before, cell, 0);
                let words = format!("{} of bursts, ", counted(waves.len(), "wave"));
                let words = those(&[(!waves.is_empty(), &words)]);
                self.film.queue(waves);
                format!("{words}target {}", before.tap(cell).at(cell))
            }
            tool => {
                let amend = dragged && self.has_edited.get();
                let changed = self.edit(amend, &|trays| {
                    trays.paint(cell, tool == Tool::Target, count)
                });
                self.has_edited.set(amend || changed);
                format!("{} {count}", TOOLS[tool as usize].1)
            }
        };
        app().notices.announce(&words);
    }

    fn key(self, event: &KeyboardEvent) -> Option<()> {
        let key = keys::plain(event)?;
        let (grid, index) = (self.grid.get_untracked(), self.cursor.index());
        if let Some(tool) = TOOLS.iter().find(|tool| tool.2.eq_ignore_ascii_case(&key)) {
            self.choose(tool.0);
        } else if let Some(count) = keys::digit(event).filter(|&count| count <= FULL) {
            // Typing runs on through the cells, so that a whole board is one string of digits.
            self.pick(count);
            self.touch(index, false);
            self.cursor.go_to((index + 1) % grid.area());
        } else {
            self.cursor
                .steer(grid, event, &|index| self.touch(index, false))?;
        }
        Some(())
    }

    fn tools(self) -> Vec<View> {
        let tool = |(tool, label, key, icon, _)| {
            let button = Button::new("tool", label).icon(icon).keys(key);
            button
                .pressed(move || self.tool.get() == tool)
                .on_press(move || self.choose(tool))
        };
        let copy = Button::new("tool", "Copy start")
            .icon(icons::RESET)
            .on_press(move || {
                self.edit(false, &Trays::copy_start);
                app()
                    .notices
                    .announce("The target is now a copy of the start.");
            });
        let brush = |count: u8| {
            Button::new("button", &counted(count.into(), "grain"))
                .pressed(move || self.brush.get() == count && self.tool.get() != Tool::Tap)
                .on_press(move || self.pick(count))
        };
        let side = |name, get: fn(Grid) -> u8, set: fn(Grid, u8) -> Grid| {
            let cells = Signal::derive(move || get(self.grid.get()));
            let resize = move |by| {
                self.film.stop();
                let grid = set(self.grid.get(), cells.get().saturating_add_signed(by));
                self.desk.edit(false, &mut |trays| trays.resize(grid));
            };
            form::stepper(name, cells, Callback::new(resize))
        };
        let sides = [
            side(
                "Columns",
                |grid| grid.cols,
                |grid, cols| Grid { cols, ..grid },
            ),
            side("Rows", |grid| grid.rows, |grid, rows| Grid { rows, ..grid }),
        ];
        vec![
            group("tool-row", TOOLS.map(tool).into_iter().chain([copy])),
            group("brushes", (0..=FULL).map(brush)),
            group("steppers", sides),
        ]
    }
}
