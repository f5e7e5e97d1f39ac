//! Whatever was shown as saved is there after the server is killed.

use std::sync::mpsc::{self, Sender};
use std::thread;

use serde_json::json;

use crate::client::Client;
use crate::server::Home;

const STUDENTS: usize = 30;
/// The server is killed long before anybody has typed this many.
const MOST_KEYS: usize = 2000;

/// Types until no answer comes. Gives the last text that was saved, and the one that was on its way.
fn type_away(student: &Client, saved_one: &Sender<()>) -> [String; 2] {
    let file = student.read("src/main.rs");
    let (mut saved, mut base) =
        (file["text"].as_str().unwrap().to_owned(), file["version"].clone());
    for key in student.home.chars().cycle().take(MOST_KEYS) {
        let text = format!("{saved}{key}");
        let save = json!({ "path": "src/main.rs", "text": text, "base": base }).to_string();
        match student.try_to("PUT", "api/file", save.as_bytes()) {
            Some(answer) => (saved, base) = (text, answer.ok()["version"].clone()),
            None => return [saved, text],
        }
        let _ = saved_one.send(());
    }
    panic!("the server was never killed")
}

#[test]
fn thirty_students_lose_nothing_that_was_saved() {
    let names: Vec<_> = (1..=STUDENTS).map(|number| format!("Student {number}")).collect();
    let Some(home) = Home::with_a_class(&names.iter().map(String::as_str).collect::<Vec<_>>())
    else {
        return;
    };
    let mut server = home.open_room();
    for saves_each in [2, 5, 9] {
        let students: [Client; STUDENTS] = server.students();
        let typed = thread::scope(|scope| {
            let start = |student| {
                let (saved_one, saves) = mpsc::channel();
                (scope.spawn(move || type_away(student, &saved_one)), saves)
            };
            let typists: Vec<_> = students.iter().map(start).collect();
            for (_, saves) in &typists {
                assert_eq!(saves.iter().take(saves_each).count(), saves_each);
            }
            drop(server);
            typists.into_iter().map(|(typist, _)| typist.join().unwrap()).collect::<Vec<_>>()
        });

        server = home.open_room();
        for (student, either) in server.students::<STUDENTS>().iter().zip(typed) {
            let found = student.read("src/main.rs")["text"].as_str().unwrap().to_owned();
            assert!(either.contains(&found), "{found:?} is neither of {either:?}");
        }
    }
}
