//! A calendar day, with no time zone: the name of a daily board.

use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Date {
    year: u16,
    month: u8,
    day: u8,
}

impl Date {
    pub fn new(year: u16, month: u8, day: u8) -> Option<Self> {
        let leap =
            year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
        let days = match month {
            2 => 28 + u8::from(leap),
            4 | 6 | 9 | 11 => 30,
            1..=12 => 31,
            _ => return None,
        };
        (year <= 9999 && (1..=days).contains(&day)).then_some(Self { year, month, day })
    }

    /// The seed of this day's boards: the date's own digits, as in 20261225.
    pub fn seed(self) -> u64 {
        u64::from(self.year) * 10_000 + u64::from(self.month) * 100 + u64::from(self.day)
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
        // A year that starts in March ends with its leap day.
        let year = i64::from(self.year) - i64::from(self.month < 3);
        let month = (i64::from(self.month) + 9) % 12;
        march_first(year) + (153 * month + 2) / 5 + i64::from(self.day) - 1
    }

    /// The inverse of `number`, kept within the years 1 to 9999.
    pub fn from_number(number: i64) -> Self {
        let number = number.clamp(march_first(1), march_first(9999));
        let guess = (number - march_first(0) + 2) * 400 / 146_097;
        let year = guess - i64::from(march_first(guess) > number);
        let day = number - march_first(year);
        let month = (5 * day + 2) / 153;
        Self {
            year: (year + i64::from(month >= 10)) as u16,
            month: ((month + 2) % 12 + 1) as u8,
            day: (day - (153 * month + 2) / 5 + 1) as u8,
        }
    }

    pub fn plus(self, days: i64) -> Self {
        Self::from_number(self.number() + days)
    }

    pub fn day_of_month(self) -> u8 {
        self.day
    }

    pub fn first_of_month(self) -> Self {
        Self { day: 1, ..self }
    }

    /// Monday is 0.
    pub fn weekday(self) -> usize {
        (self.number() + 3).rem_euclid(7) as usize
    }

    /// As in “December 2026”.
    pub fn month_title(self) -> String {
        format!("{} {}", MONTHS[usize::from(self.month) - 1], self.year)
    }

    /// As in “25 Dec 2026”.
    pub fn title(self) -> String {
        format!(
            "{} {} {}",
            self.day,
            &MONTHS[usize::from(self.month) - 1][..3],
            self.year
        )
    }
}

const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

fn march_first(year: i64) -> i64 {
    year * 365 + year.div_euclid(4) - year.div_euclid(100) + year.div_euclid(400) - 719_468
}

impl TryFrom<String> for Date {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Date> for String {
    fn from(date: Date) -> Self {
        date.to_string()
    }
}

impl FromStr for Date {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let parse = || match text.split('-').collect::<Vec<_>>()[..] {
            [year, month, day] if [year.len(), month.len(), day.len()] == [4, 2, 2] => {
                Self::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?)
            }
            _ => None,
        };
        parse()
            .filter(|date| date.to_string() == text)
            .ok_or_else(|| format!("“{text}” is not a calendar day written as YYYY-MM-DD"))
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
            (christmas.weekday(), christmas.title().as_str()),
            (4, "25 Dec 2026")
        );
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
