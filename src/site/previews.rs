//! The pictures that a chat shows for a link. They have no words, so they suit any host and language.

use gridproof_puzzles::engine::paper::{Print, Printed, Side};
use gridproof_puzzles::engine::picture::{Paper, Picture};
use gridproof_puzzles::engine::{Difficulty, Mode, Prove, Recipe, Rng};
use gridproof_puzzles::modes::with_mode;
use gridproof_store::config::THEMES;
use gridproof_text::Text;
use std::collections::BTreeMap;

/// Each card's middle, side and tilt. The last is on top.
const CARDS: [(i32, i32, i32, i32); 3] =
    [(215, 330, 370, -7), (985, 330, 370, 7), (600, 315, 520, 0)];

/// SVG of 1200 by 630: one for each mode by its folder, and one of several for the other pages.
pub fn all(text: &Text) -> BTreeMap<&'static str, String> {
    let own = Mode::ALL.map(|mode| {
        (
            mode.id(),
            cards([1, 2, 3].map(|seed| board(mode, seed, text))),
        )
    });
    let mixed = [Mode::Match, Mode::Circuit, Mode::Cages].map(|mode| board(mode, 3, text));
    own.into_iter().chain([("", cards(mixed))]).collect()
}

fn board(mode: Mode, seed: u64, text: &Text) -> Picture {
    let print = Print {
        // A crossword's clues would be too small to read.
        side: if mode == Mode::Crossword {
            Side::Answer
        } else {
            Side::Puzzle
        },
        number: seed as usize,
        paper: Paper {
            words: text,
            is_right_to_left: false,
            fits_words: true,
        },
        signs: text.signs(),
        slash_divides: false,
    };
    let recipe = match mode {
        Mode::Cages => Recipe::new(Difficulty::Medium, Some(5)),
        _ => Recipe::usual(Difficulty::Easy),
    };
    with_mode!(mode, P => {
        let (puzzle, proof) = P::generate(recipe, &mut Rng::new(seed)).expect("the mode offers it");
        puzzle.printed(&proof, &print)
    })
}

fn cards(boards: [Picture; 3]) -> String {
    let card = |(board, (x, y, side, tilt)): (&Picture, (i32, i32, i32, i32))| {
        let square = |side: i32| {
            format!(
                r#"x="{0}" y="{0}" width="{side}" height="{side}""#,
                -side / 2
            )
        };
        let (ground, board) = (square(side), board.framed(&square(side - 48), ""));
        format!(
            r##"<g transform="translate({x} {y}) rotate({tilt})"><rect {ground} rx="18" fill="#fff" stroke="#0003" stroke-width="3"/>{board}</g>"##
        )
    };
    let (style, ground) = (include_str!("../../style/paper.css"), THEMES[0].tint.css());
    let cards = String::from_iter(boards.iter().zip(CARDS).map(card));
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="1200" height="630"><style>{style}</style><rect width="1200" height="630" fill="{ground}"/>{cards}</svg>"#
    )
}
