use super::*;
use crate::config::Config;
use crate::progress::journal::Journal;
use crate::progress::leaderboard::{self, Table};

fn awards(outcomes: &[Outcome]) -> Vec<Award> {
    let mut standing = Standing::default();
    outcomes
        .iter()
        .map(|outcome| standing.add(outcome, &Config::default()))
        .collect()
}

fn xp(outcomes: &[Outcome]) -> Vec<[u32; 3]> {
    awards(outcomes)
        .iter()
        .map(|award| [award.base, award.no_mistakes, award.speed])
        .collect()
}

fn earns(outcome: Outcome, badge: Badge) -> bool {
    awards(&[outcome])[0].badges.contains(&badge)
}

fn standing(outcomes: &[Outcome]) -> Standing {
    Standing::of(outcomes, &Config::default())
}

fn flawless(board: u64) -> Outcome {
    Outcome {
        mistakes: 0,
        time_ms: 179_999,
        ..win(board)
    }
}

fn level(level: u8, score: u32) -> Outcome {
    Outcome {
        mode: Mode::Circuit,
        origin: Origin::Level(level),
        score,
        par: 20,
        mistakes: 0,
        ..win(level.into())
    }
}

#[test]
fn a_win_pays_its_base_and_bonuses_once() {
    let just_in_time = Outcome {
        time_ms: 899_999,
        ..win(3)
    };
    let outcomes = [win(1), flawless(2), flawless(2), just_in_time];
    assert_eq!(
        xp(&outcomes),
        [[100, 0, 0], [100, 50, 50], [0, 0, 0], [100, 0, 50]]
    );
    assert_eq!(standing(&outcomes).xp, 450);
}

#[test]
fn only_a_first_unhinted_attempt_earns_bonuses() {
    let lost = Outcome {
        won: false,
        ..win(3)
    };
    let outcomes = [
        Outcome {
            hinted: true,
            ..flawless(1)
        },
        Outcome {
            was_reset: true,
            ..flawless(2)
        },
        lost,
        flawless(3),
        flawless(1),
    ];
    assert_eq!(
        xp(&outcomes),
        [[100, 0, 0], [100, 0, 0], [0; 3], [100, 0, 0], [0; 3]]
    );
    let standing = standing(&outcomes);
    assert!(standing.clean_wins.is_empty());
    assert_eq!(standing.badges, [Badge::FirstWin]);
    assert_eq!((standing.played, standing.wins_in_a_row), (5, 2));
}

#[test]
fn circuit_pays_each_bonus_when_a_retry_first_earns_it() {
    let shorted = Outcome {
        mistakes: 1,
        ..level(0, 30)
    };
    let gold = Outcome {
        was_reset: true,
        ..level(0, 20)
    };
    assert_eq!(
        xp(&[shorted, level(0, 21), gold, gold]),
        [[50, 0, 0], [0, 50, 0], [0, 0, 50], [0; 3]]
    );
    let bases = xp(&[9, 10, 19, 20].map(|number| level(number, 99)));
    assert!(bases.iter().map(|xp| xp[0]).eq([50, 100, 100, 200]));
    assert_eq!(
        xp(&[Outcome {
            origin: Origin::Custom,
            ..win(1)
        }])[0][0],
        50
    );
}

#[test]
fn chain_needs_the_shortest_route_in_time() {
    let chain = |board, score, time_ms| Outcome {
        mode: Mode::Chain,
        score,
        time_ms,
        ..win(board)
    };
    let speed: Vec<u32> = xp(&[chain(1, 2, 1000), chain(2, 1, 1000), chain(3, 2, 900_000)])
        .iter()
        .map(|xp| xp[2])
        .collect();
    assert_eq!(speed, [50, 0, 0]);
}

#[test]
fn cage_xp_and_par_scale_with_the_cells() {
    let cages = |board, size, time_ms| Outcome {
        mode: Mode::Cages,
        size,
        time_ms,
        ..flawless(board)
    };
    let outcomes = [
        cages(1, 9, 899_999),
        cages(2, 6, 399_999),
        cages(3, 6, 400_000),
        cages(4, 3, 1),
    ];
    assert_eq!(
        xp(&outcomes),
        [[100, 50, 50], [45, 23, 23], [45, 23, 0], [12, 6, 6]]
    );
}

