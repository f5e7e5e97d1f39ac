//! Every checkpoint compiles, and every step passes the tests that its chapter shows.
//!
//! The programs are modules of one crate, so that rustc starts once and links once.

use std::fs;
use std::process::Command;

use tempfile::TempDir;

use crate::compiler::rustc;
use crate::growth::history;
use set_by_step_class::course::program::{Checkpoint, Files};
use test_support::project_path;

/// What `command` prints, or all that it says if it fails.
fn output_of(command: &mut Command) -> Result<String, String> {
    let output = command.current_dir(project_path("")).output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    if output.status.success() { Ok(out) } else { Err(out + &err) }
}

/// The source of a crate in which checkpoint 6a is the module `at_6a`.
struct Bundle(TempDir);

impl Bundle {
    fn of(checkpoints: &[Checkpoint]) -> Bundle {
        let folder = tempfile::tempdir().unwrap();
        let (mut modules, mut calls) = (String::new(), String::new());
        for checkpoint in checkpoints {
            let module = format!("at_{}", checkpoint.name);
            fs::create_dir(folder.path().join(&module)).unwrap();
            for (name, text) in &checkpoint.files {
                let text = text.replace("crate::", &format!("crate::{module}::"));
                let text = text.replace("fn main()", "pub fn main()");
                fs::write(folder.path().join(&module).join(name), text).unwrap();
            }
            // Half way through a step, a program may hold what it does not use yet.
            let allowance = if checkpoint.ends_a_step() { "" } else { "#[allow(unused)]" };
            modules += &format!("{allowance} #[path = \"{module}/main.rs\"] mod {module};\n");
            calls += &format!("{module}::main();");
        }
        fs::write(folder.path().join("all.rs"), format!("{modules} fn main() {{ {calls} }}"))
            .unwrap();
        Bundle(folder)
    }

    fn compile(&self, flags: &[&str]) -> Result<String, String> {
        let mut rustc = rustc();
        rustc.env("CARGO_MANIFEST_DIR", project_path(""));
        rustc.arg("--deny=warnings").args(flags).arg(self.0.path().join("all.rs"));
        rustc.arg(format!("--remap-path-prefix={}=book/program", self.0.path().display()));
        output_of(rustc.arg("--out-dir").arg(self.0.path()))
    }

    /// The compiler's complaints about the programs and their tests. It makes no machine code.
    fn check(&self) -> Result<String, String> {
        self.compile(&["--emit=metadata"])
            .and_then(|_| self.compile(&["--emit=metadata", "--test"]))
    }
}

#[test]
fn each_step_passes_its_own_tests() {
    let mut steps = history();
    steps.retain(Checkpoint::ends_a_step);
    let sources = steps.iter().flat_map(|step| step.files.values());
    let tests: usize = sources.map(|text| text.matches("#[test]").count()).sum();

    let bundle = Bundle::of(&steps);
    bundle.compile(&["--test"]).unwrap_or_else(|errors| panic!("{errors}"));
    let mut run = Command::new(bundle.0.path().join("all"));
    run.env("INSTA_WORKSPACE_ROOT", project_path(""));
    let report = output_of(&mut run).unwrap_or_else(|failures| panic!("{failures}"));
    assert!(tests > 40 && report.contains(&format!(" {tests} passed")), "{report}");
}

#[test]
#[ignore = "compiles some fifty programs"]
fn every_checkpoint_compiles_and_no_step_has_a_warning() {
    Bundle::of(&history()).check().unwrap_or_else(|errors| panic!("{errors}"));

    let check = |name: &str, body: &str| {
        let files = Files::from([("main.rs".into(), format!("fn main() {{ {body} }}"))]);
        Bundle::of(&[Checkpoint { name: name.into(), files }]).check()
    };
    let moved = "let a = String::new(); drop(a); drop(a);";
    assert!(check("1a", moved).unwrap_err().contains("E0382"));
    assert!(check("1a", "fn spare() {}").is_ok());
    assert!(check("1", "fn spare() {}").unwrap_err().contains("never used"));
}

#[test]
#[ignore = "compiles two programs"]
fn the_test_of_the_shuffle_fails_and_then_passes_with_the_counts_that_step_7_shows() {
    let mut checkpoints = history();
    checkpoints.retain(|checkpoint| ["7a", "7b"].contains(&&*checkpoint.name));
    let bundle = Bundle::of(&checkpoints);
    bundle.compile(&["--test"]).unwrap_or_else(|errors| panic!("{errors}"));
    let run = |module: &str| {
        output_of(Command::new(bundle.0.path().join("all")).args([module, "--nocapture"]))
    };
    let shown = |name: &str| fs::read_to_string(project_path("book/src/generated").join(name));
    assert!(run("at_7a::deck").unwrap_err().contains(shown("steps-biased.txt").unwrap().trim()));
    assert!(run("at_7b::deck").unwrap().contains(shown("steps-fair.txt").unwrap().trim()));
}

#[test]
#[ignore = "formats some fifty programs"]
fn every_checkpoint_is_as_rustfmt_leaves_it() {
    let folder = tempfile::tempdir().unwrap();
    let mut rustfmt = Command::new("rustfmt");
    rustfmt.args(["--check", "--edition=2024", "--config-path=rustfmt.toml"]);
    for Checkpoint { name, files } in history() {
        let program = folder.path().join(name);
        fs::create_dir(&program).unwrap();
        files.iter().for_each(|(name, text)| fs::write(program.join(name), text).unwrap());
        rustfmt.arg(program.join("main.rs"));
    }
    output_of(&mut rustfmt).unwrap_or_else(|differences| panic!("{differences}"));
}
