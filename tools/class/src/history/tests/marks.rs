//! How a task stands, and which versions could earn it.

use std::fs;

use super::{ANSWER, MAIN, Student, task};
use crate::files::{self, file};
use crate::history::{Archive, Candidate, Rule, Standing, VERDICTS, VERSIONS};
use crate::judging::Answer;
use crate::judging::Status::{Pass, Timeout, Wrong};
use crate::tasks::{Catalogue, Task};

const ID: &str = "step4a_digits";
const OPEN: Rule = Rule::Room { deadline: None };
const DUE: Rule = Rule::Room { deadline: Some(100) };

fn stands(student: &Student, id: &str, rule: Rule) -> &'static str {
    student.history.standing(task(id), rule).unwrap().name()
}

#[test]
fn a_wrecked_exercise_keeps_its_pass_only_in_a_room_and_a_milestone_anywhere() {
    let student = Student::new();
    let all = || {
        [(ID, Rule::Alone), (ID, OPEN), ("game1", Rule::Alone)]
            .map(|(id, rule)| stands(&student, id, rule))
    };
    assert_eq!(all(), ["not checked"; 3]);
    student.check(ID, Pass, 1);
    let passed = student.check("game1", Pass, 1);
    student.save(ANSWER, "x", 2);
    student.save(MAIN, "x", 2);
    assert_eq!(all(), ["changed", "pass", "pass"]);
    student.check(ID, Wrong, 3);
    student.check("game1", Wrong, 3);
    assert_eq!(all(), ["wrong answer", "pass", "pass"]);
    student.history.restore(passed, None, 4).unwrap();
    assert_eq!(all(), ["pass"; 3]);
}

#[test]
fn an_exercise_changes_with_a_module_that_it_names() {
    let student = Student::new();
    student.write("exercises/helper.rs", "right");
    student.save(ANSWER, "mod helper;", 1);
    student.check(ID, Pass, 2);
    student.save("exercises/other.rs", "anything", 3);
    assert_eq!(stands(&student, ID, Rule::Alone), "pass");
    student.save("exercises/helper.rs", "wrong", 4);
    assert_eq!(stands(&student, ID, Rule::Alone), "changed");
}

#[test]
fn a_verdict_counts_only_for_the_present_checks() {
    let student = Student::new();
    let passed = student.check(ID, Pass, 1);
    let last = student.save(ANSWER, "x", 2);
    let (folder, mut files) =
        (tempfile::tempdir().unwrap(), task(ID).exercise().unwrap().source_files().unwrap());
    files[1].1.extend(b"#[test]\nfn one_more() {}\n");
    files::write_all(folder.path(), &files).unwrap();
    let stricter: Task = Catalogue::ours().with_folder(folder.path()).unwrap().find(ID).unwrap();

    assert_eq!(student.history.standing(stricter, DUE).unwrap(), Standing::Stale);
    let candidates = student.history.read().unwrap().candidates(stricter, DUE);
    assert_eq!(
        candidates.iter().map(|it| (it.version, it.status)).collect::<Vec<_>>(),
        [(passed, None), (last, None)]
    );
}

#[test]
fn the_last_version_in_time_earns_a_task_that_was_only_checked_late() {
    let student = Student::new();
    let version = student.save(ANSWER, "right", 100);
    student.check(ID, Pass, 101);
    assert_eq!(stands(&student, ID, DUE), "late");

    let archive = student.history.read().unwrap();
    assert_eq!(archive.candidates(task(ID), DUE), [Candidate { version, time: 100, status: None }]);
    for status in [Pass, Timeout] {
        student.history.record_verdict(&archive, version, task(ID), status).unwrap();
        assert_eq!(
            student.history.standing(task(ID), DUE).unwrap(),
            Standing::Passed { version, time: 100 }
        );
    }
}

#[test]
fn a_pass_has_what_was_judged_although_the_learner_typed_on() {
    let student = Student::new();
    student.save(MAIN, "right", 1);
    let answer = Answer::read(student.folder.path(), task("game1")).unwrap();
    student.save("src/extra.rs", "more", 2);
    let typed = student.save(MAIN, "right, and on", 2);
    student.history.checked(&answer, Pass, 3).unwrap();
    assert_eq!(student.latest(), typed);
    student.type_for_a_while(MAIN, 4);

    let [versions, verdicts] =
        [VERSIONS, VERDICTS].map(|path| fs::read(student.path(path)).unwrap());
    let handed_in = Archive::from_bytes(versions, &verdicts).unwrap();
    let best = handed_in.candidates(task("game1"), Rule::Alone)[0];
    assert_eq!(handed_in.answer(best.version, task("game1")).files.unwrap(), [file(MAIN, "right")]);
}

#[test]
fn a_pass_can_be_found_again_if_the_verdicts_are_lost() {
    let student = Student::new();
    let passed = student.check("game1", Pass, 1);
    student.save(MAIN, "x", 2);
    fs::remove_file(student.path(VERDICTS)).unwrap();
    assert_eq!(student.history.read().unwrap().candidates(task("game1"), OPEN)[0].version, passed);
}

#[test]
fn thinning_may_fall_due_at_a_failure_during_which_the_learner_typed_on() {
    let student = Student::new();
    let answer = Answer::read(student.folder.path(), task(ID)).unwrap();
    for key in 1..60 {
        student.save(ANSWER, &"a".repeat(key), 1);
    }
    student.history.checked(&answer, Wrong, 2).unwrap();
    assert_eq!(student.history.read().unwrap().versions().len(), 61);
    student.history.look(3).unwrap();
    assert_eq!(student.history.read().unwrap().versions().len(), 40);
}

#[test]
fn a_pass_has_a_file_that_it_includes_although_that_is_too_large_to_follow() {
    let student = Student::new();
    student.write("ball.png", &"o".repeat(300_000));
    student.save(ANSWER, "include_bytes!(\"../ball.png\");", 1);
    student.check(ID, Pass, 2);
    let Standing::Passed { version, .. } = student.history.standing(task(ID), Rule::Alone).unwrap()
    else {
        panic!("it has passed")
    };
    let kept = student.history.read().unwrap().answer(version, task(ID));
    assert!(kept.files == Answer::read(student.folder.path(), task(ID)).unwrap().files);
}
