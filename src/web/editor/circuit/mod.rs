//! The Circuit editor.

mod tools;
mod verify;

use super::desk::Desk;
use crate::drafts::pen::{Hazard, Pen, Tool};
use crate::engine::Cell;
use crate::modes::circuit::{Draft, MAX_PAIRS};
use crate::web::app;
use crate::web::boards::circuit::drawing::{drawing, layer};
use crate::web::boards::circuit::surface::{Touch, surface};
use crate::web::boards::circuit::{art, beat, words};
use crate::web::play::keys;
use crate::web::prelude::*;
use web_sys::KeyboardEvent;

const KEYS: &str = "Arrows move, Enter or Space uses the tool, Delete erases, Esc ends a pair or a patrol, and 1 to 6 choose a tool.";

#[derive(Clone, Copy)]
struct Editor {
    desk: Desk<Draft>,
    pen: RwSignal<Pen>,
    cursor: RwSignal<Cell>,
    /// The preview's tick, while it plays.
    preview: RwSignal<Option<u32>>,
    stroke: StoredValue<Stroke>,
}

/// One press of the pointer, which is one step of Undo.
#[derive(Clone, Copy, Default)]
struct Stroke {
    has_moved: bool,
    has_edited: bool,
}

pub fn editor(chooser: View) -> View {
    let editor = Editor {
        desk: Desk::new(Callback::new(verify::verify)),
        pen: RwSignal::new(Pen::new(Tool::Pair)),
        cursor: RwSignal::new(Cell::new(0, 0)),
        preview: RwSignal::new(None),
        stroke: StoredValue::default(),
    };
    effect(move || {
        editor.desk.replaced.track();
        editor.choose(editor.pen.get_untracked().tool);
    });
    editor
        .desk
        .on_key(move |event| keys::plain(event).is_some_and(|key| editor.press(&key, event)));
    editor
        .desk
        .screen(chooser, editor.board(), tools::tools(editor))
}

impl Editor {
    fn board(self) -> View {
        let draft = self.desk.draft;
        let playing = Memo::of(move || self.preview.read().is_some() && !app().hidden.get());
        beat(
            playing,
            Callback::new(move |()| {
                self.preview
                    .set(self.preview.get_untracked().map(|tick| tick + 1))
            }),
        );
        let chosen = layer("chosen", move || {
            let draft = draft.read();
            art::highlight(&match self.pen.get().hazard_in(&draft) {
                Some(Hazard::Spark(index)) => draft.sparks[index].path().to_vec(),
                Some(Hazard::Gate(index)) => vec![draft.gates[index].cell()],
                None => Vec::new(),
            })
        });
        let begun = layer("begun", move || match self.pen.get() {
            Pen {
                tool: Tool::Pair,
                anchor: Some(cell),
                ..
            } => art::pad(draft.read().pairs.len() % usize::from(MAX_PAIRS), cell),
            Pen { anchor, .. } => anchor
                .map(|cell| art::cursor(cell, "anchor"))
                .unwrap_or_default(),
        });
        let cursor = layer("cursor", move || art::cursor(self.place(), ""));
        let tick = Memo::of(move || self.preview.get().unwrap_or(0));
        let picture = drawing(draft, tick, playing, vec![chosen], vec![begun, cursor]);
        let description = Signal::derive(move || {
            let draft = draft.read();
            words::layout(&draft) + &words::hazards(&draft, 0, None) + KEYS
        });
        surface(
            None,
            draft,
            description,
            Callback::new(move |touch| self.touch(touch)),
            picture,
        )
    }

    /// The cursor, kept on a board that may have shrunk.
    fn place(self) -> Cell {
        let (Cell { col, row }, grid) = (self.cursor.get(), self.desk.draft.read().grid());
        Cell::new(col.min(grid.cols - 1), row.min(grid.rows - 1))
    }

    fn choose(self, tool: Tool) {
        self.pen.set(Pen::new(tool));
        self.advise();
    }

    fn advise(self) {
        self.desk.say(tools::advice(self.pen.get_untracked()));
    }

    fn apply(self, cell: Cell, mut pen: Pen) {
        let amend = self.stroke.get().has_edited;
        let changed = self.desk.edit(amend, &mut |draft| {
            pen.touch(draft, cell)?;
            self.pen.set(Pen {
                tool: self.pen.get_untracked().tool,
                ..pen
            });
            self.advise();
            Ok(())
        });
        self.stroke.write().has_edited |= changed;
    }

    fn touch(self, touch: Touch) {
        let pen = self.pen.get_untracked();
        match touch {
            Touch::Down(cell) => {
                self.stroke.set(Stroke::default());
                self.cursor.set(cell);
                self.apply(cell, pen);
            }
            Touch::Onto(cell) => {
                self.stroke.write().has_moved = true;
                self.cursor.set(cell);
                match (pen.tool, pen.anchor) {
                    // A drag that cuts a corner still makes a patrol of rows and columns.
                    (Tool::Spark, Some(end)) if end.col != cell.col && end.row != cell.row => {
                        self.apply(Cell::new(cell.col, end.row), pen);
                        self.apply(cell, self.pen.get_untracked());
                    }
                    (Tool::Spark, Some(end)) if end != cell => self.apply(cell, pen),
                    (Tool::Component | Tool::Erase, _) => self.apply(cell, pen),
                    _ => {}
                }
            }
            Touch::Up if self.stroke.get().has_moved && pen.anchor.is_some() => match pen.tool {
                Tool::Pair => self.apply(self.cursor.get_untracked(), pen),
                _ => self.let_go(),
            },
            Touch::Up => {}
        }
    }

    fn let_go(self) {
        self.pen.write().anchor = None;
        self.advise();
    }

    fn press(self, key: &str, event: &KeyboardEvent) -> bool {
        if let Some(&(tool, ..)) = keys::digit(event)
            .and_then(|digit| tools::TOOLS.get(usize::from(digit).checked_sub(1)?))
        {
            self.choose(tool);
            return true;
        }
        if !keys::is_within(event, ".circuit-board") {
            return false;
        }
        let mut cell = untrack(|| self.place());
        self.stroke.set(Stroke::default());
        match (key, keys::arrow(key)) {
            (_, Some(way)) => {
                cell = self
                    .desk
                    .draft
                    .read_untracked()
                    .grid()
                    .step(cell, way)
                    .unwrap_or(cell)
            }
            ("enter" | " ", _) => self.apply(cell, self.pen.get_untracked()),
            ("backspace" | "delete", _) => self.apply(cell, Pen::new(Tool::Erase)),
            ("escape", _) => self.let_go(),
            _ => return false,
        }
        self.cursor.set(cell);
        app()
            .notices
            .announce(&words::contents(&self.desk.draft.read_untracked(), cell));
        true
    }
}
