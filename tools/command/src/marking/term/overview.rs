//! The sheets taken together: each student's total and grade, and who is falling behind.

use std::path::PathBuf;

use set_by_step::stage::Error;

use super::records::{self, Record};
use super::sheet::{Kind, Outcome, Sheet};
use super::weights::Weights;
use crate::marking::marks::NOTHING_SENT;
use crate::marking::scheme::{Points, is_behind};
use set_by_step_game::words::listed;

/// A fall by this share of a week's points, from the mean of the weeks before, is pointed out.
const STEEP_FALL: f64 = 0.3;

/// The sheets, and each student's way through them.
pub struct Term {
    pub sheets: Vec<Sheet>,
    /// Those who are furthest behind come first.
    pub records: Vec<Record>,
    /// `None` unless a grade is asked for.
    pub weights: Option<Weights>,
    /// A sentence on any two records that may be one person's.
    doubts: Vec<String>,
}

impl Term {
    pub fn read(paths: &[PathBuf], weights: Option<Weights>) -> Result<Term, Error> {
        let sheets: Vec<Sheet> =
            paths.iter().map(|path| Sheet::read(path, paths)).collect::<Result<_, _>>()?;
        let (mut records, doubts) = records::join(&sheets)?;
        let mut term = Term { sheets, records: Vec::new(), weights, doubts };
        records.sort_by_cached_key(|record| {
            let last = term.weeks(record).last().and_then(|(_, outcome)| outcome.points());
            let behind = term.worry(record).map(|_| (last, record.total()));
            (behind.is_none(), behind, record.label().to_lowercase())
        });
        term.records = records;
        Ok(term)
    }

    /// The sheets that count for a student, with what they have in each.
    fn counting(&self, record: &Record) -> Vec<(&Sheet, Outcome)> {
        let all = self.sheets.iter().zip(record.outcomes.iter().copied());
        all.filter(|(_, outcome)| *outcome != Outcome::Excused).collect()
    }

    /// The same without the tests, of which nothing says when they were held.
    fn weeks(&self, record: &Record) -> Vec<(&Sheet, Outcome)> {
        let has_weeks = self.sheets.iter().any(|sheet| sheet.kind != Kind::Typed);
        let mut weeks = self.counting(record);
        weeks.retain(|(sheet, _)| sheet.kind != Kind::Typed || !has_weeks);
        weeks
    }

    pub fn possible(&self, record: &Record) -> Points {
        self.counting(record).iter().map(|(sheet, _)| sheet.possible).sum()
    }

    pub fn is_excused(&self, record: &Record) -> bool {
        self.counting(record).is_empty()
    }

    /// A student's grade, from 0 to 1, or the reason why they have none.
    pub fn share(&self, record: &Record) -> Result<f64, &'static str> {
        match &self.weights {
            Some(_) if record.is_staff => Err("they are not a student"),
            Some(weights) => weights.share(&self.sheets, &record.outcomes),
            None => Err("none was asked for"),
        }
    }

    /// Why a student seems to be falling behind, if they do.
    pub fn worry(&self, record: &Record) -> Option<String> {
        if record.is_staff {
            return None;
        }
        let weeks = self.weeks(record);
        let is_absent =
            |it: &&(&Sheet, Outcome)| matches!(it.1, Outcome::Absent | Outcome::Unlisted);
        let is_low = |it: &&(&Sheet, Outcome)| match it.1.points() {
            Some(points) => is_behind(points, it.0.possible),
            None => is_absent(it),
        };
        let shares =
            weeks.iter().map(|(week, it)| Some(it.points()?.number() / week.possible.number()));
        let mut shares: Vec<Option<f64>> = shares.collect();
        let last = shares.pop().flatten();
        let earlier: Vec<f64> = shares.into_iter().flatten().collect();
        let mean = earlier.iter().sum::<f64>() / earlier.len() as f64;

        let span = |count: usize| match count {
            1 => "the last week".to_owned(),
            _ => format!("the last {count} weeks"),
        };
        let marked = self.counting(record).into_iter().filter(|(_, it)| *it != Outcome::Unmarked);
        let is_low_overall = match self.share(record) {
            Ok(share) => share < 0.5,
            Err(_) => is_behind(record.total(), marked.map(|(sheet, _)| sheet.possible).sum()),
        };
        let latest = || weeks.iter().rev();
        match (latest().take_while(is_absent).count(), latest().take_while(is_low).count(), last) {
            (absent @ 1.., low, _) if absent == low => Some(format!("no work in {}", span(absent))),
            (_, low @ 1.., _) => Some(format!("under half in {}", span(low))),
            (.., Some(last)) if mean - last >= STEEP_FALL => {
                Some(format!("down from {:.0}% to {:.0}%", 100.0 * mean, 100.0 * last))
            }
            _ => is_low_overall.then(|| "under half for the term".to_owned()),
        }
    }

    /// What went into a student's grade besides their marks, and what it is waiting for.
    pub fn note(&self, record: &Record) -> String {
        let note = |(wanted, what, so): (Outcome, &str, &str)| {
            let sheets = self.sheets.iter().zip(&record.outcomes).filter(|it| *it.1 == wanted);
            let names: Vec<String> = sheets.map(|(sheet, _)| sheet.name.clone()).collect();
            (!names.is_empty() && !record.is_staff)
                .then(|| format!("{what} {}{so}", listed(&names)))
        };
        let absent = format!("{NOTHING_SENT} for");
        let kinds = [
            (Outcome::Unlisted, "no row in", ""),
            (Outcome::Unmarked, "no mark yet in", ""),
            (Outcome::Absent, &absent, ", which counts as 0"),
            (Outcome::Excused, "excused from", ""),
        ];
        kinds.into_iter().filter_map(note).collect::<Vec<_>>().join("; ")
    }

    /// All that the teacher should check.
    pub fn notes(&self) -> Vec<String> {
        let Some(weights) = &self.weights else { return self.doubts.clone() };
        let mut notes = vec![weights.summary(&self.sheets)];
        for record in &self.records {
            let (label, note) = (record.label(), self.note(record));
            let grade = if self.share(record).is_ok() { "" } else { " has no grade" };
            notes.extend((!note.is_empty()).then(|| format!("{label}{grade}: {note}.")));
        }
        let lacks_a_row = |one: &Record| !one.is_staff && one.outcomes.contains(&Outcome::Unlisted);
        let cure = "For whoever has no row in a sheet, add one with their points, 0 or EX. If they \
            are there under another name, make the names the same.";
        notes.extend(self.records.iter().any(lacks_a_row).then(|| cure.to_owned()));
        [notes, self.doubts.clone()].concat()
    }
}
