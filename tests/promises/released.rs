//! What users stored with each release must open, whole, in this one. The samples are never edited.

use gridproof_puzzles::engine::daily::DailySet;
use gridproof_puzzles::engine::{Date, Difficulty, Mode, Puzzle, Recipe, Rng};
use gridproof_puzzles::modes::cages::Cages;
use gridproof_puzzles::modes::circuit::CircuitDraft;
use gridproof_puzzles::modes::circuit::play::Replay;
use gridproof_puzzles::modes::equation_match::{EquationMatch, Move};
use gridproof_puzzles::modes::{Board, generate, with_mode};
use gridproof_puzzles::packs::Claim;
use gridproof_puzzles::paste;
use gridproof_store::backup;
use gridproof_store::config::Config;
use gridproof_store::drafts::cages::CagesDraft;
use gridproof_store::drafts::chain::ChainDraft;
use gridproof_store::drafts::equations::Equations;
use gridproof_store::drafts::{Design, Drafts, library};
use gridproof_store::kept_packs::worksheets;
use gridproof_store::kept_packs::{Kept, Slot, games, inbox};
use gridproof_store::progress::days::Day;
use gridproof_store::progress::journal::Journal;
use gridproof_store::progress::restore_any;
use gridproof_store::progress::saved_games::{self, SavedGames};
use gridproof_store::progress::{Badge, MemoryStore, Origin, PlayerStats, Store};
use gridproof_text::DecimalMark;
use gridproof_worker::{AskHint, Open, ask};
use std::collections::BTreeMap;

const MODES: [Mode; 5] = [
    Mode::Cages,
    Mode::Match,
    Mode::Crossword,
    Mode::Chain,
    Mode::Circuit,
];

fn sample(name: &str) -> String {
    sample_of(1, name)
}

fn sample_of(release: u8, name: &str) -> String {
    let path = format!(
        "{}/tests/released/{release}/{name}",
        env!("CARGO_MANIFEST_DIR")
    );
    std::fs::read_to_string(path).unwrap()
}

#[test]
fn codes_open_as_the_same_boards() {
    for (release, kind, count) in [(1, "", 15), (2, "", 14), (2, "expert-", 14)] {
        let (codes, boards) = (
            sample_of(release, &format!("{kind}codes.txt")),
            sample_of(release, &format!("{kind}boards.jsonl")),
        );
        assert_eq!(
            (codes.lines().count(), boards.lines().count()),
            (count, count)
        );
        for (code, json) in codes.lines().zip(boards.lines()) {
            assert_eq!(Board::from_code(code).unwrap().to_json().unwrap(), json);
            // Saves and results know a board by its code.
            assert_eq!(Board::from_json(json).unwrap().code(), code);
        }
    }
}

/// A daily's link counts only while that date still gives its board.
#[test]
fn a_date_gives_the_same_dailies() {
    let seed = Date::new(2027, 1, 1).unwrap().seed();
    let daily = |mode, difficulty| {
        generate(mode, Recipe::new(difficulty, None), &mut Rng::new(seed)).unwrap()
    };
    let boards = MODES.map(|mode| Difficulty::UP_TO_HARD.map(|tier| daily(mode, tier)));
    assert!(
        boards
            .as_flattened()
            .iter()
            .map(Board::code)
            .eq(sample("codes.txt").lines())
    );
    let experts = MODES.map(|mode| daily(mode, Difficulty::Expert));
    let released = sample_of(2, "expert-dailies.txt");
    assert!(experts.iter().map(Board::code).eq(released.lines()));
}

#[test]
fn a_week_gives_the_same_quick_sets() {
    let week = (4..=10).map(|day| Date::new(2027, 1, day).unwrap());
    let boards = week.flat_map(|day| {
        MODES.map(|mode| {
            let (recipe, seed) = DailySet::Quick.board(mode, day, Difficulty::Medium);
            generate(mode, recipe, &mut Rng::new(seed))
                .unwrap()
                .code()
                .to_owned()
        })
    });
    assert!(boards.eq(sample_of(4, "quick-sets.txt").lines()));
}

#[test]
fn a_link_brings_its_game_as_that_days_quick_board() {
    let link = paste::read_one(&sample_of(4, "carried.txt")).unwrap();
    let deal = ask(&Open {
        link: link.to_string(),
    })
    .unwrap();
    let (day, (tier, set)) = (link.day.unwrap(), deal.daily.unwrap());
    let (store, board) = (MemoryStore::default(), (link.board.code(), &deal.proof));
    let packed = link.game.as_ref().unwrap();
    let (saved, _) =
        backup::carry::receive(&store, board, packed, Origin::Archive(day, tier, set)).unwrap();
    assert_eq!(
        saved.stats.origin,
        Origin::Daily(day, tier, DailySet::Quick)
    );
    assert_eq!((saved.played, saved.stats.hints), (3, 1));
    assert!(crate::fuzz::read(format!("g{packed}").as_bytes()));
}

