//! `class term`: joins the weeks' marks into one sheet and one page.

mod overview;
mod page;
mod records;
mod sheet;

use std::path::{Path, PathBuf};

use lexopt::Arg::{Long, Short, Value};
use lexopt::Parser;
use set_by_step::stage::{Error, io};

use super::reports;
use super::{arguments, destinations};
use overview::Term;

const HELP: &str = "\
Join the weeks' marks, with a row for each student. Those who are falling behind come first.

Usage: set-by-step class term MARKS... [OPTIONS]

MARKS are the sheets that `class grade --csv` wrote, from the first week to the last.

  --csv FILE              Write the term as a sheet
  --html FILE             Write it as a page
";

/// Runs `class term`, given the arguments that follow those two words.
pub fn run(parser: Parser) -> Result<(), Error> {
    io::print(&report(parser)?)
}

/// Writes what the arguments ask for, and gives what is left to print.
pub fn report(mut parser: Parser) -> Result<String, Error> {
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
