//! A learner's ticks say what the history says, whoever has changed or judged their work.

use serde_json::{Value, json};
use set_by_step_class::authoring;
use set_by_step_class::checking::checker;
use set_by_step_class::judging::{Answer, Status, Verdict};
use set_by_step_class::project::Project;

use crate::server::Home;
use crate::weeks_and_marks::{change_the_week, let_the_deadline_pass, marks, solution};

const DIGITS: &str = "step4a_digits";
const FILE: &str = "exercises/step4a_digits.rs";

#[test]
fn alone_an_exercise_stands_as_its_present_file_does() {
    let home = Home::new();
    let server = home.serve("--project mine");
    let page = server.learner();
    let is_ticked = || page.task(DIGITS)["isPassed"] == true;
    let in_a_terminal = || Project::open(home.path("mine")).unwrap();

    page.write(FILE, &solution(DIGITS));
    assert!(!is_ticked());
    page.check(DIGITS);
    assert!(is_ticked());
    page.write(FILE, "x");
    assert!(!is_ticked(), "it is broken");
    page.write(FILE, &solution(DIGITS));
    assert!(is_ticked(), "it is again what has passed");
    home.write(&format!("mine/{FILE}"), "x");
    assert!(!is_ticked(), "it is broken in another editor");
    page.write(FILE, &solution(DIGITS));
    in_a_terminal().reset(DIGITS).unwrap();
    assert!(!is_ticked(), "it has been reset");

    // This is what `class check` does, once its judge has spoken.
    home.write(&format!("mine/{FILE}"), &format!("{}// Another way.\n", solution(DIGITS)));
    let project = in_a_terminal();
    let answer = Answer::read(&project.folder, project.catalogue.find(DIGITS).unwrap()).unwrap();
    checker::record(&project, &answer, Verdict::new(Status::Pass, String::new())).unwrap();
    assert!(is_ticked(), "it has passed in a terminal");
}

#[test]
fn new_checks_take_a_tick_away_until_they_are_passed() {
    let Some(home) = Home::with_a_class(&["Ann"]) else { return };
    authoring::draft(&home.path("own"), DIGITS).unwrap();
    let open = || home.serve("--room room --roster roster.txt --exercises own --only step4a");
    let server = open();
    let [ann] = server.students();
    ann.write(FILE, &solution(DIGITS));
    ann.check(DIGITS);
    assert_eq!(ann.task(DIGITS)["standing"], "pass");
    drop(server);

    let checks = format!("own/checks/{DIGITS}.rs");
    home.write(&checks, &(home.read(&checks) + "\n#[test]\nfn one_more() {}\n"));
    let server = open();
    let [ann] = server.students();
    assert_eq!(ann.task(DIGITS)["standing"], "changed");
    // The marks would go back to the version that passed, so a check does too.
    ann.write(FILE, "x");
    assert_eq!(ann.check(DIGITS)["isPass"], false);
    assert_eq!(ann.task(DIGITS)["standing"], "pass");
}

#[test]
fn in_a_room_a_task_is_earned_by_any_version_that_was_in_time() {
    let Some(home) = Home::with_a_class(&["Ann", "Bob", "Cy", "Di"]) else { return };
    let server = home.open_room();
    let (teacher, students) = (server.teacher(), server.students());
    let [wrecker, unchecked, checked_late, late] = &students;
    let pass_of = |place: usize| {
        let task = students[place].task(DIGITS);
        json!([task["isPassed"], task["pass"]["isLate"], task["pass"]["isEarlier"]])
    };

    for student in [wrecker, unchecked, checked_late] {
        student.write(FILE, &solution(DIGITS));
    }
    wrecker.check(DIGITS);
    assert_eq!(pass_of(0), json!([true, false, false]));
    wrecker.write(FILE, "x");
    assert_eq!(pass_of(0), json!([true, false, true]));
    assert_eq!(pass_of(1), json!([false, Value::Null, Value::Null]));

    let_the_deadline_pass(&teacher);
    late.write(FILE, &solution(DIGITS));
    for student in [checked_late, late] {
        assert_eq!(student.check(DIGITS)["status"], "pass");
    }
    assert_eq!(pass_of(2), json!([true, false, false]), "it was saved in time");
    assert_eq!(pass_of(3), json!([false, true, false]));

    assert_eq!(marks(&home), [&[DIGITS][..], &[DIGITS], &[DIGITS], &[]]);
    assert_eq!(pass_of(1), json!([true, false, false]), "it has passed when it was marked");

    let id = late.get("state").ok()["owner"].clone();
    teacher.post("exception", json!({ "week": 1, "student": id, "isAccepted": true })).ok();
    assert_eq!(pass_of(3), json!([true, false, false]));
}

#[test]
fn a_room_keeps_back_the_books_program_for_this_weeks_step() {
    let Some(home) = Home::with_a_class(&["Ann"]) else { return };
    let server = home.serve("--room room --roster roster.txt --only game3");
    let [ann] = server.students();
    let ways_to = |checkpoint: &str| {
        [
            ann.post("catch-up", json!({ "step": checkpoint })),
            ann.post("scratch", json!({ "checkpoint": checkpoint })),
            ann.post(
                "compare",
                json!({ "checkpoint": checkpoint, "path": "src/main.rs", "text": "" }),
            ),
        ]
    };

    let blank = ann.read("src/main.rs");
    for checkpoint in ["3", "3a", "9", "pixel1"] {
        ways_to(checkpoint).iter().for_each(|way| way.is_refused(403, "has not opened"));
    }
    ann.post("catch-up", json!({ "step": 3 })).is_refused(403, "has not opened");
    assert_eq!(ann.read("src/main.rs"), blank);
    assert_eq!(ann.get("state").ok()["closed"][0], "step3");
    for checkpoint in ["0", "2a", "2"] {
        ways_to(checkpoint).iter().for_each(|way| _ = way.ok());
    }

    change_the_week(&server.teacher(), json!({ "isCatchingUpOpen": true }));
    ways_to("3").iter().for_each(|way| _ = way.ok());
    assert_eq!(ann.get("state").ok()["closed"], json!([]));
}
