use std::fs;
use std::path::Path;
use std::process::Command;

use tempfile::{TempDir, tempdir};

use test_support::{Run, project_path};

fn new(folder: &Path) -> Run {
    Run::new("set-by-step").args(["new"]).args([folder])
}

fn share(folder: &Path) -> Run {
    let run = Run::new("set-by-step").args(["share", "--dir"]).args([folder]);
    run.args(["--html"]).args([folder.join("game.html")])
}

fn new_project() -> TempDir {
    let folder = tempdir().unwrap();
    assert!(new(folder.path()).stdout().contains("cargo run"));
    folder
}

#[test]
fn new_writes_a_program_without_the_books_marks_and_never_over_ones_work() {
    let project = new_project();
    let main = project.path().join("src/main.rs");
    let source = fs::read_to_string(&main).unwrap();
    assert!(source.contains("stage::play::<Game>()") && !source.contains("ANCHOR"));

    fs::write(&main, "// Mine.").unwrap();
    assert!(new(project.path()).error(1).contains("not an empty folder"));
    assert_eq!(fs::read_to_string(&main).unwrap(), "// Mine.");
}

#[test]
fn wrong_usage_is_told_the_right_one() {
    let error = |line: &str| Run::new("set-by-step").args(line.split(' ')).error(2);
    assert!(error("new").contains("set-by-step new my-game"));
    assert!(error("new one two").contains("two"));
    assert!(error("share").contains("--html game.html"));
    assert!(error("share game.html").contains("--help"));
}

#[test]
fn share_says_when_there_is_no_game() {
    let folder = tempdir().unwrap();
    assert!(share(&folder.path().join("gone")).error(1).contains("there is no folder"));
    assert!(share(folder.path()).error(1).contains("set-by-step new"));
    fs::write(folder.path().join("class.toml"), "format = 1\n").unwrap();
    assert!(share(folder.path()).error(1).contains("class update"));
    assert!(!folder.path().join("game.html").exists());
}

#[cfg(unix)]
#[test]
fn share_says_what_to_install_without_the_wasm_target() {
    // `echo` answers for a rustc that names a folder which is not there.
    let output = share(new_project().path()).command().env("RUSTC", "echo").output().unwrap();
    let error = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(1));
    assert!(error.contains("rustup target add wasm32-unknown-unknown"), "{error}");
}

#[test]
#[ignore = "builds the library again"]
fn a_new_project_passes_its_tests_and_so_does_the_chapters_game() {
    let project = new_project();
    let cargo_test = || {
        let mut cargo = Command::new("cargo");
        cargo.arg("test").current_dir(project.path()).env("INSTA_UPDATE", "no");
        // The tests of `class` have built the library's dependencies there.
        cargo.env("CARGO_TARGET_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).join("class"));
        let output = cargo.output().unwrap();
        let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
        // The arrow is how a warning points into the learner's own code.
        assert!(output.status.success() && !said.contains("--> src"), "{said}");
        said
    };
    assert!(cargo_test().contains("2 passed"));

    let copy = |from: &str, to: &str| {
        fs::write(project.path().join(to), fs::read(project_path(from)).unwrap()).unwrap();
    };
    for name in ["main.rs", "board.rs", "tests.rs"] {
        copy(&format!("examples/lamps/{name}"), &format!("src/{name}"));
    }
    for path in ["tests/snapshots/lamps-dealt.snap", "tests/snapshots/lamps-dealt.snap.png"] {
        copy(path, path);
    }
    assert!(cargo_test().contains("3 passed"));

    for name in ["main.rs", "ball.png", "tests.rs"] {
        copy(&format!("examples/paddle/{name}"), &format!("src/{name}"));
    }
    assert!(cargo_test().contains("a_hit_scores_and_a_miss_ends_the_game ... ok"));
}
