use super::*;
use gridproof_puzzles::modes::circuit::campaign;
use std::collections::BTreeSet;

fn awards(outcomes: &[Outcome]) -> Vec<Award> {
    let mut standing = PlayerStats::default();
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

fn flawless(board: u64) -> Outcome {
    Outcome {
        mistakes: 0,
        time_ms: 179_999,
        ..win(board)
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
        [0, 299, 300, 800, 1799, 1800, 3500, 6000, 9999, 10_000].map(|xp| english(&Rank::at(xp)));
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
        (
            Rank::at(300).next().map(|next| (english(&next), next.from)),
            Rank::at(10_000).next()
        ),
        (Some(("Thinker".into(), 800)), None)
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
            origin: Origin::Archive(date("2026-01-01"), Difficulty::Easy, DailySet::Full),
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

#[test]
fn each_badge_has_words_of_its_own() {
    let (names, hows): (BTreeSet<_>, BTreeSet<_>) = Badge::ALL
        .iter()
        .map(|badge| (english(&badge.name()), english(&badge.how())))
        .unzip();
    assert_eq!([names.len(), hows.len()], [Badge::ALL.len(); 2]);
}

#[test]
fn each_skin_has_a_name_of_its_own() {
    let names: BTreeSet<_> = SKINS.iter().map(|skin| english(skin)).collect();
    assert_eq!(names.len(), SKINS.len());
}

#[test]
fn full_circuit_asks_for_the_first_thirty_levels_however_many_there_are() {
    let has_badge = |ids: &[u8]| {
        let wins: Vec<Outcome> = ids.iter().map(|&id| level(id, 99)).collect();
        standing(&wins).badges.contains(&Badge::FullCircuit)
    };
    let ids: Vec<u8> = (0..=30).collect();
    assert!(ids[..30].iter().all(|&id| campaign::level(id).is_some()));
    assert!(has_badge(&ids[..30]) && has_badge(&ids));
    assert!(!has_badge(&ids[1..]));
}

#[test]
fn an_unknown_level_pays_as_a_custom_board_and_unlocks_nothing() {
    let unknown = (0..=u8::MAX).filter(|&id| campaign::level(id).is_none());
    let wins: Vec<Outcome> = unknown.map(|id| level(id, 20)).collect();
    for award in awards(&wins) {
        assert_eq!((award.base, award.skin), (50, None));
        assert!(!award.badges.contains(&Badge::LiveWire));
    }
}

#[test]
fn a_custom_board_earns_no_badge_for_speed_or_par() {
    let quick = Outcome {
        time_ms: 1000,
        ..flawless(1)
    };
    for (win, badge) in [
        (quick, Badge::SpeedDemon),
        (level(0, 20), Badge::GoldContact),
    ] {
        let custom = Outcome {
            origin: Origin::Custom,
            ..win
        };
        assert!(standing(&[win]).badges.contains(&badge));
        assert!(!standing(&[custom]).badges.contains(&badge));
    }
}

#[test]
fn expert_pays_most_and_has_badges_of_its_own() {
    let expert = |(board, mode)| Outcome {
        mode,
        origin: Origin::Generated(Difficulty::Expert),
        size: 9,
        ..win(board)
    };
    let wins = Vec::from_iter((0..).zip(Mode::ALL).map(expert));
    let earned = awards(&wins);
    assert!(earned.iter().all(|award| award.base == 400));
    let first = |badge| earned.iter().position(|it| it.badges.contains(&badge));
    assert_eq!(
        [Badge::DeepEnd, Badge::AllRounder].map(first),
        [Some(0), Some(4)]
    );
    let hard = Origin::Generated(Difficulty::Hard);
    assert!(!earns(
        Outcome {
            hinted: true,
            ..wins[0]
        },
        Badge::DeepEnd
    ));
    assert!(!earns(
        Outcome {
            origin: hard,
            ..wins[0]
        },
        Badge::DeepEnd
    ));
    let second = Vec::from_iter(campaign::levels_of(2).iter().map(|it| level(it.id, 99)));
    let has_badge = |wins| standing(wins).badges.contains(&Badge::Overclocked);
    assert!(has_badge(&second) && !has_badge(&second[1..]));
}

#[test]
fn a_badge_counts_towards_its_goal() {
    assert_eq!(
        [None, Some(3)].map(|it| Badge::TenPuzzles.count(it)),
        [Some((0, 10)), Some((7, 10))]
    );
    assert_eq!(Badge::PerfectSolve.count(Some(1)), None);
}
