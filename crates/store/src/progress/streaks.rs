//! Days in a row, across travel and changes of the clock.

use super::{Moment, Outcome};
use gridproof_puzzles::engine::Date;
use std::collections::BTreeMap;

/// Daylight saving moves a clock by an hour at most, and can't skip a date.
const TRAVEL_MINUTES: i16 = 60;

/// A date, and when its results came.
type Day<'a> = (&'a Date, &'a Vec<Moment>);

/// The days that have a result. A day counts once however it is reached.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Streaks(BTreeMap<Date, Vec<Moment>>);

impl Streaks {
    /// Adds a result, and returns the length of the run of days that it belongs to, up to `enough`
    /// each way. It returns 0 where it can change no run.
    pub(super) fn add(&mut self, outcome: &Outcome, enough: usize) -> usize {
        let (date, at) = (outcome.day(), outcome.at);
        let is_latest = self.0.keys().next_back() == Some(&date);
        let moments = self.0.entry(date).or_default();
        let is_earlier = |last: &Moment| last.offset == at.offset && last.seconds <= at.seconds;
        let changes_nothing = is_latest && moments.last().is_some_and(is_earlier);
        moments.push(at);
        if changes_nothing {
            0
        } else {
            self.run_through(date, enough)
        }
    }

    /// The run that today continues or could still continue. A day far ahead is a wrong clock's.
    pub fn current(&self, now: Moment) -> usize {
        let (today, moments) = (now.day(), vec![now]);
        let next = self.0.range(today.plus(1)..).next().map(|(&date, _)| date);
        let day = match self.0.range(..=today).next_back() {
            Some(last) if linked(last, (&today, &moments)) => Some(*last.0),
            Some(_) => next.filter(|&next| next == today.plus(1)),
            // The clock has been set back before them all.
            None => next,
        };
        day.map_or(0, |day| self.run_through(day, usize::MAX))
    }

    pub fn has(&self, day: Date) -> bool {
        self.0.contains_key(&day)
    }

    pub fn longest(&self) -> usize {
        let (mut longest, mut run) = (self.0.len().min(1), 1);
        for (day, next) in self.0.iter().zip(self.0.iter().skip(1)) {
            run = if linked(day, next) { run + 1 } else { 1 };
            longest = longest.max(run);
        }
        longest
    }

    fn run_through(&self, date: Date, enough: usize) -> usize {
        let (earlier, later) = (|| self.0.range(..=date).rev(), || self.0.range(date..));
        let links = |pairs: &mut dyn Iterator<Item = (Day, Day)>| {
            let pairs = pairs.take(enough);
            pairs.take_while(|&(day, next)| linked(day, next)).count()
        };
        1 + links(&mut earlier().skip(1).zip(earlier())) + links(&mut later().zip(later().skip(1)))
    }
}

/// A journey east can skip a date. The days are still neighbours if they are so on either clock.
fn linked((&earlier, left): Day, (&later, arrived): Day) -> bool {
    let gap = |a: Date, b: Date| b.number() - a.number();
    let day_at = |moment: Moment, offset| Moment { offset, ..moment }.day();
    let is_journey = |from: Moment, to: Moment| {
        to.offset - from.offset > TRAVEL_MINUTES
            && (gap(earlier, day_at(to, from.offset)) <= 1
                || gap(day_at(from, to.offset), later) <= 1)
    };
    match gap(earlier, later) {
        ..=1 => true,
        2 => (left.iter()).any(|&from| arrived.iter().any(|&to| is_journey(from, to))),
        _ => false,
    }
}
