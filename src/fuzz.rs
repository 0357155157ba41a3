//! What `scripts/fuzz` feeds its inputs to: every reader, and what the app does next with whatever
//! a reader accepts. The first byte of an input chooses the reader.

use crate::config::Config;
use crate::engine::{Budget, Prove, Rules, Verdict, code};
use crate::modes::circuit::campaign;
use crate::modes::circuit::play::Replay;
use crate::modes::{Board, with_mode};
use crate::paste;
use crate::progress::journal::Journal;
use crate::progress::{MemoryStore, Playable, Standing, backup, shelf};

/// Whether the input was accepted. A panic is a finding.
pub fn read(input: &[u8]) -> bool {
    let Some((reader, text)) = input.split_first() else {
        return false;
    };
    let text = String::from_utf8_lossy(text);
    match reader {
        b'p' => {
            let links = paste::read_all(&text).into_iter().filter_map(|entry| entry.link.ok());
            links.take(3).for_each(|link| exercise(&link.board));
            paste::read_one(&text).is_ok()
        }
        // The checksum is added here, or no changed code would get past it.
        b'c' => Board::from_code(&code::seal(text.into())).inspect(exercise).is_ok(),
        b'r' => campaign::levels().iter().step_by(7).any(|level| Replay::unpack(&level.circuit, &text).is_ok()),
        b's' => shelf::inspect("", &text).is_ok_and(|saved| {
            with_mode!(saved.mode, P => shelf::restore::<P>(&text).map(|game| P::ending(&game)).is_ok())
        }),
        b'e' => import(&text),
        b'h' => Config::read(&text).1.is_empty(),
        _ => false,
    }
}

fn exercise(board: &Board) {
    assert_eq!(
        board
            .to_json()
            .and_then(|json| Board::from_json(&json))
            .as_ref(),
        Ok(board)
    );
    with_mode!(board.mode(), P => play(&board.puzzle::<P>().expect("a board's own code opens")));
}

fn play<P: Prove + Rules>(puzzle: &P) {
    puzzle.status(&puzzle.start());
    match puzzle.prove(&mut Budget::new(P::BUDGET / 2000)) {
        Verdict::Solved(proof) => {
            assert!(puzzle.accepts(&proof) && !puzzle.draw(Some(&proof)).is_empty())
        }
        _ => assert!(!puzzle.draw(None).is_empty()),
    }
}

fn import(text: &str) -> bool {
    let store = MemoryStore::default();
    let accepted = backup::import(&store, text).is_ok();
    let (once, journal) = (store.clone(), Journal::read(&store));
    assert!(journal.unreadable.is_empty() && (accepted || store == MemoryStore::default()));
    let standing = Standing::of(&journal.outcomes, &Config::default());
    for outcome in &journal.outcomes {
        standing.daily_streak.current(outcome.at);
        outcome.day().title();
    }
    assert_eq!(
        (backup::import(&store, text).is_ok(), &store),
        (accepted, &once)
    );
    accepted
}