#[test]
fn ranks_begin_at_their_thresholds() {
    let titles =
        [0, 299, 300, 800, 1799, 1800, 3500, 6000, 9999, 10_000].map(|xp| Rank::at(xp).title);
    let expected = [
        "Apprentice",
        "Apprentice",
        "Solver",
        "Thinker",
        "Thinker",
        "Expert",
        "Master",
        "Sage",
        "Sage",
        "Grand Master",
    ];
    assert_eq!(titles, expected);
    assert_eq!(
        (Rank::at(300).next, Rank::at(10_000).next),
        (Some(("Thinker", 800)), None)
    );
}

#[test]
fn each_badge_has_its_own_condition() {
    use Badge::*;
    let hard = Outcome {
        origin: Origin::Generated(Difficulty::Hard),
        ..flawless(1)
    };
    let cages = |size| Outcome {
        mode: Mode::Cages,
        size,
        ..hard
    };
    let chain = Outcome {
        mode: Mode::Chain,
        score: 2,
        ..hard
    };
    assert_eq!(awards(&[win(1)])[0].badges, [FirstWin]);
    assert_eq!(
        awards(&[cages(6)])[0].badges,
        [FirstWin, PerfectSolve, SpeedDemon, HardMode]
    );
    assert_eq!(awards(&[cages(5)])[0].badges, [FirstWin, PerfectSolve]);
    assert_eq!(
        awards(&[chain])[0].badges,
        [FirstWin, PerfectSolve, HardMode, NotAGrainMore, Avalanche]
    );
    assert_eq!(
        awards(&[Outcome {
            hinted: true,
            ..chain
        }])[0]
            .badges,
        [FirstWin, HardMode]
    );
    assert!(!earns(
        Outcome {
            time_ms: 180_000,
            ..hard
        },
        SpeedDemon
    ));
    assert!(
        !earns(Outcome { score: 1, ..chain }, NotAGrainMore)
            && !earns(
                Outcome {
                    mistakes: 1,
                    ..chain
                },
                Avalanche
            )
    );
    assert!(!earns(
        Outcome {
            origin: Origin::Custom,
            ..chain
        },
        Avalanche
    ));
    assert!(earns(level(0, 20), GoldContact) && !earns(level(0, 21), GoldContact));
    assert!(earns(daily(NOON, 0), DailyChamp));
    assert!(!earns(
        Outcome {
            origin: Origin::Archive(date("2026-01-01"), Difficulty::Easy),
            ..win(1)
        },
        DailyChamp
    ));

    let first = |outcomes: &[Outcome], badge| {
        awards(outcomes)
            .iter()
            .position(|award| award.badges.contains(&badge))
    };
    let boards: Vec<Outcome> = [0].into_iter().chain(0..12).map(win).collect();
    assert_eq!(first(&boards, TenPuzzles), Some(10));
    let campaign: Vec<Outcome> = [0]
        .into_iter()
        .chain(0..30)
        .map(|number| level(number, 99))
        .collect();
    assert_eq!(
        (first(&campaign, LiveWire), first(&campaign, FullCircuit)),
        (Some(10), Some(30))
    );
    let week: Vec<Outcome> = (0..8)
        .map(|day| at(win(day), NOON + day * DAY, 0))
        .collect();
    assert_eq!(
        (first(&week, ThreeDays), first(&week, SevenDays)),
        (Some(2), Some(6))
    );
    assert_eq!(
        first(&[week[0], week[1], week[3], week[4]], ThreeDays),
        None
    );
}

#[test]
fn medals_on_different_levels_unlock_skins() {
    let unlocked = |score| -> Vec<(usize, &str)> {
        let outcomes: Vec<Outcome> = [0]
            .into_iter()
            .chain(0..20)
            .map(|number| level(number, score))
            .collect();
        awards(&outcomes)
            .iter()
            .enumerate()
            .filter_map(|(at, award)| Some((at, award.skin?.id)))
            .collect()
    };
    assert_eq!(
        unlocked(20),
        [(3, "blueprint"), (10, "copper"), (15, "phosphor")]
    );
    assert_eq!(unlocked(25), [(3, "blueprint"), (10, "copper")]);
    assert_eq!(
        (unlocked(32), unlocked(33)),
        (vec![(3, "blueprint")], vec![])
    );
    assert!(standing(&[]).has_skin(&SKINS[0]) && !standing(&[]).has_skin(&SKINS[1]));
}

