//! One learner's workbench, behind a private link.
//!
//! The book is open to anyone on the machine, and the project only to a request that has the key.

use std::net::SocketAddr;
use std::path::Path;
use std::sync::Arc;
use std::thread;

use anyhow::Result;
use axum::Router;
use axum::extract::{self, Request, State};
use axum::http::{HeaderMap, StatusCode};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::Response;
use axum::routing::get;
use serde::{Deserialize, Serialize};

use super::content_hash::ContentHash;
use super::guards::{Access, KEY_HEADER, text_of};
use super::key::Key;
use super::learner::Learner;
use super::project::LiveProject;
use super::reply::Refusal;
use super::state::{Workbench, cache};
use super::toolchain::Toolchain;
use super::{api, notice};

const NOTE: &str = "link.json";
const FORMAT: u32 = 1;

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
        let refusal = Refusal::new(StatusCode::FORBIDDEN, NO_SUCH_LINK);
        return notice::refuse(&headers, refusal, notice::TITLE, "");
    }
    notice::let_in(&headers, "/", &key)
}

/// Only a request with the key is given the learner, and no route finds the project without them.
async fn admit(
    State((key, learner)): State<(Key, Arc<Learner>)>,
    mut request: Request,
    next: Next,
) -> Response {
    let access = match text_of(request.headers(), KEY_HEADER) {
        Some(sent) if key.matches(sent) => {
            request.extensions_mut().insert(learner);
            Access::Given
        }
        Some(_) => Access::Refused(ANOTHER_KEY),
        None => Access::Refused(NO_KEY),
    };
    request.extensions_mut().insert(access);
    next.run(request).await
}
