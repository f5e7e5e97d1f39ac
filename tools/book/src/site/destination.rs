//! Puts a site in a folder, where it replaces an earlier one and nothing else.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Component, Path};

use anyhow::{Context, Result, ensure};
use ignore::WalkBuilder;

/// The list of the files that we wrote, by which the next build knows what it may delete.
const LIST: &str = ".site-files";

/// Whether `folder` holds a site of this book.
pub fn is_in(folder: &Path) -> bool {
    [".nojekyll", "step1.html"].iter().all(|file| folder.join(file).is_file())
}

/// Refuses a folder with somebody's own files, some of which the site could replace.
pub fn check(folder: &Path) -> Result<()> {
    let is_for_hosting = |entry: fs::DirEntry| {
        entry.file_name() == "CNAME" || entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let is_free = !folder.exists()
        || fs::read_dir(folder).is_ok_and(|entries| entries.flatten().all(is_for_hosting));
    ensure!(
        is_free || is_in(folder),
        "{} already exists, and is neither empty nor a site of this book. Choose another name.",
        folder.display()
    );
    Ok(())
}

/// Copies `draft` into `folder`, and deletes what only the last site had.
pub fn fill(folder: &Path, draft: &Path) -> Result<()> {
    let mut written = BTreeSet::new();
    for entry in WalkBuilder::new(draft).standard_filters(false).build() {
        let from = entry?.into_path();
        let inside = from.strip_prefix(draft)?;
        let to = folder.join(inside);
        let copied = if from.is_dir() {
            fs::create_dir_all(&to)
        } else {
            written.insert(inside.display().to_string());
            fs::copy(&from, &to).map(drop)
        };
        copied.with_context(|| format!("cannot write {}", to.display()))?;
    }

    let earlier = fs::read_to_string(folder.join(LIST)).unwrap_or_default();
    for file in earlier.lines().filter(|&file| !written.contains(file)).map(Path::new) {
        if file.components().all(|part| matches!(part, Component::Normal(_))) {
            let _ = fs::remove_file(folder.join(file));
        }
    }
    Ok(fs::write(folder.join(LIST), written.into_iter().collect::<Vec<_>>().join("\n"))?)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn folder_with(files: &[&str]) -> tempfile::TempDir {
        let folder = tempfile::tempdir().unwrap();
        files.iter().for_each(|file| fs::write(folder.path().join(file), file).unwrap());
        folder
    }

    #[test]
    fn a_folder_with_other_work_in_it_is_refused() {
        assert!(check(folder_with(&["index.html"]).path()).is_err());
        assert!(check(&folder_with(&["notes"]).path().join("notes")).is_err());
        assert!(check(folder_with(&[".git", "CNAME"]).path()).is_ok());
        assert!(check(folder_with(&[".nojekyll", "step1.html"]).path()).is_ok());
    }

    #[test]
    fn a_second_site_deletes_only_what_the_first_wrote() {
        let site = folder_with(&["CNAME"]);
        fill(site.path(), folder_with(&["old.html", "both.html"]).path()).unwrap();
        fs::write(site.path().join("mine.txt"), "").unwrap();
        fill(site.path(), folder_with(&["both.html", "new.html"]).path()).unwrap();

        let names = fs::read_dir(site.path()).unwrap().map(|entry| entry.unwrap().file_name());
        let expected = [LIST, "CNAME", "both.html", "mine.txt", "new.html"].map(Into::into);
        assert_eq!(names.collect::<BTreeSet<_>>(), BTreeSet::from(expected));
    }
}
