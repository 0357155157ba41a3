//! The Cage Puzzle editor.

mod board;

use super::Verified;
use super::desk::Desk;
use super::grid::Board;
use crate::drafts::cages::{OPS, Sketch};
use crate::engine::{BadBoard, Grid, Mode};
use crate::job::Request;
use crate::job::editors::Judged;
use crate::modes::cages::{Op, Proof};
use crate::web::app;
use crate::web::boards::cursor::Cursor;
use crate::web::components::task::Task;
use crate::web::components::{Button, form, group, icons};
use crate::web::play::keys;
use crate::web::prelude::*;
use web_sys::KeyboardEvent;

const ADVICE: &str = "Drag out a cage, or grow it with Shift and the arrows, then type its clue. A lone digit is a given. Enter finds the next gap.";
const GROWING: &str = "Choose each cell to add to the cage, then type its clue.";
const GROW: &str = "M4 4h8v8h8v8H4zM18 3v6M15 6h6";

#[derive(Clone, Copy)]
struct Editor {
    desk: Desk<Sketch>,
    grid: Memo<Grid>,
    cursor: Cursor,
    /// While Grow is on, a cell of the cage that taps add to.
    growing: RwSignal<Option<usize>>,
    /// The cage whose number the next digit lengthens.
    typing: StoredValue<Option<usize>>,
    /// Whether this drag, or this run of typing, has made its step of Undo.
    has_edited: StoredValue<bool>,
    /// Two solutions of an ambiguous puzzle, or none.
    solutions: RwSignal<Vec<Vec<u8>>>,
}

pub fn editor(chooser: View) -> View {
    let solutions = RwSignal::default();
    let desk = Desk::<Sketch>::new(Callback::new(move |(task, code, done)| {
        verify(task, code, done, solutions)
    }));
    let editor = Editor {
        desk,
        grid: Memo::of(move || desk.draft.read().grid()),
        cursor: Cursor(RwSignal::new(0)),
        growing: RwSignal::new(None),
        typing: StoredValue::new(None),
        has_edited: StoredValue::new(false),
        solutions,
    };
    effect(move || editor.explain_ambiguity());
    desk.on_change(move || {
        editor.solutions.write().clear();
        desk.advise(editor.growing.get().map_or(ADVICE, |_| GROWING));
    });
    effect(move || {
        desk.replaced.track();
        editor.grid.track();
        editor.let_go();
    });
    desk.on_key(move |event| editor.key(event).is_some());
    let look = move |index| {
        let (cursor, solutions) = (editor.cursor.0.get(), editor.solutions.read());
        board::look(&desk.draft.read(), index, cursor, &solutions)
    };
    let board = Board {
        mode: Mode::Cages,
        grid: editor.grid,
        cursor: editor.cursor,
        look: Callback::new(look),
        touch: Callback::new(move |(index, from)| editor.touch(index, from)),
        overlay: tag("div", "walls").live_markup(move || board::walls(&desk.draft.read())),
    };
    desk.screen(chooser, board.view(), editor.tools())
}

fn verify(
    task: Task,
    code: String,
    done: Box<dyn FnOnce(Verified)>,
    ambiguous: RwSignal<Vec<Vec<u8>>>,
) {
    let answer = move |judged| match judged {
        Judged::Unique(deal) => {
            let proof = serde_json::from_str::<Proof>(deal.proof.get());
            let mut figures = vec![("Solution", "Unique".to_owned())];
            figures.extend(proof.map(|proof| ("Grade", proof.grade.title().to_owned())));
            done(Verified { deal, figures });
        }
        Judged::Ambiguous(solutions) => ambiguous.set(solutions),
    };
    task.start("Proving the puzzle…", &Request::Judge { code }, answer);
}

impl Editor {
    fn explain_ambiguity(self) {
        if let [first, second] = &self.solutions.read()[..] {
            let differing = first.iter().zip(second).filter(|(a, b)| a != b).count();
            self.desk.say(&format!(
                "The puzzle is ambiguous. Two of its solutions differ in the {differing} marked cells: one takes every left digit, the other every right."
            ));
        }
    }

    fn let_go(self) {
        self.typing.set(None);
        if self.growing.get_untracked().is_some() {
            self.growing.set(None);
        }
    }

    /// Edits at the cursor, and tells a screen reader what became of the cage there.
    fn edit(
        self,
        amend: bool,
        change: &dyn Fn(&mut Sketch, usize) -> Result<(), BadBoard>,
    ) -> bool {
        let index = self.cursor.index();
        self.typing.set(None);
        self.desk.edit(amend, &mut |sketch| {
            change(sketch, index)?;
            app().notices.announce(&board::spoken(sketch, index));
            Ok(())
        })
    }

