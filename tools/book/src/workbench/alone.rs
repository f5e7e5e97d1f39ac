//! One learner's workbench, behind a private link.
//!
//! The book is open to anyone on the machine, and the project only to a request that has the key.
//! That is no cookie, since a browser sends a cookie to every port of a host, and another account
//! may be listening on one. The link puts it in the browser's storage, which each port has to
//! itself, and `pages/workbench/api.js` sends it in a header.

use std::net::SocketAddr;
use std::path::Path;
use std::sync::Arc;
use std::thread;

use anyhow::Result;
use axum::extract::{self, Request, State};
use axum::http::{HeaderMap, StatusCode};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router};
use horrorshow::{Raw, html};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::content_hash::ContentHash;
use super::guards::{KEY_HEADER, text_of};
use super::key::Key;
use super::learner::Learner;
use super::project::LiveProject;
use super::reply::Refusal;
use super::state::{Workbench, cache};
use super::toolchain::Toolchain;
use super::{api, notice};

const NOTE: &str = "link.json";
const FORMAT: u32 = 1;
const TITLE: &str = "Set by Step";

const NO_KEY: &str = "The workbench needs its link. Open the one that “cargo book” has printed.";
const ANOTHER_KEY: &str = "The server now has another project, or a new link, so this page cannot \
    save. Start it with this page's project again, or open the link that it has printed.";
const NO_SUCH_LINK: &str =
    "That is not the link of this project. Open the one that “cargo book” has printed.";

/// A link is kept, so that an open page outlasts its server.
#[derive(Serialize, Deserialize)]
struct Stored {
    format: u32,
    /// A copy of the project is another project.
    owner: String,
    /// Whoever has taken the old port has been sent the old key, by a page that was left open.
    port: u16,
    key: Key,
}

/// Makes or opens the project in `folder`. Gives its routes, and its link.
pub fn open(
    course: &Path,
    folder: &Path,
    site: Router,
    address: SocketAddr,
) -> Result<(Router, String)> {
    let project = LiveProject::open(folder)?;
    let toolchain = Toolchain::for_a_learner(&project, &cache(course))?;
    let workbench = Arc::new(Workbench::new(course, toolchain, None)?);

    let folder = project.folder().canonicalize()?;
    let id = ContentHash::of(&folder).to_string();
    let key = key_of(&project, &id, address.port())?;
    let name = folder.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let learner = Arc::new(Learner::new(id, name, project)?);
    let (bench, owner) = (Arc::clone(&workbench), Arc::clone(&learner));
    thread::spawn(move || {
        bench.toolchain.warm_up();
        // Whatever stops this will stop the first check too, and be reported there.
        let _ = bench.judge_what_was_checked_before(&owner);
    });

    let link = format!("http://{address}{}", key.path());
    let routes = api::beside(site, workbench)
        .route("/join/{key}", get(join).with_state(key.clone()))
        .layer(from_fn_with_state((key, learner), admit));
    Ok((routes, link))
}

fn key_of(project: &LiveProject, owner: &str, port: u16) -> Result<Key> {
    let old = project.noted(NOTE)?.and_then(|json| serde_json::from_slice::<Stored>(&json).ok());
    let old = old.filter(|old| (old.format, &*old.owner, old.port) == (FORMAT, owner, port));
    let key = old.map_or_else(Key::new, |old| Ok(old.key))?;
    let stored = Stored { format: FORMAT, owner: owner.to_owned(), port, key };
    project.note_privately(NOTE, &serde_json::to_vec(&stored)?)?;
    Ok(stored.key)
}

async fn join(
    State(key): State<Key>,
    extract::Path(typed): extract::Path<String>,
    headers: HeaderMap,
) -> Response {
    if !key.matches(&typed) {
        return notice::refuse(
            &headers,
            Refusal::new(StatusCode::FORBIDDEN, NO_SUCH_LINK),
            TITLE,
            "",
        );
    }
    let keep_the_key = html! {
        p(role = "alert");
        script(data-key = key.to_string()) : Raw(include_str!("../../pages/join.js"));
    };
    notice::page(StatusCode::OK, TITLE, "Opening your workbench.", keep_the_key)
}

/// Only a request with the key is given the learner, and no route finds the project without them.
async fn admit(
    State((key, learner)): State<(Key, Arc<Learner>)>,
    mut request: Request,
    next: Next,
) -> Response {
    match text_of(request.headers(), KEY_HEADER) {
        Some(sent) if key.matches(sent) => drop(request.extensions_mut().insert(learner)),
        sent if request.uri().path().starts_with("/api/") => {
            let refusal =
                json!({ "error": sent.map_or(NO_KEY, |_| ANOTHER_KEY), "needsLink": true });
            return (StatusCode::FORBIDDEN, Json(refusal)).into_response();
        }
        _ => {}
    }
    next.run(request).await
}
