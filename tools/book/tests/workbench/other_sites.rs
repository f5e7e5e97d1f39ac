//! One learner's workbench is for its own pages, and for whoever has its link.

use serde_json::json;

use crate::client::KEY_HEADER;
use crate::server::{Home, Server};

#[test]
fn nothing_of_the_project_is_read_or_written_without_its_link() {
    let home = Home::new();
    let server = home.serve("--project mine");
    let (stranger, guesser) = (server.stranger(), server.stranger().with(KEY_HEADER, ""));
    for (who, words) in [(&stranger, "needs its link"), (&guesser, "another project")] {
        for route in ["state", "file?path=src/main.rs", "download", "history?since=0"] {
            who.get(route).is_refused(403, words);
        }
        who.post("catch-up", json!({ "step": 1 })).is_refused(403, words);
    }
    assert!(!home.path("mine/src/layout.rs").exists());
    stranger.page("join/0000-0000-0000-0000").is_refused(403, "not the link");

    #[cfg(unix)]
    {
        use std::os::unix::fs::MetadataExt;
        assert_eq!(home.path("mine/.workbench/link.json").metadata().unwrap().mode() & 0o77, 0);
    }
}

#[test]
fn a_link_lasts_while_the_project_and_the_port_are_the_same() {
    let home = Home::new();
    let server = home.serve("--project mine");
    let (link, port) = (server.first_page.clone(), server.origin.rsplit(':').next().unwrap());
    let same = format!("--project mine --port {port}");
    drop(server);
    let server = home.serve(&same);
    assert_eq!(server.first_page, link);
    assert_ne!(home.serve("--project mine").first_page, link);

    home.write("mine/.workbench/link.json", "{");
    home.serve("--project mine").learner().get("state").ok();
}

#[test]
fn a_request_that_the_browser_says_is_from_another_site_is_refused() {
    let home = Home::new();
    let server = home.serve("--project mine");
    for site in ["same-site", "cross-site"] {
        server.learner().with("sec-fetch-site", site).get("state").is_refused(403, "own pages");
    }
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
