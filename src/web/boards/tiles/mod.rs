//! Equation Match on screen.

mod board;
mod drag;
mod input;

use super::Face;
use crate::modes::equation_match::SIZES;
use crate::progress::saved_games::Saved;
use crate::web::components::markup;
use crate::web::play::Live;
use crate::web::prelude::*;
use input::Input;

/// The rules and the idle magnifier both say this.
const HOW_TO_SWAP: &str = "Pick two tiles, or drag one onto another, to swap them.";

pub static FACE: Face = Face {
    tagline: "Swap tiles until every equation meets its answer",
    thumbnail: include_str!("thumbnail.svg"),
    tiers: [
        "Small numbers, and no answer comes twice",
        "Answers repeat, so one edge may not settle a tile",
        "Few different answers, and negative multiples of x",
    ],
    sizes: &[3, 4, 5],
    usual_size: |tier| SIZES.start() + tier as u8,
    rules: || markup("", &format!(include_str!("rules.html"), swap = HOW_TO_SWAP)),
    play: |saved, _| play(saved),
};

fn play(saved: &Saved) -> Option<View> {
    let input = Input::new(Live::open(saved)?);

    let mut controls = input.coaching.controls(input.hooks(), Vec::new());
    controls.insert(0, board::magnifier(input));
    Some(input.coaching.frame(board::board(input), controls))
}
