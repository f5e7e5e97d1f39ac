//! A room's marks, from its register and its histories.

use std::fs;
use std::path::PathBuf;

use serde_json::{Value, json};

use super::in_process::Teacher;
use super::sheet::Sheet;
use super::uploads::{DIGITS, TWINS, file, half_right, project, under, unzip, write};
use super::{assert_has, program, solved, untouched};
use set_by_step_class::history::{History, Rule, Time};
use set_by_step_class::judging::{Answer, Status};
use set_by_step_class::tasks::{Catalogue, Task};
use set_by_step_command::marking::roster::Roster;
use set_by_step_command::room::{Deadline, Exception, Register, Student, Week};

/// Week 1 has [`DIGITS`] and ends then. Week 2 has [`TWINS`], and is still open.
const DUE: Time = 1000;

struct Room {
    teacher: Teacher,
    register: Register,
}

impl Room {
    /// Each student's ID and folder are the letter of their place: `a`, `b` and so on.
    fn of(roster: &str) -> Room {
        let teacher = Teacher::with(&[file("roster.csv", roster), file("room/.room/x", "")]);
        let roster = Roster::read(&teacher.path("roster.csv")).unwrap();
        let mut room = Room { teacher, register: Register::default() };
        for (person, id) in roster.people().iter().cloned().zip(('a'..).map(String::from)) {
            room.teacher.write(
                &format!("room/{id}/class.toml"),
                "format = 1\nexercises = [\"step4a_digits\"]\n",
            );
            room.save(&id, TWINS, &untouched(TWINS), 1);
            room.save(&id, DIGITS, &untouched(DIGITS), 1);
            let (folder, listed) = (id.clone(), Some(person.clone()));
            let student = Student { id, folder, person, listed, ..Student::default() };
            room.register.students.push(Student { first_week: 1, has_a_project: true, ..student });
        }
        let week = |number, id: &str| Week { number, tasks: vec![id.into()], ..Week::default() };
        room.change(|register| {
            register.weeks =
                vec![Week { due: at(DUE), ended: at(DUE), ..week(1, DIGITS) }, week(2, TWINS)]
        });
        room
    }

    fn change(&mut self, change: impl FnOnce(&mut Register)) {
        change(&mut self.register);
        self.register.write(&self.teacher.path("room")).unwrap();
    }

    fn except(&mut self, student: &str, exception: Exception) {
        self.change(|register| {
            drop(register.weeks[0].exceptions.insert(student.into(), exception))
        });
    }

    fn folder(&self, student: &str) -> PathBuf {
        self.teacher.path(&format!("room/{student}"))
    }

    fn save(&self, student: &str, id: &str, text: &str, time: Time) {
        self.teacher.write(&format!("room/{student}/{}", task(id).file()), text);
        History::of(&self.folder(student)).look(time).unwrap();
    }

    fn check(&self, student: &str, id: &str, status: Status, time: Time) {
        let folder = self.folder(student);
        History::of(&folder)
            .checked(&Answer::read(&folder, task(id)).unwrap(), status, time)
            .unwrap();
    }

    fn marks(&self, flags: &str) -> Sheet {
        self.teacher.marks(format!("room {flags}").trim_end())
    }

    fn decide(&self, decisions: Value) {
        self.teacher.write("room/.room/marks/week1-decisions.json", decisions.to_string());
    }
}

fn task(id: &str) -> Task {
    Catalogue::ours().find(id).unwrap()
}

fn at(time: Time) -> Option<Deadline> {
    Some(Deadline { time, words: format!("second {time}") })
}

fn worksheet(rows: &[&str]) -> String {
    let rows: String = rows.iter().map(|who| format!("Participant {who},,10,\n")).collect();
    format!("Identifier,Full name,Email address,Grade,Maximum grade,Feedback comments\n{rows}")
}

