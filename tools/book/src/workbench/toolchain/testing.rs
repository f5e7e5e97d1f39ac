//! Runs the tests that a learner has written, as `cargo test` would.

use std::env::consts::EXE_EXTENSION;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use serde::Serialize;
use set_by_step::stage::Error;
use set_by_step_class::files;
use set_by_step_class::judging::compiling::FLAGS;
use set_by_step_class::judging::failure;
use set_by_step_class::judging::process::{self, Ending, Outcome};
use set_by_step_referee::text::first_lines;

use super::compiling::{self, CRATE};
use super::problems::Problem;
use super::{Toolchain, pixels};
use crate::workbench::project::paths::Program;
use crate::workbench::project::snapshots::Snapshot;
use crate::workbench::project::{LiveProject, snapshots};

const TIME_TO_RUN: Duration = Duration::from_secs(10);
/// Each takes a build of its own.
const MOST_TEST_FILES: usize = 10;
const MOST_LINES: usize = 300;

/// How a learner's tests went.
pub struct TestRun {
    pub status: TestStatus,
    /// Empty unless they do not compile.
    pub problems: Vec<Problem>,
    /// What they printed.
    pub output: String,
    /// The snapshots that now wait to be accepted.
    pub snapshots: Vec<Snapshot>,
}

/// What came of them, in a word.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum TestStatus {
    /// At least one ran, and none failed.
    Passed,
    Failed,
    /// There are none, or all are ignored.
    NoneRan,
    /// One of them ended the process as if all were well.
    CutShort,
    NotCompiled,
}

impl TestStatus {
    /// Of one program of tests. Its last line is as in `test result: ok. 2 passed; 0 failed; …`.
    fn of(outcome: &Outcome) -> TestStatus {
        let last_line = outcome.stdout.trim_end().lines().next_back().unwrap_or_default();
        let passed = last_line.strip_prefix("test result: ok. ").and_then(|it| it.split_once(' '));
        match passed {
            _ if !outcome.is_success() => TestStatus::Failed,
            None => TestStatus::CutShort,
            Some(("0", _)) => TestStatus::NoneRan,
            Some(_) => TestStatus::Passed,
        }
    }
}

impl Toolchain {
    /// Compiles and runs the tests in `program`, on a copy of its files.
    pub fn test(
        &self,
        project: &LiveProject,
        program: &Program,
        is_wanted: &dyn Fn() -> bool,
    ) -> Result<TestRun, Error> {
        let job = self.folder()?;
        let (building, running) = (job.path().join("building"), job.path().join("running"));
        let sources = project.files_of(program)?;
        let rustc_for_the_root = || self.rustc_for(program, &sources, &building);
        let mut builds = vec![(rustc_for_the_root()?, Some(CRATE.to_owned()))];
        if program.is_a_library() {
            let is_a_test = |path: &&Path| path.parent() == Some(&program.package().join("tests"));
            let beside = sources.iter().map(|(path, _)| &**path).filter(is_a_test);
            let beside: Vec<&Path> = beside.take(MOST_TEST_FILES).collect();
            if !beside.is_empty() {
                builds.push((rustc_for_the_root()?, None));
            }
            for (number, path) in beside.into_iter().enumerate() {
                let mut rustc = self.tool(&self.rustc, &building);
                rustc.args(FLAGS).arg(path).arg(pixels::LINKED);
                builds.push((rustc, Some(format!("tests{number}"))));
            }
        } else {
            builds[0].0.args(&*self.test_library()?);
        }

        // Each build with a name makes a program of tests. The other makes the library for them.
        let mut executables = Vec::new();
        for (mut rustc, name) in builds {
            if let Some(name) = name {
                let executable = Path::new(&name).with_extension(EXE_EXTENSION);
                rustc.args(["--test", "-o"]).arg(&executable).env("CARGO_MANIFEST_DIR", &running);
                executables.push(building.join(executable));
            }
            let diagnostics = compiling::compile(rustc, &building, is_wanted)?;
            if !diagnostics.is_success() {
                let (problems, output) = (Problem::all_in(&diagnostics), String::new());
                let status = TestStatus::NotCompiled;
                return Ok(TestRun { status, problems, output, snapshots: Vec::new() });
            }
        }

        files::write_all(&running, &[sources, project.accepted_snapshots(program)?].concat())?;
        let (mut status, mut outputs) = (TestStatus::NoneRan, Vec::new());
        for executable in executables {
            let mut tests = match self.sandbox() {
                Some(sandbox) => sandbox.for_running(&executable, &running),
                None => Command::new(executable),
            };
            tests.args(["--test-threads=1", "--color=never"]);
            tests.env("INSTA_WORKSPACE_ROOT", &running).env("INSTA_UPDATE", "new");
            let outcome = process::run_while(tests, &running, "", TIME_TO_RUN, is_wanted)?;
            outputs.push(output_of(&outcome, &running));
            match TestStatus::of(&outcome) {
                TestStatus::NoneRan => {}
                TestStatus::Passed => status = TestStatus::Passed,
                // Cargo stops at a failure too.
                trouble => {
                    status = trouble;
                    break;
                }
            }
        }
        Ok(TestRun {
            status,
            problems: Vec::new(),
            output: outputs.join("\n"),
            snapshots: project.propose_snapshots(program, &snapshots::take_new(&running)?)?,
        })
    }
}

fn output_of(outcome: &Outcome, folder: &Path) -> String {
    let printed = format!("{}{}", outcome.stdout, outcome.stderr);
    let printed = printed.replace(&folder.join("").display().to_string(), "");
    // A page has a button for what these lines advise.
    let lines = printed
        .lines()
        .filter(|line| !line.contains("cargo insta") && !line.contains("RUST_BACKTRACE"));
    let output = first_lines(&lines.take(MOST_LINES).collect::<Vec<_>>().join("\n"), MOST_LINES);
    match outcome.ending {
        Ending::Exited(_) => output,
        other => format!("{output}\n\n{}", failure::of_ending(other, TIME_TO_RUN).detail),
    }
}