fn streak(outcomes: &[Outcome], seconds: u64, offset: i16) -> usize {
    standing(outcomes)
        .daily_streak
        .current(Moment { seconds, offset })
}

#[test]
fn a_daily_streak_lasts_through_the_next_day() {
    let days = [daily(NOON, 0), daily(NOON + 1, 0), daily(NOON + DAY, 0)];
    assert_eq!(
        [1, 2, 3].map(|day| streak(&days, NOON + day * DAY, 0)),
        [2, 2, 0]
    );
    assert_eq!(
        streak(&[days[0], daily(NOON + 2 * DAY, 0)], NOON + 2 * DAY, 0),
        1
    );
    assert_eq!(streak(&[win(1)], NOON, 0), 0);
}

#[test]
fn a_daily_counts_for_the_day_it_was_dealt() {
    let after_midnight = at(daily(NOON + DAY, 0), NOON + DAY + DAY / 2 + 60, 0);
    let outcomes = [daily(NOON, 0), daily(NOON + 2 * DAY - 9, 0), after_midnight];
    assert_eq!(
        (after_midnight.day(), after_midnight.at.day()),
        (date("2026-03-03"), date("2026-03-04"))
    );
    assert_eq!(streak(&outcomes, NOON + 2 * DAY, 0), 3);
    assert!(standing(&outcomes).badges.contains(&Badge::ThreeDays));
}

#[test]
fn archive_days_count_toward_no_streak() {
    let archive = |day: u64| Outcome {
        origin: Origin::Archive(date("2026-01-01").plus(day as i64), Difficulty::Easy),
        ..at(win(day), NOON + day * DAY, 0)
    };
    let outcomes = [archive(0), archive(1), archive(2)];
    let standing = standing(&outcomes);
    assert_eq!(
        (
            standing.xp,
            standing.wins_in_a_row,
            streak(&outcomes, NOON + 2 * DAY, 0)
        ),
        (150, 0, 0)
    );
    assert_eq!(standing.badges, [Badge::FirstWin]);
}

#[test]
fn travel_and_clock_changes_keep_a_streak_but_excuse_no_missed_day() {
    const HOUR: u64 = 3600;
    // Los Angeles on the evening of the 2nd, then Sydney on the morning of the 4th.
    let (evening, landing) = (daily(NOON + 17 * HOUR, -480), daily(NOON + 34 * HOUR, 660));
    assert_eq!(
        (evening.day(), landing.day()),
        (date("2026-03-02"), date("2026-03-04"))
    );
    assert_eq!(streak(&[evening], landing.at.seconds, 660), 1);
    assert_eq!(streak(&[evening, landing], landing.at.seconds, 660), 2);
    // A morning's win and the night after next are two days apart on both clocks.
    let (morning, night) = (daily(NOON - 3 * HOUR, -480), daily(NOON + 46 * HOUR, 660));
    assert_eq!(streak(&[morning, night], night.at.seconds, 660), 1);
    // The same day again after flying west, and a clock set back a week.
    assert_eq!(
        streak(
            &[daily(NOON, 660), daily(NOON + 9 * HOUR, -480)],
            NOON + 9 * HOUR,
            -480
        ),
        1
    );
    assert_eq!(
        streak(&[daily(NOON, 0), daily(NOON + DAY, 0)], NOON - 7 * DAY, 0),
        2
    );
    // Summer time begins during a missed day.
    assert_eq!(
        streak(
            &[
                daily(NOON + 11 * HOUR + 1800, 0),
                daily(NOON + 35 * HOUR + 600, 60)
            ],
            NOON + 36 * HOUR,
            60
        ),
        1
    );
}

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
            origin: Origin::Daily(date("2026-03-02"), Difficulty::Medium),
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
