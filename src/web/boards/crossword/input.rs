//! The cursor, its direction, and the moves that keys and taps make.

use crate::engine::{Cell, Direction};
use crate::modes::crossword::{Axis, Crossword, Entry, Write};
use crate::web::app;
use crate::web::boards::cursor::Cursor;
use crate::web::components::sentence;
use crate::web::platform::sound::Cue;
use crate::web::play::coach::{Coaching, Hooks};
use crate::web::play::{Live, keys};
use crate::web::prelude::*;
use std::iter;
use web_sys::KeyboardEvent;

#[derive(Clone, Copy)]
pub struct Input {
    pub live: Live<Crossword>,
    pub coaching: Coaching<Crossword>,
    pub cursor: Cursor,
    /// Across by number, then Down.
    pub clues: StoredValue<Vec<Entry>>,
    /// The entry being filled in: the one through the cursor that runs along `axis`, if one does.
    pub entry: Memo<Entry>,
    axis: RwSignal<Axis>,
}

impl Input {
    pub fn new(live: Live<Crossword>) -> Self {
        let (table, clues) = (live.table, live.peek(|game| game.session.puzzle().clues()));
        let first = clues[0];
        let cursor = Cursor(RwSignal::new(table.grid.index(first.slot.start)));
        let axis = RwSignal::new(first.slot.axis);
        let entry = Memo::of(move || {
            let (cell, axis) = (table.grid.cell(cursor.0.get()), axis.get());
            let along = |axis| live.peek(|game| game.session.puzzle().entry_at(cell, axis));
            along(axis).or_else(|| along(axis.other())).unwrap_or(first)
        });
        let input = Self {
            live,
            coaching: Coaching::new(live),
            cursor,
            clues: StoredValue::new(clues),
            entry,
            axis,
        };
        keys::guard_finish(table);
        keys::on_key(table, move |event| input.key(event).is_some());
        input
    }

    fn key(self, event: &KeyboardEvent) -> Option<()> {
        let (key, slot) = (keys::plain(event)?, self.entry.get_untracked().slot);
        match (key.as_str(), keys::digit(event), keys::arrow(&key)) {
            ("enter" | " ", ..) if keys::is_within(event, "button, a") => return None,
            (_, Some(digit), _) => self.enter(digit),
            (.., Some(direction)) => self.go(direction),
            ("backspace", ..) => self.backspace(),
            ("delete", ..) => self.write(None),
            (" ", ..) => self.turn(),
            ("enter", ..) => self.step(!event.shift_key()),
            ("pagedown", ..) => self.step(true),
            ("pageup", ..) => self.step(false),
            ("home", ..) => self.move_to(slot.start, slot.axis),
            ("end", ..) => self.move_to(slot.end(), slot.axis),
            _ => return None,
        }
        Some(())
    }

    fn here(self) -> Cell {
        self.live.table.grid.cell(self.cursor.index())
    }

    fn move_to(self, cell: Cell, axis: Axis) {
        self.axis.set(axis);
        self.cursor.show(self.live.table.grid.index(cell));
    }

    /// To the next cell that way, over any gap.
    fn go(self, direction: Direction) {
        let (grid, here) = (self.live.table.grid, self.here());
        let mut ahead = iter::successors(Some(here), |&cell| grid.step(cell, direction)).skip(1);
        let next = self
            .live
            .peek(|game| ahead.find(|&cell| game.session.puzzle().is_open(cell)));
        self.axis.set(match direction {
            Direction::Left | Direction::Right => Axis::Across,
            Direction::Up | Direction::Down => Axis::Down,
        });
        self.cursor.go_to(grid.index(next.unwrap_or(here)));
    }

    /// A tap has put the cursor on a cell. A second one there turns the direction.
    pub fn tapped(self, again: bool) {
        if again {
            self.turn();
        } else {
            self.axis.set(self.entry.get_untracked().slot.axis);
        }
    }

    fn turn(self) {
        self.axis.set(self.entry.get_untracked().slot.axis.other());
        self.announce_clue();
    }

    /// To the next clue or the one before, round and round.
    pub fn step(self, forward: bool) {
        let (clues, current) = (self.clues.read(), self.entry.get_untracked());
        let place = clues.iter().position(|&entry| entry == current);
        let stride = if forward { 1 } else { clues.len() - 1 };
        self.choose(clues[(place.unwrap_or(0) + stride) % clues.len()]);
    }

    /// The cursor goes to the first digit even if it is filled, so that a whole answer can be typed.
    pub fn choose(self, entry: Entry) {
        self.move_to(entry.slot.start, entry.slot.axis);
        self.announce_clue();
    }

    fn announce_clue(self) {
        app().notices.announce(&spoken(self.entry.get_untracked()));
    }

    pub fn enter(self, digit: u8) {
        let (slot, here) = (self.entry.get_untracked().slot, self.here());
        self.write(Some(digit));
        if let Some(next) = slot.cells().find(|&cell| cell > here) {
            self.move_to(next, slot.axis);
        }
    }

    /// Erases this cell's digit or, if it has none, steps back and erases that one.
    pub fn backspace(self) {
        let (slot, here) = (self.entry.get_untracked().slot, self.here());
        if self.digit(self.cursor.index()).is_none()
            && let Some(previous) = slot.cells().rfind(|&cell| cell < here)
        {
            self.move_to(previous, slot.axis);
        }
        self.write(None);
    }

    fn write(self, digit: Option<u8>) {
        let (index, table) = (self.cursor.index(), self.live.table);
        let cue = if digit.is_some() {
            Cue::Move
        } else {
            Cue::Erase
        };
        match self.coaching.attempt(Write(index as u8, digit), cue) {
            Ok(true) => table.say(&format!(
                "That {} does not fit {}.",
                digit.unwrap_or(0),
                self.entry.get_untracked().name()
            )),
            Ok(false) => app().notices.announce(&self.contents(index)),
            // Typing over a crossing's digit with the same one is no move, and no fault.
            Err(_) => {}
        }
    }

    fn digit(self, index: usize) -> Option<u8> {
        self.live.peek(|game| game.session.state()[index])
    }

    /// What the cursor's cell holds, in words.
    fn contents(self, index: usize) -> String {
        let (entry, cell) = (self.entry.get_untracked(), self.live.table.grid.cell(index));
        sentence(&spoken_digit(entry, cell, self.digit(index)))
    }

    pub fn hooks(self) -> Hooks<Crossword> {
        let show = move |index| {
            self.cursor.show(index);
            self.contents(index)
        };
        Hooks {
            focus: Signal::derive(move || Some(self.cursor.index())),
            show_hint: Callback::new(show),
            show_move: Callback::new(move |Write(index, _)| show(index.into())),
            noun: "digit",
        }
    }
}

pub fn spoken(entry: Entry) -> String {
    format!("{}: {}", entry.name(), entry.spoken_clue())
}

/// As in “3 Down, digit 2 of 4: empty”.
pub fn spoken_digit(entry: Entry, cell: Cell, digit: Option<u8>) -> String {
    format!(
        "{}, digit {} of {}: {}",
        entry.name(),
        entry.slot.start.distance(cell) + 1,
        entry.slot.length,
        digit.map_or_else(|| "empty".into(), |digit| digit.to_string())
    )
}
