//! What the player is doing: the selected cell, the pencil, and the moves that keys and taps make.

use crate::engine::Illegal;
use crate::modes::cages::{Cage, Cages, Move, Op};
use crate::web::app;
use crate::web::boards::cursor::Cursor;
use crate::web::components::sentence;
use crate::web::platform::sound::Cue;
use crate::web::play::coach::Coaching;
use crate::web::play::{Live, keys};
use crate::web::prelude::*;
use crate::web::settings::SLASH_DIVIDES;
use web_sys::KeyboardEvent;

#[derive(Clone, Copy)]
pub struct Input {
    pub live: Live<Cages>,
    pub coaching: Coaching<Cages>,
    pub cursor: Cursor,
    pub pencil: RwSignal<bool>,
}

impl Input {
    pub fn new(live: Live<Cages>) -> Self {
        let first_empty = live.peek(|game| {
            game.session
                .state()
                .digits
                .iter()
                .position(|&digit| digit == 0)
        });
        let input = Self {
            live,
            coaching: Coaching::new(live),
            cursor: Cursor(RwSignal::new(first_empty.unwrap_or(0))),
            pencil: RwSignal::new(false),
        };
        keys::on_key(live.table, move |event| input.key(event).is_some());
        input
    }

    fn key(self, event: &KeyboardEvent) -> Option<()> {
        let key = keys::plain(event)?;
        match (key.as_str(), keys::digit(event)) {
            ("backspace" | "delete", ..) | (_, Some(0)) => self.erase(),
            // On some layouts Shift is how a digit is typed at all.
            (_, Some(digit)) => self.enter(digit, event.shift_key() && key.parse::<u8>().is_err()),
            ("p", ..) => self.toggle_pencil(),
            ("f", ..) => self.fill(),
            ("enter" | " ", _) => return None,
            _ => self.cursor.steer(self.live.table.grid, event, &|_| ())?,
        }
        Some(())
    }

    pub fn toggle_pencil(self) {
        *self.pencil.write() ^= true;
        let words = if self.pencil.get_untracked() {
            "Pencil on: digits make notes."
        } else {
            "Pencil off."
        };
        self.live.table.say(words);
    }

    /// `other_way` swaps pen and pencil for this one digit.
    pub fn enter(self, digit: u8, other_way: bool) {
        let cell = self.cursor.index();
        let as_note = self.pencil.get_untracked() != other_way;
        self.play(
            if as_note {
                Move::Note(cell, digit)
            } else {
                Move::Place(cell, digit)
            },
            Cue::Move,
        );
    }

    pub fn erase(self) {
        self.play(Move::Erase(self.cursor.index()), Cue::Erase);
    }

    pub fn fill(self) {
        self.play(Move::Fill, Cue::Move);
    }

    fn play(self, mv: Move, cue: Cue) {
        let table = self.live.table;
        match (self.coaching.attempt(mv, cue), mv.cell()) {
            (Err(Illegal(why)), _) => table.say(&sentence(why)),
            (Ok(_), None) => table.say("Each empty cell now notes what its row and column allow."),
            (Ok(mistake), Some(cell)) => match self
                .broken_rule(cell)
                .filter(|_| matches!(mv, Move::Place(..)))
            {
                Some(words) => table.say(&words),
                None if mistake => {
                    table.say("That breaks no rule yet, but it is not the solution's digit.")
                }
                None => app().notices.announce(&self.contents(cell)),
            },
        }
    }

    fn broken_rule(self, index: usize) -> Option<String> {
        self.live.peek(|game| {
            let (board, digits) = (game.session.puzzle(), &game.session.state().digits);
            let twin = board
                .peers(index)
                .find(|&peer| digits[peer] == digits[index]);
            let in_row = |twin| board.grid().cell(twin).row == board.grid().cell(index).row;
            let cage = board.cage_at(index);
            match twin {
                Some(twin) => Some(format!(
                    "This {} already has its {}.",
                    if in_row(twin) { "row" } else { "column" },
                    digits[index]
                )),
                None => board.is_missed(digits, cage).then(|| {
                    format!(
                        "This cage does not make {}.",
                        clue(cage, SLASH_DIVIDES.get())
                    )
                }),
            }
        })
    }

    /// A cell's place and what it holds, in words.
    pub fn contents(self, index: usize) -> String {
        self.live.peek(|game| {
            let (state, place) = (
                game.session.state(),
                game.session.puzzle().grid().cell(index),
            );
            sentence(&format!(
                "{}: {}",
                place.spoken(),
                super::board::spoken_contents(state.digits[index], state.notes[index])
            ))
        })
    }
}

/// A clue with the division sign that the player has chosen.
pub fn clue(cage: &Cage, slash_divides: bool) -> String {
    if cage.op == Op::Divide && slash_divides {
        format!("{}/", cage.target)
    } else {
        cage.clue()
    }
}
