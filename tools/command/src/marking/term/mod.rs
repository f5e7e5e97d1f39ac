//! `class term`: joins the weeks' marks and the tests' into one sheet, one page and one grade.

mod blank;
mod grades;
mod index;
mod order;
mod overview;
mod page;
mod records;
mod sheet;
mod tables;
mod weights;

use std::path::{Path, PathBuf};

use clap::{ArgAction, ArgMatches, Command};
use set_by_step::stage::{Error, io};

use super::gradebook::Request;
use super::scheme::Points;
use super::{destinations, reports};
use crate::command_line::{flag, list, list_flag, operand, path, path_flag, switch, value};
pub(crate) use blank::write_blank_sheet;
use overview::Term;
use weights::Weights;

/// The arguments of `class term`.
pub fn command() -> Command {
    let marks = operand("MARKS", "The weeks' marks, first to last, as in week1.csv week2.csv");
    Command::new("term")
        .about("Join the weeks' and the tests' marks into a sheet, a page and a grade")
        .args([
            marks.action(ArgAction::Append).value_parser(path()),
            list_flag("weights", "Grade by the starts of the sheets' names, as in week=40,test=60"),
            path_flag("csv", "FILE", "Write the term as a sheet"),
            path_flag("html", "FILE", "Write it as a page"),
            path_flag(
                "gradebook",
                "FILE",
                "Fill in a copy of Moodle's worksheet or Canvas's export",
            ),
            flag("column", "NAME", "Which column of the gradebook, if there is a choice"),
            switch("replace", "Replace the grades that the gradebook has"),
        ])
        .after_help(
            "MARKS are the sheets that `class grade --csv` wrote, and any others that have the\n\
             headings name, points and points possible. EX in place of points excuses a student.\n\
             Each student gets a row, and those who are falling behind come first.",
        )
}

/// Runs `class term`, given the arguments that follow those two words.
pub(crate) fn run(arguments: &ArgMatches) -> Result<(), Error> {
    io::print(&report(arguments)?)
}

/// Writes what the arguments ask for, and gives what is left to print.
pub fn report(arguments: &ArgMatches) -> Result<String, Error> {
    let mut sheets: Vec<PathBuf> =
        arguments.get_many("MARKS").into_iter().flatten().cloned().collect();
    let [csv, html, gradebook] =
        ["csv", "html", "gradebook"].map(|name| value::<PathBuf>(arguments, name));
    let (column, replace) = (value::<String>(arguments, "column"), arguments.get_flag("replace"));
    if gradebook.is_none() && (column.is_some() || replace) {
        let needs = "class term needs --gradebook FILE, to go with --column or --replace.";
        return Err(Error::usage(needs));
    }
    let copy = gradebook.as_deref().map(|path| {
        path.with_file_name(format!(
            "{}-filled.csv",
            path.file_stem().unwrap_or_default().display()
        ))
    });
    let others = [(&gradebook, ""), (&copy, "csv"), (&csv, "csv"), (&html, "html")];
    check(&sheets, others.map(|(path, ending)| (path.as_deref(), ending)))?;

    order::by_number(&mut sheets);
    let mut notes = order::leave_out_copies(&mut sheets)?;
    let weights = list(arguments, "weights");
    let wants_grades = weights.is_some() || gradebook.is_some();
    let weights = wants_grades.then(|| Weights::read(weights.as_deref(), &sheets)).transpose()?;
    let term = Term::read(&sheets, weights)?;
    notes.extend(term.notes());

    let mut places = String::new();
    if let (Some(path), Some(copy)) = (&gradebook, &copy) {
        let request = Request { column: column.as_deref(), comments: None, replace };
        let filled = grades::fill(&term, path, copy, request)?;
        places += &reports::save("The gradebook to upload is", copy, "csv", &filled.bytes)?;
        io::write_file(&destinations::record_beside(copy, "ours"), "ours", &filled.record)?;
        notes.extend(filled.notes);
    }
    if let Some(path) = &csv {
        let text = tables::csv(&term);
        places += &reports::save("The term's marks are in", path, "csv", text.as_bytes())?;
    }
    if let Some(path) = &html {
        places += &reports::save("Its page is", path, "html", page::of(&term).as_bytes())?;
    }
    let notes: String = notes.iter().map(|note| reports::text::plain(note) + "\n").collect();
    Ok(format!("{}\n{notes}{places}", tables::text(&term)))
}

/// A share as a number out of 100, with at most two decimals.
fn percent(share: f64) -> String {
    Points::near(100.0 * share).to_string()
}

/// Each of the `others` has the ending of a file to write, or none if it is only read.
fn check(sheets: &[PathBuf], others: [(Option<&Path>, &str); 4]) -> Result<(), Error> {
    let mut taken: Vec<PathBuf> = Vec::new();
    let inputs = sheets.iter().map(|path| (Some(path.as_path()), ""));
    for (path, ending) in inputs.chain(others).filter_map(|(path, ending)| Some((path?, ending))) {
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
