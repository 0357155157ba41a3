mod carry;
mod clashes;
mod exchange;

use crate::backup::usage::{Kind, Usage, percent};
use crate::backup::{self, Imported};
use crate::progress::journal::Journal;
use crate::progress::tests::saves::{begin_and_move, listed};
use crate::progress::tests::win;
use crate::progress::{CAPACITY, MemoryStore, Store};
use gridproof_text::english;

fn lived_in_store() -> MemoryStore {
    let (store, mut journal) = (MemoryStore::default(), Journal::default());
    begin_and_move(&store, 1);
    (1..=3).for_each(|board| assert!(journal.record(&store, win(board)) > 0));
    store.set("setting:theme", "jungle").unwrap();
    store.set("ghost:a", "12,0,run").unwrap();
    store
}

#[test]
fn an_import_merges_and_a_second_one_changes_nothing() {
    let file = backup::export(&lived_in_store());
    let store = MemoryStore::default();
    let own_game = begin_and_move(&store, 2);
    Journal::default().record(&store, win(2));
    Journal::default().record(&store, win(9));
    store.set("setting:theme", "rose-gold").unwrap();
    store.set("ghost:a", "13,0,slower").unwrap();

    assert_eq!(
        backup::import(&store, &format!("\u{feff}{file}")),
        Ok(Imported {
            results: 2,
            games: 1,
            differing: vec![("setting:theme".into(), "jungle".into())],
            ..Imported::default()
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
    let again = backup::import(&store, &file).unwrap();
    assert_eq!((again.results, again.games, again.games_kept), (0, 0, 0));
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
        (format!("// mine\n{file}"), "damaged at line 1, column 1"),
        ("{}".into(), "not a Gridproof progress file"),
        ("hello".into(), "not a Gridproof progress file"),
    ] {
        let store = MemoryStore::default();
        let error = english(&backup::import(&store, &text).unwrap_err());
        assert!(error.contains(cause), "{error}");
        assert_eq!(store, MemoryStore::default());
    }
}

#[test]
fn a_full_store_is_said_to_have_kept_nothing() {
    let (file, store) = (backup::export(&lived_in_store()), MemoryStore::default());
    store.is_full.set(true);
    let imported = backup::import(&store, &file).unwrap();
    let nothing = Imported {
        not_stored: 6,
        ..Imported::default()
    };
    assert_eq!(imported, nothing);
    assert!(english(&imported.sentences()[0]).contains("6 items were not stored"));
}

#[test]
fn what_is_stored_is_counted_by_kind_and_by_class() {
    let items = [
        ("game:A", 1),
        ("pack-game:1f:0", 2),
        ("pack:1f", 4),
        ("hand-in:1f:7", 8),
        ("hand-in:1f:9", 16),
        ("hand-in:2:9", 32),
        ("", 64),
    ];
    let usage = Usage::of(items.map(|(key, size)| (key.into(), size)));
    let kinds = [
        (Kind::Games, 1),
        (Kind::Packs, 6),
        (Kind::HandIns, 56),
        (Kind::Other, 64),
    ];
    assert_eq!((usage.total(), usage.kinds), (127, kinds.into()));
    assert_eq!(usage.classes, [(0x1f, 24), (2, 32)].into());
    assert_eq!([1, CAPACITY / 2, CAPACITY - 1].map(percent), [0, 50, 100]);
}

#[test]
fn a_name_is_cut_to_length() {
    let (here, there) = (MemoryStore::default(), MemoryStore::default());
    there.set("setting:name", &"n".repeat(50_000)).unwrap();
    backup::import(&here, &backup::export(&there)).unwrap();
    assert_eq!(here.get("setting:name"), Some("n".repeat(24)));
}
