//! A finished game, as the records see it, and its one line in storage.

use super::{Ending, GameStats, Origin};
use gridproof_puzzles::engine::code::fingerprint;
use gridproof_puzzles::engine::daily::DailySet;
use gridproof_puzzles::engine::{Date, Difficulty, Mode};
use gridproof_puzzles::modes::Shape;

const DAY_SECONDS: i64 = 86_400;
const MAX_OFFSET_MINUTES: i16 = 24 * 60;
/// Large enough for any date that `Date` can name.
pub(super) const MAX_ORDER: u64 = 1 << 38;
const TWIN_SECONDS: u64 = 2;
const FIELDS: usize = 13;
/// An origin is three times its kind plus its tier or, for Expert, this plus its kind.
const EXPERT_ORIGINS: u64 = 15;

/// An instant, and the time zone that the player was in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    /// Since 1970.
    pub seconds: u64,
    /// Minutes ahead of UTC.
    pub offset: i16,
}

impl Moment {
    pub fn day(self) -> Date {
        let local = self.seconds as i64 + i64::from(self.offset) * 60;
        Date::from_number(local.div_euclid(DAY_SECONDS))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// Its place in the journal: the time in seconds, or later if the clock had been set back.
    pub order: u64,
    pub at: Moment,
    pub mode: Mode,
    pub board: u64,
    pub origin: Origin,
    /// Cells along the longer side.
    pub size: u8,
    /// The board was of its mode's other kind. The first two releases did not record this.
    pub is_variant: bool,
    pub won: bool,
    pub was_reset: bool,
    pub hinted: bool,
    /// It was the first on its board where it was played, and an import has brought an earlier one.
    pub was_first: bool,
    pub time_ms: u32,
    pub mistakes: u32,
    pub score: u32,
    pub par: u32,
}

impl Outcome {
    /// The one check of whether a game is recorded.
    pub fn of(
        (mode, code, shape): (Mode, &str, Shape),
        stats: &GameStats,
        ending: Ending,
        at: Moment,
    ) -> Option<Self> {
        // A board that comes already solved was not won by anyone.
        (ending.recorded && (stats.moves > 0 || !ending.won)).then(|| Self {
            order: at.seconds,
            at,
            mode,
            board: fingerprint(code),
            origin: stats.origin,
            size: shape.grid.cols.max(shape.grid.rows),
            is_variant: shape.is_variant,
            won: ending.won,
            was_reset: stats.resets > 0 || stats.practice_hints > 0,
            hinted: stats.hints > stats.practice_hints,
            was_first: false,
            time_ms: ending.time_ms,
            mistakes: ending.mistakes,
            score: ending.score,
            par: ending.par,
        })
    }

    /// The part that a mode's scoring reads.
    pub fn ending(&self) -> Ending {
        Ending {
            won: self.won,
            recorded: true,
            time_ms: self.time_ms,
            mistakes: self.mistakes,
            score: self.score,
            par: self.par,
        }
    }

    /// The first release stored a daily that was opened early as an archive's, even if it was then
    /// won on its day.
    pub fn as_counted(&self) -> Self {
        let origin = match self.origin {
            Origin::Archive(day, tier, set) if day == self.at.day() => {
                Origin::Daily(day, tier, set)
            }
            origin => origin,
        };
        Self { origin, ..*self }
    }

    /// Whether both are one game's end, which two tabs have each recorded. Two real games of a
    /// board can't overlap in time.
    pub fn is_twin_of(&self, other: &Self) -> bool {
        let apart = self.at.seconds.abs_diff(other.at.seconds);
        let facts = |it: &Self| {
            let flags = [it.won, it.was_reset, it.hinted];
            (it.board, it.origin, flags, it.mistakes, it.score)
        };
        // The moments are in whole seconds, so they may be up to one further apart than they were.
        let overlap = apart.saturating_sub(1) * 1000 < self.time_ms.min(other.time_ms).into();
        apart <= TWIN_SECONDS && overlap && facts(self) == facts(other)
    }

