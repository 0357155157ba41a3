//! What the player is doing: picking, carrying and swapping tiles.

use super::drag::Drag;
use super::notes::Draft;
use super::reading;
use super::zoom::Zoom;
use crate::web::browser::audio::Cue;
use crate::web::browser::keys;
use crate::web::browser::timer::after_render;
use crate::web::play::{Coached, Coaching, GameState};
use crate::web::ui::{Cursor, set_if_changed};
use gridproof_puzzles::engine::equation::{signed, typeset::spoken};
use gridproof_puzzles::engine::letter;
use gridproof_puzzles::modes::equation_match::{EquationMatch, Move, Swap, Tile};
use gridproof_store::progress::Place;
use gridproof_text::{Message, msg, sentences};
use leptos::prelude::*;
use web_sys::KeyboardEvent;

#[derive(Clone, Copy)]
pub struct MatchState {
    pub game: GameState<EquationMatch>,
    pub coaching: Coaching<EquationMatch>,
    pub cursor: Cursor,
    /// The cell of the first pick.
    pub picked: RwSignal<Option<usize>>,
    /// The latest swap, whose tiles slide to their new cells.
    pub slide: RwSignal<Option<(u8, u8)>>,
    pub drag: Drag,
    pub zoom: Zoom,
    pub draft: RwSignal<Option<Draft>>,
    /// Whether the player has turned to any tile yet.
    pub has_begun: RwSignal<bool>,
}

impl MatchState {
    pub fn new(game: GameState<EquationMatch>) -> Self {
        let cursor = Cursor::new(game.play.place().map_or(0, |place| place.cell));
        let (picked, zoom) = (RwSignal::new(None), Zoom::new(game));
        let focus = Signal::derive(move || picked.get().unwrap_or_else(|| cursor.get()));
        let state = Self {
            game,
            coaching: Coaching::new(game, focus),
            cursor,
            picked,
            slide: RwSignal::new(None),
            drag: Drag::new(cursor, zoom),
            zoom,
            draft: RwSignal::new(None),
            has_begun: RwSignal::new(false),
        };
        game.play.keep_place(cursor, Place::default);
        state.coaching.hints.follow(move |advice| {
            set_if_changed(state.draft, None);
            cursor.show(advice.hint.cell);
        });
        game.play.on_key(move |event| state.key(event));
        state.drag.listen(
            move |index| game.play.running.get_untracked() && !state.is_pinned(index),
            move |from, to| state.land(from, to),
        );

        // A pick or a draft is of a tile, so it lapses however the tiles come to move.
        let order = Memo::new(move |_| game.with(|game| game.session.state().order.clone()));
        Effect::watch(
            move || order.get(),
            move |_, _, _| {
                set_if_changed(picked, None);
                set_if_changed(state.draft, None);
            },
            true,
        );
        Effect::new(move || {
            let (index, _) = (cursor.get(), zoom.pans());
            if state
                .draft
                .get_untracked()
                .is_some_and(|it| it.tile != state.dealt_at(index))
            {
                untrack(|| state.end_jot());
            }
            // The board must not move under a pointer that has just taken hold of it.
            if !state.drag.is_held() {
                after_render(move || zoom.reveal(index));
            }
        });
        state
    }

    /// A tile, by its index in the deal.
    pub fn tile(self, dealt: u8) -> Tile {
        self.game
            .with_untracked(|game| game.session.puzzle().tiles()[usize::from(dealt)])
    }

    pub fn dealt_at(self, index: usize) -> u8 {
        (self.game).with_untracked(|game| game.session.state().order[index])
    }

    fn is_pinned(self, index: usize) -> bool {
        let dealt = self.dealt_at(index);
        (self.game).with_untracked(|game| game.session.state().is_pinned(dealt))
    }

