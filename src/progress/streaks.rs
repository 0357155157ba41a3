//! Days in a row, across travel and changes of the clock.

use super::{Moment, Outcome};
use crate::engine::Date;

/// Daylight saving moves a clock by an hour at most, and can't skip a date.
const TRAVEL_MINUTES: i16 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Day {
    date: Date,
    first: Moment,
    last: Moment,
}

/// The days that have a win, in order. A day counts once however it is reached.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Streaks(Vec<Day>);

impl Streaks {
    /// Adds a win, and returns the length of the run of days that it belongs to, up to `enough`.
    pub(super) fn add(&mut self, outcome: &Outcome, enough: usize) -> usize {
        let (date, at) = (outcome.day(), outcome.at);
        let place = self.0.partition_point(|day| day.date < date);
        match self.0.get_mut(place) {
            Some(day) if day.date == date => day.last = at,
            _ => self.0.insert(
                place,
                Day {
                    date,
                    first: at,
                    last: at,
                },
            ),
        }
        let after = self.0[place..]
            .windows(2)
            .take(enough)
            .take_while(|pair| linked(pair[0], pair[1]));
        after.count() + self.run_ending_at(place, enough)
    }

    /// The run that today continues or could still continue.
    pub fn current(&self, now: Moment) -> usize {
        let today = Day {
            date: now.day(),
            first: now,
            last: now,
        };
        match self.0.last() {
            Some(&last) if linked(last, today) => self.run_ending_at(self.0.len() - 1, usize::MAX),
            _ => 0,
        }
    }

    fn run_ending_at(&self, place: usize, enough: usize) -> usize {
        let pairs = self.0[..=place].windows(2).rev().take(enough);
        1 + pairs.take_while(|pair| linked(pair[0], pair[1])).count()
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
