//! The tests that a learner has written for their own game. They change no verdict.

use std::fmt;
use std::path::Path;
use std::process::Command;

use set_by_step::stage::{Error, io};

use crate::cargo::{self, Build};
use crate::files::File;
use crate::judging::compiling::library;
use crate::judging::{TimeLimit, process};
use crate::tasks;

const TO_SEE_MORE: &str = "`cargo test -p my-set`";

/// How a run of the tests went.
#[derive(Clone, Copy, Debug, PartialEq)]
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
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.passed + self.failed, self.failed) {
            (0, _) => f.write_str("Once you have tests of your own, the check will run them too."),
            (1, 0) => f.write_str("1 test of your own ran, and it passed."),
            (1, _) => write!(f, "1 test of your own ran, and it failed. {TO_SEE_MORE} says why."),
            (ran, 0) => write!(f, "{ran} tests of your own ran, and they passed."),
            (ran, failed) => {
                write!(
                    f,
                    "{ran} tests of your own ran, and {failed} failed. {TO_SEE_MORE} says why."
                )
            }
        }
    }
}

/// Runs the tests of the game in `project`, whose files are `program`, and says how they went.
pub fn summary(project: &Path, program: &[File], limit: TimeLimit) -> Result<String, Error> {
    if !program.iter().any(|(_, code)| tasks::has_a_test(&String::from_utf8_lossy(code))) {
        return Ok(Tally { passed: 0, failed: 0 }.to_string());
    }
    // In a folder that projects share, cargo could take another's tests for this one's.
    if library::shared_target().is_some() {
        return Ok(format!("Your own tests were not run. {TO_SEE_MORE} runs them."));
    }
    io::remark("Running your own tests.");
    let folder = project.join(".");
    let built = cargo::command("test", &folder).args(["--quiet", "--no-run", "--bins"]).output();
    let build = Build::read(&built.map(|output| output.stdout).unwrap_or_default());
    let Some(tests) = build.program("src/main.rs") else {
        return Ok(format!("Your own tests do not compile. {TO_SEE_MORE} says why."));
    };
    let mut tests = Command::new(tests);
    // Only the learner's own run should leave new snapshots to accept.
    tests.env("INSTA_UPDATE", "no");
    Ok(match Tally::read(&process::run(tests, &folder, "", limit.in_all)?.stdout) {
        Some(tally) => tally.to_string(),
        None => format!("Your own tests did not come to an end. {TO_SEE_MORE} shows where."),
    })
}

#[test]
fn the_harness_has_the_last_word() {
    let end =
        "test result: FAILED. 12 passed; 1 failed; 3 ignored; 0 measured; finished in 0.01s\n";
    let tally = Tally::read(&format!("test result: ok. 9 passed; 0 failed;\n{end}\n")).unwrap();
    assert!(tally.to_string().starts_with("13 tests of your own ran, and 1 failed."));
    assert_eq!(Tally::read("running 2 tests\n"), None);
}

#[test]
fn a_program_from_before_tests_are_taught_is_not_scolded() {
    let program = crate::course::steps::at("1a").unwrap();
    let told = summary(Path::new(""), &program, TimeLimit::AT_THE_KEYBOARD).unwrap();
    assert!(told.starts_with("Once you have tests"), "{told}");
}
