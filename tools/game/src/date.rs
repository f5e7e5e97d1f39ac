//! The calendar, for the daily puzzle.

use std::fmt;
use std::str::FromStr;

use set_by_step::stage::{Day, Seed};

const MONTHS: &str =
    "January February March April May June July August September October November December";

/// A day of the calendar. It is read as `2027-03-14`, and prints as `14 March 2027`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Date {
    year: u32,
    month: u32,
    day: u32,
}

impl Date {
    /// The date's own digits: 14 March 2027 gives 20270314.
    pub fn seed(self) -> Seed {
        Seed(u64::from(self.year) * 10_000 + u64::from(self.month * 100 + self.day))
    }

    /// The date that gave `seed`.
    pub fn of_seed(Seed(digits): Seed) -> Date {
        let [year, month, day] = [digits / 10_000, digits / 100 % 100, digits % 100];
        Date { year: year as u32, month: month as u32, day: day as u32 }
    }

    fn days_in_month(self) -> u32 {
        let divides_year = |n: u32| self.year.is_multiple_of(n);
        match self.month {
            2 if divides_year(400) || (divides_year(4) && !divides_year(100)) => 29,
            2 => 28,
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        }
    }
}

impl From<Day> for Date {
    fn from(Day(days): Day) -> Date {
        /// The calendar repeats itself every 400 years, which are this many days.
        const CYCLE: u32 = 146_097;

        let mut date = Date { year: 1970 + days / CYCLE * 400, month: 1, day: 1 + days % CYCLE };
        while date.day > date.days_in_month() {
            date.day -= date.days_in_month();
            date.year += date.month / 12;
            date.month = date.month % 12 + 1;
        }
        date
    }
}

impl FromStr for Date {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Date, Self::Err> {
        let numbers: Option<Vec<u32>> = text.split('-').map(|part| part.parse().ok()).collect();
        let Some(&[year @ 1000..=9999, month @ 1..=12, day @ 1..=31]) = numbers.as_deref() else {
            return Err("expected a year, a month and a day, like 2027-03-14");
        };
        let date = Date { year, month, day };
        if day > date.days_in_month() { Err("that month has fewer days") } else { Ok(date) }
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let month = MONTHS.split(' ').nth(self.month as usize - 1).unwrap_or_default();
        write!(f, "{} {month} {}", self.day, self.year)
    }
}
