use super::*;
use crate::progress::ghosts::{self, Ghost};
use crate::progress::journal::{Journal, PREFIX};
use gridproof_puzzles::engine::Rng;

fn random_outcome(seconds: u64, rng: &mut Rng) -> Outcome {
    let (day, tier) = (
        Moment { seconds, offset: 0 }.day(),
        rng.pick(&Difficulty::ALL).unwrap(),
    );
    let origins = [
        Origin::Generated(tier),
        Origin::Custom,
        Origin::Level(rng.below(30) as u8),
        Origin::Daily(day, tier, DailySet::Full),
        Origin::Archive(day, tier, DailySet::Full),
        Origin::Daily(day, tier, DailySet::Quick),
        Origin::Archive(day, tier, DailySet::Quick),
    ];
    Outcome {
        mode: Mode::ALL[rng.below(5)],
        board: fingerprint(&seconds.to_string()),
        origin: rng.pick(&origins).unwrap(),
        won: rng.chance(80),
        was_reset: rng.chance(20),
        hinted: rng.chance(20),
        time_ms: rng.below(4_000_000) as u32,
        mistakes: rng.below(9) as u32,
        score: rng.below(90) as u32,
        par: rng.below(90) as u32,
        ..at(win(0), seconds, rng.between(-720..=840) as i16)
    }
}

#[test]
fn ten_years_of_ten_games_a_day_fit_in_the_smallest_storage() {
    let (store, mut rng) = (MemoryStore::default(), Rng::new(1));
    let outcomes: Vec<Outcome> = (0..36_530)
        .map(|game| random_outcome(NOON + game * DAY / 10, &mut rng))
        .collect();
    let mut journal = Journal::default();
    journal.merge(&store, outcomes[..35_000].to_vec());
    outcomes[35_000..]
        .iter()
        .for_each(|&outcome| assert_eq!(journal.record(&store, outcome), outcome.order));
    assert_eq!(
        Journal::read(&store),
        Journal {
            outcomes,
            unreadable: vec![]
        }
    );

    let keys = store.keys("");
    let characters: usize = keys
        .iter()
        .map(|key| key.len() + store.get(key).unwrap().len())
        .sum();
    // Safari allows 5 MiB at two bytes a character, and saves need room too.
    assert!(
        characters < 2_000_000 && keys.len() < 70,
        "{characters} characters in {} keys",
        keys.len()
    );
}

#[test]
fn two_tabs_that_never_see_each_other_lose_no_result() {
    let store = MemoryStore::default();
    let mut tabs = [Journal::default(), Journal::default()];
    for board in 0..200 {
        tabs[board as usize % 2].record(&store, at(win(board), NOON + board / 2, 0));
    }
    assert!(
        Journal::read(&store)
            .outcomes
            .iter()
            .map(|outcome| outcome.board)
            .eq(0..200)
    );
}

#[test]
fn a_clock_set_back_does_not_reorder_results() {
    let (store, mut journal) = (MemoryStore::default(), Journal::default());
    journal.record(&store, win(1));
    journal.record(&store, at(win(2), NOON - DAY, 0));
    let outcomes = Journal::read(&store).outcomes;
    assert_eq!(
        (outcomes[1].board, outcomes[1].at.day()),
        (2, date("2026-03-01"))
    );
}

#[test]
fn a_page_that_cannot_be_read_is_reported_and_never_touched() {
    let (store, mut journal) = (MemoryStore::default(), Journal::default());
    let line = win(1).line();
    let pages = [
        ("a", "v1;1,2".to_owned()),
        ("b", format!("v2;{line}")),
        ("c", format!("v1;{line},1")),
        ("d", "junk".into()),
    ];
    for (name, text) in &pages {
        store.set(&format!("{PREFIX}{name}"), text).unwrap();
    }
    (0..60).for_each(|board| assert!(journal.record(&store, win(board)) > 0));
    let read = Journal::read(&store);
    assert_eq!(read.outcomes.len(), 60);
    assert!(
        read.unreadable
            .iter()
            .map(|page| page.cause == SaveError::Newer)
            .eq([false, true, false, false])
    );
    assert!(
        pages
            .iter()
            .all(|(name, text)| store.get(&format!("{PREFIX}{name}")).as_ref() == Some(text))
    );
}

#[test]
fn ghosts_keep_the_best_run_and_drop_only_the_oldest_passing_one() {
    let store = MemoryStore::default();
    let offer = |code: &str, ticks, stamp| {
        ghosts::offer(
            &store,
            code,
            &Ghost {
                ticks,
                stamp,
                run: format!("run{ticks}"),
            },
        )
    };
    [20, 18, 19]
        .into_iter()
        .for_each(|ticks| offer("level", ticks, 0));
    (1..=201).for_each(|stamp| offer(&format!("endless{stamp}"), 9, stamp));
    assert_eq!(ghosts::best(&store, "level").unwrap().run, "run18");
    assert!(
        ghosts::best(&store, "endless1").is_none() && ghosts::best(&store, "endless2").is_some()
    );
}

#[test]
fn a_result_in_the_last_possible_place_spoils_no_later_one() {
    let (store, mut journal) = (MemoryStore::default(), Journal::default());
    let order = crate::progress::outcome::MAX_ORDER;
    journal.merge(&store, vec![Outcome { order, ..win(1) }]);
    journal.record(&store, win(2));
    let read = Journal::read(&store);
    assert_eq!((read.outcomes.len(), read.unreadable.len()), (2, 0));
}

#[test]
fn a_level_of_a_newer_release_keeps_its_result() {
    let unknown = level(u8::MAX, 20);
    assert_eq!(Outcome::parse(&unknown.line()), Some(unknown));
}

#[test]
fn a_fingerprint_is_the_top_of_fnv_1a() {
    assert_eq!(fingerprint("foobar"), 0x8594_4171_f739_67e8 >> 18);
}

#[test]
fn one_win_that_three_tabs_record_counts_once() {
    let store = MemoryStore::default();
    for tab in 0..3 {
        let win = Outcome {
            time_ms: 900_000 + 7 * tab as u32,
            ..at(win(1), NOON + tab / 2, 0)
        };
        Journal::default().record(&store, win);
    }
    assert_eq!(Journal::read(&store).outcomes.len(), 1);
    Journal::read(&store).record(&store, at(win(1), NOON + 900, 0));
    assert_eq!(Journal::read(&store).outcomes.len(), 2);
}