    /// The day that it counts for: a daily's own, else the day that it ended.
    pub fn day(&self) -> Date {
        match self.origin {
            Origin::Daily(day, ..) => day,
            _ => self.at.day(),
        }
    }

    /// Numbers in base 36, with commas between them and nothing for a zero.
    pub fn line(&self) -> String {
        let (kind, detail) = match self.origin {
            Origin::Generated(_) => (0, 0),
            Origin::Custom => (1, 0),
            Origin::Level(level) => (2, level.into()),
            Origin::Daily(day, ..) => (3, day.seed()),
            Origin::Archive(day, ..) => (4, day.seed()),
        };
        let flags = [
            self.origin.is_quick(),
            self.is_variant,
            self.was_first,
            self.hinted,
            self.was_reset,
            self.won,
        ];
        let flags = flags
            .into_iter()
            .fold(0, |flags, flag| flags << 1 | u64::from(flag));
        let fields: [u64; FIELDS] = [
            self.order,
            self.order - self.at.seconds,
            (self.at.offset + MAX_OFFSET_MINUTES) as u64,
            self.mode as u64,
            self.board,
            match self.origin.difficulty() {
                Difficulty::Expert => EXPERT_ORIGINS + kind,
                tier => kind * 3 + tier as u64,
            },
            detail,
            self.size.into(),
            flags,
            self.time_ms.into(),
            self.mistakes.into(),
            self.score.into(),
            self.par.into(),
        ];
        fields.map(base36).join(",")
    }

    pub fn parse(line: &str) -> Option<Self> {
        let (mut fields, mut texts) = ([0; FIELDS], line.split(','));
        for field in &mut fields {
            *field = match texts.next()? {
                "" => 0,
                text => u64::from_str_radix(text, 36).ok()?,
            };
        }
        let [
            order,
            lag,
            offset,
            mode,
            board,
            origin,
            detail,
            size,
            flags,
            time_ms,
            mistakes,
            score,
            par,
        ] = fields;
        let offset = i16::try_from(offset).ok()? - MAX_OFFSET_MINUTES;
        if texts.next().is_some() || order > MAX_ORDER || offset > MAX_OFFSET_MINUTES || flags > 63
        {
            return None;
        }
        let (kind, tier) = match origin.checked_sub(EXPERT_ORIGINS) {
            Some(kind) => (kind, Difficulty::Expert),
            None => (origin / 3, Difficulty::ALL[(origin % 3) as usize]),
        };
        let set = if flags & 32 == 0 {
            DailySet::Full
        } else {
            DailySet::Quick
        };
        Some(Self {
            order,
            at: Moment {
                seconds: order.checked_sub(lag)?,
                offset,
            },
            mode: *Mode::ALL.get(usize::try_from(mode).ok()?)?,
            board,
            origin: match kind {
                0 => Origin::Generated(tier),
                1 => Origin::Custom,
                2 => Origin::Level(detail.try_into().ok()?),
                3 => Origin::Daily(Date::from_seed(detail)?, tier, set),
                4 => Origin::Archive(Date::from_seed(detail)?, tier, set),
                _ => return None,
            },
            size: size.try_into().ok()?,
            is_variant: flags & 16 != 0,
            won: flags & 1 != 0,
            was_reset: flags & 2 != 0,
            hinted: flags & 4 != 0,
            was_first: flags & 8 != 0,
            time_ms: time_ms.try_into().ok()?,
            mistakes: mistakes.try_into().ok()?,
            score: score.try_into().ok()?,
            par: par.try_into().ok()?,
        })
    }
}

fn base36(number: u64) -> String {
    let places =
        std::iter::successors(Some(number), |rest| Some(rest / 36)).take_while(|&rest| rest > 0);
    let digits: Vec<char> = places
        .filter_map(|rest| char::from_digit((rest % 36) as u32, 36))
        .collect();
    digits.into_iter().rev().collect()
}
