//! A proved board, drawn.

use crate::cli::text;
use gridproof_puzzles::engine::Mode;
use gridproof_puzzles::engine::paper::{Print, Printed, Side};
use gridproof_puzzles::engine::picture::{Paper, Picture};
use gridproof_puzzles::modes::{Board, proof_of, with_mode};
use gridproof_text::{Message, Worded};

pub struct Figure {
    /// Its place in the input, from 1.
    pub number: usize,
    pub mode: Mode,
    pub grade: Message,
    pub rules: Vec<Message>,
    pub key: Option<Message>,
    pub smallest_cell: f32,
    pub puzzle: Picture,
    pub answer: Option<Picture>,
}

impl Figure {
    pub fn of(board: &Board, number: usize, answer: Option<Side>) -> Result<Self, Message> {
        with_mode!(board.mode(), P => {
            let puzzle = board.puzzle::<P>().map_err(|it| it.message())?;
            let proof = proof_of(&puzzle)?;
            let draw = |side| puzzle.printed(&proof, &print(side, number));
            Ok(Self {
                number,
                mode: board.mode(),
                grade: puzzle.grade(&proof),
                rules: puzzle.rules(),
                key: puzzle.key(),
                smallest_cell: P::SMALLEST_CELL,
                puzzle: draw(Side::Puzzle),
                answer: answer.map(draw),
            })
        })
    }
}

pub fn only_mode(figures: &[Figure]) -> Option<Mode> {
    let first = figures.first()?.mode;
    figures.iter().all(|it| it.mode == first).then_some(first)
}

pub fn paper() -> Paper<'static> {
    Paper {
        words: text(),
        is_right_to_left: text().language.is_right_to_left,
        fits_words: true,
    }
}

fn print(side: Side, number: usize) -> Print<'static> {
    Print {
        side,
        number,
        paper: paper(),
        signs: text().signs(),
        slash_divides: false,
    }
}
