use super::*;
use crate::progress::journal::Journal;
use crate::progress::leaderboard::{self, Table};

fn places(store: &MemoryStore, outcomes: &[Outcome], most: usize) -> Vec<(u64, u32)> {
    let journal = Journal {
        outcomes: outcomes.to_vec(),
        ..Journal::default()
    };
    let contenders = leaderboard::contenders(store, &journal, &standing(outcomes));
    leaderboard::best(&contenders, Table::of(&outcomes[0]), most)
        .iter()
        .map(|win| (win.board, win.time_ms))
        .collect()
}

#[test]
fn the_leaderboard_ranks_clean_wins_of_one_table() {
    let timed = |board, time_ms| Outcome {
        time_ms,
        ..win(board)
    };
    let mut outcomes = vec![
        timed(1, 30),
        timed(2, 10),
        timed(3, 30),
        timed(4, 40),
        timed(5, 20),
    ];
    outcomes.extend([
        Outcome {
            hinted: true,
            ..timed(6, 1)
        },
        Outcome {
            size: 5,
            ..timed(7, 1)
        },
        Outcome {
            origin: Origin::Daily(date("2026-03-02"), Difficulty::Medium, DailySet::Full),
            ..timed(8, 1)
        },
        Outcome {
            order: NOON + 9,
            ..timed(4, 1)
        },
    ]);
    let store = MemoryStore::default();
    assert_eq!(
        places(&store, &outcomes, 4),
        [(2, 10), (5, 20), (1, 30), (3, 30)]
    );
    leaderboard::clear(
        &store,
        &Journal {
            outcomes: outcomes.clone(),
            ..Journal::default()
        },
    );
    assert_eq!(places(&store, &outcomes, 4), []);
    outcomes.push(timed(10, 99));
    assert_eq!(places(&store, &outcomes, 4), [(10, 99)]);
}

#[test]
fn chain_ranks_by_unused_taps_and_a_circuit_board_holds_one_place() {
    let store = MemoryStore::default();
    let chain = |board, score, mistakes, time_ms| Outcome {
        mode: Mode::Chain,
        score,
        mistakes,
        time_ms,
        ..win(board)
    };
    let rounds = [
        chain(1, 1, 0, 1),
        chain(2, 2, 1, 2),
        chain(3, 2, 0, 9),
        chain(4, 2, 0, 8),
    ];
    assert_eq!(
        places(&store, &rounds, 10),
        [(4, 8), (3, 9), (2, 2), (1, 1)]
    );
    let run = |number, time_ms| Outcome {
        time_ms,
        ..level(number, 20)
    };
    assert_eq!(
        places(&store, &[run(1, 9), run(2, 8), run(1, 7), run(2, 9)], 10),
        [(1, 7), (2, 8)]
    );
}

#[test]
fn a_win_with_no_tap_to_spare_ranks_until_the_board_is_cleared() {
    let (store, mut journal) = (MemoryStore::default(), Journal::default());
    for (board, score) in [(1, 0), (2, 1)] {
        journal.record(
            &store,
            Outcome {
                mode: Mode::Chain,
                score,
                ..win(board)
            },
        );
    }
    assert_eq!(
        places(&store, &journal.outcomes, 10),
        [(2, 900_000), (1, 900_000)]
    );
    leaderboard::clear(&store, &journal);
    assert_eq!(places(&store, &journal.outcomes, 10), []);
}

#[test]
fn a_variant_has_tables_of_its_own() {
    let hidden = Outcome {
        is_variant: true,
        ..win(2)
    };
    assert_eq!(Outcome::parse(&hidden.line()), Some(hidden));
    let store = MemoryStore::default();
    assert_eq!(places(&store, &[win(1), hidden], 9), [(1, 900_000)]);
    assert_eq!(places(&store, &[hidden, win(3)], 9), [(2, 900_000)]);
}

#[test]
fn only_a_first_attempt_is_flawless() {
    for mode in [Mode::Chain, Mode::Circuit] {
        let clean = |board| Outcome {
            mode,
            mistakes: 0,
            ..win(board)
        };
        let lost = Outcome {
            won: false,
            ..clean(2)
        };
        let reset = Outcome {
            was_reset: true,
            ..clean(3)
        };
        let outcomes = [clean(1), clean(1), lost, clean(2), reset];
        assert_eq!(standing(&outcomes).flawless(mode), 1);
    }
}
