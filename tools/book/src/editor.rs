//! Adds the workbench's editor, Ace, to the site.

use std::fs;
use std::path::Path;

use anyhow::Result;
use mdbook_driver::MDBook;

/// The editor, with its notice at its top, and its colouring of Rust.
const ACE: [&str; 2] = ["ace.js", "mode-rust.js"];

const BOOK_WITH_ACE: &str = "\
[output.html]
hash-files = false
playground.editable = true
search.enable = false
";

/// Puts Ace in `folder`.
///
/// mdBook gives out Ace only with a book whose every page loads it, so we build an empty one.
pub fn add_ace(folder: &Path) -> Result<()> {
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
