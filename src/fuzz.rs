//! What `scripts/fuzz` feeds its inputs to: every reader, and what the app does next with whatever
//! a reader accepts. The first byte of an input chooses the reader.

use crate::config::Config;
use crate::drafts::cages::Sketch;
use crate::drafts::pen::{Pen, Tool};
use crate::drafts::{self, Design};
use crate::engine::{Budget, Prove, Rules, Verdict, code};
use crate::modes::circuit::play::Replay;
use crate::modes::circuit::{Draft, campaign};
use crate::modes::{Board, with_mode};
use crate::paste;
use crate::progress::journal::{self, Journal};
use crate::progress::{MemoryStore, Playable, PlayerStats, Store, backup, saved_games};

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
        b's' => saved_games::inspect("", &text).is_ok_and(|saved| {
            with_mode!(saved.mode, P => saved_games::restore::<P>(&text).map(|game| P::ending(&game)).is_ok())
        }),
        b'd' => open_draft(&text),
        b'j' => open_journal(&text),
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
    summarise(&journal);
    assert_eq!(
        (backup::import(&store, text).is_ok(), &store),
        (accepted, &once)
    );
    accepted
}

fn open_journal(text: &str) -> bool {
    let store = MemoryStore::default();
    store.set(&format!("{}0", journal::PREFIX), text);
    let journal = Journal::read(&store);
    summarise(&journal);
    journal.unreadable.is_empty()
}

fn summarise(journal: &Journal) {
    let standing = PlayerStats::of(&journal.outcomes, &Config::default());
    for outcome in &journal.outcomes {
        standing.daily_streak.current(outcome.at);
        outcome.day().title();
    }
}

/// Opens the text as each editor's stored draft, and edits what opens.
fn open_draft(text: &str) -> bool {
    let opens = |kind: drafts::DraftCodec| {
        let store = MemoryStore::default();
        store.set(&format!("draft:{}", kind.mode.id()), text);
        if kind.set_damage_aside(&store) {
            return false;
        }
        let drafts = kind.read(&store);
        if let Ok(code) = drafts.code() {
            exercise(&Board::from_code(&code).expect("a draft's own code opens"));
        }
        drafts::design(drafts.current())
            .into_iter()
            .for_each(edit_sketch);
        drafts::design(drafts.current())
            .into_iter()
            .for_each(edit_circuit);
        true
    };
    [drafts::CAGES, drafts::CHAIN, drafts::CIRCUIT]
        .map(opens)
        .contains(&true)
}

fn edit_sketch(mut sketch: Sketch) {
    for index in (1..sketch.grid().area()).step_by(5) {
        sketch.grow(index, index - 1).ok();
        sketch.type_digit(index, 3, true).ok();
        sketch.rub_out(index / 2);
    }
    sketch.resize(4).expect("4 is a size");
    assert!(sketch.is_sound());
}

fn edit_circuit(mut draft: Draft) {
    for tool in [
        Tool::Timing,
        Tool::Spark,
        Tool::Gate,
        Tool::Pair,
        Tool::Erase,
    ] {
        let mut pen = Pen::new(tool);
        for cell in draft.grid().cells().step_by(3) {
            // The editor throws a refused edit away.
            let (mut next, mut moved) = (draft.clone(), pen);
            if moved.touch(&mut next, cell).is_ok() {
                (draft, pen) = (next, moved);
            }
            if let Some(&(dial, _)) = pen.dials(&draft).last() {
                pen.clone().turn(&mut draft.clone(), dial, 1).ok();
            }
        }
        assert!(draft.is_sound());
    }
}
