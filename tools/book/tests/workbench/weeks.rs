//! Weeks and their deadlines.

use std::thread;
use std::time::Duration;

use serde_json::{Value, json};
use set_by_step_class::tasks::{Catalogue, ExerciseForm, Task};

use crate::client::Client;
use crate::server::{Home, Server, from_now};

const TASK: &str = "step1a_grid";

fn task() -> Task {
    Catalogue::ours().find(TASK).unwrap()
}

fn solve_on_disk(home: &Home, folder: &str) {
    let solved = task().exercise().unwrap().text(ExerciseForm::Solved);
    home.write(&format!("room/{folder}/{}", task().file()), &solved);
}

fn weeks(server: &Server) -> Value {
    let row = |week: &Value| json!([week["tasks"], week["due"]["words"]]);
    server.teacher().get("weeks").ok()["weeks"].as_array().unwrap().iter().map(row).collect()
}

/// Waits until the room has judged what `student` had by their deadline.
fn standing(student: &Client) -> Value {
    let judged = (0..1200).find_map(|_| {
        thread::sleep(Duration::from_millis(100));
        Some(student.task(TASK)["standing"].clone()).filter(|it| it != "not checked")
    });
    judged.expect("it was never judged")
}

#[test]
fn reopening_makes_no_week_and_an_old_tab_sets_none() {
    let Some(home) = Home::with_a_class(&["Ann"]) else { return };
    let first = "--room room --roster roster.txt --only game1 --due 2097-01-15T16:00";
    let said = home.refusal(&first.replace("T16:00", ""));
    assert!(said.contains("2027-01-15 16:00") && !home.path("room").exists(), "{said}");
    drop(home.serve(first));
    let server = home.serve(first);
    let week_1 = json!([["game1"], "Tue 2097-01-15 16:00 UTC"]);
    assert_eq!(weeks(&server), json!([week_1]));
    let revision = server.teacher().get("weeks").ok()["revision"].clone();
    drop(server);

    let server = home.serve("--room room --only game2");
    for number in [1, 2, 3] {
        let old = json!({ "number": number, "tasks": ["game1"], "revision": revision });
        server.teacher().post("weeks", old).is_refused(409, "have changed");
    }
    drop(server);
    assert_eq!(weeks(&home.serve(first)), json!([week_1, [["game2"], null]]));
}

#[test]
fn at_a_deadline_the_room_looks_at_the_disk_and_judges_what_nobody_has_checked() {
    let Some(home) = Home::with_a_class(&["Ann", "Bob", "Cy"]) else { return };
    let server = home.serve("--room room --roster roster.txt --only step1a");
    let (teacher, [ann, bob, cy]) = (server.teacher(), server.students());
    let allow = |student: &Client, key: &str, value: Value| {
        let id = student.get("state").ok()["owner"].clone();
        teacher.post("exception", json!({ "week": 1, "student": id, key: value }))
    };
    allow(&cy, "isAccepted", json!(true)).is_refused(400, "Nothing is late yet");
    allow(&cy, "due", json!(from_now(9000))).ok();
    server.set_week(1, &[TASK], &from_now(6));
    solve_on_disk(&home, "ann");
    assert_eq!(standing(&ann), "pass");
    assert_eq!(standing(&bob), "not started");

    solve_on_disk(&home, "bob");
    bob.check(TASK);
    assert_eq!(standing(&bob), "late");
    allow(&bob, "due", json!(from_now(-600))).is_refused(400, "no more time");
    allow(&bob, "isAccepted", json!(true)).ok();
    assert_eq!(standing(&bob), "pass");

    assert_eq!(cy.task(TASK)["standing"], "not checked");
    allow(&cy, "due", json!(from_now(6))).ok();
    solve_on_disk(&home, "cy");
    assert_eq!(standing(&cy), "pass");
}

#[test]
fn a_week_with_no_deadline_ends_when_the_next_begins_even_while_the_room_is_closed() {
    let Some(home) = Home::with_a_class(&["Ann", "Bob"]) else { return };
    drop(home.serve("--room room --roster roster.txt --only step1a"));
    solve_on_disk(&home, "ann");
    let server = home.serve("--room room --only game1");
    let [ann, bob] = server.students();
    assert_eq!(standing(&ann), "pass");
    solve_on_disk(&home, "bob");
    bob.check(TASK);
    assert_eq!(standing(&bob), "late");
}

#[test]
fn a_deadline_that_passed_while_it_was_closed_counts_only_what_the_room_had_seen() {
    let Some(home) = Home::with_a_class(&["Ann", "Bob"]) else { return };
    let server = home.serve("--room room --roster roster.txt --only step1a");
    let [ann] = server.students();
    ann.write(&task().file(), &task().exercise().unwrap().text(ExerciseForm::Solved));
    let due = from_now(0);
    drop(server);
    solve_on_disk(&home, "bob");
    thread::sleep(Duration::from_secs(1));

    let server = home.serve(&format!("--room room --due {due}"));
    let [ann, bob] = server.students();
    assert_eq!(standing(&ann), "pass");
    assert_eq!(standing(&bob), "changed");
    bob.check(TASK);
    assert_eq!(standing(&bob), "late");
}