    fn touch(self, index: usize, from: Option<usize>) {
        let amend = from.is_some() && self.has_edited.get();
        self.typing.set(None);
        let grown = (from.or(self.growing.get_untracked()))
            .is_some_and(|from| self.edit(amend, &|sketch, _| sketch.grow(from, index)));
        self.has_edited.set(amend || grown);
    }

    fn head(self) -> Option<usize> {
        self.desk.draft.read_untracked().head(self.cursor.index())
    }

    fn goes_on(self) -> bool {
        self.head().is_some() && self.typing.get() == self.head()
    }

    fn digit(self, digit: u8) {
        let goes_on = self.goes_on();
        self.let_go();
        let changed = self.edit(goes_on && self.has_edited.get(), &|sketch, index| {
            sketch.type_digit(index, digit, goes_on)
        });
        self.has_edited
            .set(changed || (goes_on && self.has_edited.get()));
        self.typing.set(self.head());
    }

    fn op(self, op: Op) {
        let amend = self.goes_on() && self.has_edited.get();
        self.let_go();
        self.edit(amend, &|sketch, index| sketch.type_op(index, op));
    }

    fn erase(self, how: fn(&mut Sketch, usize)) {
        self.let_go();
        self.edit(false, &|sketch, index| {
            how(sketch, index);
            Ok(())
        });
        self.has_edited.set(false);
        self.typing.set(self.head());
    }

    fn next_gap(self) {
        let sketch = self.desk.draft.get_untracked();
        match (0..sketch.grid().area()).find(|&index| sketch.lack(index).is_some()) {
            Some(gap) => self.cursor.go_to(gap),
            None => self
                .desk
                .say("Every cell has a cage and a clue. Now Verify."),
        }
    }

    fn key(self, event: &KeyboardEvent) -> Option<()> {
        let key = keys::plain(event)?;
        let (grid, from) = (self.grid.get_untracked(), self.cursor.index());
        let typed = if key == "x" { "*" } else { &key };
        // Signs come first: on many layouts they are Shift and a digit's key.
        let op = OPS.iter().find(|(_, sign)| typed.starts_with(*sign));
        match (typed, op, keys::digit(event)) {
            (_, Some(&(op, _)), _) => self.op(op),
            (.., Some(digit)) => self.digit(digit),
            ("backspace", ..) => self.erase(Sketch::rub_out),
            ("delete", ..) => self.erase(Sketch::remove),
            ("escape", ..) => self.let_go(),
            _ => {
                let growing = self.growing.get_untracked().is_some();
                let pressed = std::cell::Cell::new(false);
                self.cursor.steer(grid, event, &|_| pressed.set(true))?;
                self.typing.set(None);
                let to = self.cursor.index();
                match pressed.get() {
                    true if growing => self.touch(to, None),
                    true => self.next_gap(),
                    false if event.shift_key() && to != from && keys::arrow(&key).is_some() => {
                        self.edit(false, &|sketch, _| sketch.grow(from, to));
                    }
                    false => {}
                }
            }
        }
        Some(())
    }

    fn tools(self) -> Vec<View> {
        let digit =
            |digit: u8| Button::new("key", &digit.to_string()).on_press(move || self.digit(digit));
        let op = |(op, _)| Button::new("key sign", board::sign(op)).on_press(move || self.op(op));
        let mut pad = Vec::new();
        for (digits, ops) in [[1, 2, 3, 4, 5], [6, 7, 8, 9, 0]]
            .into_iter()
            .zip(OPS.chunks(2))
        {
            pad.extend(digits.map(digit));
            pad.extend(ops.iter().copied().map(op));
        }
        let size = Signal::derive(move || self.grid.get().cols);
        let resize = move |by| {
            self.desk.edit(false, &mut |sketch| {
                sketch.resize(size.get().saturating_add_signed(by))
            });
        };
        let tool = |label, icon| Button::new("tool", label).icon(icon);
        let grow = move || {
            self.growing
                .set(self.growing.get().xor(Some(self.cursor.index())))
        };
        let row = [
            form::stepper("Size", size, Callback::new(resize)),
            tool("Grow", GROW)
                .pressed(move || self.growing.read().is_some())
                .on_press(grow),
            tool("Erase", icons::ERASE)
                .keys("Backspace")
                .on_press(move || self.erase(Sketch::rub_out)),
            tool("Uncage", icons::CLOSE)
                .keys("Delete")
                .on_press(move || self.erase(Sketch::remove)),
        ];
        vec![group("clue-pad", pad), group("tool-row", row)]
    }
}
