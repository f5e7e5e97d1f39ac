//! The workbench's server: the book's pages in front of ordinary project folders.
//!
//! A request passes the [`guards`], reaches the [`api`] with its [`learner`], and waits in a
//! [`queue`] for a thread. There it reads or changes the learner's [`project`], or has the
//! [`toolchain`] build or judge it. A learner has a private link, [`alone`] or in a [`room`].
//! `pages/routes.d.ts` has the routes and their JSON.

mod alone;
mod api;
mod catching_up;
mod content_hash;
mod guards;
mod key;
mod learner;
mod notice;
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

use anyhow::Result;
use axum::Router;
use axum::middleware::map_response;

pub use options::{Options, RoomOptions};

impl Options {
    /// Gets the projects and the compiler ready. Gives the routes, and the link to open first.
    pub fn open(
        self,
        course: &Path,
        site: Router,
        address: SocketAddr,
    ) -> Result<(Router, String)> {
        let (routes, first_page) = match self {
            Options::Project(folder) => alone::open(course, &folder, site, address)?,
            Options::Room(options) => room::open(course, &options, site, address)?,
        };
        Ok((routes.layer(map_response(guards::add_headers)), first_page))
    }
}
