//! What every request has to pass, before any route sees it.

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use axum::extract::{DefaultBodyLimit, Request};
use axum::http::header::{self, AsHeaderName};
use axum::http::{HeaderMap, HeaderValue, StatusCode};
use axum::middleware::{Next, from_fn};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json, Router};
use serde_json::json;

use super::reply::{Refusal, Reply};

/// Where a page sends what its link has left in the browser's storage. That is no cookie, since a
/// browser sends a cookie to every port of a host, and another account may be listening on one.
pub const KEY_HEADER: &str = "x-workbench-key";

const LARGEST_REQUEST: usize = 500_000;
const REQUESTS_A_SECOND: u32 = 50;
/// A page of the book is some dozens of files.
const REQUESTS_AT_ONCE: u32 = 500;

/// What a request's [`KEY_HEADER`] is worth. Whoever knows the keys gives it as an extension.
#[derive(Clone, Copy)]
pub enum Access {
    Given,
    /// With what to tell them.
    Refused(&'static str),
}

/// As [`around`], and refuses any other route in the same way.
pub fn around_an_api(routes: Router) -> Router {
    let unknown = async || Refusal::new(StatusCode::NOT_FOUND, "There is no such route.");
    around(routes.fallback(unknown))
}

/// Keeps `routes` for our own pages that have [`Access`], limits what they are sent, and has them
/// refuse in JSON.
pub fn around(routes: Router) -> Router {
    let routes = routes.layer(DefaultBodyLimit::max(LARGEST_REQUEST));
    let routes = routes.layer(from_fn(only_with_access));
    routes.layer(from_fn(refuse_in_json)).layer(from_fn(only_our_pages))
}

async fn only_with_access(
    Extension(access): Extension<Access>,
    request: Request,
    next: Next,
) -> Response {
    match access {
        Access::Given => next.run(request).await,
        Access::Refused(why) => {
            (StatusCode::FORBIDDEN, Json(json!({ "error": why, "needsLink": true })))
                .into_response()
        }
    }
}

/// A browser says which site a request is from, and no page can make it lie.
///
/// A port forwarder may rewrite `Host` or `Origin`, so those are compared only as a last resort.
pub async fn only_our_pages(request: Request, next: Next) -> Reply<Response> {
    let (headers, host) = (request.headers(), text_of(request.headers(), header::HOST));
    let is_our_origin = |origin: &str| origin.split_once("://").map(|(_, name)| name) == host;
    let is_ours = match text_of(headers, "sec-fetch-site") {
        Some(site) => site == "same-origin" || site == "none",
        // Another site's page needs our leave to send such a header, and we never give it.
        None if headers.contains_key(KEY_HEADER) => true,
        None => text_of(headers, header::ORIGIN).is_none_or(is_our_origin),
    };
    if is_ours {
        return Ok(next.run(request).await);
    }
    Err(Refusal::new(StatusCode::FORBIDDEN, "Only the workbench's own pages may ask this."))
}

/// Axum's own refusals are plain text, and are not meant for a learner.
async fn refuse_in_json(request: Request, next: Next) -> Reply<Response> {
    let mut response = next.run(request).await;
    response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    let is_json = text_of(response.headers(), header::CONTENT_TYPE) == Some("application/json");
    match response.status() {
        status if is_json || status.is_success() => Ok(response),
        status @ StatusCode::PAYLOAD_TOO_LARGE => Err(Refusal(
            status,
            format!("A request may have at most {} KB.", LARGEST_REQUEST / 1000),
        )),
        status => Err(Refusal::new(status, "The workbench cannot read that. Reload the page.")),
    }
}

/// Keeps other sites from framing our pages, from loading what we send, and from learning a link.
pub async fn add_headers(mut response: Response) -> Response {
    for (name, value) in [
        ("x-frame-options", "SAMEORIGIN"),
        ("cross-origin-resource-policy", "same-origin"),
        ("referrer-policy", "same-origin"),
        ("x-content-type-options", "nosniff"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

/// A header's text. One that is not text counts as empty.
pub fn text_of(headers: &HeaderMap, name: impl AsHeaderName) -> Option<&str> {
    headers.get(name).map(|value| value.to_str().unwrap_or_default())
}

/// Counts one student's requests. It keeps the time by which they will have been paid for.
pub struct Rate(Mutex<Instant>);

impl Rate {
    pub fn new() -> Rate {
        Rate(Mutex::new(Instant::now()))
    }

    /// Counts one more, unless it is one too many.
    pub fn admit(&self, now: Instant) -> Reply<()> {
        let cost = Duration::from_secs(1) / REQUESTS_A_SECOND;
        let mut paid_until = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if *paid_until >= now + cost * REQUESTS_AT_ONCE {
            let sentence =
                format!("That is over {REQUESTS_A_SECOND} requests a second. Wait a moment.");
            return Err(Refusal(StatusCode::TOO_MANY_REQUESTS, sentence));
        }
        *paid_until = now.max(*paid_until) + cost;
        Ok(())
    }
}

#[test]
fn a_burst_is_let_through_and_then_fifty_a_second() {
    let (rate, start) = (Rate::new(), Instant::now());
    let admitted = |seconds: u64| {
        let now = start + Duration::from_secs(seconds);
        (0..1000).filter(|_| rate.admit(now).is_ok()).count()
    };
    assert_eq!([0, 1, 3, 60].map(admitted), [500, 50, 100, 500]);
}
