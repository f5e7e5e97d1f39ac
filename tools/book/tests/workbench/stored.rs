//! What an earlier release stored opens whole.
//!
//! Release 0.3's own server wrote `data/room-format1.tar.gz`, for Ann Lee and Bob Roy, with
//! `--only game1,step1a`. Ann solved the exercise and checked it. Bob saved over his game twice,
//! took a hint, and failed a check.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::{Duration, Instant};
use std::{fs, thread};

use flate2::read::GzDecoder;
use serde_json::{Value, json};

use crate::client::Client;
use crate::server::Home;

const ROOM: &[u8] = include_bytes!("data/room-format1.tar.gz");

fn unpack_the_room(home: &Home) {
    tar::Archive::new(GzDecoder::new(ROOM)).unpack(home.path("")).unwrap();
}

/// The files that only the students may change. An update adds a backup of its own.
fn work_in(home: &Home) -> BTreeMap<PathBuf, Vec<u8>> {
    let folders = [
        "ann-lee/src",
        "ann-lee/exercises",
        "bob-roy/src",
        "bob-roy/backups/workbench.1",
        "bob-roy/backups/workbench.2",
    ];
    let walk = |folder: &str| {
        let folder = home.path(&format!("room/{folder}"));
        ignore::WalkBuilder::new(folder).standard_filters(false).build()
    };
    let paths = folders.into_iter().flat_map(walk).map(|entry| entry.unwrap().into_path());
    let files = paths.filter(|path| path.is_file());
    files.map(|path| (path.clone(), fs::read(path).unwrap())).collect()
}

fn assert_is_bobs(bob: &Client) {
    let game = bob.read("src/main.rs");
    assert_eq!(game["text"], "// Bob's second try\n");
    // A draft in his browser names the version that it started from.
    assert_eq!(game["version"], "aa1e9632fcbbf544");
    let task = bob.task("game1");
    assert_eq!((&task["standing"], &task["hintsGiven"]), (&json!("compile error"), &json!(1)));
}

#[test]
fn a_stored_room_keeps_its_links_its_week_and_everyones_work() {
    let Some(home) = Home::with_a_class(&[]) else { return };
    unpack_the_room(&home);
    let work = work_in(&home);
    assert!(work.values().any(|bytes| bytes == b"// Bob's first try\n"), "it has no backup");

    let server = home.serve("--room room");
    assert_eq!(server.first_page, "/join/3yb5-ejea-7q6e-sbdv");
    assert_eq!(server.slips(), ["/join/1127-vprh-6j9j-ap8q", "/join/0ff0-zxtt-9bvt-vthy"]);
    let [ann, bob] = server.students();
    assert_is_bobs(&bob);
    let overview = server.teacher().get("overview").ok();
    let row = |one: &Value| json!([one["name"], one["task"], one["passed"], one["outOf"]]);
    assert_eq!(
        overview["students"].as_array().unwrap().iter().map(row).collect::<Vec<_>>(),
        [json!(["Ann Lee", "step1a_grid", 1, 2]), json!(["Bob Roy", "game1", 0, 2])]
    );
    assert_eq!(ann.check("step1a_grid")["status"], "pass");
    assert!(work_in(&home) == work, "their work has been changed");
}

#[test]
fn a_stored_room_goes_on_to_its_next_week_with_all_that_was_earned() {
    let Some(home) = Home::with_a_class(&[]) else { return };
    unpack_the_room(&home);
    home.write("roster.txt", "name,id\nCy Day,9\nAnn Lee,7\nBob Roy,8");
    let server = home.serve("--room room --roster roster.txt --only game2");
    assert_eq!(server.slips()[1..], ["/join/1127-vprh-6j9j-ap8q", "/join/0ff0-zxtt-9bvt-vthy"]);
    let [_, ann, bob] = server.students();
    assert_eq!(ann.task("step1a_grid")["standing"], "pass");
    assert_eq!(bob.read("src/main.rs")["text"], "// Bob's second try\n");
    let first = &server.teacher().get("weeks").ok()["weeks"][0];
    let excused = first["students"].as_array().unwrap().iter().map(|it| it["isExcused"].clone());
    assert_eq!(first["tasks"], json!(["step1a_grid", "game1"]));
    assert_eq!(Value::from_iter(excused), json!([true, false, false]));
}

#[test]
fn whoever_had_left_a_stored_room_can_be_put_back_with_their_link() {
    let Some(home) = Home::with_a_class(&["Ann Lee", "Bob Roy"]) else { return };
    unpack_the_room(&home);
    home.write("room/.room/roster.csv", "Ann Lee");
    assert!(home.refusal("--room room --roster roster.txt").contains("bob-roy who has left"));
    let server = home.serve("--room room");
    let teacher = server.teacher();
    let id = &teacher.get("links").ok()["left"][0]["id"];
    teacher.post("students/put-back", json!({ "student": id })).ok();
    let bob = Client::joining(&server.origin, "/join/0ff0-zxtt-9bvt-vthy");
    assert_eq!(bob.read("src/main.rs")["text"], "// Bob's second try\n");
}

#[test]
fn a_stored_project_opens_by_itself() {
    let home = Home::new();
    unpack_the_room(&home);
    let work = work_in(&home);
    let (server, start) = (home.serve("--project room/bob-roy"), Instant::now());
    // His game is judged again in the background.
    while server.learner().task("game1")["standing"] == "not checked" {
        assert!(start.elapsed() < Duration::from_secs(600), "it is never judged");
        thread::sleep(Duration::from_millis(100));
    }
    assert_is_bobs(&server.learner());
    assert!(work_in(&home) == work, "his work has been changed");
}
