//! Which boards each day has. Every date keeps them, so nothing here may change.

use super::Difficulty::{Easy, Expert, Hard, Medium};
use super::{Date, Difficulty, Mode, Recipe, Variant};
use serde::{Deserialize, Serialize};

/// Keeps a quick board apart from a full-size one of the same tier and size.
const QUICK_SEEDS: u64 = 100_000_000;
/// 1 January 2026, as `Date::number` counts.
const FIRST_DAY: i64 = 20_454;

/// A day has two sets, each with a board of every game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum DailySet {
    /// At the host's tier, and that tier's usual size.
    #[default]
    Full,
    /// Small boards that rise through the week, and are the same on every host.
    Quick,
}

impl DailySet {
    pub fn is_full(&self) -> bool {
        *self == Self::Full
    }

    /// The recipe and seed of a day's board. Only the full set takes the host's tier.
    pub fn board(self, mode: Mode, day: Date, hosts: Difficulty) -> (Recipe, u64) {
        match self {
            Self::Full => (Recipe::usual(hosts), day.seed()),
            Self::Quick => {
                let (tier, size) = week(mode)[day.weekday()];
                let variant = (mode == Mode::Crossword).then_some(Variant::Crossnumber);
                let recipe = Recipe::new(tier, Some(size)).varied(variant);
                (recipe, QUICK_SEEDS + day.seed())
            }
        }
    }
}

/// The quick set's tier and size, from Monday. `tests/promises/quick_set.rs` measures the rise.
#[rustfmt::skip]
fn week(mode: Mode) -> [(Difficulty, u8); 7] {
    match mode {
        Mode::Cages =>     [(Easy, 4), (Medium, 4), (Easy, 5),   (Easy, 5),   (Medium, 5), (Hard, 5),   (Medium, 6)],
        Mode::Match =>     [(Easy, 3), (Medium, 3), (Hard, 3),   (Easy, 4),   (Medium, 4), (Expert, 3), (Expert, 3)],
        Mode::Crossword => [(Easy, 5), (Easy, 5),   (Easy, 5),   (Medium, 5), (Medium, 5), (Medium, 5), (Hard, 5)],
        Mode::Chain =>     [(Easy, 4), (Easy, 5),   (Medium, 4), (Medium, 4), (Medium, 5), (Hard, 4),   (Hard, 5)],
        Mode::Circuit =>   [(Easy, 5), (Easy, 6),   (Medium, 5), (Medium, 6), (Medium, 7), (Hard, 6),   (Hard, 6)],
    }
}

/// A day's number, from 1. Days before the first have none.
pub fn number(day: Date) -> Option<u32> {
    let number = u32::try_from(day.number() - FIRST_DAY).ok()?;
    Some(number + 1)
}

/// The day of a short link's fragment.
pub fn numbered(fragment: &str) -> Option<Date> {
    let number = fragment.parse::<u32>().ok()?.checked_sub(1)?;
    Some(Date::from_number(FIRST_DAY + i64::from(number)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn days_are_numbered_from_the_first_of_2026() {
        for (day, nth) in [("2026-01-01", 1), ("2027-01-04", 369), ("2028-03-01", 791)] {
            let day = day.parse().unwrap();
            assert_eq!(number(day), Some(nth));
            assert_eq!(numbered(&nth.to_string()), Some(day));
        }
        assert_eq!(number("2025-12-31".parse().unwrap()), None);
        for other in ["", "0", "-3", "cages", "99999999999"] {
            assert_eq!(numbered(other), None);
        }
    }
}