#[test]
fn a_quick_sets_result_and_a_match_with_a_jot_and_a_pin_open() {
    let store = storage_of(4);
    let (day, results) = (
        Date::new(2027, 1, 4).unwrap(),
        Journal::read(&store).outcomes,
    );
    assert_eq!(
        Day::of(&results, day, DailySet::Quick, &MODES).next(None),
        Some(Mode::Match)
    );
    let games = SavedGames::read(&store);
    let saved = games.unfinished().next().unwrap();
    let text = store.get(&saved.key).unwrap();
    let game = saved_games::restore::<EquationMatch>(&text).unwrap();
    assert!(saved.stats.origin.is_quick() && game.save(&saved.code) == text);
    assert!(matches!(
        game.session.played(),
        [Move::Jot(_, _, Some(-7)), Move::Pin(_)]
    ));
}

#[test]
fn links_keep_their_date_name_and_run() {
    let links: Vec<_> = sample("links.txt")
        .lines()
        .map(|line| paste::read_one(line).unwrap())
        .collect();
    assert_eq!(links[0].day, Date::new(2027, 1, 1));
    let challenge = links[1].challenge.as_ref().unwrap();
    let replay = Replay::decode(&links[1].board.puzzle().unwrap(), &challenge.run).unwrap();
    assert_eq!(
        (challenge.name.as_deref(), replay.score()),
        (Some("Zoë & co"), 11)
    );
}

#[test]
fn storage_and_an_export_hold_the_same_games_and_results() {
    let (stored, imported) = (MemoryStore::default(), MemoryStore::default());
    let items: BTreeMap<String, String> = serde_json::from_str(&sample("storage.json")).unwrap();
    items
        .iter()
        .for_each(|(key, value)| stored.set(key, value).unwrap());
    let report = backup::import(&imported, &sample("progress.json")).unwrap();
    assert_eq!((report.results, report.games, report.drafts), (3, 5, 3));
    for store in [stored, imported] {
        let (games, journal) = (SavedGames::read(&store), Journal::read(&store));
        assert!(games.unreadable.is_empty() && journal.unreadable.is_empty());
        assert!(MODES.iter().all(|&mode| {
            games
                .unfinished()
                .any(|saved| saved.mode == mode && saved.touched)
        }));
        let standing = PlayerStats::of(&journal.outcomes, &Config::default());
        assert_eq!((standing.played, standing.xp), (3, 368));
        assert!(
            standing.badges.contains(&Badge::DailyChamp)
                && standing.badges.contains(&Badge::GoldContact)
        );
    }
}

#[test]
fn a_save_is_written_back_as_it_was_read() {
    let items: BTreeMap<String, String> = serde_json::from_str(&sample("storage.json")).unwrap();
    let saves = items
        .iter()
        .filter(|(key, _)| key.starts_with(saved_games::PREFIX));
    assert_eq!(saves.clone().count(), MODES.len());
    for (key, text) in saves {
        let saved = saved_games::inspect(key, text).unwrap();
        let again = with_mode!(saved.mode, P => {
            saved_games::restore::<P>(text).unwrap().save(&saved.code)
        });
        assert_eq!(&again, text);
    }
}

#[test]
fn each_editors_draft_opens_with_its_undo() {
    fn opens<D: Design>() {
        let items: BTreeMap<String, String> =
            serde_json::from_str(&sample("storage.json")).unwrap();
        let (store, key) = (
            MemoryStore::default(),
            format!("draft:{}", D::Puzzle::MODE.id()),
        );
        store.set(&key, &items[&key]).unwrap();
        assert!(!Drafts::<D>::set_damage_aside(&store), "{key}");
        let mut drafts = Drafts::<D>::read(&store);
        assert_eq!(
            library::list(&store, D::Puzzle::MODE)[0].code,
            drafts.code().ok()
        );
        assert!(drafts.code().is_ok() && drafts.can_move(-1), "{key}");
        drafts.move_by(&store, -1);
        drafts.move_by(&store, 1);
        assert_eq!(store.get(&key).as_ref(), Some(&items[&key]));
        assert!(crate::fuzz::read(format!("d{}", items[&key]).as_bytes()));
    }
    opens::<CagesDraft>();
    opens::<ChainDraft>();
    opens::<CircuitDraft>();
}

