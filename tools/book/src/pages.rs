//! Brings the scripts and styles of `tools/book/pages`, and the command's player, into the site.
//!
//! The book has to work from a disk, where a browser loads no module, so what its own pages run is
//! joined into plain scripts. The workbench and the teacher's page always have a server, and get
//! their modules as they are.

use std::ffi::OsStr;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use ignore::WalkBuilder;
use set_by_step_command::javascript;

/// The joined player, from `book`. Only a site that has the programs loads it.
pub const PLAYER_SCRIPT: &str = "joined/player.js";

const PAGES: &str = "tools/book/pages";
const PLAYER: &str = "tools/command/player";

/// Each page's styles, in the order of the cascade.
const STYLES: [(&str, &str); 6] = [
    (PAGES, "book.css"),
    (PAGES, "listings.css"),
    (PLAYER, "player.css"),
    (PAGES, "questions.css"),
    (PAGES, "slides.css"),
    (PAGES, "upright.css"),
];

/// Writes `book/joined`, since mdBook takes scripts and styles only from under `book`.
pub fn write_joined(course: &Path) -> Result<()> {
    let read = |folder: &str, name: &str| fs::read_to_string(course.join(folder).join(name));
    let join = |folder: &str, entry: &str| {
        javascript::join(entry, &|name| read(folder, name)).with_context(|| folder.to_owned())
    };
    let mut styles = String::new();
    for (folder, name) in STYLES {
        styles += &read(folder, name).with_context(|| format!("cannot read {folder}/{name}"))?;
    }

    let book = course.join("book");
    write_if_changed(&book.join("joined/pages.css"), &styles)?;
    write_if_changed(&book.join("joined/pages.js"), &join(PAGES, "main.js")?)?;
    write_if_changed(&book.join(PLAYER_SCRIPT), &join(PLAYER, "start.js")?)
}

/// `mdbook serve` watches these files, and would otherwise build for ever.
fn write_if_changed(path: &Path, text: &str) -> Result<()> {
    if fs::read_to_string(path).is_ok_and(|old| old == text) {
        return Ok(());
    }
    let made = path.parent().map_or(Ok(()), fs::create_dir_all);
    made.and_then(|()| fs::write(path, text))
        .with_context(|| format!("cannot write {}", path.display()))
}

/// Puts the folders of modules side by side. They name each other, so no name is hashed.
pub fn copy_modules(course: &Path, site: &Path) -> Result<()> {
    let is_for_a_page = |ending: &OsStr| ending == "js" || ending == "css";
    copy_folder(&course.join(PLAYER), &site.join("player"), is_for_a_page)?;
    for folder in ["questions", "teacher", "workbench"] {
        copy_folder(&course.join(PAGES).join(folder), &site.join(folder), is_for_a_page)?;
    }
    Ok(())
}

/// Copies the files that have an ending which `is_wanted`.
pub fn copy_folder(from: &Path, to: &Path, is_wanted: fn(&OsStr) -> bool) -> Result<()> {
    for entry in WalkBuilder::new(from).standard_filters(false).build() {
        let source = entry?.into_path();
        let copy = to.join(source.strip_prefix(from)?);
        if source.is_dir() {
            fs::create_dir_all(copy)?;
        } else if source.extension().is_some_and(is_wanted) {
            fs::copy(source, copy)?;
        }
    }
    Ok(())
}
