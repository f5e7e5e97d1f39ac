//! Follows "From a roster to marks" in `book/src/room.md`, with the commands that it prints.

use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};
use set_by_step_class::course::steps;

use crate::client::Client;
use crate::server::Home;

const GUIDE: &str = include_str!("../../../../book/src/room.md");
const EXERCISE: &str = "exercises/step1a_grid.rs";

/// What follows `start` on the first of the guide's lines that has it.
fn in_the_guide(start: &str) -> &'static str {
    GUIDE.lines().find_map(|line| line.strip_prefix(start)).expect(start)
}

/// Runs the `set-by-step` of this checkout.
fn set_by_step(home: &Home, arguments: &str) {
    let course = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let mut cargo = Command::new(env!("CARGO"));
    let built = cargo.args(["build", "--quiet", "--bin", "set-by-step", "--message-format=json"]);
    let built = built.current_dir(course).output().unwrap().stdout;
    let mut messages = serde_json::Deserializer::from_slice(&built).into_iter::<Value>().flatten();
    let program = messages.find_map(|it| Some(it["executable"].as_str()?.to_owned())).unwrap();
    let output = home.command(Path::new(&program)).args(arguments.split(' ')).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

fn type_step_1(student: &Client) {
    for (path, text) in steps::program(1) {
        student.write(path.to_str().unwrap(), str::from_utf8(&text).unwrap());
    }
}

#[test]
fn from_a_roster_to_marks() {
    let Some(home) = Home::with_a_class(&["Ann Lee", "Bob Roy", "Chloé Dubois", "Di Fox"]) else {
        return;
    };
    // The guide is followed from the course's folder, so its paths start one above.
    let here = |line: &str| line.replace("../", "");
    let flags = here(in_the_guide("cargo book ")).replace("192.168.1.20:3000", "127.0.0.1:0");
    let server = home.serve(&flags.replace(r#""2027-01-15 16:00""#, "2097-01-15 16:00"));
    let (teacher, [ann, bob, chloe]) = (server.teacher(), server.students());

    type_step_1(&ann);
    let solved = ann.read(EXERCISE)["text"].as_str().unwrap().to_owned();
    let solved =
        solved.replace("x = MARGIN", "x = MARGIN + (place % columns) as f32 * (CARD.width + GAP)");
    ann.write(
        EXERCISE,
        &solved
            .replace("y = MARGIN", "y = MARGIN + (place / columns) as f32 * (CARD.height + GAP)"),
    );
    assert_eq!([&ann.check("game1")["status"], &ann.check("step1a_grid")["status"]], ["pass"; 2]);
    // Bob never asks for a check, and hands nothing in.
    type_step_1(&bob);
    bob.submit("problems", "fn main() { cards }").ok();
    chloe.submit("problems", "fn main() { deck }").ok();

    let overview = teacher.get("overview").ok();
    let column = |key: &str| {
        Value::from_iter(overview["students"].as_array().unwrap().iter().map(|it| it[key].clone()))
    };
    assert_eq!(column("task"), json!(["step1a_grid", "game1", "game1", null]));
    assert_eq!((column("passed"), column("outOf")), (json!([2, 0, 0, 0]), json!([2, 2, 2, 2])));
    assert_eq!(
        overview["mistakes"],
        json!([{ "count": 2, "words": "cannot find value `cards` in this scope: not found in this scope" }])
    );
    type_step_1(&bob);

    set_by_step(&home, &here(&format!("class grade {}", in_the_guide("set-by-step class grade "))));
    let marks = home.read("week1.csv");
    let mut rows = marks.lines().map(|row| row.split(',').collect::<Vec<_>>());
    let total = rows.next().unwrap().iter().position(|&heading| heading == "passed").expect(&marks);
    let totals: Vec<_> = rows.map(|row| (row[0], row[total])).collect();
    assert_eq!(
        totals,
        [("Ann Lee", "2"), ("Bob Roy", "1"), ("Chloé Dubois", "0"), ("Di Fox", "")],
        "{marks}"
    );

    server.set_week(2, &["game2"], "");
    let weeks = ["game1", "game2"]
        .map(|id| ["isThisWeek", "isPassed"].map(|key| ann.task(id)[key] == true));
    assert_eq!(weeks, [[false, true], [true, false]]);
}

#[test]
fn the_teacher_sets_their_own_exercise_and_sees_who_is_stuck_at_it() {
    let Some(home) = Home::with_a_class(&["Ann Lee", "Bob Roy"]) else { return };
    set_by_step(&home, "class draft week1_own --exercises mine");
    let server = home.serve("--room room --roster roster.txt --exercises mine --only week1_own");
    for student in server.students::<2>() {
        assert_eq!(student.check("week1_own")["isPass"], false);
    }
    assert!(!home.read("room/ann-lee/exercises/week1_own.rs").contains("SOLUTION"));
    drop(server);

    // Ann's first try was eleven minutes ago.
    let note = "room/ann-lee/.workbench/progress.json";
    let mut progress: Value = serde_json::from_str(&home.read(note)).unwrap();
    progress["active"] = json!(progress["active"].as_u64().unwrap() - 660);
    home.write(note, &progress.to_string());

    let server = home.serve("--room room");
    let [ann] = server.students();
    ann.check("week1_own");
    let students = server.teacher().get("overview").ok()["students"].clone();
    assert_eq!((&students[0]["stuck"]["tries"], &students[1]["stuck"]), (&json!(2), &Value::Null));
    assert!(students[0]["stuck"]["minutes"].as_u64() >= Some(11));
}
