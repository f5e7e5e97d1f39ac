//! The project as a zip, for a reader who has no git.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use ignore::WalkBuilder;
use set_by_step_command::zip;

/// Whatever else lies beside these, such as a class's marks, must not be published with the book.
#[rustfmt::skip]
const OURS: [&str; 19] = [
    ".cargo", ".ci", ".gitattributes", ".github", ".gitignore", "CONTRIBUTING.md", "Cargo.lock",
    "Cargo.toml", "LICENSE", "README.md", "benches", "book", "build.rs", "examples", "rustfmt.toml",
    "src", "tests", "tools", "CHANGELOG.md",
];

/// The project's files in order, without what `.gitignore` names.
pub fn project_files(course: &Path) -> impl Iterator<Item = PathBuf> {
    let mut walk = WalkBuilder::new(course);
    walk.standard_filters(false).git_ignore(true).require_git(false).sort_by_file_path(Ord::cmp);
    walk.filter_entry(|entry| {
        entry.depth() > 1 || OURS.iter().any(|&ours| entry.file_name() == ours)
    });
    walk.build().flatten().map(ignore::DirEntry::into_path).filter(|path| path.is_file())
}

/// Writes the zip at `path`.
pub fn write(course: &Path, path: &Path) -> Result<()> {
    let mut files = Vec::new();
    for file in project_files(course) {
        let bytes = fs::read(&file).with_context(|| format!("cannot read {}", file.display()))?;
        files.push((Path::new("set-by-step").join(file.strip_prefix(course)?), bytes));
    }
    Ok(fs::write(path, zip::pack(&files)?)?)
}
