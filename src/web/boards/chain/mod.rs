//! Chain Reaction on screen.

pub mod board;
mod controls;
pub mod film;
mod input;

use super::Face;
use crate::engine::Difficulty;
use crate::modes::chain::{FULL, SPARE_TAPS, TAKE_BACKS};
use crate::progress::saved_games::Saved;
use crate::web::components::markup;
use crate::web::play::Live;
use crate::web::play::frame::{Parts, clock, frame};
use crate::web::prelude::*;
use input::Input;

pub static FACE: Face = Face {
    tagline: "Drop grains, and steer the bursts into a pattern",
    thumbnail: include_str!("thumbnail.svg"),
    tiers: [
        "3 or 4 taps, with a burst",
        "5 or 6 taps; one burst sets off another",
        "7 to 9 taps, and longer chains",
    ],
    sizes: &[3, 4, 5, 6, 7, 8],
    usual_size: |tier| if tier == Difficulty::Hard { 5 } else { 4 },
    rules,
    play: |saved, _| play(saved),
};

fn rules() -> View {
    let html = format!(
        include_str!("rules.html"),
        full = FULL,
        burst = FULL + 1,
        spare = SPARE_TAPS,
        take_backs = TAKE_BACKS,
        legend = board::legend(),
    );
    markup("", &html)
}

fn play(saved: &Saved) -> Option<View> {
    let input = Input::new(Live::open(saved)?);
    let table = input.live.table;
    Some(frame(
        table,
        Parts {
            heading: None,
            readouts: vec![clock(table)],
            board: board::board(input),
            controls: controls::controls(input),
            finish: Callback::new(move |ending| controls::finish(input, ending)),
        },
    ))
}
