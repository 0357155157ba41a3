//! The achievements, and what each asks.

use super::{Origin, Outcome, Playable};
use crate::engine::{Difficulty, Message, Mode, msg};
use crate::modes::chain::SPARE_TAPS;
use crate::modes::{is_maths, with_mode};
use std::collections::BTreeSet;
use std::ops::Range;

const SPEED_DEMON_MS: u32 = 3 * 60 * 1000;
/// The ids of the first release's levels. Badges are worked out afresh from the results, so asking
/// for a later level too would take Full Circuit from those who have it.
const FULL_CIRCUIT: Range<u8> = 0..30;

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

/// A result, and the totals that include it.
pub(super) struct Feat<'a> {
    pub outcome: &'a Outcome,
    /// Unhinted, and a first attempt unless its mode allows retries.
    pub clean: bool,
    pub boards_won: usize,
    pub days_in_a_row: usize,
    pub levels_won: &'a BTreeSet<u8>,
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

    pub fn name(self) -> Message {
        match self {
            Self::FirstWin => msg!("badge-first-win"),
            Self::PerfectSolve => msg!("badge-perfect-solve"),
            Self::SpeedDemon => msg!("badge-speed-demon"),
            Self::ThreeDays => msg!("badge-three-days"),
            Self::SevenDays => msg!("badge-seven-days"),
            Self::HardMode => msg!("badge-hard-mode"),
            Self::TenPuzzles => msg!("badge-ten-puzzles"),
            Self::DailyChamp => msg!("badge-daily-champ"),
            Self::GoldContact => msg!("badge-gold-contact"),
            Self::LiveWire => msg!("badge-live-wire"),
            Self::FullCircuit => msg!("badge-full-circuit"),
            Self::NotAGrainMore => msg!("badge-not-a-grain-more"),
            Self::Avalanche => msg!("badge-avalanche"),
        }
    }

    /// How to earn it.
    pub fn how(self) -> Message {
        match self {
            Self::FirstWin => msg!("badge-first-win-how"),
            Self::PerfectSolve => msg!("badge-perfect-solve-how"),
            Self::SpeedDemon => msg!("badge-speed-demon-how"),
            Self::ThreeDays => msg!("badge-three-days-how"),
            Self::SevenDays => msg!("badge-seven-days-how"),
            Self::HardMode => msg!("badge-hard-mode-how"),
            Self::TenPuzzles => msg!("badge-ten-puzzles-how"),
            Self::DailyChamp => msg!("badge-daily-champ-how"),
            Self::GoldContact => msg!("badge-gold-contact-how"),
            Self::LiveWire => msg!("badge-live-wire-how"),
            Self::FullCircuit => msg!("badge-full-circuit-how"),
            Self::NotAGrainMore => msg!("badge-not-a-grain-more-how"),
            Self::Avalanche => msg!("badge-avalanche-how"),
        }
    }

    pub(super) fn is_earned_by(self, feat: &Feat) -> bool {
        let &Outcome {
            mode,
            origin,
            size,
            time_ms,
            mistakes,
            score,
            par,
            ..
        } = feat.outcome;
        let serious = size >= with_mode!(mode, P => P::SMALLEST_SERIOUS_SIZE);
        let hard = origin.difficulty() == Difficulty::Hard;
        match self {
            Self::ThreeDays => feat.days_in_a_row >= 3,
            Self::SevenDays => feat.days_in_a_row >= 7,
            _ if !feat.outcome.won => false,
            // A custom board may be as easy as its maker likes.
            Self::SpeedDemon | Self::GoldContact | Self::NotAGrainMore
                if origin == Origin::Custom =>
            {
                false
            }
            Self::FirstWin => true,
            Self::PerfectSolve => feat.clean && mistakes == 0,
            Self::SpeedDemon => feat.clean && is_maths(mode) && serious && time_ms < SPEED_DEMON_MS,
            Self::HardMode => hard && serious,
            Self::TenPuzzles => feat.boards_won >= 10,
            Self::DailyChamp => matches!(origin, Origin::Daily(..)),
            Self::GoldContact => mode == Mode::Circuit && score <= par,
            Self::LiveWire => feat.levels_won.len() >= 10,
            Self::FullCircuit => FULL_CIRCUIT
                .into_iter()
                .all(|id| feat.levels_won.contains(&id)),
            Self::NotAGrainMore => {
                mode == Mode::Chain && feat.clean && score as usize == SPARE_TAPS
            }
            Self::Avalanche => mode == Mode::Chain && feat.clean && hard && mistakes == 0,
        }
    }
}
