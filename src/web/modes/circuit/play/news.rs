//! What the player is told, in words and sounds, as a run goes on.

use crate::web::browser::audio::Cue;
use crate::web::browser::cancellable::Cancellable;
use crate::web::modes::circuit::description;
use crate::web::modes::circuit::score::in_seconds;
use crate::web::play::{GameState, PlayState};
use crate::web::state::Solver;
use gridproof_puzzles::engine::Cell;
use gridproof_puzzles::modes::circuit::play::{Move, Run, SHORT_PENALTY};
use gridproof_puzzles::modes::circuit::{Circuit, Sealed, pair_name};
use gridproof_text::{Message, msg, sentences};
use gridproof_worker::circuit::Seal;
use leptos::prelude::*;

/// Asks after each lock whether the board is sealed, and warns the player if it is.
pub fn use_sealed(game: GameState<Circuit>) -> ReadSignal<Option<Sealed>> {
    let (play, solver, asking) = (game.play, expect_context::<Solver>(), Cancellable::new());
    let (sealed, set_sealed) = signal(None);
    let locked = Memo::new(move |_| {
        game.with(|game| match game.session.state() {
            run if run.is_won() => Vec::new(),
            run => run.locked_cells(),
        })
    });
    Effect::new(move || {
        let (code, locked) = (play.code.get_value(), locked.get());
        set_sealed.set(None);
        if locked.is_empty() {
            return asking.cancel();
        }
        asking.start(async move {
            // Nobody asked for the warning, so its failure is no news.
            if let Ok(Some(sealed)) = solver.run(Seal { code, locked }).await {
                set_sealed.set(Some(sealed));
                play.say(&sealed);
                play.sound.play(Cue::Mistake);
            }
        });
    });
    sealed
}

pub fn of_input(play: PlayState, circuit: &Circuit, run: &Run, moves: &[Move]) {
    let cue = |mv: &Move| match mv {
        Move::Draw(_) | Move::Delay(_) => Some(Cue::Move),
        Move::Trim(_) | Move::Swap => Some(Cue::Erase),
        _ => None,
    };
    if let Some(cue) = moves.iter().rev().find_map(cue) {
        play.sound.play(cue);
    }
    play.notices.announce(&description::head(circuit, run));
}

pub fn of_ticks(play: PlayState, before: &Run, after: &Run, sealed: Option<Sealed>) {
    let mut news = Vec::new();
    for (pair, (old, new)) in before.wires.iter().zip(&after.wires).enumerate() {
        if let Some(place) = new.shorted_at.filter(|_| new.shorts > old.shorts) {
            news.push(shorted(pair, place));
            play.sound.play(Cue::Short);
        } else if new.locked && !old.locked {
            let left = after.wires.iter().filter(|wire| !wire.locked).count();
            news.push(msg!("circuit-locked", pair = pair_name(pair), left));
            play.sound.play(Cue::Lock);
        }
    }
    match sealed {
        _ if news.is_empty() => {}
        // The warning stays in sight, since nothing else matters until the restart.
        Some(_) => play.notices.announce(&sentences(news)),
        None => play.say(&sentences(news)),
    }
}

fn shorted(pair: usize, place: Cell) -> Message {
    let cost = in_seconds(SHORT_PENALTY);
    msg!("circuit-shorted", pair = pair_name(pair), place, cost)
}
