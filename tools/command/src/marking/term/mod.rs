//! `class term`: joins the weeks' marks into one sheet and one page.

mod order;
mod overview;
mod page;
mod records;
mod sheet;

use std::path::{Path, PathBuf};

use clap::{ArgAction, ArgMatches, Command};
use set_by_step::stage::{Error, io};

use super::{destinations, reports};
use crate::command_line::{operand, path, path_flag, value};
use overview::Term;

/// The arguments of `class term`.
pub fn command() -> Command {
    let marks = operand("MARKS", "The weeks' marks, first to last, as in week1.csv week2.csv");
    Command::new("term")
        .about("Join the weeks' marks into a sheet and a page")
        .args([
            marks.action(ArgAction::Append).value_parser(path()),
            path_flag("csv", "FILE", "Write the term as a sheet"),
            path_flag("html", "FILE", "Write it as a page"),
        ])
        .after_help(
            "MARKS are the sheets that `class grade --csv` wrote. Each student gets a row, and\n\
             those who are falling behind come first.",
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
    let [csv, html] = ["csv", "html"].map(|name| value::<PathBuf>(arguments, name));
    check(&sheets, [(csv.as_deref(), "csv"), (html.as_deref(), "html")])?;

    order::by_number(&mut sheets);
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
