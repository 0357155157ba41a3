use super::*;
use crate::engine::{Prove, Recipe, Rng, code};
use crate::modes::AnyProof;
use crate::modes::cages::{Cages, Move};
use crate::progress::backup::{self, Imported};
use crate::progress::journal::Journal;
use crate::progress::saved_games::SavedGames;

fn begin(store: &MemoryStore, seed: u64) -> String {
    let recipe = Recipe {
        difficulty: Difficulty::Hard,
        size: Some(4),
    };
    let (puzzle, proof) = Cages::generate(recipe, &mut Rng::new(seed)).unwrap();
    let code = code::encode(&puzzle);
    saved_games::begin(
        store,
        &code,
        AnyProof::Cages(proof),
        Origin::Custom,
        NOON + seed,
    );
    code
}

fn change(store: &MemoryStore, code: &str, change: impl FnOnce(&mut Game<Cages>)) -> Game<Cages> {
    let key = saved_games::find(store, code).unwrap().key;
    let mut game = saved_games::restore(&store.get(&key).unwrap()).unwrap();
    change(&mut game);
    store.set(&key, &game.save(code));
    game
}

fn begin_and_move(store: &MemoryStore, seed: u64) -> String {
    let code = begin(store, seed);
    change(store, &code, |game| game.play(Move::Note(0, 1)).unwrap());
    code
}

fn listed(store: &MemoryStore) -> Vec<String> {
    SavedGames::read(store)
        .saved
        .into_iter()
        .map(|saved| saved.code)
        .collect()
}

#[test]
fn a_new_game_clears_away_only_old_finished_and_glanced_at_ones() {
    let store = MemoryStore::default();
    let played = begin_and_move(&store, 1);
    let studied = begin(&store, 2);
    change(&store, &studied, |game| game.stats.elapsed_ms = 5000);
    let [_, third, second, last] = [3, 4, 5, 6].map(|seed| {
        let code = begin_and_move(&store, seed);
        change(&store, &code, |game| game.stats.ended = Some(1));
        code
    });
    begin(&store, 7);
    let latest = begin(&store, 8);
    assert_eq!(
        listed(&store),
        [latest, last.clone(), second, third, studied, played]
    );
    begin(&store, 6);
    assert!(!saved_games::find(&store, &last).unwrap().touched);
}

#[test]
fn opening_a_board_again_resumes_it_with_its_redo_history() {
    let store = MemoryStore::default();
    let code = begin_and_move(&store, 1);
    let before = change(&store, &code, |game| {
        game.play(Move::Fill).unwrap();
        game.session.undo();
    });
    begin(&store, 1);
    assert_eq!(change(&store, &code, |_| ()), before);
    assert!(before.session.can_undo() && before.session.can_redo());
}

#[test]
fn undo_refunds_no_mistake_and_reset_refunds_no_hint() {
    let store = MemoryStore::default();
    let code = begin(&store, 1);
    let mut game = change(&store, &code, |game| {
        assert_eq!(
            game.attempt(Move::Place(0, game.proof.solution[0] % 4 + 1)),
            Ok(true)
        );
        assert_eq!(game.check(), [0]);
        game.session.undo();
        assert_eq!(
            game.attempt(Move::Place(0, game.proof.solution[0])),
            Ok(false)
        );
        game.stats.hints = 1;
    });
    assert_eq!((game.stats.moves, game.stats.mistakes), (2, 1));
    game.reset();
    assert_eq!(
        (
            game.stats.moves,
            game.stats.mistakes,
            game.stats.hints,
            game.stats.resets
        ),
        (0, 0, 1, 1)
    );
    assert!(!game.session.can_undo() && !game.session.can_redo());
}

#[test]
fn a_save_that_cannot_be_read_is_reported_and_never_overwritten() {
    let store = MemoryStore::default();
    let code = begin_and_move(&store, 1);
    let key = saved_games::find(&store, &code).unwrap().key;
    let good = store.get(&key).unwrap();
    for (text, cause) in [
        (good[..good.len() / 2].to_owned(), "end is missing"),
        (good.replace(r#""version":1"#, r#""version":2"#), "newer"),
        (
            good.replace(r#""solution":["#, r#""solution":[1,"#),
            "does not fit",
        ),
        (
            good.replace(r#""note":[0,1]"#, r#""note":[99,1]"#),
            "do not replay",
        ),
        (
            good.replace(r#""played":1"#, r#""played":2"#),
            "do not replay",
        ),
        (good.replace("GP1K", "GP1Kx"), "checksum"),
        (good.replace("facts", "fax"), "damaged"),
    ] {
        let store = MemoryStore::default();
        store.set(&key, &text);
        begin_and_move(&store, 1);
        begin(&store, 2);
        let games = SavedGames::read(&store);
        assert!(
            english(&games.unreadable[0].cause).contains(cause),
            "{games:?}"
        );
        assert_eq!((games.saved.len(), store.get(&key)), (2, Some(text)));
    }
}

fn lived_in_store() -> MemoryStore {
    let (store, mut journal) = (MemoryStore::default(), Journal::default());
    begin_and_move(&store, 1);
    (1..=3).for_each(|board| assert!(journal.record(&store, win(board)) > 0));
    store.set("setting:theme", "jungle");
    store.set("ghost:a", "12,0,run");
    store
}

#[test]
fn an_import_merges_and_a_second_one_changes_nothing() {
    let file = backup::export(&lived_in_store());
    let store = MemoryStore::default();
    let own_game = begin_and_move(&store, 2);
    Journal::default().record(&store, win(2));
    Journal::default().record(&store, win(9));
    store.set("setting:theme", "rose-gold");
    store.set("ghost:a", "13,0,slower");

    assert_eq!(
        backup::import(&store, &format!("\u{feff}{file}")),
        Ok(Imported {
            results: 2,
            games: 1
        })
    );
    assert!(
        Journal::read(&store)
            .outcomes
            .iter()
            .map(|outcome| outcome.board)
            .eq([1, 2, 3, 9])
    );
    assert_eq!((listed(&store).len(), &listed(&store)[0]), (2, &own_game));
    assert_eq!(
        [
            store.get("setting:theme").unwrap(),
            store.get("ghost:a").unwrap()
        ],
        ["rose-gold", "12,0,run"]
    );

    let once = store.clone();
    assert_eq!(backup::import(&store, &file), Ok(Imported::default()));
    assert_eq!(store, once);
}

#[test]
fn an_empty_browser_gets_everything_back() {
    let (file, store) = (backup::export(&lived_in_store()), MemoryStore::default());
    backup::import(&store, &file).unwrap();
    assert_eq!(backup::export(&store), file);
}

#[test]
fn a_bad_file_changes_nothing() {
    let file = backup::export(&lived_in_store());
    for (text, cause) in [
        (file[..file.len() - 9].to_owned(), "end is missing"),
        (
            file.replacen(r#""version":1"#, r#""version":2"#, 1),
            "newer",
        ),
        (file.replace(&win(3).line(), "x"), "Result 3"),
        (file.replace("12,0,run", "run"), "ghost"),
        (file.replace("played", "plaid"), "Item 1"),
        (
            format!("// mine\n{file}"),
            "damaged: expected value at line 1",
        ),
        ("{}".into(), "not a Gridproof progress file"),
        ("hello".into(), "not a Gridproof progress file"),
    ] {
        let store = MemoryStore::default();
        let error = english(&backup::import(&store, &text).unwrap_err());
        assert!(error.contains(cause), "{error}");
        assert_eq!(store, MemoryStore::default());
    }
}
