//! How a board came to be played.

use super::Moment;
use gridproof_puzzles::engine::daily::DailySet;
use gridproof_puzzles::engine::{Date, Difficulty};
use gridproof_puzzles::modes::circuit::campaign;
use serde::{Deserialize, Serialize};

/// A daily that was opened before midnight may be begun until this long after it.
const GRACE_SECONDS: u64 = 3 * 3600;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    Generated(Difficulty),
    /// Pasted, linked or drawn in an editor.
    Custom,
    /// A campaign level, by its permanent id. A newer release may have stored one that is unknown here.
    Level(u8),
    /// A daily that counts for its day.
    Daily(
        Date,
        Difficulty,
        #[serde(default, skip_serializing_if = "DailySet::is_full")] DailySet,
    ),
    /// A daily that is played at another time.
    Archive(
        Date,
        Difficulty,
        #[serde(default, skip_serializing_if = "DailySet::is_full")] DailySet,
    ),
}

impl Origin {
    /// The tier that it is scored as.
    pub fn difficulty(self) -> Difficulty {
        match self {
            Self::Generated(tier) | Self::Daily(_, tier, _) | Self::Archive(_, tier, _) => tier,
            Self::Level(id) => campaign::place_of(id).map_or(Difficulty::Easy, |(_, tier)| tier),
            Self::Custom => Difficulty::Easy,
        }
    }

    /// A daily's day and set, whenever it is played.
    pub fn daily(self) -> Option<(Date, DailySet)> {
        match self {
            Self::Daily(day, _, set) | Self::Archive(day, _, set) => Some((day, set)),
            _ => None,
        }
    }

    pub fn day(self) -> Option<Date> {
        self.daily().map(|(day, _)| day)
    }

    pub fn is_quick(self) -> bool {
        matches!(self.daily(), Some((_, DailySet::Quick)))
    }

    /// What a game is at a moment of play. A daily counts on its day, on the day before, since that
    /// is its day somewhere, and on the day after if it was begun in time.
    pub fn at(self, now: Moment, is_begun: bool) -> Self {
        let (Self::Daily(day, tier, set) | Self::Archive(day, tier, set)) = self else {
            return self;
        };
        let seconds = now.seconds.saturating_sub(GRACE_SECONDS);
        let in_time = is_begun || Moment { seconds, ..now }.day() == day;
        match now.day().number() - day.number() {
            -1 | 0 => Self::Daily(day, tier, set),
            1 if in_time => self,
            _ => Self::Archive(day, tier, set),
        }
    }
}
