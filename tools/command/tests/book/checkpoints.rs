//! Every checkpoint compiles, and every step passes the tests that its chapter shows.

use std::fs;
use std::process::Command;

use set_by_step_class::course::program::{Checkpoint, Files};
use test_support::project_path;

use crate::bundle::{Bundle, output_of};
use crate::growth::history;

#[test]
fn each_step_passes_its_own_tests() {
    let mut steps = history();
    steps.retain(Checkpoint::ends_a_step);
    let sources = steps.iter().flat_map(|step| step.files.values());
    let tests: usize = sources.map(|text| text.matches("#[test]").count()).sum();

    let bundle = Bundle::of(&steps);
    bundle.compile(&["--test"]).unwrap_or_else(|errors| panic!("{errors}"));
    let mut run = bundle.program();
    run.env("INSTA_WORKSPACE_ROOT", project_path(""));
    let report = output_of(&mut run).unwrap_or_else(|failures| panic!("{failures}"));
    assert!(tests > 40 && report.contains(&format!(" {tests} passed")), "{report}");
}

#[test]
#[ignore = "compiles some ninety programs"]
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
    let run = |module: &str| output_of(bundle.program().args([module, "--nocapture"]));
    let shown = |name: &str| fs::read_to_string(project_path("book/src/generated").join(name));
    assert!(run("at_7a::deck").unwrap_err().contains(shown("steps-biased.txt").unwrap().trim()));
    assert!(run("at_7b::deck").unwrap().contains(shown("steps-fair.txt").unwrap().trim()));
}

#[test]
#[ignore = "formats some ninety programs"]
fn every_checkpoint_is_as_rustfmt_leaves_it() {
    let folder = tempfile::tempdir().unwrap();
    let mut rustfmt = Command::new("rustfmt");
    rustfmt.args(["--check", "--edition=2024", "--config-path=rustfmt.toml"]);
    for Checkpoint { name, files } in history() {
        for (file, text) in files {
            let path = folder.path().join(&name).join(&file);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(&path, text).unwrap();
            // It finds the modules of each crate for itself.
            let is_a_crate =
                ["src/main.rs", "src/lib.rs", "tests/"].iter().any(|it| file.starts_with(it));
            rustfmt.args(is_a_crate.then_some(path));
        }
    }
    output_of(&mut rustfmt).unwrap_or_else(|differences| panic!("{differences}"));
}
