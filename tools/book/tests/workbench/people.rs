//! Who is who, from one roster to the next, and a student whose project or link is damaged.

use std::fs;

use serde_json::{Value, json};
use set_by_step_class::files::Lock;

use crate::client::Client;
use crate::server::{Home, Server};

const MAIN: &str = "src/main.rs";
const MOODLE: &str = "Identifier,Full name,Email address,Status\n";

fn slip_of(server: &Server, name: &str) -> Value {
    let links = server.teacher().get("links").ok();
    links["links"].as_array().unwrap().iter().find(|slip| slip["name"] == name).expect(name).clone()
}

#[test]
fn a_renumbered_roster_and_a_corrected_name_keep_the_link_the_work_and_the_drafts() {
    let Some(home) = Home::with_a_class(&[]) else { return };
    home.write(
        "roster.txt",
        &format!("{MOODLE}Participant 1,Ann Le,a@x.org,\nParticipant 2,Bob,b@x.org,"),
    );
    let server = home.open_room();
    let (slips, [ann]) = (server.slips(), server.students());
    ann.write(MAIN, "// Ann's");
    // A browser keeps its unsent drafts under this.
    let owner = ann.get("state").ok()["owner"].clone();
    drop(server);

    home.write(
        "roster.txt",
        &format!("{MOODLE}Participant 2,Ann Lee,a@x.org,\nParticipant 1,Bob,b@x.org,"),
    );
    let server = home.open_room();
    let [ann] = server.students();
    let state = ann.get("state").ok();
    assert_eq!(
        (server.slips(), &state["owner"], &state["name"]),
        (slips, &owner, &json!("Ann Lee"))
    );
    assert_eq!(ann.read(MAIN)["text"], "// Ann's");
    drop(server);

    let stored =
        || ["room.json", "links.json"].map(|name| home.read(&format!("room/.room/{name}")));
    let before = stored();
    home.write("roster.txt", "Anne Lee\nBob\nCy Day");
    let said = home.refusal("--room room --roster roster.txt --only game2");
    assert!(said.contains("Is its Anne Lee the room's Ann Lee") && said.contains("Edit"), "{said}");
    assert!(stored() == before && !home.path("room/cy-day").exists(), "something was written");

    // Renaming the folder is another way to say who that is.
    fs::rename(home.path("room/ann-le"), home.path("room/anne-lee")).unwrap();
    let server = home.open_room();
    let [anne] = server.students();
    assert_eq!(
        (&anne.get("state").ok()["owner"], &anne.read(MAIN)["text"]),
        (&owner, &json!("// Ann's"))
    );
}

#[test]
fn the_teacher_adds_renames_removes_and_puts_back() {
    let Some(home) = Home::with_a_class(&["Ann Lee"]) else { return };
    let server = home.open_room();
    let (teacher, [ann]) = (server.teacher(), server.students());
    let id = ann.get("state").ok()["owner"].clone();
    ann.write(MAIN, "// Ann's");
    for (details, complaint) in [
        (json!({ "name": " ann  LEE " }), "in the class already"),
        (json!({ "name": "../" }), "the student's name"),
        (json!({ "name": "x".repeat(201) }), "too long"),
        (json!({ "name": "Bob", "email": "bob" }), "no email address"),
    ] {
        teacher.post("students", details).is_refused(400, complaint);
    }

    teacher.post("students/remove", json!({ "student": id })).ok();
    assert_eq!(ann.get("state").status, 403);
    teacher.post("students", json!({ "name": "Ann Lee" })).ok();
    let [namesake] = server.students();
    assert_ne!(namesake.read(MAIN)["text"], "// Ann's");
    assert_eq!(namesake.task("game1")["isThisWeek"], true);

    teacher.post("students/put-back", json!({ "student": id })).is_refused(400, "namesake");
    let other = namesake.get("state").ok()["owner"].clone();
    teacher
        .post("students", json!({ "student": other, "name": "=Lee, \"Zoë\"", "email": "z@x.org" }))
        .ok();
    assert_eq!(namesake.get("state").ok()["name"], "=Lee, \"Zoë\"");
    teacher.post("students/put-back", json!({ "student": id })).ok();
    assert_eq!(ann.read(MAIN)["text"], "// Ann's");

    let [first, second] = &server.slips()[..] else { panic!("there are not two slips") };
    assert_eq!(
        teacher.get("links.csv?address=https://r.org").text(),
        format!(
            "\u{feff}name,email,link\r\nAnn Lee,,https://r.org{first}\r\n\
             \"'=Lee, \"\"Zoë\"\"\",z@x.org,https://r.org{second}\r\n"
        )
    );
}

#[test]
fn damage_stops_only_its_own_student_until_it_is_mended() {
    let Some(home) = Home::with_a_class(&["Ann", "Bob", "Cy", "Di", "Ed"]) else { return };
    let server = home.open_room();
    let slips = server.slips();
    server.students::<5>().iter().for_each(|student| student.write(MAIN, "// mine"));
    let cys_key = slips[2]["/join/".len()..].replace('-', "");
    drop(server);

    home.write("room/ann/class.toml", "format = [");
    fs::rename(home.path("room/bob"), home.path("bob")).unwrap();
    home.write("room/.room/links.json", &home.read("room/.room/links.json").replace(&cys_key, "?"));
    let server = home.serve("--room room --only game2");
    let [ann, bob, di, ed] =
        [0, 1, 3, 4].map(|place| Client::joining(&server.origin, &slips[place]));
    assert_eq!(di.task("game2")["isThisWeek"], true);
    ann.get("state").is_refused(503, "Tell your teacher");
    bob.get("state").is_refused(503, "missing from the room");
    assert!(!home.path("room/bob").exists(), "a blank project hides the loss");
    // The same while the room is open. It is judging the week that has just ended, and the lock
    // waits for any verdict that is half written.
    fs::remove_file(home.path("room/di/class.toml")).unwrap();
    let lock = Lock::on(&home.path("room/ed")).unwrap();
    fs::rename(home.path("room/ed"), home.path("bin")).unwrap();
    drop(lock);
    ed.get("state").is_refused(503, "missing from the room");
    let teacher = server.teacher();
    teacher.get("overview").ok();

    fs::rename(home.path("bob"), home.path("room/bob")).unwrap();
    for (name, cure) in
        [("Ann", "Mend"), ("Cy", "Make a new link"), ("Di", "Mend"), ("Ed", "Start afresh")]
    {
        let slip = slip_of(&server, name);
        assert_eq!(slip["fault"]["cure"], cure);
        teacher.post("students/mend", json!({ "student": slip["id"] })).ok();
    }
    let has_all =
        |it: Client| (it.read(MAIN)["text"] == "// mine", it.task("game2")["isThisWeek"] == true);
    let (kept, afresh) = ((true, true), (false, true));
    assert_eq!(server.students().map(has_all), [kept, kept, kept, kept, afresh]);
    assert_eq!(home.read("room/ann/class.toml.damaged.1"), "format = [");

    drop(server);
    fs::remove_file(home.path("room/.room/room.json")).unwrap();
    assert!(
        home.refusal("--room room --roster roster.txt").contains("has lost the .room/room.json")
    );
}
