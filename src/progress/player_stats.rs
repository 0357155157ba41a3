//! XP, rank, streaks and badges: all worked out from the journal, and none of it stored.

use super::badges::Win;
use super::skins::Medals;
use super::{Badge, Origin, Outcome, SKINS, Skin, Streaks};
use crate::config::Config;
use crate::engine::Mode;
use crate::modes::chain::SPARE_TAPS;
use std::collections::BTreeMap;

const RANKS: [(&str, u64); 7] = [
    ("Apprentice", 0),
    ("Solver", 300),
    ("Thinker", 800),
    ("Expert", 1800),
    ("Master", 3500),
    ("Sage", 6000),
    ("Grand Master", 10_000),
];
const LONGEST_STREAK_BADGE: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rank {
    pub title: &'static str,
    pub from: u64,
    /// The next rank, and the XP that it takes.
    pub next: Option<(&'static str, u64)>,
}

impl Rank {
    pub fn at(xp: u64) -> Self {
        let index = RANKS.partition_point(|&(_, from)| from <= xp) - 1;
        let (title, from) = RANKS[index];
        Self {
            title,
            from,
            next: RANKS.get(index + 1).copied(),
        }
    }
}

/// What one game earned.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Award {
    pub base: u32,
    pub no_mistakes: u32,
    pub speed: u32,
    pub badges: Vec<Badge>,
    pub skin: Option<&'static Skin>,
}

impl Award {
    pub fn xp(&self) -> u64 {
        u64::from(self.base) + u64::from(self.no_mistakes) + u64::from(self.speed)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PlayerStats {
    pub xp: u64,
    pub played: usize,
    pub wins_in_a_row: usize,
    pub badges: Vec<Badge>,
    pub daily_streak: Streaks,
    /// The wins that may rank, as indexes into the journal.
    pub clean_wins: Vec<usize>,
    winning_days: Streaks,
    /// For each board played: whether it has paid its base and each of its two bonuses.
    paid: BTreeMap<u64, [bool; 3]>,
    boards_won: usize,
    levels_won: u32,
    medals: Medals,
}

impl PlayerStats {
    pub fn of(outcomes: &[Outcome], config: &Config) -> Self {
        let mut standing = Self::default();
        for outcome in outcomes {
            standing.add(outcome, config);
        }
        standing
    }

    pub fn has_skin(&self, skin: &Skin) -> bool {
        self.medals.unlocks(skin)
    }

    /// Takes in the journal's next result.
    pub fn add(&mut self, outcome: &Outcome, config: &Config) -> Award {
        let mut first_attempt = false;
        let paid = self.paid.entry(outcome.board).or_insert_with(|| {
            first_attempt = !outcome.was_reset;
            [false; 3]
        });
        let in_streaks = !matches!(outcome.origin, Origin::Archive(..));
        self.played += 1;
        if in_streaks {
            self.wins_in_a_row = if outcome.won {
                self.wins_in_a_row + 1
            } else {
                0
            };
        }
        if !outcome.won {
            return Award::default();
        }

        let clean = !outcome.hinted && (first_attempt || outcome.mode == Mode::Circuit);
        self.boards_won += usize::from(!paid[0]);
        let mut pay = |part: usize, earned: bool, xp: u32| {
            let due = earned && !std::mem::replace(&mut paid[part], true);
            if due {
                scaled(outcome.mode, outcome.size, xp)
            } else {
                0
            }
        };
        let mut award = Award {
            base: pay(
                0,
                true,
                config.base_xp[outcome.origin.difficulty() as usize],
            ),
            no_mistakes: pay(1, clean && outcome.mistakes == 0, config.no_mistake_bonus),
            speed: pay(2, clean && beats_par(outcome, config), config.speed_bonus),
            ..Award::default()
        };
        self.xp += award.xp();
        self.clean_wins.extend(clean.then_some(self.played - 1));
        match outcome.origin {
            Origin::Level(level) => {
                let (level, before) = (1_u32.checked_shl(level.into()).unwrap_or(0), self.medals);
                self.levels_won |= level;
                self.medals.add(level, outcome);
                award.skin = SKINS
                    .iter()
                    .find(|skin| self.medals.unlocks(skin) && !before.unlocks(skin));
            }
            Origin::Daily(..) => drop(self.daily_streak.add(outcome, 0)),
            _ => {}
        }
        let win = Win {
            outcome,
            clean,
            boards_won: self.boards_won,
            days_in_a_row: if in_streaks {
                self.winning_days.add(outcome, LONGEST_STREAK_BADGE)
            } else {
                0
            },
            levels_won: self.levels_won.count_ones(),
        };
        award.badges.extend(
            Badge::ALL
                .into_iter()
                .filter(|badge| badge.is_earned_by(&win) && !self.badges.contains(badge)),
        );
        self.badges.extend(&award.badges);
        award
    }
}

fn beats_par(outcome: &Outcome, config: &Config) -> bool {
    let tier = outcome.origin.difficulty();
    let par = scaled(
        outcome.mode,
        outcome.size,
        config.par_seconds[tier as usize],
    );
    let in_time = u64::from(outcome.time_ms) < u64::from(par) * 1000;
    match outcome.mode {
        Mode::Circuit => outcome.score <= outcome.par,
        Mode::Chain => in_time && outcome.score as usize == SPARE_TAPS,
        _ => in_time,
    }
}

/// A Cage Puzzle's XP and par time are those of a 9×9, in proportion to its cells, rounded up.
fn scaled(mode: Mode, size: u8, amount: u32) -> u32 {
    match mode {
        Mode::Cages => (u64::from(amount) * u64::from(size.min(9)).pow(2)).div_ceil(81) as u32,
        _ => amount,
    }
}
