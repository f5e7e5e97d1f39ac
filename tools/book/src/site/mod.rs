//! The book as static files: mdBook's pages, the programs that play in them, the library's
//! reference, and the download.

mod destination;
mod download;
mod programs;
mod reference;

use std::path::Path;
use std::thread;
use std::time::Instant;

use anyhow::{Context, Result};
use mdbook_driver::MDBook;

pub use destination::is_in;
pub use download::project_files;

use crate::preprocessor::Course;
use crate::{editor, pages};

/// Builds the site, and puts it in `folder` once it is whole.
pub fn write(course: &Path, folder: &Path) -> Result<()> {
    destination::check(folder)?;
    let start = Instant::now();
    let draft = tempfile::tempdir().context("cannot make a folder for the site")?;

    // The rest leaves a core idle for much of its time.
    let reference = thread::scope(|scope| {
        let reference = scope.spawn(|| reference::build(course));
        write_book(course, draft.path())?;
        eprintln!("[3/3] Adding the library's reference, and the project as a download");
        download::write(course, &draft.path().join("set-by-step.zip"))?;
        reference.join().expect("building the reference does not panic")
    })?;
    pages::copy_folder(&reference, &draft.path().join("reference"), |_| true)?;

    destination::fill(folder, draft.path())?;
    eprintln!("The book was built in {:.0} s.", start.elapsed().as_secs_f32());
    Ok(())
}

fn write_book(course: &Path, site: &Path) -> Result<()> {
    let is_playable = programs::can_be_built();
    eprintln!("[1/3] Writing the pages");
    write_pages(course, site, is_playable)?;
    pages::copy_modules(course, site)?;
    editor::add_ace(&site.join("workbench")).context("cannot get the editor from mdBook")?;
    if !is_playable {
        eprintln!("[2/3] Leaving pictures in place of the games. {}", programs::HOW_TO_GET_THEM);
        return Ok(());
    }
    eprintln!("[2/3] Building the games. The first time takes longest");
    programs::add(course, site)
}

fn write_pages(course: &Path, site: &Path, is_playable: bool) -> Result<()> {
    let mut book = MDBook::load(course.join("book"))?;
    book.config.build.build_dir = site.to_owned();
    if is_playable {
        let mut scripts = book.config.html_config().unwrap_or_default().additional_js;
        scripts.push(pages::PLAYER_SCRIPT.into());
        book.config.set("output.html.additional-js", scripts)?;
    }
    // This takes the place of the command in book.toml, which would start us a second time.
    book.with_preprocessor(Course).build()
}