#[test]
fn a_task_is_earned_by_a_pass_or_by_the_last_version_in_time() {
    let room = Room::of("Wrecked\nUnchecked\nLate\nIdle\nWrong\n");
    room.save("a", DIGITS, &solved(DIGITS), 10);
    room.check("a", DIGITS, Status::Pass, 11);
    room.save("a", DIGITS, "x", 12);
    room.save("b", DIGITS, &solved(DIGITS), DUE);
    room.save("b", DIGITS, "x", DUE + 1);
    room.save("c", DIGITS, &half_right(), 10);
    room.save("c", DIGITS, &solved(DIGITS), DUE + 1);
    room.save("e", DIGITS, &half_right(), 10);
    for stray in ["step4a_digits_old.rs", "test.rs"] {
        room.teacher.write(&format!("room/b/exercises/{stray}"), half_right());
    }

    let marks = room.marks("--week 1");
    assert_eq!(marks.column("name"), ["Idle", "Late", "Unchecked", "Wrecked", "Wrong"]);
    assert_eq!(marks.column("points"), ["", "0", "1", "1", "0"]);
    assert_eq!(marks.column(DIGITS), ["", "late", "pass", "pass", "wrong answer"]);
    assert_eq!(marks.column("late"), ["", "yes", "no", "no", "no"]);
    assert_eq!(marks.cell("Idle", "note"), "not marked: nothing was handed in");
    let tick = |student| {
        let rule = Rule::Room { deadline: Some(DUE) };
        History::of(&room.folder(student)).standing(task(DIGITS), rule).unwrap().name()
    };
    assert_eq!(["a", "b", "c"].map(tick), ["pass", "pass", "late"]);

    room.save("a", DIGITS, &half_right(), DUE + 5);
    room.save("d", DIGITS, &half_right(), DUE + 5);
    assert_eq!(room.marks("--week 1").0, marks.0);
    assert_eq!(room.marks("--only step4a").0, marks.0);
    assert_eq!(room.marks("--week 1 --partial").column("points"), ["", "0.5", "1", "1", "0.5"]);
}

#[test]
fn only_a_timeout_in_marking_stands_and_only_until_more_time_is_allowed() {
    let room = Room::of("Ann\nBob\n");
    for student in ["a", "b"] {
        room.save(student, DIGITS, &solved(DIGITS), 10);
        room.check(student, DIGITS, Status::Timeout, 11);
    }
    let history = History::of(&room.folder("b"));
    let (archive, last) = (history.read().unwrap(), history.latest().unwrap().unwrap());
    history.record_verdict(&archive, last, task(DIGITS), Status::Timeout).unwrap();
    assert_eq!(room.marks("--week 1").column(DIGITS), ["pass", "timeout"]);
    assert_eq!(room.marks("--week 1 --time-limit 60").column(DIGITS), ["pass", "pass"]);
    assert_eq!(room.marks("--week 1").column(DIGITS), ["pass", "pass"]);
}

#[test]
fn a_late_pass_changes_nobodys_grade() {
    let room = Room::of("Ann\n");
    let grade = || {
        room.teacher.grade("room --week 1 --csv week1.csv");
        room.teacher.term("week1.csv --weights=week=1 --csv term.csv").unwrap();
        Sheet::read(&room.teacher.read("term.csv")).cell("Ann", "percent").to_owned()
    };
    assert_eq!(grade(), "0");
    room.save("a", DIGITS, &solved(DIGITS), DUE + 1);
    assert_eq!(grade(), "0");
}

#[test]
fn a_pass_by_laxer_checks_has_to_pass_the_present_ones() {
    let mut room = Room::of("Ann\nBob\n");
    room.change(|register| register.weeks[1].tasks = vec!["game6".into()]);
    for (student, step) in [("a", 6), ("b", 1)] {
        write(&room.folder(student), &under("milestones/game6/", program(step)));
        room.save(student, "game6", "fn mian() {}", DUE + 10);
    }
    assert_eq!(room.marks("--week 2").column("points"), ["1", "0"]);
}

#[cfg(unix)]
#[test]
fn a_room_that_is_read_only_is_marked_and_left_as_it_is() {
    let room = Room::of("Ann\nBob\n");
    room.save("a", DIGITS, &solved(DIGITS), 10);
    room.save("b", DIGITS, &half_right(), 10);
    room.teacher.write("book.csv", worksheet(&["1,Ann,", "2,Bob,"]));
    let top = room.teacher.path("room");
    let chmod = |mode| std::process::Command::new("chmod").args(["-R", mode]).arg(&top).status();
    let written = ["a/history/verdicts", "b/history/verdicts", ".room/marks"];
    chmod("a-w").unwrap();
    let marks = room.marks("--week 1 --gradebook book.csv");
    chmod("u+w").unwrap();
    assert_eq!(marks.column("points"), ["1", "0"]);
    assert_eq!(written.map(|path| top.join(path).exists()), [false; 3]);
    assert_eq!(room.marks("--week 1 --gradebook book.csv").0, marks.0);
    assert_eq!(written.map(|path| top.join(path).exists()), [true; 3]);
}

#[test]
fn an_excuse_in_a_sheet_does_not_pass_over_the_pages_total() {
    let room = Room::of("Ann\n");
    let total = json!({ "student": "a", "task": null, "points": 1, "comment": "" });
    room.decide(json!({ "partial": false, "adjustments": [total] }));
    room.teacher.write("adjust.csv", "student,points\nAnn,EX\n");
    let refusal = room.teacher.refusal(1, "room --week 1 --json --adjust adjust.csv");
    assert_has(&refusal, &["--adjust gives Ann EX for the total, and the room's page gives 1"]);
}

