//! Number Crossword on screen.

mod board;
mod clues;
mod input;
mod pad;

use super::Face;
use crate::modes::crossword::SIZES;
use crate::progress::saved_games::Saved;
use crate::web::components::markup;
use crate::web::play::Live;
use crate::web::prelude::*;
use input::Input;

pub static FACE: Face = Face {
    tagline: "Solve for n, and write it in digit by digit",
    thumbnail: include_str!("thumbnail.svg"),
    tiers: [
        "6 clues, with answers of 2 or 3 digits",
        "8 clues, with answers of 3 or 4 digits",
        "10 clues, with answers of up to 5 digits",
    ],
    sizes: &[],
    usual_size: |tier| SIZES[tier as usize],
    rules: || markup("", include_str!("rules.html")),
    play: |saved, _| play(saved),
};

fn play(saved: &Saved) -> Option<View> {
    let input = Input::new(Live::open(saved)?);

    let mut controls = clues::clues(input);
    controls.push(pad::pad(input));
    controls.extend(input.coaching.controls(input.hooks(), Vec::new()));
    Some(input.coaching.frame(board::board(input), controls))
}
