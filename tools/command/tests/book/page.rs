//! The book's pages, read just far enough to check them.

use std::fs;
use std::path::{Path, PathBuf};

use test_support::project_path;

/// A Markdown file.
pub struct Page {
    pub path: PathBuf,
    pub text: String,
}

/// A fenced block.
pub struct Block<'a> {
    pub language: &'a str,
    pub lines: Vec<&'a str>,
    /// The last line before it that is not blank.
    pub caption: &'a str,
}

/// An `{{#include path:anchor}}`.
pub struct Include<'a> {
    pub path: &'a str,
    pub anchor: Option<&'a str>,
}

impl<'a> Include<'a> {
    pub fn on(line: &'a str) -> Option<Include<'a>> {
        // After a backslash, mdBook shows it as it stands.
        let found = line.split_once("{{#include ").filter(|(before, _)| !before.ends_with('\\'));
        let target = found?.1.split_once("}}")?.0.trim();
        let (path, anchor) = target.split_once(':').map_or((target, None), |(p, a)| (p, Some(a)));
        Some(Include { path, anchor })
    }
}

impl Page {
    pub fn read(path: &Path) -> Page {
        Page { path: path.to_owned(), text: read_text(path).unwrap() }
    }

    /// A made-up page among the real ones, to prove that a check can fail.
    pub fn invented(text: &str) -> Page {
        Page { path: project_path("book/src/invented.md"), text: text.to_owned() }
    }

    /// Every page of the book.
    pub fn all() -> Vec<Page> {
        let pages = files_in("book/src").into_iter();
        pages
            .filter(|path| path.extension() == Some("md".as_ref()))
            .map(|p| Page::read(&p))
            .collect()
    }

    /// A path that is written in this page.
    pub fn resolve(&self, relative: &str) -> PathBuf {
        self.path.parent().unwrap().join(relative)
    }

    pub fn blocks(&self) -> Vec<Block<'_>> {
        self.parts().1
    }

    /// The lines outside fenced blocks, with those of included Markdown files.
    pub fn prose(&self) -> Vec<String> {
        let expand = |line: &str| match Include::on(line).map(|i| self.resolve(i.path)) {
            Some(path) if path.is_file() => Page::read(&path).prose(),
            _ => vec![line.to_owned()],
        };
        self.parts().0.into_iter().flat_map(expand).collect()
    }

    fn parts(&self) -> (Vec<&str>, Vec<Block<'_>>) {
        let (mut prose, mut blocks): (Vec<&str>, Vec<Block>) = Default::default();
        let mut lines = self.text.lines().map(|line| line.trim_start_matches([' ', '>']));
        while let Some(line) = lines.next() {
            if let Some(fence) = ["```", "~~~"].into_iter().find(|fence| line.starts_with(fence)) {
                let caption = prose.iter().rfind(|line| !line.is_empty()).unwrap_or(&"");
                let body = lines.by_ref().take_while(|line| !line.starts_with(fence));
                blocks.push(Block { language: &line[3..], lines: body.collect(), caption });
                prose.push(fence);
            } else {
                prose.push(line);
            }
        }
        (prose, blocks)
    }
}

/// A text file with `\n` line ends, however it was checked out.
pub fn read_text(path: &Path) -> Option<String> {
    Some(fs::read_to_string(path).ok()?.replace("\r\n", "\n"))
}

/// The files directly in a folder of the project.
pub fn files_in(folder: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(project_path(folder)).unwrap().map(|entry| entry.unwrap().path());
    entries.filter(|path| path.is_file()).collect()
}

/// Fails with every fault that `check` finds in `pages`.
#[track_caller]
pub fn assert_no_faults(pages: &[Page], check: fn(&Page) -> Vec<String>) {
    let mut report = String::new();
    for page in pages {
        for fault in check(page) {
            report += &format!("\n{}: {fault}", page.path.file_name().unwrap().display());
        }
    }
    assert!(report.is_empty(), "{report}");
}
