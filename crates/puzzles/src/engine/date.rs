//! A calendar day, with no time zone: the name of a daily board.

use gridproof_text::{Message, Worded, msg};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;
use time::{Month, UtcDateTime};

const EPOCH: i64 = UtcDateTime::UNIX_EPOCH.date().to_julian_day() as i64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Date(time::Date);

impl Date {
    pub fn new(year: u16, month: u8, day: u8) -> Option<Self> {
        let date = time::Date::from_calendar_date(year.into(), month.try_into().ok()?, day);
        date.ok().filter(|_| year <= 9999).map(Self)
    }

    fn parts(self) -> (u16, u8, u8) {
        let (year, month, day) = self.0.to_calendar_date();
        (year as u16, month.into(), day)
    }

    /// The seed of this day's boards: the date's own digits, as in 20261225.
    pub fn seed(self) -> u64 {
        let (year, month, day) = self.parts();
        u64::from(year) * 10_000 + u64::from(month) * 100 + u64::from(day)
    }

    pub fn from_seed(seed: u64) -> Option<Self> {
        Self::new(
            (seed / 10_000).try_into().ok()?,
            (seed / 100 % 100) as u8,
            (seed % 100) as u8,
        )
    }

    /// Days since 1 January 1970.
    pub fn number(self) -> i64 {
        i64::from(self.0.to_julian_day()) - EPOCH
    }

    /// The inverse of `number`, kept within the years 1 to 9999.
    pub fn from_number(number: i64) -> Self {
        let [first, last] = [1, 9999].map(|year| {
            let date = time::Date::from_calendar_date(year, Month::March, 1);
            Self(date.expect("every year has that day")).number()
        });
        let date = time::Date::from_julian_day((number.clamp(first, last) + EPOCH) as i32);
        Self(date.expect("it lies between two dates"))
    }

    pub fn plus(self, days: i64) -> Self {
        Self::from_number(self.number() + days)
    }

    pub fn day_of_month(self) -> u8 {
        self.0.day()
    }

    pub fn first_of_month(self) -> Self {
        Self(self.0.replace_day(1).expect("every month has that day"))
    }

    /// Monday is 0.
    pub fn weekday(self) -> usize {
        self.0.weekday().number_days_from_monday().into()
    }

    /// The Monday that starts its week.
    pub fn monday(self) -> Self {
        self.plus(-(self.weekday() as i64))
    }

    /// As in “December 2026”.
    pub fn month_title(self) -> Message {
        let (year, month, _) = self.parts();
        msg!("date-month", month, year)
    }
}

/// As in “25 Dec 2026”.
impl Worded for Date {
    fn message(&self) -> Message {
        let (year, month, day) = self.parts();
        msg!("date", day, month, year)
    }
}

/// Text that is not a day.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{self:?}")]
pub struct DateError(pub String);

impl Worded for DateError {
    fn message(&self) -> Message {
        msg!("date-malformed", text = self.0.as_str())
    }
}

impl TryFrom<String> for Date {
    type Error = DateError;

    fn try_from(text: String) -> Result<Self, DateError> {
        text.parse()
    }
}

impl From<Date> for String {
    fn from(date: Date) -> Self {
        date.to_string()
    }
}

impl FromStr for Date {
    type Err = DateError;

    fn from_str(text: &str) -> Result<Self, DateError> {
        let parse = || match text.split('-').collect::<Vec<_>>()[..] {
            [year, month, day] if [year.len(), month.len(), day.len()] == [4, 2, 2] => {
                Self::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?)
            }
            _ => None,
        };
        parse()
            .filter(|date| date.to_string() == text)
            .ok_or_else(|| DateError(text.into()))
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (year, month, day) = self.parts();
        write!(f, "{year:04}-{month:02}-{day:02}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use gridproof_text::english;

    #[test]
    fn numbers_count_the_calendar_one_day_at_a_time() {
        let days = (1970..2410).flat_map(|year| {
            (1..=12)
                .flat_map(move |month| (1..=31).filter_map(move |day| Date::new(year, month, day)))
        });
        for (number, date) in (0..).zip(days) {
            assert_eq!((date.number(), Date::from_number(number)), (number, date));
            assert_eq!(Date::from_seed(date.seed()), Some(date));
        }
        let christmas = Date::new(2026, 12, 25).unwrap();
        assert_eq!(
            (christmas.weekday(), english(&christmas).as_str()),
            (4, "25 Dec 2026")
        );
        assert_eq!(english(&christmas.month_title()), "December 2026");
    }

    #[test]
    fn any_number_is_a_day() {
        let ends = [i64::MIN, i64::MAX].map(|number| Date::from_number(number).to_string());
        assert_eq!(ends, ["0001-03-01", "9999-03-01"]);
    }

    #[test]
    fn only_real_days_parse() {
        for day in ["2028-02-29", "2000-02-29", "2026-12-31"] {
            assert_eq!(day.parse::<Date>().unwrap().to_string(), day);
        }
        for day in [
            "2100-02-29",
            "2026-04-31",
            "2026-13-01",
            "2026-1-01",
            "2026-+1-01",
            "",
        ] {
            assert!(day.parse::<Date>().is_err(), "{day}");
        }
    }
}
