//! `class term`: joins the weeks' marks into one sheet and one page.

mod joining;
mod page;
mod sheet;

use std::path::{Path, PathBuf};

use lexopt::Arg::{Long, Short, Value};
use lexopt::Parser;
use set_by_step::stage::{Error, io};

use super::reports::{self, marksheet, text};
use super::scheme::Points;
use super::{arguments, destinations};
use joining::Record;
use sheet::{Outcome, WeekSheet};

const HELP: &str = "\
Join the weeks' marks, with a row for each student. Those who are falling behind come first.

Usage: set-by-step class term MARKS... [OPTIONS]

MARKS are the sheets that `class grade --csv` wrote, from the first week to the last.

  --csv FILE              Write the term as a sheet
  --html FILE             Write it as a page
";

/// A fall by this share of a week's points, from the mean of the weeks before, is pointed out.
const STEEP_FALL: f64 = 0.3;

/// The weeks, and each student's way through them.
struct Term {
    weeks: Vec<WeekSheet>,
    /// Those who are furthest behind come first.
    records: Vec<Record>,
}

/// Runs `class term`, given the arguments that follow those two words.
pub fn run(parser: Parser) -> Result<(), Error> {
    io::print(&report(parser)?)
}

/// Writes what the arguments ask for, and gives what is left to print.
pub(super) fn report(mut parser: Parser) -> Result<String, Error> {
    let (mut sheets, mut csv, mut html) = (Vec::<PathBuf>::new(), None, None);
    while let Some(argument) = parser.next()? {
        match argument {
            Long("help") | Short('h') => return Ok(HELP.to_owned()),
            Long("csv") => csv = Some(arguments::path(&mut parser)?),
            Long("html") => html = Some(arguments::path(&mut parser)?),
            Value(path) => sheets.push(path.into()),
            other => return Err(other.unexpected().into()),
        }
    }
    if sheets.is_empty() {
        return Err(Error::usage("class term needs the weeks' marks, as in week1.csv week2.csv."));
    }
    check(&sheets, [(csv.as_deref(), "csv"), (html.as_deref(), "html")])?;

    let term = Term::read(&sheets)?;
    let mut report = term.text();
    if let Some(path) = &csv {
        report += &reports::save("The term's marks are in", path, "csv", term.csv().as_bytes())?;
    }
    if let Some(path) = &html {
        report += &reports::save("Its page is", path, "html", page::of(&term).as_bytes())?;
    }
    Ok(report)
}

/// Whether these are too few of a week's points.
pub(super) fn is_behind(points: Points, possible: Points) -> bool {
    2.0 * points.number() < possible.number()
}

fn check(sheets: &[PathBuf], outputs: [(Option<&Path>, &str); 2]) -> Result<(), Error> {
    let mut taken: Vec<PathBuf> = Vec::new();
    let inputs = sheets.iter().map(|path| (Some(path.as_path()), ""));
    for (path, ending) in inputs.chain(outputs).filter_map(|(path, ending)| Some((path?, ending))) {
        let (place, name) = (destinations::resolved(path), path.display());
        if taken.contains(&place) {
            return Err(Error::usage(format!("{name} is named twice. Each file has one use.")));
        } else if !ending.is_empty()
            && let Some(fault) = destinations::fault_of_file(&place, ending)
        {
            return Err(Error::failed(format!("cannot write {name}: {fault}.")));
        }
        taken.push(place);
    }
    Ok(())
}

impl Term {
    fn read(paths: &[PathBuf]) -> Result<Term, Error> {
        let weeks: Vec<WeekSheet> =
            paths.iter().map(|path| WeekSheet::read(path, paths)).collect::<Result<_, _>>()?;
        let mut records = joining::join(&weeks)?;
        let mut term = Term { weeks, records: Vec::new() };
        records.sort_by_cached_key(|record| {
            let behind = term.worry(record).map(|_| (record.last().points(), record.total()));
            (behind.is_none(), behind, record.label().to_lowercase())
        });
        term.records = records;
        Ok(term)
    }

    fn possible(&self) -> Points {
        self.weeks.iter().map(|week| week.possible).sum()
    }

    /// Why a student seems to be falling behind, if they do.
    fn worry(&self, record: &Record) -> Option<String> {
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

    fn text(&self) -> String {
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
            joining::doubts(&self.records).into_iter().map(|note| text::plain(&note) + "\n");
        self.records.iter().map(line).chain(["\n".to_owned()]).chain(notes).collect()
    }

    fn csv(&self) -> String {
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
