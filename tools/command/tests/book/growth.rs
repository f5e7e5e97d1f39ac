//! The nine steps are one program: each keeps most of the one before, and runs the very files.

use std::fs;

use set_by_step_command::course::checkout;
use set_by_step_command::course::checkpoints::{Checkpoint, Files};
use test_support::project_path;

pub fn history() -> Vec<Checkpoint> {
    checkout::history(&project_path("")).unwrap()
}

#[test]
fn the_examples_are_what_book_program_says() {
    let examples = checkout::examples(&history());
    assert_eq!(examples.len(), 9);
    for (folder, files) in examples {
        let found = checkout::rust_files(&project_path("").join(&folder)).unwrap();
        assert!(
            found == files,
            "{folder:?} is stale. Edit book/program, and run: cargo book --examples"
        );
    }
}

#[test]
fn the_felt_of_every_checkpoint_is_one_line() {
    let copy = tempfile::tempdir().unwrap();
    let folder = copy.path().join("book/program");
    fs::create_dir_all(&folder).unwrap();
    let main = fs::read_to_string(project_path("book/program/main.rs")).unwrap();
    let (_, rest) = main.split_once('\n').unwrap();
    fs::write(folder.join("main.rs"), format!("/* $FELT = 0x123456 */\n{rest}")).unwrap();

    for Checkpoint { name, files } in checkout::history(copy.path()).unwrap() {
        let says = |code: &str| files["main.rs"].contains(code);
        let is_named = says("const FELT: Ink = Ink::rgb(0x123456);") && says("canvas.clear(FELT)");
        assert!(is_named || says("canvas.clear(Ink::rgb(0x123456))"), "{name}");
    }
}

/// Each line of code with its file's name. Comments do not count, nor do lines with only
/// brackets on them, which any two programs would share.
fn code_lines(files: &Files) -> Vec<(&str, &str)> {
    let lines =
        files.iter().flat_map(|(name, text)| text.lines().map(|line| (&name[..], line.trim())));
    lines
        .filter(|(_, line)| !line.starts_with("//") && line.contains(char::is_alphanumeric))
        .collect()
}

/// `cargo test --test steps keeps -- --nocapture` prints the figures.
#[test]
fn each_step_keeps_at_least_70_percent_of_the_code_before_it() {
    let mut steps = history();
    steps.retain(|checkpoint| checkpoint.name != "0" && checkpoint.ends_a_step());
    assert_eq!(steps.len(), 9);
    for pair in steps.windows(2) {
        let (old, mut new) = (code_lines(&pair[0].files), code_lines(&pair[1].files));
        let mut kept = 0;
        for line in &old {
            if let Some(position) = new.iter().position(|other| other == line) {
                new.swap_remove(position);
                kept += 1;
            }
        }
        let (step, percent) = (pair[1].step(), 100 * kept / old.len());
        println!(
            "step {step} keeps {kept} of {} lines ({percent}%), adds {}",
            old.len(),
            new.len()
        );
        assert!(percent >= 70, "step {step} keeps only {percent}% of the step before");
    }
}
