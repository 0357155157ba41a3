use super::*;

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
fn either_set_keeps_the_streak_and_the_longest_is_remembered() {
    let quick = |days: u64| {
        let full = daily(NOON + days * DAY, 0);
        let origin = Origin::Daily(full.at.day(), Difficulty::Easy, DailySet::Quick);
        Outcome { origin, ..full }
    };
    let days = [quick(0), daily(NOON + DAY, 0), quick(2), quick(4), quick(5)];
    assert_eq!(streak(&days[..3], NOON + 2 * DAY, 0), 3);
    assert_eq!(streak(&days, NOON + 5 * DAY, 0), 2);
    let longest = |count: usize| standing(&days[..count]).daily_streak.longest();
    assert_eq!([0, 1, 5].map(longest), [0, 1, 3]);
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
        origin: Origin::Archive(
            date("2026-01-01").plus(day as i64),
            Difficulty::Easy,
            DailySet::Full,
        ),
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

#[test]
fn either_clock_of_a_journey_can_join_two_days() {
    // Five zones east: next day by the old clock alone, then by the new clock alone.
    for (left, arrived) in [(8, 40), (18, 54)] {
        let days = [
            daily(NOON + left * 3600, -480),
            daily(NOON + arrived * 3600, -180),
        ];
        assert_eq!(days[0].day().plus(2), days[1].day());
        assert_eq!(streak(&days, days[1].at.seconds, -180), 2);
    }
}

#[test]
fn a_win_with_the_clock_set_ahead_does_not_pin_the_streak() {
    let days = [365, 0, 1, 2].map(|day| daily(NOON + day * DAY, 0));
    assert_eq!(
        [2, 3, 4].map(|day| streak(&days, NOON + day * DAY, 0)),
        [3, 3, 0]
    );
}

#[test]
fn a_daily_counts_when_it_is_played_in_time_and_not_when_it_was_opened() {
    const HOUR: u64 = 3600;
    let on_time = daily(NOON, 0).origin;
    let late = Origin::Archive(date("2026-03-02"), Difficulty::Medium, DailySet::Full);
    for (was, seconds, is_begun, is) in [
        (late, NOON - DAY, false, on_time),
        (late, NOON, false, on_time),
        (late, NOON - 2 * DAY, false, late),
        (late, NOON + 13 * HOUR, true, late),
        (on_time, NOON + 13 * HOUR, false, on_time),
        (on_time, NOON + DAY, true, on_time),
        (on_time, NOON + DAY, false, late),
        (on_time, NOON + 2 * DAY, true, late),
    ] {
        assert_eq!(was.at(Moment { seconds, offset: 0 }, is_begun), is);
    }
    let stored_by_the_first_release = Outcome {
        origin: late,
        ..daily(NOON, 0)
    };
    assert_eq!(streak(&[stored_by_the_first_release], NOON, 0), 1);
}

#[test]
fn the_badges_for_days_in_a_row_ask_only_for_play() {
    let loss = |day| Outcome {
        won: false,
        ..at(win(day), NOON + day * DAY, 0)
    };
    let losses = Vec::from_iter((0..7).map(loss));
    assert_eq!(standing(&losses[..2]).badges, []);
    assert_eq!(
        standing(&losses).badges,
        [Badge::ThreeDays, Badge::SevenDays]
    );
}

#[test]
fn a_daily_begun_in_time_counts_for_its_own_day_after_a_reset() {
    let moment = |seconds| Moment { seconds, offset: 0 };
    let (day, morning) = (moment(NOON).day(), moment(NOON + DAY));
    let origin = Origin::Daily(day, Difficulty::Medium, DailySet::Full);
    let mut stats = GameStats {
        resets: 1,
        ..GameStats::new(origin, NOON)
    };
    stats.stamp(morning);
    assert_eq!(stats.origin, origin);
    let journal = crate::progress::journal::Journal {
        outcomes: vec![at(daily(NOON, 0), morning.seconds, 0)],
        unreadable: Vec::new(),
    };
    assert_eq!(journal.days_played(|_| true), [(day, true)].into());
}
