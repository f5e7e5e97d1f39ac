//! Each example is cut from its growing program, and keeps most of the step before it.

use set_by_step_class::course::GrowingProgram;
use set_by_step_class::course::program::{Checkpoint, Files, Source, rust_files};
use test_support::project_path;

/// Every checkpoint of both programs.
pub fn history() -> Vec<Checkpoint> {
    let history = |program: GrowingProgram| program.history(&project_path("")).unwrap();
    GrowingProgram::ALL.into_iter().flat_map(history).collect()
}

/// The end of each step of `program`, from step 1 on.
fn steps(program: GrowingProgram) -> Vec<Checkpoint> {
    let mut steps = program.history(&project_path("")).unwrap();
    steps.retain(|checkpoint| checkpoint.number() > 0 && checkpoint.ends_a_step());
    assert_eq!(steps.len(), program.last_step());
    steps
}

#[test]
fn the_examples_are_what_their_growing_program_says() {
    for program in GrowingProgram::ALL {
        for step in steps(program) {
            let (name, source) = (program.example(step.number()), program.folder());
            let found = rust_files(&project_path(&format!("examples/{name}"))).unwrap();
            assert!(
                found == GrowingProgram::as_an_example(&step),
                "{name} is stale. Edit {source}, and run: cargo book --examples"
            );
        }
    }
}

#[test]
fn the_model_of_step_9_comes_to_part_two_unchanged() {
    let step9 = rust_files(&project_path("examples/iter9")).unwrap();
    for example in ["examples/pixel6", "examples/pixel7"] {
        let files = rust_files(&project_path(example)).unwrap();
        for name in ["card.rs", "game.rs", "rules.rs", "solver.rs"] {
            assert!(files[name] == step9[name], "{example}/{name} is not step 9's");
        }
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
    for pair in GrowingProgram::ALL.map(steps).iter().flat_map(|steps| steps.windows(2)) {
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
