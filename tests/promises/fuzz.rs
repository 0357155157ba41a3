//! What `scripts/fuzz` feeds its inputs to: every reader, and what the app does next with whatever
//! a reader accepts. The first byte of an input chooses the reader.

use gridproof_puzzles::engine::equation::Equation;
use gridproof_puzzles::engine::equation::list::{self, Compose, Fate, Line};
use gridproof_puzzles::engine::{Budget, Report, Rng, Rules, Verdict, code};
use gridproof_puzzles::modes::circuit::play::Replay;
use gridproof_puzzles::modes::circuit::{CircuitDraft, campaign};
use gridproof_puzzles::modes::crossword::Crossword;
use gridproof_puzzles::modes::equation_match::EquationMatch;
use gridproof_puzzles::modes::{Board, with_mode};
use gridproof_puzzles::packs::{HandIn, Pack, Roll};
use gridproof_puzzles::paste;
use gridproof_store::backup;
use gridproof_store::config::Config;
use gridproof_store::drafts::cages::CagesDraft;
use gridproof_store::drafts::chain::ChainDraft;
use gridproof_store::drafts::equations::Equations;
use gridproof_store::drafts::pen::{Pen, Tool};
use gridproof_store::drafts::{Design, Drafts};
use gridproof_store::kept_packs::inbox;
use gridproof_store::progress::journal::{self, Journal};
use gridproof_store::progress::{MemoryStore, Origin, PlayerStats, Store, saved_games};
use gridproof_text::DecimalMark;
use gridproof_text::Text;
use gridproof_text::{Say, Worded};
use gridproof_worker::{Open, ask};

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
            worded(paste::read_one(&text)).is_some()
        }
        // The checksum is added here, or no changed code would get past it.
        b'c' => worded(Board::from_code(&code::seal(text.into()))).inspect(exercise).is_some(),
        b'r' => campaign::levels().iter().step_by(7).any(|level| Replay::decode(&level.circuit, &text).is_ok()),
        b's' => worded(saved_games::inspect("", &text)).is_some_and(|saved| {
            with_mode!(saved.mode, P => saved_games::restore::<P>(&text).map(|game| game.ending()).is_ok())
        }),
        b'g' => carry(&text),
        b'd' => open_draft(&text),
        b'j' => open_journal(&text),
        b'e' => import(&text),
        // The same, for a pack and a hand-in.
        b'k' => worded(Pack::from_code(&code::seal(text.into()))).inspect(exercise_pack).is_some(),
        b'i' => take_hand_ins(&code::seal(text.into())),
        b'm' => worded(paste::read_pack(&text)).inspect(exercise_pack).is_some() | take_hand_ins(&text),
        b'q' => read_equations::<EquationMatch>(&text) | read_equations::<Crossword>(&text),
        b'h' => Config::read(&text).1.is_empty(),
        _ => false,
    }
}

