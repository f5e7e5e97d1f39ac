//! Many checkpoints as the modules of one crate, so that rustc starts once and links once.

use std::fs;
use std::process::Command;

use set_by_step_class::course::GrowingProgram;
use set_by_step_class::course::program::Checkpoint;
use tempfile::TempDir;
use test_support::project_path;

use crate::compiler::rustc;

/// What `command` prints, or all that it says if it fails.
pub fn output_of(command: &mut Command) -> Result<String, String> {
    let output = command.current_dir(project_path("")).output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    if output.status.success() { Ok(out) } else { Err(out + &err) }
}

/// The source of a crate in which checkpoint 6a is the module `at_6a`.
pub struct Bundle(pub TempDir);

impl Bundle {
    /// A crate that calls the `main` of each checkpoint.
    pub fn of(checkpoints: &[Checkpoint]) -> Bundle {
        let calls: String =
            checkpoints.iter().map(|at| format!("let _ = at_{}::main();", at.name)).collect();
        Bundle::with(checkpoints, &format!("fn main() {{ {calls} }}"))
    }

    /// A crate that has this `code` beside the checkpoints.
    pub fn with(checkpoints: &[Checkpoint], code: &str) -> Bundle {
        let folder = tempfile::tempdir().unwrap();
        let mut all = String::new();
        for checkpoint in checkpoints {
            let module = format!("at_{}", checkpoint.name);
            for (name, text) in GrowingProgram::as_an_example(checkpoint) {
                let mut text = text.replace("crate::", &format!("crate::{module}::"));
                if name.starts_with("tests/") {
                    text = text.replace("use pixels::", &format!("use crate::{module}::pixels::"));
                    let test = name.replace(['/', '.'], "_");
                    all += &format!(
                        "#[cfg(test)] #[path = \"{module}/{name}\"] mod {module}_{test};\n"
                    );
                }
                let path = folder.path().join(&module).join(name);
                fs::create_dir_all(path.parent().unwrap()).unwrap();
                fs::write(path, text.replace("fn main()", "pub fn main()")).unwrap();
            }
            // Half way through a step, a program may hold what it does not use yet.
            let allowance = if checkpoint.ends_a_step() { "" } else { "#[allow(unused)]" };
            all += &format!("{allowance} #[path = \"{module}/main.rs\"] pub mod {module};\n");
        }
        fs::write(folder.path().join("all.rs"), all + code).unwrap();
        Bundle(folder)
    }

    pub fn compile(&self, flags: &[&str]) -> Result<String, String> {
        let mut rustc = rustc();
        rustc.env("CARGO_MANIFEST_DIR", project_path(""));
        rustc.arg("--deny=warnings").args(flags).arg(self.0.path().join("all.rs"));
        rustc.arg(format!("--remap-path-prefix={}=book/program", self.0.path().display()));
        output_of(rustc.arg("--out-dir").arg(self.0.path()))
    }

    /// The compiler's complaints about the programs and their tests. It makes no machine code.
    pub fn check(&self) -> Result<String, String> {
        self.compile(&["--emit=metadata"])
            .and_then(|_| self.compile(&["--emit=metadata", "--test"]))
    }

    /// A command that runs what `compile` has made.
    pub fn program(&self) -> Command {
        Command::new(self.0.path().join("all"))
    }
}
