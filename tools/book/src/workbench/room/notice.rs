//! What a room says in place of what was asked for: a page for a person, or else JSON.

use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use horrorshow::helper::doctype;
use horrorshow::{Raw, RenderOnce, html};

use super::session::Session;
use super::state::Room;
use crate::workbench::guards::text_of;
use crate::workbench::reply::Refusal;

const NO_LINK: &str = "This room needs your own link. Open it again, or ask your teacher for it.";
const STYLE: &str = "main { max-width: 32rem; margin: 3rem auto; padding: 1rem; \
    font: 1.2rem/1.5 system-ui, sans-serif; overflow-wrap: anywhere } \
    input, button { max-width: 100%; margin: 0.3rem 0.5rem 0 0; padding: 0.3rem 0.8rem; \
    box-sizing: border-box; font: inherit } label { display: block }";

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
    refuse(headers, Refusal::new(StatusCode::FORBIDDEN, why), "Set by Step", ways_in)
}

/// For whoever is let in, but cannot have the page. The `refusal` says what to do.
pub fn trouble(headers: &HeaderMap, name: &str, home: &str, refusal: Refusal) -> Response {
    let choices = html! {
        p { a(href = home) : "Try your first page"; }
        form(method = "post", action = "/leave") { button : "Leave"; }
    };
    refuse(headers, refusal, name, choices)
}

/// Whether a browser will show the answer as a page.
pub fn asks_for_a_page(headers: &HeaderMap) -> bool {
    text_of(headers, header::ACCEPT).is_some_and(|kinds| kinds.starts_with("text/html"))
}

fn refuse(headers: &HeaderMap, refusal: Refusal, title: &str, rest: impl RenderOnce) -> Response {
    let never_stored = [(header::CACHE_CONTROL, "no-store")];
    if !asks_for_a_page(headers) {
        return (never_stored, refusal).into_response();
    }
    let Refusal(status, sentence) = refusal;
    let page = html! {
        : doctype::HTML;
        html(lang = "en") {
            meta(charset = "utf-8");
            meta(name = "viewport", content = "width=device-width");
            meta(name = "color-scheme", content = "light dark");
            link(rel = "icon", href = "data:,");
            title : title;
            style : Raw(STYLE);
            main {
                h1 : title;
                p : sentence;
                : rest;
            }
        }
    };
    let page = horrorshow::Template::into_string(page).unwrap_or_default();
    (status, never_stored, Html(page)).into_response()
}
