//! What the player is doing: the selected cell, the pencil, and the moves that keys and taps make.

use super::cell::contents;
use crate::engine::{Message, msg};
use crate::modes::cages::{Cages, Move};
use crate::web::browser::audio::Cue;
use crate::web::browser::keys;
use crate::web::play::{Coached, Coaching, GameState};
use crate::web::ui::Cursor;
use leptos::prelude::*;
use web_sys::KeyboardEvent;

#[derive(Clone, Copy)]
pub struct CagesState {
    pub game: GameState<Cages>,
    pub coaching: Coaching<Cages>,
    pub cursor: Cursor,
    pub pencil: RwSignal<bool>,
}

impl CagesState {
    pub fn new(game: GameState<Cages>) -> Self {
        let first_empty = game.with_untracked(|game| {
            let digits = &game.session.state().digits;
            digits.iter().position(|&digit| digit == 0)
        });
        let cursor = Cursor::new(first_empty.unwrap_or(0));
        let state = Self {
            game,
            coaching: Coaching::new(game, Signal::derive(move || cursor.get())),
            cursor,
            pencil: RwSignal::new(false),
        };
        game.play.on_key(move |event| state.key(event));
        state
    }

    fn key(self, event: &KeyboardEvent) -> bool {
        let key = keys::plain(event).unwrap_or_default();
        match (key.as_str(), keys::digit(event)) {
            ("backspace" | "delete", _) | (_, Some(0)) => self.erase(),
            // On some layouts Shift is how a digit is typed at all.
            (_, Some(digit)) => self.enter(digit, event.shift_key() && key.parse::<u8>().is_err()),
            ("p", _) => self.toggle_pencil(),
            ("f", _) => self.fill(),
            _ => return self.cursor.steer(self.game.play.grid, event),
        }
        true
    }

    pub fn toggle_pencil(self) {
        *self.pencil.write() ^= true;
        self.game.play.say(&msg!(
            "cages-pencil-turned",
            on = self.pencil.get_untracked()
        ));
    }

    /// `other_way` swaps pen and pencil for this one digit.
    pub fn enter(self, digit: u8, other_way: bool) {
        let as_note = self.pencil.get_untracked() != other_way;
        let write = if as_note { Move::Note } else { Move::Place };
        self.play(write(self.cursor.index(), digit), Cue::Move);
    }

    pub fn erase(self) {
        self.play(Move::Erase(self.cursor.index()), Cue::Erase);
    }

    pub fn fill(self) {
        self.play(Move::Fill, Cue::Move);
    }

    fn play(self, mv: Move, cue: Cue) {
        let play = self.game.play;
        match (self.coaching.attempt(mv, cue), mv) {
            (Err(illegal), _) => play.say(&illegal),
            (_, Move::Place(cell, _)) if let Some(rule) = self.broken_rule(cell) => play.say(&rule),
            (Ok(true), _) => play.say(&msg!("cages-not-the-solution")),
            _ if let Some(cell) = mv.cell() => play.notices.announce(&self.report(cell)),
            _ => play.say(&msg!("cages-notes-filled")),
        }
    }

    fn broken_rule(self, index: usize) -> Option<Message> {
        self.game.with_untracked(|game| {
            let (board, digits) = (game.session.puzzle(), &game.session.state().digits);
            let (digit, cage) = (digits[index], board.cage_at(index));
            let row = |index| board.grid().cell(index).row;
            match board.peers(index).find(|&peer| digits[peer] == digit) {
                Some(twin) if row(twin) == row(index) => Some(msg!("cages-row-has", digit)),
                Some(_) => Some(msg!("cages-column-has", digit)),
                None => (board.is_missed(digits, cage))
                    .then(|| msg!("cages-clue-missed", clue = cage.clue())),
            }
        })
    }

    /// A cell's place and what it holds.
    fn report(self, index: usize) -> Message {
        let contents = self.game.with_untracked(|game| {
            let state = game.session.state();
            contents(state.digits[index], state.notes[index])
        });
        msg!(
            "cages-cell-report",
            place = self.game.play.grid.cell(index),
            contents
        )
    }
}

impl Coached for CagesState {
    type Puzzle = Cages;

    fn coaching(self) -> Coaching<Cages> {
        self.coaching
    }

    fn show_hint(self, cell: usize) -> Message {
        self.cursor.show(cell);
        self.report(cell)
    }

    fn show_move(self, mv: &Move) -> Message {
        mv.cell()
            .map_or(msg!("cages-all-notes"), |cell| self.show_hint(cell))
    }

    fn check_found(count: usize) -> Message {
        msg!("cages-check-found", count)
    }
}
