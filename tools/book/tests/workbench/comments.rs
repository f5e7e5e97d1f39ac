//! What a teacher says of a student's code, and what a student is told of their weeks.

use std::fs;

use serde_json::{Value, json};

use crate::client::{Client, Response};
use crate::server::{Home, from_now};

const MAIN: &str = "src/main.rs";

fn id_of(student: &Client) -> String {
    student.get("state").ok()["owner"].as_str().unwrap().to_owned()
}

/// Comments on the game as it is now.
fn comment(teacher: &Client, student: &str, line: usize, text: &str) -> Response {
    let version = &teacher.get(&format!("code?student={student}")).ok()["version"];
    let remark =
        json!({ "student": student, "version": version, "path": MAIN, "line": line, "text": text });
    teacher.post("comments", remark)
}

fn comments_of(student: &Client) -> Vec<Value> {
    student.get("room").ok()["comments"].as_array().unwrap().clone()
}

#[test]
fn a_comment_is_its_students_alone_and_outlasts_its_line_and_the_server() {
    let Some(home) = Home::with_a_class(&["Ann Lee", "Bob Roy"]) else { return };
    let server = home.open_room();
    let (teacher, [ann, bob]) = (server.teacher(), server.students());
    let id = id_of(&ann);
    home.write("room/ann-lee/src/main.rs", "\u{feff}fn main() {\r\n    let x = 1;\r\n}\r\n");
    for _ in 0..2 {
        comment(&teacher, &id, 2, " Why 1? ").ok();
    }
    assert_eq!([&ann, &bob].map(|it| comments_of(it).len()), [1, 0]);
    bob.get("commented?comment=1").is_refused(404, "taken back");
    ann.write(MAIN, "x");
    ann.post("comments-read", json!({ "comments": [1] })).ok();

    drop(server);
    let server = home.serve("--room room");
    let (teacher, [ann]) = (server.teacher(), server.students());
    let kept = &comments_of(&ann)[0];
    assert_eq!(
        json!([kept["text"], kept["quote"], kept["isRead"]]),
        json!(["Why 1?", "let x = 1;", true])
    );
    assert_eq!(ann.get("commented?comment=1").ok()["text"], "fn main() {\n    let x = 1;\n}\n");

    teacher.post("comments/take-back", json!({ "student": id, "comment": 1 })).ok();
    comment(&teacher, &id, 1, "Bring it back.").ok();
    let left: Vec<_> = comments_of(&ann).iter().map(|it| json!([it["id"], it["isRead"]])).collect();
    assert_eq!(left, [json!([2, false])]);
}

#[test]
fn comments_are_bounded_and_a_file_that_cannot_be_read_is_left_alone() {
    let Some(home) = Home::with_a_class(&["Ann Lee"]) else { return };
    let server = home.open_room();
    let (teacher, [ann]) = (server.teacher(), server.students());
    let id = id_of(&ann);
    ann.write(MAIN, "fn main() {}\n");
    comment(&teacher, &id, 1, " \n").is_refused(400, "Write something");
    comment(&teacher, &id, 1, &"é".repeat(2001)).is_refused(400, "at most 2000 characters");
    for line in [0, 2] {
        comment(&teacher, &id, line, "Here").is_refused(400, "has no line");
    }
    let one = comment(&teacher, &id, 1, &"é".repeat(2000)).ok()["comments"][0].clone();

    let file = format!("room/.room/comments/{id}.json");
    home.write(&file, &json!({ "format": 1, "last": 200, "comments": vec![one; 200] }).to_string());
    comment(&teacher, &id, 1, "One more").is_refused(400, "at most 200 comments");

    for (stored, why) in [("{\"format\": 2}", "later release"), ("{\"form", "move it away")] {
        home.write(&file, stored);
        comment(&teacher, &id, 1, "Here").is_refused(500, why);
        assert_eq!(fs::read_to_string(home.path(&file)).unwrap(), stored);
        let news = ann.get("room").ok();
        assert_eq!(
            json!([news["hasDamagedComments"], news["weeks"][0]["number"]]),
            json!([true, 1])
        );
    }
}

#[test]
fn each_student_is_told_their_own_deadline() {
    let Some(home) = Home::with_a_class(&["Ann Lee", "Bob Roy", "Cy Day"]) else { return };
    let server = home.open_room();
    let (teacher, [ann, bob, cy]) = (server.teacher(), server.students());
    server.set_week(1, &["game1"], &from_now(3600));
    let more_time = json!({ "week": 1, "student": id_of(&bob), "due": from_now(90_000) });
    teacher.post("exception", more_time).ok();
    teacher.post("exception", json!({ "week": 1, "student": id_of(&cy), "isExcused": true })).ok();

    let weeks = [ann, bob, cy].map(|it| it.get("room").ok()["weeks"][0].clone());
    let terms =
        weeks.each_ref().map(|it| json!([it["hasMoreTime"], it["isExcused"], it["isOver"]]));
    assert_eq!(
        json!(terms),
        json!([[false, false, false], [true, false, false], [false, true, false]])
    );
    assert!(weeks[0]["due"] != weeks[1]["due"] && weeks[0]["due"] == weeks[2]["due"]);
}
