//! The player's finished runs, kept to be raced.

use crate::modes::circuit::Circuit;
use crate::modes::circuit::play::{Replay, ReplayError};
use crate::progress::Origin;
use crate::progress::ghosts::{self, Ghost};
use crate::web::browser::calendar;
use crate::web::play::GameState;
use crate::web::state::Storage;
use leptos::prelude::*;

/// The finished time trial, as a link holds it.
pub fn packed(game: GameState<Circuit>) -> Result<String, ReplayError> {
    let replay = game.with_untracked(|it| Replay::new(it.session.puzzle(), it.session.played()));
    replay?.pack()
}

pub fn keep_if_best(storage: Storage, game: GameState<Circuit>) {
    if let Ok(run) = packed(game) {
        let ticks = game.with_untracked(|game| game.session.state().score());
        let stamp = match game.play.origin {
            Origin::Level(_) => 0,
            _ => calendar::now().seconds,
        };
        ghosts::offer(
            &storage,
            &game.play.code.read_value(),
            &Ghost { ticks, stamp, run },
        );
    }
}

pub fn best(storage: Storage, game: GameState<Circuit>) -> Option<Replay> {
    let Ghost { run, .. } = ghosts::best(&storage, &game.play.code.read_value())?;
    game.with_untracked(|game| Replay::unpack(game.session.puzzle(), &run).ok())
}
