//! How a player's dailies have gone: one day's set, and day against day.

use super::Outcome;
use gridproof_puzzles::engine::daily::DailySet;
use gridproof_puzzles::engine::{Date, Mode};
use std::collections::BTreeMap;

/// How many weeks make a player's usual time.
pub const USUAL_WEEKS: i64 = 8;

/// How one of a day's boards stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Open,
    Lost,
    /// By its first win.
    Won {
        time_ms: u32,
        is_unhinted: bool,
        /// At the first attempt, too.
        is_faultless: bool,
    },
}

impl Standing {
    fn after(self, result: &Outcome) -> Self {
        match self {
            Self::Won { .. } => self,
            _ if !result.won => Self::Lost,
            _ => Self::Won {
                time_ms: result.time_ms,
                is_unhinted: !result.hinted,
                is_faultless: self == Self::Open && !result.was_reset && result.mistakes == 0,
            },
        }
    }

    pub fn time_ms(self) -> Option<u32> {
        match self {
            Self::Won { time_ms, .. } => Some(time_ms),
            _ => None,
        }
    }

    /// One for the win, one for no hints and one for no mistakes. They say nothing of a solution.
    pub fn marks(self) -> [bool; 3] {
        match self {
            Self::Won {
                is_unhinted,
                is_faultless,
                ..
            } => [true, is_unhinted, is_faultless],
            _ => [false; 3],
        }
    }
}

/// One set of one day, in the games that the host has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Day {
    pub date: Date,
    pub set: DailySet,
    pub boards: Vec<(Mode, Standing)>,
}

impl Day {
    pub fn open(date: Date, set: DailySet, modes: &[Mode]) -> Self {
        let boards = modes.iter().map(|&it| (it, Standing::Open)).collect();
        Self { date, set, boards }
    }

    pub fn of(outcomes: &[Outcome], date: Date, set: DailySet, modes: &[Mode]) -> Self {
        let mut day = Self::open(date, set, modes);
        let is_its = |it: &&Outcome| it.origin.daily() == Some((date, set));
        outcomes.iter().filter(is_its).for_each(|it| day.add(it));
        day
    }

    fn add(&mut self, result: &Outcome) {
        if let Some((_, standing)) = self.boards.iter_mut().find(|it| it.0 == result.mode) {
            *standing = standing.after(result);
        }
    }

    /// The first board that has no result, going on from the one just played.
    pub fn next(&self, played: Option<Mode>) -> Option<Mode> {
        let here = self.boards.iter().position(|it| Some(it.0) == played);
        let (before, after) = self.boards.split_at(here.map_or(0, |here| here + 1));
        let is_next = |it: &&(Mode, Standing)| it.1 == Standing::Open && Some(it.0) != played;
        after.iter().chain(before).find(is_next).map(|it| it.0)
    }

    pub fn is_begun(&self) -> bool {
        self.boards.iter().any(|it| it.1 != Standing::Open)
    }

    /// Of all its boards together, once every one is won.
    pub fn time_ms(&self) -> Option<u32> {
        (self.boards.iter()).try_fold(0_u32, |sum, it| Some(sum.saturating_add(it.1.time_ms()?)))
    }
}

/// The time of each day on which these games of a set were all won.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Times(pub BTreeMap<Date, u32>);

impl Times {
    pub fn of(outcomes: &[Outcome], set: DailySet, modes: &[Mode]) -> Self {
        let mut days = BTreeMap::new();
        for result in outcomes {
            if let Some((date, _)) = result.origin.daily().filter(|it| it.1 == set) {
                let open = || Day::open(date, set, modes);
                days.entry(date).or_insert_with(open).add(result);
            }
        }
        let time = |day: Day| Some((day.date, day.time_ms()?));
        Self(days.into_values().filter_map(time).collect())
    }

    pub fn on(&self, day: Date) -> Option<u32> {
        self.0.get(&day).copied()
    }

    /// The median of the same weekday in the weeks before, since the quick set rises through a week.
    pub fn usual(&self, day: Date) -> Option<u32> {
        let earlier = (1..=USUAL_WEEKS).filter_map(|weeks| self.on(day.plus(-7 * weeks)));
        median(earlier.collect(), |&ms| ms)
    }

    /// The times of a week and the usual ones, each added up over the days that have both.
    pub fn against_usual(&self, monday: Date) -> Option<(u64, u64)> {
        let both = |day| Some((u64::from(self.on(day)?), u64::from(self.usual(day)?)));
        let days = (0..7).filter_map(|days| both(monday.plus(days)));
        days.reduce(|sum, day| (sum.0 + day.0, sum.1 + day.1))
    }
}

/// Of two middle times it is the faster.
pub(super) fn median<T: Copy>(mut timed: Vec<T>, time: impl Fn(&T) -> u32) -> Option<T> {
    timed.sort_by_key(time);
    timed.get(timed.len().checked_sub(1)? / 2).copied()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::progress::Origin;
    use crate::progress::tests::{date, win};
    use Mode::{Cages, Chain, Match};
    use gridproof_puzzles::engine::Difficulty;

    const MODES: [Mode; 3] = [Cages, Match, Chain];

    fn quick(day: Date, mode: Mode, time_ms: u32) -> Outcome {
        Outcome {
            origin: Origin::Daily(day, Difficulty::Easy, DailySet::Quick),
            mode,
            time_ms,
            mistakes: 0,
            ..win(1)
        }
    }

    #[test]
    fn a_lost_board_is_passed_over_and_its_retry_is_not_faultless() {
        let monday = date("2027-01-04");
        let day = |outcomes: &[Outcome]| Day::of(outcomes, monday, DailySet::Quick, &MODES);
        let lost = Outcome {
            won: false,
            ..quick(monday, Chain, 9)
        };
        let mut results = vec![quick(monday, Match, 20), lost];
        assert_eq!(day(&results).next(Some(Match)), Some(Cages));
        assert_eq!(day(&results).next(Some(Cages)), None);
        results.push(Outcome {
            hinted: true,
            ..quick(monday, Cages, 300)
        });
        assert_eq!(
            (day(&results).next(None), day(&results).time_ms()),
            (None, None)
        );

        results.extend([quick(monday, Chain, 1), quick(monday, Match, 5)]);
        let marks = day(&results).boards.into_iter().map(|it| it.1.marks());
        assert!(marks.eq([[true, false, true], [true; 3], [true, true, false]]));
        assert_eq!(day(&results).time_ms(), Some(321));
        assert!(!Day::of(&results, monday, DailySet::Full, &MODES).is_begun());
    }

    #[test]
    fn a_day_is_set_against_its_own_weekday_in_the_last_eight_weeks() {
        let monday = date("2027-01-04");
        let days = [
            (-63, 1),
            (-56, 50),
            (-14, 70),
            (-7, 60),
            (-6, 90),
            (0, 40),
            (1, 99),
            (2, 7),
        ];
        let results = days.map(|(days, time)| quick(monday.plus(days), Cages, time));
        let times = Times::of(&results, DailySet::Quick, &[Cages]);
        assert_eq!(times.usual(monday), Some(60));
        assert_eq!(times.against_usual(monday), Some((139, 150)));
        assert!(Times::of(&results, DailySet::Quick, &MODES).0.is_empty());
    }
}
