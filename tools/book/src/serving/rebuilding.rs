//! Builds the site again when a source changes, and has the open pages follow.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;
use std::time::{Duration, SystemTime};

use anyhow::Result;
use axum::Router;
use axum::http::header;
use axum::routing::get;

use crate::site;

const BETWEEN_LOOKS: Duration = Duration::from_millis(500);

static REBUILDS: AtomicU64 = AtomicU64::new(0);

/// Builds the site in `folder` and keeps it current. Gives the routes by which a page finds out.
pub fn start(course: &'static Path, folder: &Path) -> Result<Router> {
    let (mut built, folder) = (last_changes(course), folder.to_owned());
    site::write(course, &folder)?;
    thread::spawn(move || {
        loop {
            thread::sleep(BETWEEN_LOOKS);
            let now = last_changes(course);
            if now != built {
                built = now;
                rebuild(course, &folder);
            }
        }
    });

    let reload = include_str!("../../pages/reload.js");
    let script = ([(header::CONTENT_TYPE, "text/javascript")], reload);
    let count = async || REBUILDS.load(Ordering::Relaxed).to_string();
    Ok(Router::new().route("/served.js", get(script)).route("/rebuilds", get(count)))
}

fn rebuild(course: &Path, folder: &Path) {
    match site::write(course, folder) {
        Ok(()) => _ = REBUILDS.fetch_add(1, Ordering::Relaxed),
        Err(error) => eprintln!("error: {error:#}\nThe book stays as it was until that is mended."),
    }
}

/// Looking is slower than being told, but it works on every system and on a shared drive.
fn last_changes(course: &Path) -> Vec<(Option<SystemTime>, PathBuf)> {
    let stamp = |file: PathBuf| (file.metadata().and_then(|about| about.modified()).ok(), file);
    site::project_files(course).map(stamp).collect()
}
