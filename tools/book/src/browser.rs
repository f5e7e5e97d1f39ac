//! Opens the first page in the user's browser.
//!
//! Every account can read every command line, so a private link is not passed on one. The browser
//! is given a file that only this account can read, and that leads on to the link.

use std::env;
use std::io::Write;
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use horrorshow::helper::doctype;
use horrorshow::{Template, html};
use tempfile::TempPath;

/// How long a browser may take to start.
const PATIENCE: Duration = Duration::from_secs(60);

/// The file with a link in it. It is deleted when its time is up, or else when this is dropped.
#[derive(Clone)]
pub struct LinkFile(Arc<Mutex<Option<TempPath>>>);

/// Opens `address`, or says that it cannot. Keep what this gives for as long as the server runs.
pub fn open(address: &str, is_private: bool) -> Option<LinkFile> {
    let opened = match is_private {
        true => open_through_a_file(address).map(Some),
        false => opener::open(address).map(|()| None).map_err(Into::into),
    };
    opened.unwrap_or_else(|_| {
        eprintln!("No browser could be started. Open the address in one yourself.");
        None
    })
}

fn open_through_a_file(link: &str) -> Result<LinkFile> {
    let page = html! {
        : doctype::HTML;
        meta(http-equiv = "refresh", content = format!("0; url={link}"));
        title : "Set by Step";
        a(href = link) : "Open Set by Step";
    };
    // A browser in a snap can read neither the temporary folder nor what is hidden in this one.
    let home = env::home_dir().context("there is no home folder")?;
    let mut file =
        tempfile::Builder::new().prefix("set-by-step-").suffix(".html").tempfile_in(home)?;
    file.write_all(page.into_string()?.as_bytes())?;
    let path = file.into_temp_path();
    opener::open(&path)?;

    let file = LinkFile(Arc::new(Mutex::new(Some(path))));
    let until_the_time_is_up = file.clone();
    thread::spawn(move || {
        thread::sleep(PATIENCE);
        drop(until_the_time_is_up);
    });
    Ok(file)
}

impl Drop for LinkFile {
    fn drop(&mut self) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).take();
    }
}
