//! A game that a link takes to another device follows the rule of imports.

use crate::backup::carry::{pack, receive};
use crate::progress::saved_games::{self, Saved, SavedGames};
use crate::progress::tests::saves::{begin, change};
use crate::progress::tests::{NOON, date};
use crate::progress::{Game, GameStats, MemoryStore, Origin, SaveError, Store};
use gridproof_puzzles::engine::daily::DailySet;
use gridproof_puzzles::engine::{Difficulty, Mode, Prove, Recipe, Rng, Session, Winnable, code};
use gridproof_puzzles::modes::cages::{Cages, Move};
use gridproof_puzzles::modes::{AnyProof, with_mode};
use gridproof_worker::{Open, ask};

const ROOM: usize = 1400;

fn link(from: &MemoryStore, code: &str) -> String {
    let key = saved_games::find(from, code).unwrap().key;
    pack(&from.get(&key).unwrap(), ROOM).unwrap()
}

fn open(on: &MemoryStore, code: &str, packed: &str, proved: Origin) -> Result<Saved, SaveError> {
    let deal = ask(&Open { link: code.into() }).unwrap();
    Ok(receive(on, (code, &deal.proof), packed, proved)?.0)
}

fn send(from: &MemoryStore, to: &MemoryStore, code: &str) -> Saved {
    open(to, code, &link(from, code), Origin::Custom).unwrap()
}

fn note(store: &MemoryStore, code: &str, cell: usize, digit: u8) {
    change(store, code, |game| {
        game.play(Move::Note(cell, digit)).unwrap()
    });
}

fn moves_of_each(store: &MemoryStore) -> Vec<usize> {
    let mut moves = Vec::from_iter(SavedGames::read(store).saved.iter().map(|it| it.played));
    moves.sort();
    moves
}

#[test]
fn every_modes_game_arrives_as_it_left() {
    for mode in Mode::ALL {
        with_mode!(mode, P => {
            let recipe = Recipe::usual(Difficulty::Medium);
            let (puzzle, proof) = P::generate(recipe, &mut Rng::new(1)).unwrap();
            let (code, moves) = (code::encode(&puzzle), puzzle.winning_moves(&proof));
            let mut game = Game {
                session: Session::replay(puzzle, moves[..3].to_vec(), 2).unwrap(),
                stats: GameStats::new(Origin::Generated(Difficulty::Medium), NOON),
                proof,
            };
            (game.stats.elapsed_ms, game.stats.hints, game.stats.mistakes) = (83_500, 2, 1);
            let (save, laptop) = (game.save(&code), MemoryStore::default());
            let (packed, proof) = (pack(&save, ROOM).unwrap(), AnyProof::of::<P>(&game.proof));
            let (saved, _) = receive(&laptop, (&code, &proof), &packed, Origin::Custom).unwrap();
            assert_eq!(laptop.get(&saved.key), Some(save), "{mode:?}");
        });
    }
}

#[test]
fn a_game_that_goes_there_and_back_stays_one_game() {
    let (phone, laptop) = (MemoryStore::default(), MemoryStore::default());
    let code = begin(&phone, 1);
    note(&phone, &code, 0, 1);
    let old = link(&phone, &code);
    send(&phone, &laptop, &code);
    note(&laptop, &code, 1, 2);
    assert_eq!(
        open(&laptop, &code, &old, Origin::Custom).unwrap().played,
        2
    );
    assert_eq!(send(&laptop, &phone, &code).played, 2);
    assert_eq!([moves_of_each(&phone), moves_of_each(&laptop)], [[2], [2]]);
}

#[test]
fn other_work_on_the_board_stays_and_shares_the_hints() {
    let (phone, laptop) = (MemoryStore::default(), MemoryStore::default());
    let [code, _] = [&phone, &laptop].map(|store| begin(store, 1));
    note(&phone, &code, 0, 1);
    change(&phone, &code, |game| game.stats.hints = 3);
    (0..4).for_each(|cell| note(&laptop, &code, cell, 2));
    assert_eq!(send(&phone, &laptop, &code).played, 1);
    assert_eq!(moves_of_each(&laptop), [1, 4]);
    assert!(
        SavedGames::read(&laptop)
            .saved
            .iter()
            .all(|it| it.stats.hints == 3)
    );
}

#[test]
fn hints_of_a_game_that_was_given_up_here_still_count() {
    let (phone, laptop) = (MemoryStore::default(), MemoryStore::default());
    let [code, _] = [&phone, &laptop].map(|store| begin(store, 1));
    change(&laptop, &code, |game| game.stats.hints = 2);
    saved_games::discard(&laptop, &saved_games::find(&laptop, &code).unwrap(), false);
    assert_eq!(send(&phone, &laptop, &code).stats.hints, 2);
}

#[test]
fn a_link_is_a_daily_only_if_its_board_is() {
    let phone = MemoryStore::default();
    let (code, day) = (begin(&phone, 1), date("2026-03-02"));
    let claimed = Origin::Daily(day, Difficulty::Hard, DailySet::Quick);
    change(&phone, &code, |game| game.stats.origin = claimed);
    let arrives_as = |proved| {
        let saved = open(&MemoryStore::default(), &code, &link(&phone, &code), proved);
        saved.unwrap().stats.origin
    };
    // Opened after midnight, the board alone would be a past one.
    let late = Origin::Archive(day, Difficulty::Hard, DailySet::Quick);
    assert_eq!(arrives_as(late), claimed);
    assert_eq!(arrives_as(Origin::Custom), Origin::Custom);
}

#[test]
fn a_won_or_damaged_game_changes_nothing() {
    let (phone, laptop) = (MemoryStore::default(), MemoryStore::default());
    let [code, _] = [&phone, &laptop].map(|store| begin(store, 1));
    let (sound, before) = (link(&phone, &code), laptop.clone());
    change(&phone, &code, |game| {
        let moves = game.session.puzzle().winning_moves(&game.proof);
        moves.into_iter().for_each(|mv| game.play(mv).unwrap());
    });
    for packed in [&link(&phone, &code), &sound[..sound.len() / 2], "", "zzzz"] {
        assert!(
            open(&laptop, &code, packed, Origin::Custom).is_err(),
            "{packed}"
        );
    }
    assert_eq!(laptop, before);
}

#[test]
fn a_long_game_fits_a_qr_code_with_every_entry_and_note() {
    let mut rng = Rng::new(7);
    let (puzzle, proof) = Cages::generate(Recipe::usual(Difficulty::Hard), &mut rng).unwrap();
    let (code, mut game) = (
        code::encode(&puzzle),
        Game::scratch(Session::new(puzzle), proof),
    );
    while game.session.played().len() < 5000 {
        let (cell, digit) = (rng.below(81), 1 + rng.below(9) as u8);
        _ = game.play(match rng.below(100) {
            0 => game.session.state().writing(cell, digit),
            1 => Move::Strike(cell, digit.into()),
            _ => Move::Note(cell, digit),
        });
    }
    let (packed, laptop) = (
        pack(&game.save(&code), ROOM).unwrap(),
        MemoryStore::default(),
    );
    assert!(packed.len() <= ROOM, "{}", packed.len());
    open(&laptop, &code, &packed, Origin::Custom).unwrap();
    let arrived = change(&laptop, &code, |_| ());
    let (was, now) = (game.session.state(), arrived.session.state());
    assert_eq!((&now.digits, &now.notes), (&was.digits, &was.notes));
    assert_eq!(arrived.stats, game.stats);
}
