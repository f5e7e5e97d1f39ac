//! Who gets into a room, and how often.

use serde_json::json;

use crate::client::{Client, KEY_HEADER};
use crate::server::{Home, Server};

const NO_LINK: &str = "needs your own link";

#[test]
fn a_link_opens_its_holders_pages_and_no_others() {
    let Some(home) = Home::with_a_class(&["Ann Lee", "Bob Roy"]) else { return };
    let server = home.open_room();
    let (teacher, [ann, bob]) = (server.teacher(), server.students());
    assert_eq!(ann.get("state").ok()["name"], "Ann Lee");
    assert_eq!(
        (ann.page("").text(), ann.page("served.js").text()),
        ("the book".into(), "the workbench".into())
    );

    let stranger = Client::at(&server.origin);
    for (who, whose) in [(&ann, &bob), (&stranger, &bob), (&teacher, &bob)] {
        who.visiting(whose).get("state").is_refused(403, NO_LINK);
        who.visiting(whose).page("index.html").is_refused(403, NO_LINK);
    }
    let as_a_teacher = Client::at(&ann.home.replace("/students/", "/teacher/"));
    for (who, whose) in [(&ann, &teacher), (&stranger, &teacher), (&ann, &as_a_teacher)] {
        who.visiting(whose).get("links").is_refused(403, NO_LINK);
        who.visiting(whose).page("").is_refused(403, NO_LINK);
    }
    stranger.page("/join/0000-0000-0000-0000").is_refused(403, NO_LINK);
    let page = stranger.with("accept", "text/html").page("/");
    assert!(page.status == 403 && page.text().contains(&format!("<p>This room {NO_LINK}")));
    stranger.page("/api/state").is_refused(403, NO_LINK);
    teacher.with("sec-fetch-site", "same-site").get("links").is_refused(403, "own pages");

    let slip = &server.slips()[0];
    let cookie =
        stranger.with("x-forwarded-proto", "https").page(slip).header("set-cookie").to_owned();
    let home_path = ann.home.strip_prefix(&server.origin).unwrap();
    assert!(
        cookie.ends_with(&format!("; Path={home_path}; HttpOnly; SameSite=Lax; Secure")),
        "{cookie}"
    );
    let as_typed = format!(
        "/join/{}",
        slip["/join/".len()..].to_uppercase().replace('-', "").replace('0', "O")
    );
    assert_eq!(Client::joining(&server.origin, &as_typed).home, ann.home);
}

/// A browser sends its cookies to every port of a host, where another account may be listening.
#[test]
fn the_cookies_alone_reach_nobodys_work() {
    let Some(home) = Home::with_a_class(&["Ann Lee", "Bob Roy"]) else { return };
    let server = home.open_room();
    let (teacher, [ann, bob]) = (server.teacher(), server.students());
    let id = ann.get("state").ok()["owner"].as_str().unwrap().to_owned();
    let looking_in = teacher.visiting(&Client::at(&format!("{}students/{id}/", teacher.home)));
    for (who, routes) in [
        (&ann, &["state", "file?path=src/main.rs", "download", "room"][..]),
        (&looking_in, &["state", "room", "hint", "build"]),
        (&teacher, &["overview", "links", "links.csv?address=x", "weeks"]),
    ] {
        let (cookie, last) = who.header("cookie")["key=".len()..].split_once("; ").unwrap();
        let thief = Client::at(&who.home).with("cookie", who.header("cookie"));
        for route in routes {
            thief.get(route).is_refused(403, NO_LINK);
            for guess in [cookie, bob.header(KEY_HEADER)] {
                thief.with(KEY_HEADER, guess).get(route).is_refused(403, NO_LINK);
            }
        }
        assert_eq!(thief.post("catch-up", json!({ "step": 1 })).status, 403);

        // What the storage has outlasts the browser's session, and is no use by itself either.
        let stored = who.header(KEY_HEADER);
        let next_user = Client::at(&who.home).with(KEY_HEADER, stored);
        next_user
            .with("cookie", &format!("key={stored}; {last}"))
            .get("state")
            .is_refused(403, NO_LINK);
        for token in [cookie, stored] {
            Client::at(&server.origin).page(&format!("/join/{token}")).is_refused(403, NO_LINK);
        }
    }
}

#[test]
fn a_replaced_link_is_dead_at_once_and_the_rest_outlast_the_server() {
    let Some(home) = Home::with_a_class(&["Ann Lee", "Bob Roy"]) else { return };
    let server = home.open_room();
    let (old, [ann]) = (server.slips(), server.students());
    ann.write("src/main.rs", "// Ann's");
    let id = ann.get("state").ok()["owner"].clone();
    let new = server.teacher().post("links", json!({ "student": id })).ok()["path"].clone();
    ann.get("state").is_refused(403, NO_LINK);

    let second = Server::try_to_start(home.cargo_book("--room room")).err();
    assert!(second.is_some_and(|(_, said)| said.contains("is open already")));

    let teachers = server.first_page.clone();
    drop(server);
    home.write("roster.txt", "Ann Lee\nCy Day");
    let server = home.serve("--room room --roster roster.txt");
    let [ann, cy] = server.students();
    assert_eq!((&server.first_page, &json!(server.slips()[0])), (&teachers, &new));
    assert_eq!(ann.read("src/main.rs")["text"], "// Ann's");
    assert_eq!(cy.task("game1")["isThisWeek"], true);
    for dead in old {
        Client::at(&server.origin).page(&dead).is_refused(403, NO_LINK);
    }
    assert!(home.path("room/bob-roy/src/main.rs").is_file());
}

#[test]
fn a_flood_is_refused_and_nobody_else_is() {
    let Some(home) = Home::with_a_class(&["Ann Lee", "Bob Roy"]) else { return };
    let server = home.open_room();
    let [ann, bob] = server.students();
    let refusal = (0..5000).map(|_| ann.get("nothing")).find(|answer| answer.status != 404);
    refusal.expect("5000 requests were taken").is_refused(429, "over 50 requests a second");
    bob.get("state").ok();

    let png = |side: u32| {
        [&b"\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR"[..], &side.to_be_bytes().repeat(2)].concat()
    };
    for other in [png(1281), [png(9), vec![0; 200_000]].concat(), b"<svg onload=\"\"/>".to_vec()] {
        bob.send("PUT", "picture", &other).is_refused(400, "a PNG of at most 200 KB");
    }
    bob.send("PUT", "picture", &png(1280)).ok();
}
