//! What cargo makes of a project.

use std::process::Command;

use super::cargo;
use test_support::{Project, has_tool, project_path};

/// The packages that a cargo command which has to succeed compiles.
fn compiled(mut cargo: Command) -> Vec<String> {
    let output = cargo.env("CARGO_TERM_COLOR", "never").output().unwrap();
    let log = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{log}");
    let name =
        |line: &str| Some(line.trim().strip_prefix("Compiling ")?.split(' ').next()?.to_owned());
    log.lines().filter_map(name).collect()
}

#[test]
#[ignore = "builds the library from nothing"]
fn the_first_check_builds_all_that_the_first_runs_need() {
    let project = Project::made_with(&["--only", "step1a,game", "--solutions"]);
    let mut check = project.class("check").command();
    assert!(check.env_remove("CARGO_TARGET_DIR").output().unwrap().status.success());
    assert_eq!(compiled(cargo(&project, "run -- --describe")), ["my-set"]);
    assert_eq!(compiled(cargo(&project, "run --example step1a_grid -- --describe")), ["exercises"]);
    assert_eq!(compiled(cargo(&project, "test --test step1a_grid")), ["exercises"]);

    project.class("catch-up 9").stdout();
    let for_tests = compiled(cargo(&project, "test --no-run"));
    assert!(for_tests.contains(&"insta".into()) && !for_tests.contains(&"set-by-step".into()));

    // A check counts the learner's own tests, which needs a build such as this.
    project.class("catch-up 1").stdout();
    let own = "#[test] fn right() {}\n#[test] fn wrong() { panic!() }\n";
    let main = project.read("src/main.rs");
    project.write("src/main.rs", main.split("#[test]").next().unwrap().to_owned() + own);
    let layout = project.read("src/layout.rs");
    project.write("src/layout.rs", layout.split("#[test]").next().unwrap());
    let mut check = project.class("check game1").command();
    let output = check.env_remove("CARGO_TARGET_DIR").output().unwrap();
    let report = String::from_utf8(output.stdout).unwrap();
    assert!(
        output.status.success() && report.contains("2 tests of your own ran, and 1 failed."),
        "{report}"
    );
}

#[test]
#[ignore = "needs the sources of winit"]
fn the_features_reach_the_library_under_their_own_names() {
    let project = Project::made_with(&["--only", "game1"]);
    let crates = |flags: &str| {
        let tree =
            format!("tree --edges=normal --prefix=none --target=x86_64-unknown-linux-gnu {flags}");
        let output = cargo(&project, &tree).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let tree = String::from_utf8(output.stdout).unwrap();
        ["winit ", "wayland-client ", "console "]
            .map(|name| tree.lines().any(|line| line.starts_with(name)))
    };
    for package in ["my-set", "exercises"] {
        assert_eq!(crates(&format!("-p {package}")), [false, false, false]);
        assert_eq!(crates(&format!("-p {package} --features winit")), [true, false, false]);
        assert_eq!(crates(&format!("-p {package} --features wayland")), [true, true, false]);
    }
}

/// Step 1 recommends it, and a file that it changed would no longer count as not started.
#[test]
fn cargo_fmt_leaves_a_handout_as_it_is() {
    if has_tool("rustfmt") {
        let (project, mut sources) = (Project::new(), Command::new("rustfmt"));
        // `cargo fmt` does not come to our own exercises, as only `build.rs` lists them.
        let checks = |id: String| project_path(&format!("book/exercises/checks/{id}.rs"));
        sources.args(["--check", "--edition=2024"]).args(crate::ids().into_iter().map(checks));
        for mut command in [cargo(&project, "fmt --all --check"), sources] {
            let output = command.output().unwrap();
            let said = [output.stdout, output.stderr].concat();
            assert!(output.status.success(), "{}", String::from_utf8_lossy(&said));
        }
    }
}
