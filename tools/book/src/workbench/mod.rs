//! The workbench's server: the book's pages in front of ordinary project folders.
//!
//! A request passes the [`guards`], reaches the [`api`] with its [`Learner`], and waits in a
//! [`queue`] for a thread. The work itself is the command's, in `class::workbench`. A [`room`] is
//! many learners, each behind a private link. `routes.d.ts` has the routes and their JSON.

mod api;
mod guards;
mod learner;
mod options;
mod progress;
mod queue;
mod refusal;
mod room;
mod system;

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::sync::{Arc, RwLock};
use std::thread;

use crate::desk::{Desk, Toolchain};
use anyhow::Result;
use axum::middleware::{from_fn, map_response};
use axum::{Extension, Router};

use learner::Learner;
pub use options::{Flags, Options};
use queue::Queues;

use crate::questions;

/// What all the learners share.
struct Workbench {
    toolchain: Toolchain,
    queues: Queues,
    questions: Vec<questions::Summary>,
    /// In a room, the IDs of this week's tasks.
    week: Option<RwLock<Vec<String>>>,
}

impl Workbench {
    fn new(course: &Path, toolchain: Toolchain, week: Option<Vec<String>>) -> Result<Workbench> {
        let questions = questions::summaries(&course.join("book"))?;
        Ok(Workbench { toolchain, queues: Queues::new(), questions, week: week.map(RwLock::new) })
    }

    fn week(&self) -> Vec<String> {
        self.week.as_ref().and_then(|week| Some(week.read().ok()?.clone())).unwrap_or_default()
    }
}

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
    let desk = Desk::open(folder)?;
    let toolchain = Toolchain::for_a_learner(&desk, &cache(course))?;
    let workbench = Arc::new(Workbench::new(course, toolchain, None)?);
    let warming = Arc::clone(&workbench);
    thread::spawn(move || warming.toolchain.warm_up());

    let folder = desk.folder().canonicalize()?;
    let id = format!("{:016x}", BuildHasherDefault::<DefaultHasher>::new().hash_one(&folder));
    let name = folder.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let learner = Arc::new(Learner::new(id, name, desk));
    let routes = api::beside(site, workbench).layer(Extension(learner));
    Ok(routes.layer(from_fn(guards::only_this_machine)))
}

/// Where the libraries are kept, so that they are built once for all projects.
fn cache(course: &Path) -> PathBuf {
    course.join("tools/book/target/workbench")
}
