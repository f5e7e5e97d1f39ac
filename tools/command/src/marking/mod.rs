//! `class grade`: a class's work goes in, and its marks come out. `class term` joins the weeks.
//!
//! `download` sorts the files by who sent them, and finds those senders on the `roster`. `work`
//! finds the answers among the files. The `examiner`'s verdicts on those, and the teacher's
//! `adjustments`, become `marks`, from which `reports` and `gradebook` write what goes back.
//! A `room` knows its own class and each student's history, and so takes the place of the first two.

mod adjustments;
mod arguments;
mod code_fingerprint;
mod destinations;
mod download;
mod earlier_run;
mod enrolment;
mod examiner;
mod file_names;
mod gradebook;
mod hand_ins;
mod marks;
mod reports;
pub mod room;
pub mod roster;
mod scheme;
mod scoring;
mod similarity;
mod student;
mod table;
pub mod term;
mod week;
mod work;

use clap::ArgMatches;
use set_by_step::stage::{Error, io};

use arguments::Options;
pub use arguments::command;
pub use examiner::{Examiner, MakeExaminer};
pub use marks::NOTHING_SENT;
pub use reports::marksheet::cell as csv_cell;
pub use scheme::Points;
use set_by_step_class::judging::Judge;
use set_by_step_class::judging::process::Sandboxing;
use week::Week;

/// Runs `class grade`, given the arguments that follow those two words.
pub(crate) fn run(arguments: &ArgMatches) -> Result<(), Error> {
    let is_an_autograder =
        arguments.contains_id("gradescope") || arguments.contains_id("classroom50");
    let sandboxing = if is_an_autograder { Sandboxing::IfItWorks } else { Sandboxing::Required };
    let make_judge = |limit| -> Result<Box<dyn Examiner>, Error> {
        let judge = Judge::for_marking(limit, sandboxing)?;
        io::remark(&judge.protection().to_string());
        Ok(Box::new(judge))
    };
    grade(arguments, &make_judge, &mut io::print)
}

/// The same for a room's server, which wants only the marks, and nothing printed.
pub fn grade_quietly(arguments: &ArgMatches, make_examiner: MakeExaminer) -> Result<String, Error> {
    let options = Options::read(arguments)?;
    Ok(Week::gather(&options)?.mark(&options, make_examiner)?.marks)
}

/// `run`, with any examiner, and with `print` in the place of standard output.
pub fn grade(
    arguments: &ArgMatches,
    make_examiner: MakeExaminer,
    print: &mut dyn FnMut(&str) -> Result<(), Error>,
) -> Result<(), Error> {
    let options = Options::read(arguments)?;
    let week = Week::gather(&options)?;
    let summary = reports::text::plain(week.summary());
    // Standard output has nothing but the JSON, if that is asked for.
    if options.json {
        io::remark(&summary);
        let output = week.mark(&options, make_examiner)?;
        print(&output.marks)?;
        output.places.lines().for_each(io::remark);
        Ok(())
    } else {
        print(&format!("{summary}\n"))?;
        let output = week.mark(&options, make_examiner)?;
        print(&(output.marks + &output.places))
    }
}
