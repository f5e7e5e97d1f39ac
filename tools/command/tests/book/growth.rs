//! The nine steps are one program: each example is cut from it, and keeps most of the one before.

use set_by_step_class::course::GrowingProgram;
use set_by_step_class::course::program::{Checkpoint, Files, Source, rust_files};
use test_support::project_path;

pub fn history() -> Vec<Checkpoint> {
    Source::read(&project_path(GrowingProgram::Game.folder())).unwrap().history()
}

#[test]
fn the_examples_are_what_book_program_says() {
    for Checkpoint { name, files } in history().into_iter().skip(1).filter(Checkpoint::ends_a_step)
    {
        let found = rust_files(&project_path(&format!("examples/iter{name}"))).unwrap();
        assert!(
            found == files,
            "iter{name} is stale. Edit book/program, and run: cargo book --examples"
        );
    }
}

#[test]
fn the_felt_of_every_checkpoint_is_one_line() {
    let mut files = rust_files(&project_path(GrowingProgram::Game.folder())).unwrap();
    let main = files.get_mut("main.rs").unwrap();
    let felt = main.lines().find(|line| line.starts_with("const FELT")).unwrap();
    *main = main.replace(felt, "const FELT: Ink = Ink::rgb(0x123456);");

    for Checkpoint { name, files } in Source::new(&files).unwrap().history() {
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

/// `cargo test --test book keeps -- --nocapture` prints the figures.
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
