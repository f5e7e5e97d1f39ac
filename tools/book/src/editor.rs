//! Adds the workbench's page to the site. It is loaded only where a server offers it.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use ignore::WalkBuilder;
use mdbook_driver::MDBook;

/// The editor, with its notice at its top, and its colouring of Rust.
const ACE: [&str; 2] = ["ace.js", "mode-rust.js"];

const BOOK_WITH_ACE: &str = "\
[output.html]
hash-files = false
playground.editable = true
search.enable = false
";

/// Writes the folder `workbench`. Modules and workers name each other, so no name in it is hashed.
pub fn write(course: &Path, site: &Path) -> Result<()> {
    let (theme, folder) = (course.join("book/theme"), site.join("workbench"));
    copy_folder(&theme.join("workbench"), &folder)?;
    copy_folder(&theme.join("player"), &folder.join("player"))?;
    fs::copy(theme.join("player.css"), folder.join("player/player.css"))?;
    add_ace(&folder).context("cannot get the editor from mdBook")
}

fn copy_folder(from: &Path, to: &Path) -> Result<()> {
    for entry in WalkBuilder::new(from).standard_filters(false).build() {
        let source = entry?.into_path();
        let copy = to.join(source.strip_prefix(from)?);
        if source.is_dir() {
            fs::create_dir_all(copy)?;
        } else {
            fs::copy(source, copy)?;
        }
    }
    Ok(())
}

/// mdBook gives out Ace only with a book whose every page loads it, so we build an empty one.
fn add_ace(folder: &Path) -> Result<()> {
    let empty = tempfile::tempdir()?;
    fs::create_dir(empty.path().join("src"))?;
    fs::write(empty.path().join("src/SUMMARY.md"), "")?;
    let book = MDBook::load_with_config(empty.path(), BOOK_WITH_ACE.parse()?)?;
    book.build()?;
    for file in ACE {
        fs::copy(book.build_dir_for("html").join(file), folder.join(file))?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_editor_comes_with_its_notice() {
        let folder = tempfile::tempdir().unwrap();
        add_ace(folder.path()).unwrap();
        let ace = fs::read_to_string(folder.path().join("ace.js")).unwrap();
        assert!(ace.contains("Copyright (c) 2010, Ajax.org B.V."));
    }
}
