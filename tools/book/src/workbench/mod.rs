//! The workbench's server: the book's pages in front of ordinary project folders.
//!
//! A request passes the [`guards`], reaches the [`api`] with its [`Learner`], and waits in a
//! [`queue`] for a thread. There it reads or changes the learner's [`project`], or has the
//! [`toolchain`] build or judge it. A [`room`] is many learners, each behind a private link.
//! `pages/routes.d.ts` has the routes and their JSON.

mod api;
mod catching_up;
mod content_hash;
mod guards;
mod learner;
mod options;
mod progress;
mod project;
mod queue;
mod reply;
mod room;
mod standing;
mod state;
mod system;
mod toolchain;
mod wall;

use std::net::SocketAddr;
use std::path::Path;
use std::sync::Arc;
use std::thread;

use anyhow::Result;
use axum::middleware::{from_fn, map_response};
use axum::{Extension, Router};

use content_hash::ContentHash;
use learner::Learner;
pub use options::{Options, RoomOptions};
use project::LiveProject;
use state::{Workbench, cache};
use toolchain::Toolchain;

impl Options {
    /// Gets the projects and the compiler ready. Gives the routes, and the address to open first.
    pub fn open(
        self,
        course: &Path,
        site: Router,
        address: SocketAddr,
    ) -> Result<(Router, String)> {
        let (routes, first_page) = match self {
            Options::Project(folder) => {
                (for_one_learner(course, &folder, site)?, format!("http://{address}/"))
            }
            Options::Room(options) => room::open(course, &options, site, address)?,
        };
        Ok((routes.layer(map_response(guards::add_headers)), first_page))
    }
}

fn for_one_learner(course: &Path, folder: &Path, site: Router) -> Result<Router> {
    let project = LiveProject::open(folder)?;
    let toolchain = Toolchain::for_a_learner(&project, &cache(course))?;
    let workbench = Arc::new(Workbench::new(course, toolchain, None)?);

    let folder = project.folder().canonicalize()?;
    let id = ContentHash::of(&folder).to_string();
    let name = folder.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let learner = Arc::new(Learner::new(id, name, project));
    let (bench, owner) = (Arc::clone(&workbench), Arc::clone(&learner));
    thread::spawn(move || {
        bench.toolchain.warm_up();
        // Whatever stops this will stop the first check too, and be reported there.
        let _ = bench.judge_what_was_checked_before(&owner);
    });
    let routes = api::beside(site, workbench).layer(Extension(learner));
    Ok(routes.layer(from_fn(guards::only_this_machine)))
}