/// A refusal is put into words, as it would be for the player.
fn worded<T>(read: Result<T, impl Worded>) -> Option<T> {
    read.map_err(|error| Text::english().say(&error)).ok()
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

fn play<P: Report + Rules>(puzzle: &P) {
    let text = Text::english();
    puzzle.status(&puzzle.start());
    match puzzle.prove(&mut Budget::new(P::BUDGET / 2000)) {
        Verdict::Solved(proof) => {
            assert!(puzzle.accepts(&proof) && !puzzle.draw(Some(&proof), text).is_empty())
        }
        Verdict::Flawed(flaw) => {
            assert!(!puzzle.draw(None, text).is_empty() && !text.say(&flaw).is_empty())
        }
        Verdict::Unknown => assert!(!puzzle.draw(None, text).is_empty()),
    }
}

fn exercise_pack(pack: &Pack) {
    assert_eq!(Pack::from_json(&pack.to_json()).as_ref(), Ok(pack));
    assert_eq!(Pack::from_code(pack.code()).as_ref(), Ok(pack));
}

/// Marks each hand-in against the released pack, whichever pack it names.
fn take_hand_ins(text: &str) -> bool {
    let pack = paste::read_pack(include_str!("../released/2/pack.txt")).expect("it was released");
    let mut roll = Roll::new(pack.id());
    for hand_in in paste::read_hand_ins(text)
        .into_iter()
        .filter_map(|it| worded(it.1))
    {
        worded(roll.take(HandIn {
            pack: pack.id(),
            ..hand_in
        }));
    }
    let marks = roll.mark(&pack);
    assert_eq!(
        marks
            .csv(&pack, gridproof_puzzles::packs::Separator::Comma)
            .lines()
            .count(),
        1 + marks.pupils.len() * pack.boards().len()
    );
    marks.hardest_boards();
    worded(inbox::receive(&MemoryStore::default(), text)).is_some()
}

fn read_equations<P: Compose + Report + Rules>(text: &str) -> bool {
    let mark = [DecimalMark::Point, DecimalMark::Comma][text.len() % 2];
    let used = |fate| match fate {
        Fate::Used(line) => Some(line),
        Fate::Skipped { why, .. } => worded(Err(why)),
        Fate::Refused(error) => worded(Err(error)),
    };
    let lines = Vec::from_iter(list::fates::<P>(text, mark).into_iter().filter_map(used));
    for Line {
        equation, answer, ..
    } in &lines
    {
        assert_eq!(equation.text('x').parse().as_ref(), Ok(equation));
        Text::english().say(&equation.spoken('x'));
        if let Some(working) = equation.working('x') {
            let end = format!("{}.", Equation::solved(*answer).text('x'));
            assert!(Text::english().say(&working).ends_with(&end));
        }
    }
    let composed =
        list::checked::<P>(text, mark).and_then(|lines| P::compose(&lines, &mut Rng::new(1)));
    worded(composed).inspect(|(puzzle, _)| exercise(&Board::of(puzzle)));
    !lines.is_empty()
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

/// Opens the text as a link's game, on the board of the released one.
fn carry(packed: &str) -> bool {
    let link = paste::read_one(include_str!("../released/4/carried.txt")).expect("it was released");
    let (store, code) = (MemoryStore::default(), link.board.code());
    let deal = ask(&Open { link: code.into() }).expect("its board is sound");
    let received = worded(backup::carry::receive(
        &store,
        (code, &deal.proof),
        packed,
        Origin::Custom,
    ));
    assert_eq!(store.keys("").len(), usize::from(received.is_some()));
    received.is_some()
}

fn open_journal(text: &str) -> bool {
    let store = MemoryStore::default();
    store.set(&format!("{}0", journal::PREFIX), text).unwrap();
    let journal = Journal::read(&store);
    summarise(&journal);
    journal.unreadable.is_empty()
}

fn summarise(journal: &Journal) {
    let standing = PlayerStats::of(&journal.outcomes, &Config::default());
    for outcome in &journal.outcomes {
        standing.daily_streak.current(outcome.at);
        Text::english().say(&outcome.day());
    }
}

/// Opens the text as each editor's stored draft, and edits what opens.
fn open_draft(text: &str) -> bool {
    let opened = [
        draft(text).map(edit_sketch),
        draft::<ChainDraft>(text).map(drop),
        draft(text).map(edit_circuit),
        draft::<Equations<EquationMatch>>(text).map(drop),
        draft::<Equations<Crossword>>(text).map(drop),
    ];
    opened.iter().any(Option::is_some)
}

fn draft<D: Design>(text: &str) -> Option<D> {
    let store = MemoryStore::default();
    store.set(Drafts::<D>::read(&store).key(), text).unwrap();
    if Drafts::<D>::set_damage_aside(&store) {
        return None;
    }
    let drafts = Drafts::<D>::read(&store);
    if let Some(code) = worded(drafts.code()) {
        exercise(&Board::from_code(&code).expect("a draft's own code opens"));
    }
    Some(drafts.current().clone())
}

fn edit_sketch(mut sketch: CagesDraft) {
    for index in (1..sketch.grid().area()).step_by(5) {
        sketch.grow(index, index - 1).ok();
        sketch.type_digit(index, 3, true).ok();
        sketch.rub_out(index / 2);
    }
    sketch.resize(4).expect("4 is a size");
    assert!(sketch.is_sound());
}

fn edit_circuit(mut draft: CircuitDraft) {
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
