//! Accounts for every file that is in no answer.

use std::collections::BTreeSet;

use super::files::Files;
use super::reader::Reader;
use crate::marking::download::{Content, Entry};

/// What became of the files that are in no answer.
#[derive(Clone, Default)]
pub struct Leftovers {
    /// What the teacher may want to look at, each with the reason if there is one.
    pub not_read: Vec<String>,
    /// What is to be expected: the rest of a project, and the clutter of systems and tools.
    pub set_aside: BTreeSet<String>,
}

impl Leftovers {
    /// Sorts those of `files` that `reader` has not used.
    pub fn among(files: &Files, reader: &Reader) -> Leftovers {
        let mut leftovers = Leftovers::default();
        let is_left = |entry: &&Entry| {
            !reader.used.contains(&entry.path) && !matches!(entry.content, Content::Folder)
        };
        for entry in files.entries.iter().filter(is_left) {
            if reader.idle.contains(&entry.path) {
                leftovers.not_read.push(format!("'{}' (no `mod` line leads to it)", entry.path));
            } else if let Some(part) = expected_part(files, entry) {
                leftovers.set_aside.insert(part.to_owned());
            } else {
                let why = reason(files, entry).map(|why| format!(" ({why})"));
                leftovers.not_read.push(format!("'{}'{}", entry.path, why.unwrap_or_default()));
            }
        }
        leftovers
    }
}

/// The file or the whole folder to set aside, if `entry` is no surprise.
fn expected_part<'a>(files: &Files, entry: &'a Entry) -> Option<&'a str> {
    let (projects, path) = (&files.projects, entry.path.as_str());
    let is_exercise = files.is_answer(entry);
    let is_expected = matches!(entry.content, Content::Clutter)
        || if is_exercise { projects.is_in_exercises(entry) } else { projects.is_in_game(entry) };
    projects.fixed_part(path).or(is_expected.then_some(path))
}

fn reason<'a>(files: &Files, entry: &'a Entry) -> Option<&'a str> {
    match &entry.content {
        Content::Refused(why) | Content::Unopened(why) => Some(why),
        _ if files.is_answer(entry) => Some("it is not on the list"),
        _ if files.projects.is_in_exercises(entry) && entry.name().ends_with(".rs") => {
            Some("no exercise has that name; a teacher's own are marked with --exercises")
        }
        _ => None,
    }
}
