//! What disks, git and later releases do to a history.

use std::fs;

use super::{ANSWER, MAIN, Student, task};
use crate::files::file;
use crate::history::record::Record;
use crate::history::{Archive, Event, Rule, VERDICTS, VERSIONS, VersionId};
use crate::judging::Status;

fn edit(student: &Student, path: &str, edit: impl Fn(Vec<u8>) -> Vec<u8>) {
    fs::write(student.path(path), edit(fs::read(student.path(path)).unwrap())).unwrap();
}

#[test]
fn a_torn_end_costs_only_its_own_version_whose_number_is_not_used_again() {
    for cut in [2, 20, 90] {
        let student = Student::new();
        let (first, torn) = (student.save(MAIN, "first", 1), student.save(MAIN, "second", 2));
        edit(&student, VERSIONS, |log| log[..log.len() - cut].to_vec());
        let third = student.save(MAIN, "third", 3);
        let archive = student.history.read().unwrap();
        let found = archive.versions().iter().rfind(|it| it.event == Event::Found).unwrap().id;
        assert!(archive.version(torn).is_err() && found > torn);
        let texts = [first, found, third].map(|id| student.text_at(id, MAIN).unwrap());
        assert_eq!(texts, ["first", "second", "third"]);
    }
}

#[test]
fn wherever_the_log_is_damaged_a_command_still_keeps_what_it_replaces() {
    let work = "a line of my own\n".repeat(3);
    for place in (0..700).step_by(13) {
        let student = Student::new();
        student.save(ANSWER, &work[1..], 1);
        student.save(ANSWER, &work, 2);
        student.save(MAIN, &"more\n".repeat(50), 3);
        edit(&student, VERSIONS, |mut log| {
            log[place] ^= 0x55;
            log
        });
        let remove = |change: &mut crate::files::Change| {
            change.remove(ANSWER);
            Ok(())
        };
        let (_, before) = student.history.change_from(Event::Deleted, 4, remove).unwrap();
        student.history.restore(before, None, 5).unwrap();
        assert_eq!(student.read(ANSWER).as_ref(), Some(&work), "damaged at {place}");
    }
}

#[test]
fn windows_line_ends_cost_nothing() {
    let (student, long) =
        (Student::new(), (0..2_000).map(|line| format!("{line}\r\n")).collect::<String>());
    let first = student.save(MAIN, &long, 1);
    student.check("game1", Status::Pass, 2);
    for path in [VERSIONS, VERDICTS, "history/latest"] {
        edit(&student, path, |file| {
            file.split(|&byte| byte == b'\n').collect::<Vec<_>>().join(&b"\r\n"[..])
        });
    }
    assert!(student.history.standing(task("game1"), Rule::Alone).unwrap().is_pass());
    assert_eq!(student.save(MAIN, &long[1..], 3).0, first.0 + 2);
    student.history.pin(first).unwrap();
    student.type_for_a_while(ANSWER, 4);
    assert!(student.text_at(first, MAIN) == Some(long));
}

#[test]
fn a_later_releases_history_is_refused_and_left_as_it_is() {
    let (student, mut later) = (Student::new(), Vec::new());
    student.save(MAIN, "mine", 1);
    Record::new("history").number(2).add_to(&mut later);
    fs::write(student.path(VERSIONS), &later).unwrap();
    let error = student.try_to(Event::Saved, MAIN, Some("new"), 2).unwrap_err().to_string();
    assert!(error.contains("from a later set-by-step. Install the latest"), "{error}");
    assert_eq!(
        (fs::read(student.path(VERSIONS)).unwrap(), student.read(MAIN).unwrap()),
        (later, "mine".into())
    );
}

/// The files are as the first release with a history wrote them. Never make them again.
#[test]
fn a_history_of_format_1_opens_whole() {
    let versions = include_bytes!("format1/versions").to_vec();
    let archive = Archive::from_bytes(versions, include_bytes!("format1/verdicts")).unwrap();
    let text = |id: u64| archive.file(VersionId(id), MAIN).unwrap().unwrap();
    let lines = "// A line.\n".repeat(400);
    assert!(
        [1, 2, 3].map(text)
            == ["// It passed.\n", &lines, &format!("{lines}// One more.\n")].map(str::as_bytes)
    );
    assert!(archive.standings().of(task("game1"), Rule::Alone).is_pass());
}

#[test]
fn a_project_that_has_been_moved_away_is_not_made_again() {
    let student = Student::new();
    let version = student.history.look(1).unwrap().unwrap();
    fs::remove_dir_all(student.path("")).unwrap();
    let draft = [file(MAIN, "draft")];
    assert!(student.history.look(2).is_err());
    assert!(student.history.pin(version).is_err());
    assert!(student.history.set_aside(&draft, 3).is_err());
    assert!(!student.path("").exists());
}
