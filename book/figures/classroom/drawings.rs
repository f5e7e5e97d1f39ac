//! What the solution of each drawing exercise draws. The book shows it, and the checks compare
//! a student's picture with it. Where there is a bug to see, the book shows that too.

use std::fs;
use std::process::Command;

use set_by_step::raster::Canvas;
use set_by_step_class::tasks::{Exercise, ExerciseForm};
use test_support::project_path;

use crate::compiler::rustc;
use crate::figures::Figure;

pub fn figures() -> Vec<Figure> {
    let mut figures = Vec::new();
    for exercise in Exercise::all() {
        let name = format!("exercise-{}", exercise.id);
        let checks = project_path(&format!("book/exercises/checks/{}.rs", exercise.id));
        if !fs::read_to_string(checks).unwrap().contains(&format!("generated/{name}.png")) {
            continue;
        }
        figures.push(Figure::picture(&name, || drawn_by(&exercise.text(ExerciseForm::Solved))));
        if !exercise.notes("THE BUG SHOWS").is_empty() {
            let faulty = || drawn_by(&exercise.text(ExerciseForm::Unsolved));
            figures.push(Figure::picture(&format!("{name}-fault"), faulty));
        }
    }
    figures
}

/// The picture of the program that has this `source`.
fn drawn_by(source: &str) -> Canvas {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    fs::write(folder.join("main.rs"), source).unwrap();
    let mut program = Command::new(folder.join("main"));
    for command in [rustc().arg("main.rs"), program.args(["--png", "drawn.png"])] {
        let output = command.current_dir(folder).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    }
    Canvas::from_png(&fs::read(folder.join("drawn.png")).unwrap()).unwrap()
}
