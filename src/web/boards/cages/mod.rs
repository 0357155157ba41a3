//! Cage Puzzle on screen.

mod board;
mod input;
mod pad;

use super::Face;
use crate::modes::cages::DEFAULT_SIZE;
use crate::progress::saved_games::Saved;
use crate::web::components::markup;
use crate::web::play::Live;
use crate::web::prelude::*;
pub use board::clue_markup;
use input::Input;

pub static FACE: Face = Face {
    tagline: "Fill the square so that every cage adds up",
    thumbnail: include_str!("thumbnail.svg"),
    tiers: [
        "Small cages, with + and −",
        "Bigger cages and ×; look for pairs and trapped digits",
        "All four operations; takes line totals, triples or X-wings",
    ],
    sizes: &[3, 4, 5, 6, 7, 8, 9],
    usual_size: |_| DEFAULT_SIZE,
    rules: || markup("", include_str!("rules.html")),
    play: |saved, _| play(saved),
};

fn play(saved: &Saved) -> Option<View> {
    let input = Input::new(Live::open(saved)?);

    Some(
        input
            .coaching
            .frame(board::board(input), pad::controls(input)),
    )
}
