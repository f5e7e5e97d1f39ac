//! `set-by-step print`: cards to cut out, puzzle sheets or tests, as a PDF.
//!
//! `deck`, `worksheets` and `quiz` lay out pages as lists of items, and `pdf` writes those down.

mod deck;
mod font;
mod options;
mod page;
mod pdf;
mod quiz;
mod worksheets;

use std::iter::successors;

use clap::ArgMatches;
use set_by_step::stage::{Error, Seed, io};

use crate::marking::term::write_blank_sheet;
pub use options::command;
use options::{Options, Subject};
use set_by_step_game::puzzle;
use set_by_step_game::words::counted;

pub fn run(arguments: &ArgMatches) -> Result<(), Error> {
    let Options { subject, paper, style, path, csv, force } = Options::read(arguments)?;
    let name = path.display();
    if !force && path.symlink_metadata().is_ok() {
        return Err(Error::failed(format!(
            "{name} already exists. Choose another name with --pdf, or add --force to replace it."
        )));
    }

    let (pages, contents) = match subject {
        Subject::Cards => (deck::pages(paper), "the 81 cards".to_owned()),
        Subject::Puzzles { first, count } => {
            let seeds: Vec<Seed> =
                successors(Some(first), |seed| Some(seed.next())).take(count).collect();
            let contents = format!("{} from seed {first}, with answers", counted(count, "puzzle"));
            (worksheets::pages(paper, &seeds), contents)
        }
        Subject::Quiz { questions, students, seed } => {
            if let Some(csv) = &csv {
                let people: Vec<_> = students.iter().map(|it| (&it.person, &*it.room_id)).collect();
                write_blank_sheet(csv, &people, questions.len())?;
            }
            let (tests, each) =
                (counted(students.len(), "test"), counted(questions.len(), "question"));
            let contents = format!("{tests} of {each} from seed {seed}, with keys");
            (quiz::pages(paper, &questions, &students, seed), contents)
        }
    };
    io::write_file(&path, "pdf", &pdf::write(&format!("Set by Step: {contents}"), &pages, &style))?;
    let sheet = csv.map(|csv| format!("Type the marks into {}, under `points`.\n", csv.display()));
    let (count, sheet) = (pages.len(), sheet.unwrap_or_default());
    io::print(&format!("Wrote {name}: {contents}, on {count} pages of {paper}.\n{sheet}"))
}
