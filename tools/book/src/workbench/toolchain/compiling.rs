//! Compiles a learner's program for a page, and lays out their code.

use std::env::consts::EXE_EXTENSION;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use set_by_step::stage::Error;
use set_by_step_class::files::{self, File, file};
use set_by_step_class::judging::compiling::{Diagnostics, FLAGS};
use set_by_step_class::judging::process::{self, MOST_OUTPUT};

use super::problems::Problem;
use super::{FOR_THE_WEB, Toolchain, console};
use crate::workbench::project::paths::Program;
use crate::workbench::project::{LiveProject, limits};

const TIME_TO_COMPILE: Duration = Duration::from_secs(30);
const TIME_TO_FORMAT: Duration = Duration::from_secs(5);

/// What the learner's crate is called, as in a project.
pub const CRATE: &str = "my_set";

/// What came of compiling a program.
pub struct Build {
    /// Its errors and warnings.
    pub problems: Vec<Problem>,
    /// The program, unless there is an error.
    pub wasm: Option<Vec<u8>>,
}

impl Toolchain {
    /// Finds the errors and warnings, in a third of the time that a build takes. Like a build, it
    /// gives up when `is_wanted` no longer holds.
    pub fn problems(
        &self,
        project: &LiveProject,
        program: &Program,
        is_wanted: &dyn Fn() -> bool,
    ) -> Result<Vec<Problem>, Error> {
        let folder = self.folder()?;
        let mut rustc = self.rustc_for(program, &project.files_of(program)?, folder.path())?;
        rustc.args(self.web_crates_for(program)?).args([FOR_THE_WEB, "--emit=metadata"]);
        Ok(Problem::all_in(&compile(rustc, folder.path(), is_wanted)?))
    }

    /// Builds `program` as WebAssembly, whose printing and panics reach the page.
    pub fn build(
        &self,
        project: &LiveProject,
        program: &Program,
        is_wanted: &dyn Fn() -> bool,
    ) -> Result<Build, Error> {
        let (folder, mut sources) = (self.folder()?, project.files_of(program)?);
        for (_, root) in sources.iter_mut().filter(|(path, _)| path == program.root().as_ref()) {
            root.extend(console::IMPORT.as_bytes());
        }
        let mut rustc = self.rustc_for(program, &sources, folder.path())?;
        rustc.args(self.web_crates_for(program)?).args([FOR_THE_WEB, "-Cstrip=symbols"]);
        if program.is_a_library() {
            // It touches every pixel, so it is built as its own manifest has it.
            rustc.args(["-Copt-level=1", "-Coverflow-checks=on"]);
        }
        let diagnostics = compile(rustc, folder.path(), is_wanted)?;
        let mut problems = Problem::all_in(&diagnostics);
        if !diagnostics.is_success() {
            // An error could point at our line or into our macros. Without them, it cannot.
            let plain = self.problems(project, program, is_wanted)?;
            let problems = if plain.iter().any(Problem::is_error) { plain } else { problems };
            return Ok(Build { problems, wasm: None });
        }
        if program.is_a_library() {
            let remark = self.build_a_page_for_pixels(folder.path(), is_wanted)?;
            problems.splice(..0, remark);
            if problems.iter().any(Problem::is_error) {
                return Ok(Build { problems, wasm: None });
            }
        }
        let wasm = process::take_file(folder.path(), &format!("{CRATE}.wasm"))?;
        if wasm.is_none() {
            let message =
                format!("The program is over {MOST_OUTPUT} MB. Is an array far too large?");
            problems.insert(0, Problem::without_a_place(&message, ""));
        }
        Ok(Build { problems, wasm })
    }

    /// The flags for the crates that `program` may use in a page. Part two does without our library.
    fn web_crates_for(&self, program: &Program) -> Result<Vec<String>, Error> {
        Ok(if program.is_a_library() {
            vec![self.console_flag()]
        } else {
            self.web_library()?.to_vec()
        })
    }

    /// Gives `text` as rustfmt lays it out, by the project's own settings.
    pub fn format(&self, project: &LiveProject, text: &str) -> Result<String, Error> {
        limits::for_a_file(text)?;
        let program = self.sysroot.join("bin/rustfmt").with_extension(EXE_EXTENSION);
        if !program.is_file() {
            return Err(Error::failed("rustfmt is missing. Run: rustup component add rustfmt"));
        }
        let folder = self.folder()?;
        let settings = fs::read(project.folder().join("rustfmt.toml")).unwrap_or_default();
        files::write_all(folder.path(), &[file("rustfmt.toml", settings)])?;
        let mut rustfmt = self.tool(&program, folder.path());
        rustfmt.args(["--edition=2024", "--config=newline_style=Unix"]);
        let outcome = process::run(rustfmt, folder.path(), text, TIME_TO_FORMAT)?.of_a_tool()?;
        match outcome.is_success() {
            true => Ok(outcome.stdout),
            false => Err(Error::usage("rustfmt cannot read this file yet. Mend its errors first.")),
        }
    }

    /// Writes `sources` in `folder`, and gives the start of the command that compiles them.
    pub(super) fn rustc_for(
        &self,
        program: &Program,
        sources: &[File],
        folder: &Path,
    ) -> Result<Command, Error> {
        files::write_all(folder, sources)?;
        let mut rustc = self.tool(&self.rustc, folder);
        rustc.args(FLAGS).arg(program.root().as_str());
        rustc.args(match program.is_a_library() {
            true => ["--crate-name=pixels", "--crate-type=rlib"],
            false => ["--crate-name", CRATE],
        });
        // The warnings are those that cargo gives in a project.
        rustc.args(match program.is_an_exercise() {
            true => ["-Aunused_mut", "-Aunused_variables"],
            false => ["-Wdead_code", "-Wunused_imports"],
        });
        Ok(rustc)
    }
}

pub fn compile(
    rustc: Command,
    folder: &Path,
    is_wanted: &dyn Fn() -> bool,
) -> Result<Diagnostics, Error> {
    Ok(Diagnostics::of(
        &process::run_while(rustc, folder, "", TIME_TO_COMPILE, is_wanted)?.of_a_tool()?,
    ))
}
