//! Several people at one browser.

use std::collections::BTreeMap;
use std::fs;

use serde_json::json;

use crate::client::{Client, KEY_HEADER, Response};
use crate::server::{Home, Server};

const MAIN: &str = "src/main.rs";

/// Keeps cookies as a browser does, by their path and name.
struct Browser {
    origin: String,
    cookies: BTreeMap<(String, String), String>,
    /// The token that the last link has left in its storage.
    stored: String,
}

impl Browser {
    fn at(server: &Server) -> Browser {
        Browser { origin: server.origin.clone(), cookies: BTreeMap::new(), stored: String::new() }
    }

    /// It sends the cookies that there are now for `path`.
    fn client(&self, path: &str) -> Client {
        let sent = self.cookies.iter().filter(|((within, _), _)| path.starts_with(within));
        let sent: Vec<_> = sent.map(|((_, name), value)| format!("{name}={value}")).collect();
        let client = Client::at(&format!("{}{path}", self.origin));
        client.with("cookie", &sent.join("; ")).with(KEY_HEADER, &self.stored)
    }

    fn ask(&mut self, method: &str, path: &str) -> Response {
        self.keep(self.client(path).with("accept", "text/html").try_to(method, "", &[]).unwrap())
    }

    /// Takes the cookies that a `response` sets.
    fn keep(&mut self, response: Response) -> Response {
        for line in response.headers.get_all("set-cookie") {
            let line = line.to_str().unwrap();
            let parts: Vec<_> = line.split("; ").filter_map(|it| it.split_once('=')).collect();
            let within = parts.iter().find(|(name, _)| *name == "Path").unwrap().1;
            let place = (within.to_owned(), parts[0].0.to_owned());
            match parts.contains(&("Max-Age", "0")) {
                true => self.cookies.remove(&place),
                false => self.cookies.insert(place, parts[0].1.to_owned()),
            };
        }
        response
    }

    /// Gives the address that the link leads to.
    fn join(&mut self, link: &str) -> String {
        let response = self.keep(self.client(link).page(""));
        if response.status != 200 {
            return response.header("location").to_owned();
        }
        self.stored = response.json()["key"].as_str().unwrap().to_owned();
        response.json()["home"].as_str().unwrap().to_owned()
    }

    fn opens(&mut self, home: &str) -> bool {
        self.ask("GET", home).status == 200
    }

    fn keys(&self) -> usize {
        self.cookies.keys().filter(|(_, name)| name == "key").count()
    }
}

#[test]
fn joining_and_leaving_end_the_session_before() {
    let Some(home) = Home::with_a_class(&["Ann Lee", "Bob Roy"]) else { return };
    let server = home.open_room();
    let (mut browser, slips) = (Browser::at(&server), server.slips());
    let anns = browser.join(&slips[0]);
    assert_eq!(browser.ask("GET", &anns).header("cache-control"), "no-store");

    let bobs = browser.join(&slips[1]);
    assert_eq!(browser.keys(), 1);
    assert_eq!([&anns, &bobs].map(|home| browser.opens(home)), [false, true]);
    browser.join("/join/0000-0000-0000-0000");
    browser.join(&slips[1]);
    assert!(browser.opens(&bobs));

    let foreseen = browser.client("").with("sec-purpose", "prefetch;prerender").page(&slips[0]);
    assert_eq!((foreseen.status, foreseen.header("set-cookie")), (503, ""));
    let elsewhere = Client::at(&server.origin).with("origin", "http://127.0.0.1:1");
    elsewhere.try_to("POST", "/leave", &[]).unwrap().is_refused(403, "own pages");

    browser.ask("POST", "/leave");
    assert_eq!((browser.keys(), browser.opens(&bobs)), (0, false));

    browser.join(&slips[0]);
    let teachers = browser.join(&server.first_page);
    assert_eq!([&anns, &teachers].map(|home| browser.opens(home)), [false, true]);
}

#[test]
fn a_request_that_crosses_the_change_of_the_teachers_link_does_not_put_them_out() {
    let Some(home) = Home::with_a_class(&["Ann Lee"]) else { return };
    let server = home.open_room();
    let mut browser = Browser::at(&server);
    let teachers = browser.join(&server.first_page);
    let before = browser.client(&teachers);
    let new = before.post("links", json!({ "student": "teacher" })).ok();
    browser.join(new["path"].as_str().unwrap());
    browser.keep(before.get("overview")).is_refused(403, "own link");
    browser.client(&teachers).get("overview").ok();
}

#[test]
fn a_teacher_who_looks_in_stays_the_teacher_and_leaves_no_trace() {
    let Some(home) = Home::with_a_class(&["Ann Lee"]) else { return };
    let server = home.open_room();
    let mut browser = Browser::at(&server);
    let teachers = browser.join(&server.first_page);
    let anns = browser.join(&server.slips()[0]);
    assert!(anns.starts_with(&teachers) && browser.opens(&anns) && browser.opens(&teachers));

    let (looking, before) = (browser.client(&anns), server.teacher().get("overview").ok());
    assert_eq!(looking.get("room").ok()["name"], "Ann Lee");
    looking.post("build", json!({ "file": MAIN })).ok();
    looking.post("hint", json!({ "task": "game1", "more": false })).ok();
    looking.save(MAIN, "x", &looking.read(MAIN)["version"]).is_refused(403, "looking in");
    let asked = json!({ "task": "game1", "more": true, "file": MAIN });
    for route in ["hint", "check", "problems", "reset", "restore", "answers", "comments-read"] {
        looking.post(route, asked.clone()).is_refused(403, "looking in");
    }
    looking.send("PUT", "picture", b"png").is_refused(403, "looking in");
    assert_eq!(server.teacher().get("overview").ok(), before);

    let [ann] = server.students();
    ann.visiting(&looking).get("state").is_refused(403, "own link");
}

#[test]
fn a_student_whose_project_is_damaged_is_told_what_to_do() {
    let Some(home) = Home::with_a_class(&["Ann <b>Lee"]) else { return };
    let server = home.open_room();
    let (mut browser, slips) = (Browser::at(&server), server.slips());
    let mut folders = fs::read_dir(home.path("room")).unwrap().map(|it| it.unwrap().path());
    let marker = folders.find(|it| it.join("class.toml").exists()).unwrap().join("class.toml");
    fs::write(marker, "[").unwrap();

    let anns = browser.join(&slips[0]);
    let page = browser.ask("GET", &anns).text();
    for words in ["<h1>Ann &lt;b&gt;Lee</h1>", "Tell your teacher", "<button>Leave"] {
        assert!(page.contains(words), "{page}");
    }
}
