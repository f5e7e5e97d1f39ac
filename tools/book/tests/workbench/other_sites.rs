//! One learner's workbench is for its own pages, on its own machine.

use serde_json::json;

use crate::client::Client;
use crate::server::{Home, Server};

/// Whether a client with this header can change the project.
fn can_drive(name: &str, value: impl Fn(&Server) -> String) -> bool {
    let home = Home::new();
    let server = home.serve("--project mine");
    let page: Client = server.learner().with(name, &value(&server));
    let status = page.post("catch-up", json!({ "step": 1 })).status;
    assert_eq!((status == 403, page.get("state").status == 403), (status != 200, status != 200));
    home.path("mine/src/layout.rs").exists()
}

#[test]
fn a_name_that_only_points_at_this_machine_is_refused() {
    assert!(!can_drive("host", |_| "localhost.example:3000".to_owned()));
    assert!(can_drive("host", |_| "localhost:3000".to_owned()));
}

#[test]
fn a_page_from_another_origin_is_refused() {
    assert!(!can_drive("origin", |_| "http://127.0.0.1:1".to_owned()));
    assert!(!can_drive("origin", |_| "null".to_owned()));
    assert!(can_drive("origin", |server| server.origin.clone()));
}

#[test]
fn a_request_that_the_browser_says_is_from_another_site_is_refused() {
    assert!(!can_drive("sec-fetch-site", |_| "same-site".to_owned()));
}

#[test]
fn another_site_cannot_frame_a_page() {
    let home = Home::new();
    let page = home.serve("--project mine").learner().page("index.html");
    assert_eq!((&*page.text(), page.header("x-frame-options")), ("the book", "SAMEORIGIN"));
}

#[test]
fn only_a_room_takes_an_address_to_listen_on() {
    let home = Home::new();
    let refusal =
        Server::try_to_start(home.cargo_book("--project mine --listen 127.0.0.1:0")).err();
    assert_eq!(
        refusal,
        Some((2, "error: --listen is for a room, so it needs --room DIR.\n".into()))
    );
}
