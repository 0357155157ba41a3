//! Picking and swapping tiles.

use super::drag::Drag;
use crate::engine::words;
use crate::modes::equation_match::{EquationMatch, Swap};
use crate::web::app;
use crate::web::boards::cursor::Cursor;
use crate::web::platform::sound::Cue;
use crate::web::play::coach::{Coaching, Hooks};
use crate::web::play::{Live, keys};
use crate::web::prelude::*;

#[derive(Clone, Copy)]
pub struct Input {
    pub live: Live<EquationMatch>,
    pub coaching: Coaching<EquationMatch>,
    pub cursor: Cursor,
    /// The cell of the first pick.
    pub picked: RwSignal<Option<usize>>,
    /// The latest swap, whose tiles slide to their new cells.
    pub slide: RwSignal<Option<Swap>>,
    pub drag: Drag,
}

/// A tile's name. It comes from the deal, so it says nothing of where the tile belongs.
pub fn letter(tile: u8) -> char {
    words::letter(tile.into())
}

impl Input {
    pub fn new(live: Live<EquationMatch>) -> Self {
        let table = live.table;
        let input = Self {
            live,
            coaching: Coaching::new(live),
            cursor: Cursor(RwSignal::new(0)),
            picked: RwSignal::new(None),
            slide: RwSignal::new(None),
            drag: Drag::new(),
        };
        keys::guard_finish(table);
        keys::on_key(table, move |event| {
            let escapes = event.key() == "Escape";
            if escapes && let Some(picked) = input.picked.get_untracked() {
                input.pick(picked);
            }
            let pick = |index| input.pick(index);
            escapes || input.cursor.steer(table.grid, event, &pick).is_some()
        });
        input.drag.listen(table, move |from, to| {
            input.swap(from, to);
            input.slide.set(None);
            input.cursor.show(to);
        });
        // A pick is of a tile, so it lapses however the tiles come to move.
        let order = Memo::of(move || live.with(|game| game.session.state().clone()));
        effect(move || {
            order.track();
            input.picked.set(None);
        });
        input
    }

    pub fn pick(self, index: usize) {
        if self.live.table.ending.read_untracked().is_some() {
            return;
        }
        let (picked, words) = match self.picked.get_untracked() {
            Some(first) if first != index => return self.swap(first, index),
            Some(_) => (None, "put down"),
            None => (Some(index), "picked. Pick another to swap"),
        };
        self.picked.set(picked);
        let words = format!("Tile {} {words}.", self.letter_at(index));
        app().notices.announce(&words);
    }

    fn swap(self, from: usize, to: usize) {
        let swap = Swap(from as u8, to as u8);
        self.picked.set(None);
        if self.coaching.attempt(swap, Cue::Move).is_ok() {
            app().notices.announce(&self.show(swap));
        }
    }

    fn letter_at(self, index: usize) -> char {
        letter(self.live.peek(|game| game.session.state()[index]))
    }

    /// Slides the tiles of a swap that has been made, and says where they are.
    fn show(self, swap: Swap) -> String {
        self.slide.set(Some(swap));
        let whereabouts = |index: u8| {
            let place = self.live.table.grid.cell(index.into()).spoken();
            format!("Tile {} is at {place}.", self.letter_at(index.into()))
        };
        format!("{} {}", whereabouts(swap.1), whereabouts(swap.0))
    }

    pub fn hooks(self) -> Hooks<EquationMatch> {
        Hooks {
            focus: Signal::derive(move || self.picked.get().or(Some(self.cursor.index()))),
            show_hint: Callback::new(move |home| {
                let swap = self.live.peek(|game| game.session.played().last().copied());
                self.slide.set(swap);
                self.cursor.show(home);
                let place = self.live.table.grid.cell(home).spoken();
                format!("Tile {} is now home, at {place}.", self.letter_at(home))
            }),
            show_move: Callback::new(move |swap| self.show(swap)),
            noun: "edge",
        }
    }
}