    fn key(self, event: &KeyboardEvent) -> bool {
        // A lesson has no controls for notes.
        if !self.game.play.is_scratch && self.note_key(event) {
            return true;
        }
        if keys::plain(event).as_deref() == Some("z") {
            self.zoom.toggle();
            return true;
        }
        if event.key() == "Escape" {
            if let Some(picked) = self.picked.get_untracked() {
                self.pick(picked);
            }
            return true;
        }
        if keys::plain(event).as_deref() == Some("r") {
            let play = self.game.play;
            play.notices.announce(&self.game.with_untracked(|game| {
                let here = play.grid.cell(self.cursor.index());
                reading::tile(game.session.puzzle(), &game.session.state().order, here)
            }));
            return true;
        }
        let has_moved = self.cursor.steer(self.game.play.grid, event);
        if has_moved {
            set_if_changed(self.has_begun, true);
        }
        has_moved || self.cursor.press(event, |index| self.pick(index))
    }

    /// Picks a tile up, puts it down again, or swaps it with the first pick.
    pub fn pick(self, index: usize) {
        let (play, letter) = (self.game.play, self.letter_at(index));
        if untrack(|| play.is_over()) {
            return;
        }
        self.end_jot();
        set_if_changed(self.has_begun, true);
        let (picked, news) = match self.picked.get_untracked() {
            Some(first) if first != index => return self.swap(first, index),
            Some(_) => (None, msg!("match-put-down", letter)),
            None if self.is_pinned(index) => return play.say(&msg!("match-stays-pinned", letter)),
            None => (Some(index), msg!("match-picked", letter)),
        };
        self.picked.set(picked);
        play.notices.announce(&news);
    }

    fn swap(self, from: usize, to: usize) {
        let swap = Swap(from as u8, to as u8);
        self.end_jot();
        set_if_changed(self.picked, None);
        if let Some(pinned) = [from, to].into_iter().find(|&it| self.is_pinned(it)) {
            let letter = self.letter_at(pinned);
            return self.game.play.say(&msg!("match-stays-pinned", letter));
        }
        if self.coaching.attempt(swap, Cue::Move).is_ok() {
            self.game.play.notices.announce(&self.show_move(&swap));
        }
    }

    /// A carried tile is there already, so it does not slide.
    fn land(self, from: usize, to: usize) {
        self.swap(from, to);
        self.slide.set(None);
        set_if_changed(self.has_begun, true);
        self.cursor.show(to);
    }

    /// A tile's name comes from the deal, so it says nothing of where the tile belongs.
    fn letter_at(self, index: usize) -> char {
        letter(self.dealt_at(index).into())
    }
}

impl Coached for MatchState {
    type Puzzle = EquationMatch;

    fn coaching(self) -> Coaching<EquationMatch> {
        self.coaching
    }

    fn show_hint(self, home: usize) -> Message {
        let swap = self
            .game
            .with_untracked(|game| game.session.played().last().copied());
        if let Some(Swap(from, to)) = swap {
            self.slide.set(Some((from, to)));
        }
        self.cursor.show(home);
        let (letter, place) = (self.letter_at(home), self.game.play.grid.cell(home));
        msg!("match-now-home", letter, place)
    }

    fn show_move(self, mv: &Move) -> Message {
        let cell_of = |tile| (self.game).with_untracked(|it| it.session.state().cell_of(tile));
        match *mv {
            Swap(one, other) => {
                self.slide.set(Some((one, other)));
                sentences([other, one].map(usize::from).map(|index| {
                    let (letter, place) = (self.letter_at(index), self.game.play.grid.cell(index));
                    msg!("match-now-at", letter, place)
                }))
            }
            Move::Pin(tile) => {
                let pinned = self.is_pinned(cell_of(tile));
                msg!("match-now-pinned", letter = letter(tile.into()), pinned)
            }
            Move::Jot(tile, side, _) => {
                let edge = self.tile(tile).edge(side).spoken();
                match self.jot_on(tile, side) {
                    Some(jot) => msg!("match-cell-jot", edge, answer = spoken(&signed(jot))),
                    None => edge,
                }
            }
        }
    }

    fn check_found(count: usize) -> Message {
        msg!("match-check-found", count)
    }
}
