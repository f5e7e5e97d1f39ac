//! `class grade`: a class's work goes in, and its marks come out. `class term` joins the weeks.
//!
//! `download` sorts the files by who sent them, and finds those senders on the `roster`. `work`
//! finds the answers among the files. The `examiner`'s verdicts on those, and the teacher's
//! `adjustments`, become `marks`, from which `reports` and `gradebook` write what goes back.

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
mod marks;
mod reports;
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
use set_by_step_class::judging::Judge;
use set_by_step_class::judging::process::Sandboxing;
use week::Week;

/// Runs `class grade`, given the arguments that follow those two words.
pub(crate) fn run(arguments: &ArgMatches) -> Result<(), Error> {
    let is_an_autograder =
        arguments.contains_id("gradescope") || arguments.contains_id("classroom50");
    let sandboxing = if is_an_autograder { Sandboxing::IfItWorks } else { Sandboxing::Required };
    grade(arguments, &|limit| Ok(Box::new(Judge::for_marking(limit, sandboxing)?)), &mut io::print)
}

/// The same with any examiner, and with `print` in the place of standard output.
pub fn grade(
    arguments: &ArgMatches,
    make_examiner: MakeExaminer,
    print: &mut dyn FnMut(&str) -> Result<(), Error>,
) -> Result<(), Error> {
    let options = Options::read(arguments)?;
    let week = Week::gather(&options)?;
    let summary = reports::text::plain(&week.summary);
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
