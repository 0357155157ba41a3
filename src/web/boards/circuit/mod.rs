//! Circuit on screen.

pub mod art;
mod beat;
mod board;
pub mod campaign;
mod controls;
pub mod drawing;
mod finish;
mod help;
mod hint;
mod keys;
mod news;
mod rival;
mod shapes;
pub mod surface;
mod trial;
pub mod words;

use super::Face;
use crate::link::Link;
use crate::modes::circuit::Circuit;
use crate::progress::saved_games::Saved;
use crate::web::play::Live;
use crate::web::play::frame::{Parts, frame};
use crate::web::prelude::*;
pub use beat::beat;
pub use campaign::{campaign_card, continue_campaign, level_of};
pub use controls::pace_words;
use hint::Hints;
use rival::Rival;
use trial::Trial;

pub static FACE: Face = Face {
    tagline: "Wire every pair, past sparks and gates, against the clock",
    thumbnail: include_str!("thumbnail.svg"),
    tiers: [
        "A short way round, and a hazard or two to time",
        "Wires that must make room, and longer waits",
        "Long detours, and hazards that decide the order",
    ],
    sizes: &[5, 6, 7, 8, 9, 10],
    usual_size: Circuit::usual_size,
    rules: help::rules,
    play,
};

fn play(saved: &Saved, link: Link) -> Option<View> {
    let trial = Trial::new(Live::open(saved)?);
    let rival = Rival::new(trial, link.challenge);
    let table = trial.table();
    let hints = Hints::new(trial);
    keys::listen(trial, hints);
    Some(frame(
        table,
        Parts {
            heading: campaign::level(table.origin).map(|level| level.name.to_owned()),
            readouts: vec![controls::readouts(trial)],
            board: board::board(trial, rival, hints),
            controls: controls::controls(trial, rival, hints),
            finish: Callback::new(move |ending| finish::finish(trial, rival, ending)),
        },
    ))
}
