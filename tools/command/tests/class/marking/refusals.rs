//! What is refused before any marking, and what is never overwritten.

use std::fs;

use super::in_process::Teacher;
use super::solved;
use super::uploads::{DIGITS, file, project, under};

#[test]
fn a_slip_is_named_before_anything_is_run() {
    let mut files = under("class/A/", project(solved(DIGITS)));
    files.extend(
        ["notes.txt", "open.csv", ".~lock.open.csv#", "fixed.csv", "empty/.keep"]
            .map(|name| file(name, "mine")),
    );
    let teacher = Teacher::with(&files);
    let mut permissions = fs::metadata(teacher.path("fixed.csv")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(teacher.path("fixed.csv"), permissions).unwrap();

    for (status, arguments, cause) in [
        (1, "gone --csv m.csv", "cannot read gone"),
        (1, "notes.txt --csv m.csv", "Name a folder or a zip file"),
        (1, "empty --csv m.csv", "nothing to mark"),
        (1, "class/A --csv m.csv", "is one student's project"),
        (1, "class --csv notes.txt", "not a .csv file"),
        (1, "class --csv gone/m.csv", "its folder does not exist"),
        (1, "class --csv empty", "it is a folder"),
        (1, "class --csv open.csv", "If a spreadsheet has it open"),
        (1, "class --csv fixed.csv", "read-only"),
        (1, "class --csv class/A/m.csv", "in a student's work"),
        (1, "class/A --gradescope class/A/results.json", "in a student's work"),
        (1, "class --feedback class/A", "something other than feedback"),
        (1, "class --csv same --feedback same", "for something else"),
        (1, "class --gradebook open.csv", "neither Moodle's"),
        (1, "class --return notes.txt", "not a .zip file"),
        (1, "class --roster notes.txt --csv notes.txt", "for something else"),
        (1, "class --json --layout moodle", "does not have Moodle's layout"),
        (2, "class --json --layout blackboard", "moodle-groups, canvas"),
        (2, "class --json --clippy", "--feedback DIR or --return FILE"),
        (2, "class/A --classroom50 r.json --only step4a --points step4a=0.5", "whole points"),
        (2, "class", "--csv marks.csv"),
        (2, "--csv m.csv", "the folder or the zip file"),
        (2, "class --csv --json", "expected the name of a file"),
        (2, "class --json --column Grade", "--gradebook FILE"),
        (2, "class --json --only step44", "\"step44\""),
        (2, "class --json --only step4 --points step5=2", "not on the list"),
        (2, "class --json --only step4 --points step4=-1", "from 0 to 1000"),
        (2, "class --json --only step4 --points step4=1,5", "step4c=2.5"),
        (2, "class --json --only step4 --points step4=0", "nothing to earn"),
        (2, "class --json --time-limit 0", "from 1 to 600"),
    ] {
        let message = teacher.refusal(status, arguments);
        assert!(message.contains(cause), "{arguments}: {message}");
    }
    assert_eq!(teacher.read("notes.txt"), "mine");
}

#[test]
fn older_marks_are_kept() {
    let teacher = Teacher::with(&[file("class/A/essay.pdf", ""), file("marks.csv", "my remarks")]);
    assert!(teacher.grade("class --csv marks.csv").contains("marks.backup-1.csv"));
    assert_eq!(teacher.read("marks.backup-1.csv"), "my remarks");
    assert!(!teacher.grade("class --csv marks.csv").contains("backup"));
}

#[test]
fn feedback_replaces_only_earlier_feedback_and_is_never_taken_for_a_student() {
    let teacher = Teacher::with(&[file("A/essay.pdf", "")]);
    teacher.grade(". --feedback pages");
    fs::write(teacher.path("pages/mine.html"), "mine").unwrap();
    fs::rename(teacher.path("A"), teacher.path("B")).unwrap();
    assert_eq!(teacher.marks(". --feedback pages").column("name"), ["B"]);
    let pages = ["a-feedback.html", "b-feedback.html", "mine.html"];
    assert_eq!(pages.map(|page| teacher.path("pages").join(page).exists()), [false, true, true]);
}
