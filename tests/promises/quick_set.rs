//! The quick set takes about ten minutes, and rises through the week.
//!
//! Effort is counted from the hints that solve each board, at so many seconds for each kind of step.
//! `cargo test --test promises quick_set -- --nocapture` prints it.

use gridproof_puzzles::engine::daily::DailySet;
use gridproof_puzzles::engine::hint::{LOOK, Reason, Teach};
use gridproof_puzzles::engine::{Date, Difficulty, Mode, Prove, Rng, Verdict, code};
use gridproof_puzzles::modes::circuit::Circuit;
use gridproof_puzzles::modes::{generate, proof_of, with_mode};
use gridproof_worker::{Open, ask};
use std::collections::BTreeSet;

const WEEKS: i64 = 26;
/// A Circuit's steps are its wires, whatever their length, so its par counts too.
const SECONDS_A_TICK: u64 = 2;

fn seconds_for(technique: &str) -> u64 {
    match technique {
        LOOK => 0,
        "given" => 1,
        "naked-single" | "hidden-single" => 3,
        "blank-edges" => 6,
        "cage-combinations" => 8,
        "matching-edges" | "must-burst" | "count-grains" | "wire" => 10,
        "look-ahead" => 12,
        "own-clue" | "crossing" | "related-entry" => 14,
        _ => 20,
    }
}

fn board(mode: Mode, day: Date) -> String {
    let (recipe, seed) = DailySet::Quick.board(mode, day, Difficulty::Expert);
    generate(mode, recipe, &mut Rng::new(seed))
        .unwrap()
        .code()
        .into()
}

fn effort(mode: Mode, day: Date) -> u64 {
    let board = board(mode, day);
    let steps: u64 = with_mode!(mode, P => {
        let puzzle: P = code::decode(&board).unwrap();
        let proof = proof_of(&puzzle).unwrap();
        let stages = puzzle.walk_through(&proof).into_iter().flat_map(|hint| hint.stages);
        stages.map(|stage| seconds_for(stage.reason.technique())).sum()
    });
    let par = match code::decode::<Circuit>(&board).map(|it| it.verdict()) {
        Ok(Verdict::Solved(proof)) => proof.par,
        _ => 0,
    };
    steps + SECONDS_A_TICK * u64::from(par)
}

fn monday() -> Date {
    Date::new(2027, 1, 4).unwrap()
}

#[test]
fn each_day_takes_more_than_the_last_and_a_week_averages_ten_minutes() {
    let mean = |mode, weekday: usize| {
        let days = (0..WEEKS).map(|week| monday().plus(7 * week + weekday as i64));
        days.map(|day| effort(mode, day)).sum::<u64>() / WEEKS as u64
    };
    let games: [[u64; 7]; 5] = Mode::ALL.map(|mode| std::array::from_fn(|day| mean(mode, day)));
    let days: [u64; 7] = std::array::from_fn(|day| games.iter().map(|it| it[day]).sum());
    println!("{games:?}\n{days:?}");
    assert!(
        days.is_sorted_by(|day, next| day * 21 < next * 20),
        "{days:?}"
    );
    assert!(
        (9 * 60..11 * 60).contains(&(days.iter().sum::<u64>() / 7)),
        "{days:?}"
    );
    for game in games {
        assert!(game[0] < game[3] && game[3] < game[6], "{game:?}");
    }
}

#[test]
fn no_board_comes_twice_in_three_years() {
    for mode in Mode::ALL {
        let boards = BTreeSet::from_iter((0..1096).map(|days| board(mode, monday().plus(days))));
        assert_eq!(boards.len(), 1096, "{mode:?}");
    }
}

#[test]
fn a_dated_link_is_known_for_a_quick_board_on_that_day_alone() {
    for (mode, weekday) in Mode::ALL.into_iter().zip(0..) {
        let day = monday().plus(weekday);
        let set_on = |claimed: Date| {
            let link = format!("{}&day={claimed}", board(mode, day));
            ask(&Open { link }).unwrap().daily.map(|(_, set)| set)
        };
        assert_eq!(
            (set_on(day), set_on(day.plus(7))),
            (Some(DailySet::Quick), None)
        );
    }
}
