//! What a room says in place of what was asked for.

use axum::http::{HeaderMap, StatusCode};
use axum::response::Response;
use horrorshow::html;

use super::session::Session;
use super::state::Room;
use crate::workbench::notice::{TITLE, refuse};
use crate::workbench::reply::Refusal;

pub const NO_LINK: &str =
    "This room needs your own link. Open it again, or ask your teacher for it.";

/// For a request that has no key to what it asks for.
pub fn no_link(room: &Room, headers: &HeaderMap) -> Response {
    turn_away(room, headers, NO_LINK)
}

/// Says `why`, and offers the ways in.
pub fn turn_away(room: &Room, headers: &HeaderMap, why: &str) -> Response {
    let session = Session::of(room, headers);
    let home = session.claimed().map(|id| session.home(id));
    let ways_in = html! {
        form(method = "post", action = "/join") {
            label(for = "code") : "On a shared computer, type the code that ends your link:";
            input(id = "code", name = "code", required, autocomplete = "off",
                autocapitalize = "off", spellcheck = "false", placeholder = "xxxx-xxxx-xxxx-xxxx");
            button : "Join";
        }
        @ if let Some(home) = home {
            p { a(href = home) : "Go to the pages of whoever joined here last"; }
        }
    };
    refuse(headers, Refusal::new(StatusCode::FORBIDDEN, why), TITLE, ways_in)
}

/// For whoever is let in, but cannot have the page. The `refusal` says what to do.
pub fn trouble(headers: &HeaderMap, name: &str, home: &str, refusal: Refusal) -> Response {
    let choices = html! {
        p { a(href = home) : "Try your first page"; }
        form(method = "post", action = "/leave") { button : "Leave"; }
    };
    refuse(headers, refusal, name, choices)
}
