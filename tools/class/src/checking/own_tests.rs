//! The tests that a learner has written for their own program. They change no verdict.

use std::path::Path;
use std::process::Command;

use set_by_step::stage::{Error, io};

use crate::cargo::{self, Build};
use crate::course::GrowingProgram;
use crate::files::{self, File};
use crate::judging::compiling::library;
use crate::judging::{TimeLimit, process};
use crate::tasks;

/// How a run of the tests went.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    /// How many passed.
    pub passed: usize,
    /// How many failed.
    pub failed: usize,
}

impl Tally {
    /// Reads the line that Rust's test harness ends with. There is none if it was cut short.
    pub fn read(printed: &str) -> Option<Tally> {
        let line = printed.lines().rev().find_map(|line| line.strip_prefix("test result: "))?;
        let count = |word: &str| {
            line.split(['.', ';']).find_map(|part| part.strip_suffix(word)?.trim().parse().ok())
        };
        Some(Tally { passed: count("passed")?, failed: count("failed")? })
    }

    /// A sentence about it, as the tally of `program`.
    pub fn in_words(self, program: GrowingProgram) -> String {
        let to_see_more = command_for(program);
        match (self.passed + self.failed, self.failed) {
            (0, _) => "Once you have tests of your own, the check will run them too.".to_owned(),
            (1, 0) => "1 test of your own ran, and it passed.".to_owned(),
            (1, _) => format!("1 test of your own ran, and it failed. {to_see_more} says why."),
            (ran, 0) => format!("{ran} tests of your own ran, and they passed."),
            (ran, failed) => {
                format!("{ran} tests of your own ran, and {failed} failed. {to_see_more} says why.")
            }
        }
    }
}

/// Runs the tests of `program` in `project`, whose files are `code`, and says how they went.
pub fn summary(
    project: &Path,
    program: GrowingProgram,
    code: &[File],
    limit: TimeLimit,
) -> Result<String, Error> {
    let (folder, to_see_more) = (project.join(".").join(program.package()), command_for(program));
    let beside = match program {
        GrowingProgram::Game => Vec::new(),
        GrowingProgram::Pixels => files::read_all(&folder.join("tests"))?,
    };
    let has_a_test = |(_, code): &File| tasks::has_a_test(&String::from_utf8_lossy(code));
    let mut tally = Tally::default();
    if !code.iter().chain(&beside).any(has_a_test) {
        return Ok(tally.in_words(program));
    }
    // In a folder that projects share, cargo could take another's tests for this one's.
    if library::shared_target().is_some() {
        return Ok(format!("Your own tests were not run. {to_see_more} runs them."));
    }
    io::remark("Running your own tests.");
    let targets = program.either("--bins", "--tests");
    let built = cargo::command("test", &folder).args(["--quiet", "--no-run", targets]).output();
    let Some(built) = built.ok().filter(|output| output.status.success()) else {
        return Ok(format!("Your own tests do not compile. {to_see_more} says why."));
    };
    for tests in Build::read(&built.stdout).artifacts.iter().filter(|one| one.is_a_test) {
        let Some(mut tests) = tests.executable.as_ref().map(Command::new) else { continue };
        // Only the learner's own run should leave new snapshots to accept.
        tests.env("INSTA_UPDATE", "no");
        let Some(more) = Tally::read(&process::run(tests, &folder, "", limit.in_all)?.stdout)
        else {
            return Ok(format!(
                "Your own tests did not come to an end. {to_see_more} shows where."
            ));
        };
        tally = Tally { passed: tally.passed + more.passed, failed: tally.failed + more.failed };
    }
    Ok(tally.in_words(program))
}

fn command_for(program: GrowingProgram) -> &'static str {
    program.either("`cargo test -p my-set`", "`cargo test` in pixels")
}

#[test]
fn the_harness_has_the_last_word() {
    let end =
        "test result: FAILED. 12 passed; 1 failed; 3 ignored; 0 measured; finished in 0.01s\n";
    let tally = Tally::read(&format!("test result: ok. 9 passed; 0 failed;\n{end}\n")).unwrap();
    assert!(
        tally.in_words(GrowingProgram::Game).starts_with("13 tests of your own ran, and 1 failed.")
    );
    assert_eq!(Tally::read("running 2 tests\n"), None);
}

#[test]
fn a_program_from_before_tests_are_taught_is_not_scolded() {
    let program = crate::course::steps::at("1a").unwrap();
    let told =
        summary(Path::new(""), GrowingProgram::Game, &program, TimeLimit::AT_THE_KEYBOARD).unwrap();
    assert!(told.starts_with("Once you have tests"), "{told}");
}
