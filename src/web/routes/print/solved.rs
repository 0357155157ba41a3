//! A proved board, ready to be printed.

use crate::web::locale::Locale;
use crate::web::state::{Settings, Switch};
use gridproof_puzzles::engine::Mode;
use gridproof_puzzles::engine::paper::{Item, Print, Side};
use gridproof_puzzles::engine::picture::{Paper, Picture};
use gridproof_puzzles::modes::{Registered, decode, with_mode};
use gridproof_text::Message;
use gridproof_worker::Deal;
use leptos::prelude::*;
use std::sync::Arc;

/// The smallest lettering on a worksheet, with a little to spare.
const POINTS: f32 = 9.05;

#[derive(Clone)]
pub struct SheetBoard {
    /// Its place in the pack.
    pub number: usize,
    /// Whether this browser may print it.
    pub has_answer: bool,
    pub mode: Mode,
    /// What the pupil is to do.
    pub task: Vec<Message>,
    /// How to read the answer.
    pub key: Option<Message>,
    /// The smallest that the puzzle and its answer may be.
    pub least: [Item; 2],
    draw: Arc<dyn Fn(Side) -> Picture + Send + Sync>,
}

impl SheetBoard {
    pub fn of(deal: &Deal, number: usize, has_answer: bool) -> Option<Self> {
        with_mode!(deal.proof.mode(), P => Self::of_mode::<P>(deal, number, has_answer))
    }

    fn of_mode<P: Registered>(deal: &Deal, number: usize, has_answer: bool) -> Option<Self> {
        let (puzzle, proof) = (decode::<P>(&deal.link).ok()?, deal.proof.get::<P>()?);
        let (task, key) = (puzzle.task(), puzzle.key());
        let draw = move |side| with_print(side, number, &|print| puzzle.printed(&proof, print));
        Some(Self {
            number,
            has_answer,
            mode: P::MODE,
            task,
            key,
            least: [
                Item::of(&draw(Side::Puzzle), POINTS, P::SMALLEST_CELL),
                Item::of(&draw(Side::Brief), POINTS, 0.0),
            ],
            draw: Arc::new(draw),
        })
    }

    /// The puzzle, or its answer.
    pub fn svg(&self, answer: bool) -> String {
        (self.draw)(if answer { Side::Brief } else { Side::Puzzle }).svg
    }
}

/// In the language of the nearest `Locale`, which on a worksheet is the paper's own.
fn with_print(side: Side, number: usize, draw: &dyn Fn(&Print) -> Picture) -> Picture {
    let text = expect_context::<Locale>().text();
    draw(&Print {
        side,
        number,
        paper: Paper {
            words: &*text,
            is_right_to_left: text.language.is_right_to_left,
            fits_words: false,
        },
        signs: text.signs(),
        slash_divides: expect_context::<Settings>().is_on(Switch::SlashDivides),
    })
}
