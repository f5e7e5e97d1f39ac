//! The weeks taken together: each student's total, and who is falling behind.

use std::path::PathBuf;

use set_by_step::stage::Error;

use super::records::{self, Record};
use super::sheet::{Outcome, WeekSheet};
use crate::marking::reports::{marksheet, text};
use crate::marking::scheme::{Points, is_behind};

/// A fall by this share of a week's points, from the mean of the weeks before, is pointed out.
const STEEP_FALL: f64 = 0.3;

/// The weeks, and each student's way through them.
pub struct Term {
    pub weeks: Vec<WeekSheet>,
    /// Those who are furthest behind come first.
    pub records: Vec<Record>,
}

impl Term {
    pub fn read(paths: &[PathBuf]) -> Result<Term, Error> {
        let weeks: Vec<WeekSheet> =
            paths.iter().map(|path| WeekSheet::read(path, paths)).collect::<Result<_, _>>()?;
        let mut records = records::join(&weeks)?;
        let mut term = Term { weeks, records: Vec::new() };
        records.sort_by_cached_key(|record| {
            let behind = term.worry(record).map(|_| (record.last().points(), record.total()));
            (behind.is_none(), behind, record.label().to_lowercase())
        });
        term.records = records;
        Ok(term)
    }

    pub fn possible(&self) -> Points {
        self.weeks.iter().map(|week| week.possible).sum()
    }

    /// Why a student seems to be falling behind, if they do.
    pub fn worry(&self, record: &Record) -> Option<String> {
        if record.is_staff {
            return None;
        }
        let weeks = || self.weeks.iter().zip(&record.weeks);
        let is_low = |(week, result): &(&WeekSheet, &Outcome)| match result.points() {
            Some(points) => is_behind(points, week.possible),
            None => **result == Outcome::Absent,
        };
        let shares = weeks().map(|(week, it)| Some(it.points()?.number() / week.possible.number()));
        let mut shares: Vec<Option<f64>> = shares.collect();
        let last = shares.pop().flatten();
        let earlier: Vec<f64> = shares.into_iter().flatten().collect();
        let mean = earlier.iter().sum::<f64>() / earlier.len() as f64;

        let absent = record.weeks.iter().rev().take_while(|it| **it == Outcome::Absent);
        let span = |count: usize| match count {
            1 => "the last week".to_owned(),
            _ => format!("the last {count} weeks"),
        };
        let marked = weeks().filter(|(_, it)| **it != Outcome::Unmarked);
        match (absent.count(), weeks().rev().take_while(is_low).count(), last) {
            (absent @ 1.., low, _) if absent == low => Some(format!("no work in {}", span(absent))),
            (_, low @ 1.., _) => Some(format!("under half in {}", span(low))),
            (.., Some(last)) if mean - last >= STEEP_FALL => {
                Some(format!("down from {:.0}% to {:.0}%", 100.0 * mean, 100.0 * last))
            }
            _ => is_behind(record.total(), marked.map(|(week, _)| week.possible).sum())
                .then(|| "under half for the term".to_owned()),
        }
    }

    pub fn text(&self) -> String {
        let line = |record: &Record| {
            let points = |it: &Outcome| it.points().map_or("-".to_owned(), |p| p.to_string());
            let weeks: String =
                record.weeks.iter().map(|it| format!("{:>6}", points(it))).collect();
            let (total, possible) = (record.total().to_string(), self.possible());
            let (name, worry) = (record.label(), self.worry(record).unwrap_or_default());
            text::plain(format!("{total:>6} of {possible}  {name:<28}{weeks}  {worry}").trim_end())
                + "\n"
        };
        let notes =
            records::doubts(&self.records).into_iter().map(|note| text::plain(&note) + "\n");
        self.records.iter().map(line).chain(["\n".to_owned()]).chain(notes).collect()
    }

    pub fn csv(&self) -> String {
        let owned = |texts: &[&str]| texts.iter().map(|&text| text.to_owned()).collect::<Vec<_>>();
        let weeks = self.weeks.iter().map(|week| week.name.clone()).collect();
        let last = ["points", "points possible", "weeks with no mark", "falling behind"];
        let headings = [owned(&["name", "id"]), weeks, owned(&last)].concat();
        let row = |record: &Record| {
            let points = record.weeks.iter().map(Outcome::points);
            let mut cells = owned(&[&record.name, record.lasting_id()]);
            cells.extend(points.clone().map(|it| it.map(|p| p.to_string()).unwrap_or_default()));
            cells.extend([record.total(), self.possible()].map(|points| points.to_string()));
            cells.push(points.filter(Option::is_none).count().to_string());
            cells.push(self.worry(record).unwrap_or_default());
            cells
        };
        marksheet::csv([headings].into_iter().chain(self.records.iter().map(row)))
    }
}
