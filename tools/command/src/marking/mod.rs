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
#[cfg(test)]
mod tests;
mod week;
mod work;

use lexopt::Parser;
use set_by_step::stage::{Error, io};

use super::judging::Judge;
use arguments::Options;
use week::Week;

/// Runs `class grade`, given the arguments that follow those two words.
pub fn run(parser: Parser) -> Result<(), Error> {
    let Some(options) = Options::read(parser)? else { return io::print(arguments::HELP) };
    // Standard output has nothing but the JSON, if that is asked for.
    let say = |text: &str| match options.json {
        true => {
            text.lines().for_each(io::remark);
            Ok(())
        }
        false => io::print(text),
    };
    let week = Week::gather(&options)?;
    say(&format!("{}\n", reports::text::plain(&week.summary)))?;
    let output = week.mark(&options, &|| Ok(Box::new(Judge::for_marking(options.time_limit)?)))?;
    io::print(&output.marks).and_then(|()| say(&output.places))
}
