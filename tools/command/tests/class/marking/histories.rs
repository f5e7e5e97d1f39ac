//! Milestones that were passed in a handed-in project's history.

use std::fs;

use super::in_process::Teacher;
use super::program;
use super::uploads::{self, Upload, file, gzip, tar, under, zip};
use set_by_step_class::files;
use set_by_step_class::history::{History, VERSIONS};
use set_by_step_class::judging::{Answer, Status};
use set_by_step_class::tasks::Catalogue;

/// A project at step 9, whose history says that the program of this `step` has passed `game1`.
fn project(step: usize, ballast: &[Upload]) -> Vec<Upload> {
    let folder = tempfile::tempdir().unwrap();
    let (folder, task) = (folder.path(), Catalogue::ours().find("game1").unwrap());
    let history = History::of(folder);
    uploads::write(folder, &[under("src/", program(step)), vec![file("class.toml", "")]].concat());
    history.checked(&Answer::read(folder, task).unwrap(), Status::Pass, 1).unwrap();
    uploads::write(folder, &under("src/", program(9)));
    history.look(2).unwrap();
    for (path, bytes) in ballast {
        history.set_aside(&[files::file(path, &bytes[..])], 3).unwrap();
    }
    let read = |path: std::path::PathBuf| {
        file(path.to_string_lossy().replace('\\', "/"), fs::read(folder.join(path)).unwrap())
    };
    files::walk(folder, |_| true).unwrap().into_iter().map(read).collect()
}

/// Some 1.5 MB that cannot be compressed.
fn noise() -> Vec<Upload> {
    let next = |state: &u64| Some(state.wrapping_mul(6364136223846793005).wrapping_add(1));
    let mut bytes = std::iter::successors(Some(1), next).map(|state| (state >> 56) as u8);
    (0..30)
        .map(|at| file(format!("src/{at}.rs"), Vec::from_iter(bytes.by_ref().take(50_000))))
        .collect()
}

#[test]
fn a_pass_in_a_history_is_judged_again() {
    let long = project(1, &noise());
    assert!(long.iter().any(|(path, bytes)| path == VERSIONS && bytes.len() > 1 << 20));
    let mut damaged = project(1, &[]);
    damaged.retain(|(path, _)| path != VERSIONS);
    damaged.push(file(VERSIONS, "not a history"));
    let teacher = Teacher::with(&under(
        "class/",
        [
            under("claimed/", project(2, &[])),
            under("damaged/", damaged),
            under("kept/", project(1, &[])),
            vec![file("tarred.tar.gz", gzip(&tar(&long))), file("zipped.zip", zip(&long))],
        ]
        .concat(),
    ));
    let marks = teacher.marks("class --only game1,game9");
    assert_eq!(marks.column("game1"), ["wrong answer", "", "pass", "pass", "pass"]);
    assert_eq!(marks.column("game9"), ["pass"; 5]);
    marks.assert_row("damaged", "", &["game1 not marked: the work may be in 'history'"]);
    assert!(marks.column("note").iter().all(|note| !note.contains("not read")));
}
