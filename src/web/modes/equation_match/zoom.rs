//! A board that is too large for its room: it is panned, or shrunk to be seen whole.

use crate::web::play::GameState;
use crate::web::ui::{classes, set_if_changed};
use gridproof_puzzles::modes::equation_match::picture::PHONE;
use gridproof_puzzles::modes::equation_match::{EquationMatch, Setting};
use leptos::html;
use leptos::prelude::*;
use leptos_use_resize_observer::use_resize_observer;

/// A tile that is carried this near the window's edge pans the board.
const BRINK_PX: i32 = 32;

#[derive(Clone, Copy)]
pub struct Zoom {
    /// The element that scrolls.
    pub window: NodeRef<html::Div>,
    pub setting: Memo<Setting>,
    /// Whether the player has asked for the whole board, however small.
    pub is_whole: RwSignal<bool>,
    /// Whether there is more to pan to, clockwise from the top.
    beyond: RwSignal<[bool; 4]>,
    /// The window's width in pixels.
    room: RwSignal<u32>,
    cols: usize,
}

impl Zoom {
    pub fn new(game: GameState<EquationMatch>) -> Self {
        let (window, room) = (NodeRef::<html::Div>::new(), RwSignal::new(PHONE));
        use_resize_observer(window, move |_, _| {
            if let Some(window) = window.try_get_untracked().flatten() {
                set_if_changed(room, window.offset_width() as u32);
            }
        });
        let setting = Memo::new(move |_| {
            let room = room.get();
            game.with_untracked(|game| Setting::on_screen(game.session.puzzle(), room))
        });
        Self {
            window,
            setting,
            is_whole: RwSignal::new(false),
            beyond: RwSignal::new([false, true, true, false]),
            room,
            cols: game.play.grid.cols.into(),
        }
    }

    /// Whether the whole board would be too small to read.
    pub fn is_needed(self) -> bool {
        self.setting.get().least_side() > self.room.get()
    }

    pub fn pans(self) -> bool {
        self.is_needed() && !self.is_whole.get()
    }

    pub fn toggle(self) {
        *self.is_whole.write() ^= true;
    }

    pub fn note_panning(self) {
        if let Some(window) = self.window.try_get_untracked().flatten() {
            let (x, y) = (window.scroll_left(), window.scroll_top());
            let end = window.scroll_width() - window.client_width() - 1;
            set_if_changed(self.beyond, [y > 0, x < end, y < end, x > 0]);
        }
    }

    /// The classes that shade the sides where the board goes on.
    pub fn shades(self) -> String {
        let [up, right, down, left] = self.beyond.get();
        let shade = ("beyond", self.pans());
        classes(&[
            shade,
            ("up", up),
            ("right", right),
            ("down", down),
            ("left", left),
        ])
    }

    /// Pans towards a point of the viewport that is near the window's edge.
    pub fn nudge(self, [x, y]: [i32; 2]) {
        if let Some(window) = self.window.get_untracked() {
            let (frame, far) = (
                window.get_bounding_client_rect(),
                window.client_width() - BRINK_PX,
            );
            let past = |at: i32| ((at - BRINK_PX).min(0) + (at - far).max(0)) / 2;
            window.set_scroll_left(window.scroll_left() + past(x - frame.x() as i32));
            window.set_scroll_top(window.scroll_top() + past(y - frame.y() as i32));
        }
    }

    /// Pans no further than it takes to show a cell, and the facing edges of its neighbours.
    pub fn reveal(self, index: usize) {
        let Some(window) = self.window.try_get_untracked().flatten() else {
            return;
        };
        let (room, cell) = (
            window.client_width(),
            window.scroll_width() / self.cols as i32,
        );
        let margin = ((room - cell) / 2).min(cell / 2);
        let pan = |now: i32, place: usize| {
            let start = cell * place as i32;
            now.max(start + cell + margin - room).min(start - margin)
        };
        window.set_scroll_left(pan(window.scroll_left(), index % self.cols));
        window.set_scroll_top(pan(window.scroll_top(), index / self.cols));
    }
}
