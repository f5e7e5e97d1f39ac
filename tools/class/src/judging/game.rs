//! Judges a milestone: compiles the learner's game, and lets the referee run it.

use super::build_folder::BuildFolder;
use super::compiling::Diagnostics;
use super::failure;
use super::process::Ending;
use crate::files::File;
use crate::tasks::Milestone;
use set_by_step_referee as referee;
use set_by_step_referee::executable::{Executable, Run};
use set_by_step_referee::stop::Stop;
use set_by_step_referee::verdict::{Status, Verdict};

const CRATE: &str = "my_set";

pub fn judge(
    build: &BuildFolder,
    milestone: referee::Milestone,
    files: &[File],
) -> Result<Verdict, Stop> {
    let diagnostics: Diagnostics = build.compile(CRATE, files, &["src/main.rs"])?;
    if let Some(verdict) = diagnostics.verdict() {
        return Ok(verdict);
    }
    let mut verdict = referee::referee(milestone, build)?;
    failure::add_warning(&mut verdict, diagnostics.telling_warning());
    Ok(verdict)
}

/// The last of `milestones` that the program passes, with its verdict. It is compiled only once.
pub fn furthest_passed(
    build: &BuildFolder,
    milestones: &[Milestone],
    files: &[File],
) -> Result<Option<(Milestone, Verdict)>, Stop> {
    if !build.compile(CRATE, files, &["src/main.rs"])?.is_success() {
        return Ok(None);
    }
    for &milestone in milestones.iter().rev() {
        let Some(refereed) = milestone.for_the_referee() else { continue };
        let verdict = referee::quick_referee(refereed, build)?;
        match verdict.status {
            Status::Pass => return Ok(Some((milestone, verdict))),
            // Each of the others would take as long.
            Status::Timeout => break,
            _ => {}
        }
    }
    Ok(None)
}

impl Executable for BuildFolder<'_> {
    fn run(&self, arguments: &[&str], input: &str, output_file: Option<&str>) -> Result<Run, Stop> {
        let run = || BuildFolder::run(self, CRATE, arguments, input, output_file);
        let (mut outcome, mut file) = run()?;
        if outcome.may_not_have_started() {
            self.test_the_computer()?;
            (outcome, file) = run()?;
        }
        let Ending::Exited(code) = outcome.ending else {
            return Err(failure::of_ending(outcome.ending, outcome.time_allowed).into());
        };
        match panic_in(&outcome.stderr).filter(|_| code != 0) {
            Some((printed, mut verdict)) => {
                failure::add_printed(&mut verdict, "Before that, it printed:", last_lines(printed));
                Err(verdict.into())
            }
            None => Ok(Run { stderr: outcome.stderr, code, file }),
        }
    }
}

/// What stands before Rust's report of a panic on standard error, and the verdict on that panic.
fn panic_in(stderr: &str) -> Option<(&str, Verdict)> {
    let (before, report) = stderr.rsplit_once(" panicked at ")?;
    let (printed, _thread) = before.rsplit_once("thread '")?;
    let (place, message) = report.split_once(":\n")?;
    let (file_and_line, _column) = place.rsplit_once(':')?;
    let message = message.split("note: run with `RUST_BACKTRACE").next()?;
    Some((printed, failure::of_panic(file_and_line, message)))
}

fn last_lines(text: &str) -> &str {
    text.rmatch_indices('\n').nth(20).map_or(text, |(start, _)| &text[start..])
}
