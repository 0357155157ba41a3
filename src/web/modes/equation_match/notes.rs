//! Jots and pins: what the player notes on the tile under the cursor.

use super::state::MatchState;
use crate::web::browser::audio::Cue;
use crate::web::browser::keys;
use crate::web::play::Coached;
use crate::web::ui::set_if_changed;
use gridproof_puzzles::engine::Direction;
use gridproof_puzzles::engine::equation::signed;
use gridproof_puzzles::modes::equation_match::{Edge, Move};
use gridproof_text::msg;
use leptos::prelude::*;
use web_sys::KeyboardEvent;

/// An answer has at most 15 digits.
const TOO_LARGE: i64 = 10_i64.pow(15);

/// A jot that is being typed. It becomes one move when it is done.
#[derive(Clone, Copy, PartialEq)]
pub struct Draft {
    pub tile: u8,
    pub side: Direction,
    is_negative: bool,
    digits: Option<i64>,
    /// It is still the edge's old jot, which typing replaces.
    is_old: bool,
}

#[derive(Clone, Copy)]
pub enum Stroke {
    Digit(u8),
    Minus,
    Erase,
}

impl Draft {
    pub fn text(self) -> String {
        let sign = if self.is_negative { "−" } else { "" };
        sign.to_owned() + &self.digits.map(signed).unwrap_or_default()
    }

    fn type_in(&mut self, stroke: Stroke) {
        if std::mem::take(&mut self.is_old) {
            (self.is_negative, self.digits) = (false, None);
        }
        match (stroke, self.digits) {
            (Stroke::Digit(digit), digits) => {
                let longer = digits.unwrap_or(0) * 10 + i64::from(digit);
                self.digits = (longer < TOO_LARGE).then_some(longer).or(digits);
            }
            (Stroke::Minus, _) => self.is_negative ^= true,
            (Stroke::Erase, Some(digits)) => self.digits = (digits > 9).then_some(digits / 10),
            (Stroke::Erase, None) => self.is_negative = false,
        }
    }
}

impl MatchState {
    pub fn toggle_pin(self) {
        self.end_jot();
        self.note(Move::Pin(self.dealt_at(self.cursor.index())));
    }

    pub fn begin_jot(self, side: Direction) {
        let tile = self.dealt_at(self.cursor.index());
        let old = self.jot_on(tile, side);
        self.lay_down();
        self.draft.set(Some(Draft {
            tile,
            side,
            is_negative: old.is_some_and(i64::is_negative),
            digits: old.map(|it| it.saturating_abs().min(TOO_LARGE - 1)),
            is_old: true,
        }));
        // The button that had the focus gives way to the pad.
        self.cursor.take_focus();
        let equation = self.tile(tile).edge(side).spoken();
        (self.game.play.notices).announce(&msg!("match-jot-ask", equation));
    }

    pub fn type_in(self, stroke: Stroke) {
        if let Some(mut draft) = self.draft.get_untracked() {
            draft.type_in(stroke);
            self.draft.set(Some(draft));
        }
    }

    /// Keeps what was typed, if anything is being typed.
    pub fn end_jot(self) {
        let Some(draft) = self.draft.get_untracked() else {
            return;
        };
        self.draft.set(None);
        let answer = (draft.digits).map(|it| if draft.is_negative { -it } else { it });
        if answer != self.jot_on(draft.tile, draft.side) {
            self.note(Move::Jot(draft.tile, draft.side, answer));
        }
    }

    /// It says whether it used the key.
    pub(super) fn note_key(self, event: &KeyboardEvent) -> bool {
        let draft = self.draft.get_untracked();
        match (keys::plain(event).as_deref(), draft) {
            (Some("p" | "j"), _) if event.repeat() => {}
            (Some("p"), _) => self.toggle_pin(),
            (Some("j"), _) => self.next_jot(draft.map_or(0, |it| it.side as usize + 1)),
            (_, None) => return false,
            (Some("enter" | " "), _) if !keys::is_on_control(event) => self.end_jot(),
            (Some("escape"), _) => {
                self.draft.set(None);
                self.cursor.take_focus();
            }
            (Some("-"), _) => self.type_in(Stroke::Minus),
            (Some("backspace" | "delete"), _) => self.type_in(Stroke::Erase),
            _ => {
                return keys::digit(event)
                    .map(|it| self.type_in(Stroke::Digit(it)))
                    .is_some();
            }
        }
        true
    }

    /// Goes on to the tile's next equation clockwise, from this side on.
    fn next_jot(self, from: usize) {
        self.end_jot();
        let tile = self.tile(self.dealt_at(self.cursor.index()));
        let mut sides = Direction::ALL.into_iter().skip(from);
        match sides.find(|&side| matches!(tile.edge(side), Edge::Equation(_))) {
            Some(side) => self.begin_jot(side),
            None if from == 0 => self.game.play.say(&msg!("match-jot-no-equation")),
            None => {}
        }
    }

    pub fn jot_on(self, tile: u8, side: Direction) -> Option<i64> {
        (self.game).with_untracked(|game| game.session.state().jot(tile, side))
    }

    fn note(self, mv: Move) {
        self.lay_down();
        if self.coaching.attempt(mv, Cue::Move).is_ok() {
            self.game.play.notices.announce(&self.show_move(&mv));
        }
    }

    /// The tile was picked only to be noted on, so the next tap must not swap it.
    fn lay_down(self) {
        set_if_changed(self.picked, None);
        set_if_changed(self.has_begun, true);
    }
}