#[test]
fn the_samples_pass_the_fuzzers_own_checks() {
    let boards = sample("boards.jsonl") + &sample("links.txt");
    let inputs = boards.lines().map(|line| format!("p{line}"));
    let later = [
        ("e", "progress.json"),
        ("m", "pack.json"),
        ("m", "hand-ins.txt"),
    ];
    let later = later.map(|(reader, name)| reader.to_owned() + &sample_of(2, name));
    for input in inputs
        .chain([format!("e{}", sample("progress.json"))])
        .chain(later)
    {
        assert!(crate::fuzz::read(input.as_bytes()), "{input}");
    }
}

#[test]
fn a_pack_opens_with_its_games_its_class_and_the_drafts() {
    let [pack, file] =
        ["pack.txt", "pack.json"].map(|name| paste::read_pack(&sample_of(2, name)).unwrap());
    assert_eq!(
        (&pack, pack.to_json()),
        (&file, sample_of(2, "pack.json").trim().into())
    );
    // Hand-ins and storage know a pack by its code.
    assert!(sample_of(2, "pack.txt").trim().ends_with(pack.code()));

    let store = MemoryStore::default();
    backup::import(&store, &sample_of(2, "progress.json")).unwrap();
    assert_eq!(Kept::all(&store)[0].pack, pack);
    assert_eq!(games::standings(&store, &pack), [Some(Claim::Won); 5]);
    assert_eq!(inbox::codes(&store, pack.id()).len(), 2);
    assert_eq!(Slot::FIRST.read(&store).unwrap().pack(), Ok(pack));
    for mode in [Mode::Match, Mode::Crossword] {
        let drafts = library::list(&store, mode);
        assert!(drafts[0].title == "Own equations" && drafts[0].code.is_some());
    }
}

fn storage_of(release: u8) -> MemoryStore {
    let items: BTreeMap<String, String> =
        serde_json::from_str(&sample_of(release, "storage.json")).unwrap();
    let store = MemoryStore::default();
    items
        .iter()
        .for_each(|(key, value)| store.set(key, value).unwrap());
    store
}

#[test]
fn a_hint_that_was_paid_for_stays_paid_for() {
    for store in [2, 3].map(storage_of) {
        let games = SavedGames::read(&store);
        assert_eq!(
            (games.saved.len(), games.unreadable.len()),
            (MODES.len(), 0)
        );
        for saved in games.saved {
            let text = store.get(&saved.key).unwrap();
            let game = with_mode!(saved.mode, P => restore_any::<P>(&text)).unwrap();
            assert_eq!(game.save(&saved.code), text);
            let gist_near = |focus| {
                let (code, (proof, moves)) = (saved.code.clone(), game.position());
                let advice = ask(&AskHint {
                    code,
                    proof,
                    moves,
                    focus,
                });
                advice.unwrap().unwrap().gist
            };
            // A crossword's focus also names an axis, by adding the area once or twice.
            let cursor = saved.stats.place.map_or(0, |it| it.cell);
            let axes = if saved.mode == Mode::Crossword {
                1..3
            } else {
                0..1
            };
            let mut focuses = axes.map(|axis| cursor + axis * game.shape().grid.area());
            assert!(
                focuses.any(|focus| saved.stats.paid_hints == [gist_near(focus)]),
                "{:?}",
                saved.mode
            );
        }
    }
}

#[test]
fn a_long_hand_in_a_worksheet_and_a_list_with_either_decimal_mark_open() {
    let (store, pack) = (
        storage_of(3),
        paste::read_pack(&sample_of(3, "pack.txt")).unwrap(),
    );
    assert_eq!(games::standings(&store, &pack), [Some(Claim::Unfinished)]);
    let hand_in = paste::read_hand_ins(&sample_of(3, "hand-ins.txt"))
        .remove(0)
        .1
        .unwrap();
    let puzzle: Cages = pack.boards()[0].puzzle().unwrap();
    let replay = hand_in.attempt(0).unwrap().replay(&puzzle).unwrap();
    assert_eq!(
        (&*hand_in.name, replay.moves.len(), replay.is_legal),
        ("Zoë", 230, true)
    );

    let key = store.keys("pack-answers:sheet:").remove(0);
    let sheet = paste::read_pack(&store.get(&key).unwrap()).unwrap();
    assert_eq!(worksheets::find(&store, sheet.id()), Some(sheet));

    let drafts = Drafts::<Equations<EquationMatch>>::read(&store);
    assert_eq!(drafts.current().text().lines().count(), 3);
    assert_eq!(
        drafts.current().mark(DecimalMark::Point),
        DecimalMark::Either
    );
}
