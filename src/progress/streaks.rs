//! Days in a row, across travel and changes of the clock.

use super::{Moment, Outcome};
use crate::engine::Date;
use std::collections::BTreeMap;

/// Daylight saving moves a clock by an hour at most, and can't skip a date.
const TRAVEL_MINUTES: i16 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Day {
    date: Date,
    first: Moment,
    last: Moment,
}

/// The days that have a win. A day counts once however it is reached.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Streaks(BTreeMap<Date, Day>);

impl Streaks {
    /// Adds a win, and returns the length of the run of days that it belongs to, up to `enough`.
    /// Another win on the latest day changes no run, and returns 0.
    pub(super) fn add(&mut self, outcome: &Outcome, enough: usize) -> usize {
        let (date, at) = (outcome.day(), outcome.at);
        if let Some(latest) = self
            .0
            .values_mut()
            .next_back()
            .filter(|day| day.date == date)
        {
            latest.last = at;
            return 0;
        }
        let day = self.0.entry(date).or_insert(Day {
            date,
            first: at,
            last: at,
        });
        day.last = at;
        let later = || self.0.range(date..).map(|(_, &day)| day);
        let pairs = later().zip(later().skip(1)).take(enough);
        pairs.take_while(|&(day, next)| linked(day, next)).count()
            + self.run_ending_on(date, enough)
    }

    /// The run that today continues or could still continue.
    pub fn current(&self, now: Moment) -> usize {
        let today = Day {
            date: now.day(),
            first: now,
            last: now,
        };
        match self.0.values().next_back() {
            Some(&last) if linked(last, today) => self.run_ending_on(last.date, usize::MAX),
            _ => 0,
        }
    }

    fn run_ending_on(&self, date: Date, enough: usize) -> usize {
        let earlier = || self.0.range(..=date).rev().map(|(_, &day)| day);
        let pairs = earlier().skip(1).zip(earlier()).take(enough);
        1 + pairs.take_while(|&(day, next)| linked(day, next)).count()
    }
}

/// A journey east can skip a date. The days are still neighbours if they are so on either clock.
fn linked(earlier: Day, later: Day) -> bool {
    let (from, to) = (earlier.last, later.first);
    let gap = |a: Date, b: Date| b.number() - a.number();
    match gap(earlier.date, later.date) {
        ..=1 => true,
        2 if to.offset - from.offset > TRAVEL_MINUTES => {
            let day_at = |moment: Moment, offset| Moment { offset, ..moment }.day();
            gap(earlier.date, day_at(to, from.offset)) <= 1
                || gap(day_at(from, to.offset), later.date) <= 1
        }
        _ => false,
    }
}
