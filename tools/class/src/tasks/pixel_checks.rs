//! The checks of part two's milestones, which are carried as source. `book/pixels/checks/main.rs`
//! describes their form.

use crate::course::embedded;
use crate::files::{File, file};

const FOLDER: &str = "book/pixels/checks/";
const MARK: &str = "#[test]";

/// The file that the others are modules of.
pub const ROOT: &str = "checks/main.rs";

/// One thing that a milestone asks.
pub struct Part {
    /// The function that checks it.
    pub function: String,
    /// What is true of a program that passes it. It can follow the words "Checking that".
    pub name: String,
    /// Nudges, from the gentlest to the plainest.
    pub hints: Vec<String>,
}

/// The parts of the milestone `id`, in order.
pub fn parts(id: &str) -> Vec<Part> {
    let text = embedded::text(&format!("{FOLDER}{id}.rs"));
    let functions = super::checks::names(&text).expect("the tests run every milestone's checks");
    let (mut comments, mut comment) = (Vec::new(), String::new());
    for line in text.lines() {
        match line.strip_prefix("///") {
            Some(words) => comment += &format!("{}\n", words.trim()),
            None if line == MARK => comments.push(std::mem::take(&mut comment)),
            None => comment.clear(),
        }
    }
    let part = |(function, comment): (String, String)| {
        let mut paragraphs = comment.trim_end().split("\n\n").map(|lines| lines.replace('\n', " "));
        Part { function, name: paragraphs.next().unwrap_or_default(), hints: paragraphs.collect() }
    };
    functions.into_iter().zip(comments).map(part).collect()
}

/// A program that checks the `parts` of the milestone `id`, in a folder `checks`.
pub fn program(id: &str, parts: &[Part]) -> Vec<File> {
    let source = |path: &str| {
        let name = &path[FOLDER.len()..];
        let is_a_milestone = name.starts_with("pixel") && name.len() == id.len() + ".rs".len();
        let is_later = is_a_milestone && name[..id.len()] > *id;
        let mut text =
            if is_later { String::new() } else { embedded::text(path).replace(MARK, "") };
        let path = format!("checks/{name}");
        if path == ROOT {
            let calls: String =
                parts.iter().map(|one| format!("{id}::{}, ", one.function)).collect();
            text += &format!("fn main() {{ harness::runner::run(&[{calls}]) }}\n");
        }
        file(path, text)
    };
    embedded::paths_in(FOLDER).map(source).collect()
}
