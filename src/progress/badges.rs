//! The achievements, and what each asks of a win.

use super::{Origin, Outcome};
use crate::engine::{Difficulty, Mode};
use crate::modes::chain::SPARE_TAPS;
use crate::modes::circuit::campaign::rules::LEVELS;

const SPEED_DEMON_MS: u32 = 3 * 60 * 1000;
const SMALLEST_SERIOUS_CAGES: u8 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Badge {
    FirstWin,
    PerfectSolve,
    SpeedDemon,
    ThreeDays,
    SevenDays,
    HardMode,
    TenPuzzles,
    DailyChamp,
    GoldContact,
    LiveWire,
    FullCircuit,
    NotAGrainMore,
    Avalanche,
}

/// A win, and the totals that include it.
pub(super) struct Win<'a> {
    pub outcome: &'a Outcome,
    /// Unhinted and, outside Circuit, a first attempt.
    pub clean: bool,
    pub boards_won: usize,
    pub days_in_a_row: usize,
    pub levels_won: u32,
}

impl Badge {
    pub const ALL: [Self; 13] = [
        Self::FirstWin,
        Self::PerfectSolve,
        Self::SpeedDemon,
        Self::ThreeDays,
        Self::SevenDays,
        Self::HardMode,
        Self::TenPuzzles,
        Self::DailyChamp,
        Self::GoldContact,
        Self::LiveWire,
        Self::FullCircuit,
        Self::NotAGrainMore,
        Self::Avalanche,
    ];

    /// Its name, and how to earn it.
    pub fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::FirstWin => ("First Win", "Win any game."),
            Self::PerfectSolve => (
                "Perfect Solve",
                "Win at the first attempt with no mistake and no hint.",
            ),
            Self::SpeedDemon => (
                "Speed Demon",
                "Win a maths puzzle unhinted in under 3 minutes. Cage Puzzles count from 6×6.",
            ),
            Self::ThreeDays => ("3-Day Streak", "Win on three days in a row."),
            Self::SevenDays => ("7-Day Streak", "Win on seven days in a row."),
            Self::HardMode => (
                "Hard Mode",
                "Win a Hard board. Cage Puzzles count from 6×6.",
            ),
            Self::TenPuzzles => ("10 Puzzles", "Win ten different boards."),
            Self::DailyChamp => ("Daily Champ", "Win a daily that you started on its day."),
            Self::GoldContact => ("Gold Contact", "Earn a gold medal in Circuit."),
            Self::LiveWire => ("Live Wire", "Finish ten levels of Circuit's campaign."),
            Self::FullCircuit => ("Full Circuit", "Finish every level of Circuit's campaign."),
            Self::NotAGrainMore => (
                "Not a Grain More",
                "Win Chain Reaction by a shortest route at the first attempt.",
            ),
            Self::Avalanche => (
                "Avalanche",
                "Win a Hard Chain Reaction at the first attempt with no take-back.",
            ),
        }
    }

    pub(super) fn is_earned_by(self, win: &Win) -> bool {
        let &Outcome {
            mode,
            origin,
            size,
            time_ms,
            mistakes,
            score,
            par,
            ..
        } = win.outcome;
        let serious = mode != Mode::Cages || size >= SMALLEST_SERIOUS_CAGES;
        let hard = origin.difficulty() == Difficulty::Hard;
        match self {
            Self::FirstWin => true,
            Self::PerfectSolve => win.clean && mistakes == 0,
            Self::SpeedDemon => win.clean && mode.is_maths() && serious && time_ms < SPEED_DEMON_MS,
            Self::ThreeDays => win.days_in_a_row >= 3,
            Self::SevenDays => win.days_in_a_row >= 7,
            Self::HardMode => hard && serious,
            Self::TenPuzzles => win.boards_won >= 10,
            Self::DailyChamp => matches!(origin, Origin::Daily(..)),
            Self::GoldContact => mode == Mode::Circuit && score <= par,
            Self::LiveWire => win.levels_won >= 10,
            Self::FullCircuit => win.levels_won as usize >= LEVELS,
            Self::NotAGrainMore => mode == Mode::Chain && win.clean && score as usize == SPARE_TAPS,
            Self::Avalanche => mode == Mode::Chain && win.clean && hard && mistakes == 0,
        }
    }
}
