//! Several people at one browser.

use std::collections::BTreeMap;
use std::fs;

use serde_json::json;

use crate::client::{Client, Response};
use crate::server::{Home, Server};

const MAIN: &str = "src/main.rs";

/// Keeps cookies as a browser does, by their path and name.
struct Browser {
    origin: String,
    cookies: BTreeMap<(String, String), String>,
}

impl Browser {
    fn at(server: &Server) -> Browser {
        Browser { origin: server.origin.clone(), cookies: BTreeMap::new() }
    }

    /// It sends the cookies that there are now for `path`.
    fn client(&self, path: &str) -> Client {
        let sent = self.cookies.iter().filter(|((within, _), _)| path.starts_with(within));
        let sent: Vec<_> = sent.map(|((_, name), value)| format!("{name}={value}")).collect();
        Client::at(&format!("{}{path}", self.origin)).with("cookie", &sent.join("; "))
    }

    fn ask(&mut self, method: &str, path: &str) -> Response {
        let response =
            self.client(path).with("accept", "text/html").try_to(method, "", &[]).unwrap();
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
        self.ask("GET", link).header("location").to_owned()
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
    let elsewhere = browser.client("").with("origin", "http://127.0.0.1:1");
    elsewhere.try_to("POST", "/leave", &[]).unwrap().is_refused(403, "own pages");

    browser.ask("POST", "/leave");
    assert_eq!((browser.keys(), browser.opens(&bobs)), (0, false));

    browser.join(&slips[0]);
    let teachers = browser.join(&server.first_page);
    assert_eq!([&anns, &teachers].map(|home| browser.opens(home)), [false, true]);
}

#[test]
fn the_cookies_of_the_last_release_outlive_neither_a_join_nor_a_leave() {
    let Some(home) = Home::with_a_class(&["Ann Lee", "Bob Roy", "Cy Day"]) else { return };
    let server = home.open_room();
    let slips = server.slips();
    for (method, path) in [("GET", &*slips[2]), ("POST", "/leave")] {
        let mut browser = Browser::at(&server);
        let old = [&slips[0], &slips[1], &server.first_page].map(|link| {
            let home = Browser::at(&server).join(link);
            let key = link["/join/".len()..].replace('-', "");
            browser.cookies.insert((home.clone(), "key".into()), key);
            home
        });
        assert!(browser.opens(&old[0]), "an upgrade signs nobody out");
        browser.ask(method, path);
        assert_eq!(old.map(|home| browser.opens(&home)), [false; 3]);
        assert_eq!(browser.keys(), usize::from(method == "GET"));
    }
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