#[test]
fn what_is_granted_to_one_student_is_granted_to_no_other() {
    let mut room = Room::of("Accepted\nExcused\nExtended\nJoiner\nLate\nLeft\n");
    for student in ["a", "b", "c", "d", "e", "f"] {
        room.save(student, DIGITS, &solved(DIGITS), DUE + 10);
    }
    room.except("a", Exception { accepted: at(DUE + 20), ..Exception::default() });
    room.except("b", Exception { is_excused: true, ..Exception::default() });
    room.except("c", Exception { due: at(DUE + 10), ..Exception::default() });
    room.change(|register| {
        register.students[3].first_week = 2;
        register.students[5].last_week = Some(1);
    });
    let marks = room.marks("--week 1 --feedback pages");
    assert_eq!(marks.column("points"), ["1", "EX", "1", "EX", "0", "0"]);
    assert_has(marks.cell("Accepted", "note"), &["passed late, and accepted: step4a_digits"]);
    assert_has(marks.cell("Joiner", "note"), &["excused; joined in week 2"]);
    assert_has(&room.teacher.read("pages/excused-feedback.html"), &["You are excused", "week 1"]);
    assert_eq!(room.marks("--replace").column("room id"), ["a", "b", "c", "d", "e"]);
}

#[test]
fn a_program_that_an_earlier_week_left_is_not_this_weeks_work() {
    let mut room = Room::of("Ann\nBob\n");
    room.change(|register| register.weeks[1].tasks = vec!["game2".into()]);
    for student in ["a", "b"] {
        room.save(student, "game2", "fn main() { /* step 1 */ }", 10);
    }
    room.save("b", "game2", "fn mian() {}", DUE + 10);
    let marks = room.marks("--week 2");
    assert_eq!(marks.column("name"), ["Ann", "Bob"]);
    assert_eq!(marks.column("points"), ["", "0"]);
}

#[test]
fn a_damaged_project_stops_only_its_own_student() {
    let room = Room::of("Ann\nBob\nCy\n");
    room.save("c", DIGITS, &solved(DIGITS), 10);
    room.teacher.write("room/a/class.toml", "format = ");
    fs::remove_dir_all(room.folder("b")).unwrap();
    let marks = room.marks("--week 1");
    assert_eq!(marks.column("points"), ["", "", "1"]);
    marks.assert_row("Ann", "", &["the project is damaged", "class.toml"]);
    marks.assert_row("Bob", "", &["the project is damaged"]);
    assert!(!room.folder("b").exists());
}

#[test]
fn a_renumbered_worksheet_is_filled_in_by_who_people_are() {
    let old = ["1,Ann Lee,ann@x", "2,Wei Li,w1@x", "3,Wei Li,w2@x", "4,Bo Rya,", "5,Cy Orr,cy@x"];
    let mut room = Room::of(&worksheet(&old));
    room.change(|register| register.students[3].person.name = "Bo Ray".into());
    for (student, answer) in [("b", solved(DIGITS)), ("c", half_right()), ("d", solved(DIGITS))] {
        room.save(student, DIGITS, &answer, 10);
    }
    room.save("e", DIGITS, &solved(DIGITS), 10);
    let new = ["2,Wei Li,w2@x", "3,Wei Li,w1@x", "1,Bo Rya,", "4,Ann Lee,ann@x", "5,Cy Orr,c2@x"];
    room.teacher.write("book.csv", worksheet(&new));
    let said = room.teacher.grade("room --week 1 --gradebook book.csv --return back.zip");
    let filled = Sheet::read(&room.teacher.read("book-filled.csv"));
    assert_eq!(filled.column("Grade"), ["0.00", "10.00", "10.00", "", ""]);
    assert_has(&said, &["Cy Orr (5) handed in work, but no row of the gradebook is theirs"]);
    let pages = unzip(&fs::read(room.teacher.path("back.zip")).unwrap());
    assert!(pages[0].0.starts_with("Bo Ray_1_"), "{}", pages[0].0);
}

#[test]
fn namesakes_who_cannot_be_told_apart_get_no_grade() {
    let room = Room::of(&worksheet(&["1,Wei Li,", "2,Wei Li,"]));
    room.teacher.grade("room --gradebook roster.csv");
    room.teacher.write("book.csv", worksheet(&["8,Wei Li,", "9,Wei Li,"]));
    let refusal = room.teacher.refusal(1, "room --gradebook book.csv");
    assert_has(&refusal, &["could be the gradebook's Wei Li (8) or Wei Li (9)", "email"]);
}

