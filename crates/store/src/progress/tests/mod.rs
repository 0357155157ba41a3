mod endings;
mod journal;
mod leaderboard;
pub mod saves;
mod scoring;
mod streaks;
mod tabs;

use super::*;
use crate::config::Config;
use gridproof_puzzles::engine::daily::DailySet;
use gridproof_puzzles::engine::{Date, Difficulty, Mode};
use gridproof_text::english;

/// Noon UTC on 2 March 2026.
pub const NOON: u64 = 1_772_452_800;
pub const DAY: u64 = 86_400;

/// A slow Medium Match with one mistake, which earns its base and nothing more.
pub fn win(board: u64) -> Outcome {
    Outcome {
        order: NOON + board,
        at: Moment {
            seconds: NOON + board,
            offset: 0,
        },
        mode: Mode::Match,
        board,
        origin: Origin::Generated(Difficulty::Medium),
        size: 4,
        is_variant: false,
        won: true,
        was_reset: false,
        hinted: false,
        was_first: false,
        time_ms: 900_000,
        mistakes: 1,
        score: 0,
        par: 0,
    }
}

pub fn at(outcome: Outcome, seconds: u64, offset: i16) -> Outcome {
    Outcome {
        order: seconds,
        at: Moment { seconds, offset },
        ..outcome
    }
}

pub fn daily(seconds: u64, offset: i16) -> Outcome {
    let outcome = at(win(seconds), seconds, offset);
    Outcome {
        origin: Origin::Daily(outcome.at.day(), Difficulty::Medium, DailySet::Full),
        ..outcome
    }
}

pub fn date(text: &str) -> Date {
    text.parse().unwrap()
}

pub fn standing(outcomes: &[Outcome]) -> PlayerStats {
    PlayerStats::of(outcomes, &Config::default())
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
