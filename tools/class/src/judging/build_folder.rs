//! The folder that one answer is compiled and run in, and the limits on it.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use set_by_step::stage::Error;

use super::compiling::{Compiler, Diagnostic, Diagnostics, rules};
use super::process::{self, Outcome, Sandbox, TimeLimit};
use crate::files::{self, File, file};
use set_by_step_referee::stop::Stop;
use set_by_step_referee::text::first_lines;
use set_by_step_referee::verdict::{Status, Verdict};

/// Where rustc writes, beside the sources. It is hidden, so no file of an answer can be in its way.
const OUT: &str = ".out";

/// The folder that one answer is compiled and run in, and the limits on both.
pub struct BuildFolder<'a> {
    /// What compiles the answer.
    pub compiler: &'a Compiler,
    /// What confines the compiler and the answer, if anything does.
    pub sandbox: Option<&'a Sandbox>,
    /// An empty folder, which is thrown away afterwards.
    pub folder: &'a Path,
    /// The limit on each run.
    pub time_limit: TimeLimit,
}

impl BuildFolder<'_> {
    /// Writes `files` in the folder `name`, and compiles them there as a crate of that name.
    /// Gives what rustc said, if it succeeded or found an error in the code.
    pub fn compile(
        &self,
        name: &str,
        files: &[File],
        arguments: &[&str],
    ) -> Result<Diagnostics, Stop> {
        let folder = self.folder.join(name);
        files::write_all(&folder, files)?;
        let arguments =
            [arguments, &["--crate-name", name, "--out-dir", OUT, "--emit=link,dep-info"]].concat();
        let mut failure = String::new();
        for _ in 0..2 {
            make_out(&folder)?;
            let diagnostics = self.compiler.compile(self.sandbox, &folder, &arguments)?;
            // This comes first, because an error could quote the file that was taken in.
            rules::reads_only(files, &folder.join(OUT).join(name).with_extension("d"))?;
            if diagnostics.doubts_a_crate() {
                self.test_the_computer()?;
            }
            if diagnostics.is_success() || diagnostics.first_error().is_some() {
                return Ok(diagnostics);
            }
            // The linker or the compiler itself has failed. Only if it works for us, and fails
            // again for the answer, is the answer to blame.
            let _ = fs::remove_dir_all(folder.join(OUT));
            self.test_the_computer()?;
            failure = first_lines(&diagnostics.in_full(), 1);
        }
        let detail =
            format!("The compiler could not finish. Is an array far too large?\n{failure}");
        Err(Verdict::new(Status::CompileError, detail.trim_end().to_owned()).into())
    }

    /// What clippy has to say of the program in `files`, whose root is the first of them.
    pub fn lint(&self, files: &[File]) -> Result<Vec<String>, Error> {
        files::write_all(self.folder, files)?;
        make_out(self.folder)?;
        let root = files[0].0.to_string_lossy();
        let arguments = [
            &root,
            "--crate-name=linted",
            "--crate-type=rlib",
            "--emit=metadata,dep-info",
            "--out-dir",
            OUT,
        ];
        let diagnostics = self.compiler.lint(self.sandbox, self.folder, &arguments)?;
        // A remark could quote a file that the answer may not read.
        let is_allowed = rules::reads_only(files, &self.folder.join(OUT).join("linted.d")).is_ok();
        let remarks =
            diagnostics.iter().filter(|one| is_allowed && one.code.starts_with("clippy::"));
        Ok(remarks.map(Diagnostic::trimmed).collect())
    }

    /// Runs the program that was compiled as `name`, in an empty folder. Also gives what it has
    /// left in `output_file`.
    pub fn run(
        &self,
        name: &str,
        arguments: &[&str],
        input: &str,
        output_file: Option<&str>,
    ) -> Result<(Outcome, Option<Vec<u8>>), Error> {
        let program =
            self.folder.join(name).join(OUT).join(name).with_extension(env::consts::EXE_EXTENSION);
        let folder = files::scratch(self.folder)?;
        let mut command = match self.sandbox {
            Some(sandbox) => sandbox.for_running(&program, folder.path()),
            None => Command::new(program),
        };
        command.args(arguments);
        let outcome = process::run(command, folder.path(), input, self.time_limit)?;
        let left = output_file.map_or(Ok(None), |name| process::take_file(folder.path(), name))?;
        Ok((outcome, left))
    }

    /// A `file` that rustc has written with the crate `name`.
    pub fn read(&self, name: &str, file: &str) -> Result<Vec<u8>, Error> {
        fs::read(self.folder.join(name).join(OUT).join(file)).map_err(|cause| {
            Error::failed(format!("cannot read the {file} that rustc wrote: {cause}. Try again."))
        })
    }

    /// Fails unless a program that cannot be wrong compiles, links with the library, and runs.
    pub fn test_the_computer(&self) -> Result<(), Error> {
        let folder = self.folder.join("probe");
        let source =
            "use harness as _; fn main() { print!(\"{}\", set_by_step::set::Card::from_index(0)) }";
        files::write_all(&folder, &[file("probe.rs", source)])?;
        make_out(&folder)?;
        self.compiler.compile_ours(
            self.sandbox,
            &folder,
            &["probe.rs", "--out-dir", OUT, &self.compiler.harness_flag()?],
        )?;
        let (outcome, _) = self.run("probe", &[], "", None)?;
        if outcome.is_success() && !outcome.stdout.is_empty() {
            return Ok(());
        }
        Err(Error::failed(format!(
            "even our own code does not run on this computer, so nothing was judged. Check that \
             `cargo run` works here, and that no antivirus stops new programs. It says:\n{}",
            outcome.stderr.trim_end()
        )))
    }
}

fn make_out(folder: &Path) -> Result<(), Error> {
    files::make_folder(&folder.join(OUT))
}
