//! The few small pages that the server makes itself.

use axum::http::{HeaderMap, HeaderName, StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use horrorshow::helper::doctype;
use horrorshow::{Raw, RenderOnce, html};

use super::guards::text_of;
use super::reply::Refusal;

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

/// A page that needs nothing of the site.
pub fn page(status: StatusCode, title: &str, sentence: &str, rest: impl RenderOnce) -> Response {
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
