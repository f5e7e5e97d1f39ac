//! The few small pages that the server makes itself.

use axum::Json;
use axum::http::{HeaderMap, HeaderName, StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use horrorshow::helper::doctype;
use horrorshow::{Raw, RenderOnce, html};
use serde_json::json;

use super::guards::text_of;
use super::key::Key;
use super::reply::Refusal;

/// For a page that is nobody's.
pub const TITLE: &str = "Set by Step";

const NEVER_STORED: [(HeaderName, &str); 1] = [(header::CACHE_CONTROL, "no-store")];
const STYLE: &str = "main { max-width: 32rem; margin: 3rem auto; padding: 1rem; \
    font: 1.2rem/1.5 system-ui, sans-serif; overflow-wrap: anywhere } \
    input, button { max-width: 100%; margin: 0.3rem 0.5rem 0 0; padding: 0.3rem 0.8rem; \
    box-sizing: border-box; font: inherit } label { display: block }";

/// Whether a browser will show the answer as a page.
pub fn asks_for_a_page(headers: &HeaderMap) -> bool {
    text_of(headers, header::ACCEPT).is_some_and(|kinds| kinds.starts_with("text/html"))
}

/// Gives the `refusal` as a page to a person, and else as JSON.
pub fn refuse(
    headers: &HeaderMap,
    refusal: Refusal,
    title: &str,
    rest: impl RenderOnce,
) -> Response {
    if !asks_for_a_page(headers) {
        return (NEVER_STORED, refusal).into_response();
    }
    page(refusal.0, title, &refusal.1, rest)
}

/// The answer to a link: a page that stores the `key` for the pages at `home`, and leads on to them.
/// A script is given the two as JSON.
pub fn let_in(headers: &HeaderMap, home: &str, key: &Key) -> Response {
    if !asks_for_a_page(headers) {
        return (NEVER_STORED, Json(json!({ "home": home, "key": key }))).into_response();
    }
    let keep_the_key = html! {
        p(role = "alert");
        script(data-home = home, data-key = key.to_string()) : Raw(include_str!("../../pages/join.js"));
    };
    page(StatusCode::OK, TITLE, "Opening your pages.", keep_the_key)
}

/// A page that needs nothing of the site.
fn page(status: StatusCode, title: &str, sentence: &str, rest: impl RenderOnce) -> Response {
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
    (status, NEVER_STORED, Html(page)).into_response()
}