#[test]
fn one_week_is_not_marked_into_anothers_files() {
    let room = Room::of("Ann Lee\n");
    let (teacher, moodle) = (&room.teacher, worksheet(&["7,Ann Lee,"]));
    let canvas = "Student,ID,One (11),Two (12)\nPoints Possible,,5,5\n\"Lee, Ann\",7,,\n";
    for (name, text) in [("book.csv", &moodle[..]), ("again.csv", &moodle), ("canvas.csv", canvas)]
    {
        teacher.write(name, text);
    }
    let said = teacher.grade("room --week 1 --csv 1.csv --feedback pages --gradebook book.csv");
    assert_has(&said, &["week 1", DIGITS, "second 1000"]);
    teacher.grade("room --week 1 --gradebook canvas.csv --column One --filled one.csv");
    teacher.write("copy.csv", teacher.read("1.csv"));
    for flags in [
        "--csv 1.csv",
        "--feedback pages",
        "--gradebook again.csv",
        "--gradebook canvas.csv --column One",
    ] {
        let refusal = teacher.refusal(1, &format!("room {flags}"));
        assert_has(&refusal, &["is week 1's, and these are the marks of week 2", "--week"]);
    }
    assert_has(&teacher.refusal(1, "room --csv copy.csv"), &["is for other tasks"]);
    teacher.grade("room --gradebook canvas.csv --column Two");
    teacher.grade("room --gradebook book.csv --replace");
    teacher.grade("room --gradebook book.csv");

    let json: Value = serde_json::from_str(&teacher.grade("room --json")).unwrap();
    assert_eq!([&json["week"], &json["tasks"]], [&json!(2), &json!([TWINS])]);
    assert_has(&teacher.refusal(2, "room --week 3 --json"), &["has come to week 2"]);
    assert_has(&teacher.refusal(2, "pages --week 1 --json"), &["--week is for a room"]);
}

#[test]
fn what_was_decided_on_the_page_counts_beside_the_flags() {
    let room = Room::of("Ann\nBob\nCy\n");
    ["a", "b", "c"].iter().for_each(|student| room.save(student, DIGITS, &half_right(), 10));
    let adjustments = json!([
        { "student": "a", "task": DIGITS, "points": 3, "comment": "A typo" },
        { "student": "b", "task": null, "points": 1, "comment": "" },
    ]);
    room.decide(json!({ "partial": true, "worth": { DIGITS: 4 }, "adjustments": adjustments }));
    assert_eq!(room.marks("--week 1").column("points"), ["3", "1", "2"]);
    let marks = room.marks("--week 1 --points step4a=2");
    marks.assert_row("Ann", "", &["the teacher gave 3 points, and the most is now 2"]);
    assert_eq!(room.marks("--week 1 --only step4a,step4c").column("points"), ["3", "2", "2"]);

    room.teacher.write("adjust.csv", "student,task,points,comment\nCy,,EX,Ill\n");
    assert_eq!(room.marks("--week 1 --adjust adjust.csv").column("points"), ["3", "1", "EX"]);
    room.teacher.write("adjust.csv", "student,task,points,comment\nBob,,2,\n");
    let refusal = room.teacher.refusal(1, "room --week 1 --json --adjust adjust.csv");
    assert_has(&refusal, &["--adjust gives Bob 2 for the total, and the room's page gives 1"]);
    room.decide(json!("cut short"));
    assert_has(&room.teacher.refusal(1, "room --week 1 --json"), &["decisions.json is damaged"]);
}

#[test]
fn another_roster_adds_rows_and_loses_no_work() {
    let room = Room::of("Ann\nBob\n");
    room.save("b", DIGITS, &solved(DIGITS), 10);
    room.teacher.write("other.txt", "Ann\nCy\n");
    let marks = room.marks("--week 1 --roster other.txt");
    assert_eq!(marks.column("points"), ["", "1", ""]);
    assert_eq!(marks.column("on roster"), ["yes", "no", "yes"]);
}

#[test]
fn a_room_of_the_first_format_is_marked_as_it_is() {
    let mut own = project(solved(DIGITS));
    own.extend(under("scratch/1/src/", program(2)));
    own.extend(under("milestones/game1/", program(1)));
    let mut room = under("ann-lee-7/", own);
    room.extend(under("ann-lee-8/", project(untouched(DIGITS))));
    room.push(file(".room/roster.csv", "name,id\nAnn Lee,7\nAnn Lee,8\n"));
    room.push(file(".room/tasks.txt", "step4a_digits\r\ngame1\r\ngame2\r\n"));
    let marks = Teacher::with(&under("room/", room)).marks("room");
    let columns = ["id", "points", "game1", "game2"].map(|heading| marks.column(heading));
    assert_eq!(columns, [["7", "8"], ["2", ""], ["pass", ""], ["missing", ""]]);
}
