//! Leaves a task to the teacher if its answer may be in a file that could not be judged.

use std::collections::HashSet;

use super::files::{Files, holds_code, is_main, text_of};
use super::reader::Reader;
use super::sent_answer::{Found, SentAnswer};
use crate::marking::download::Entry;
use crate::marking::file_names::{is_document, is_rust, task_mentioned};
use crate::marking::scheme::Scheme;
use set_by_step_class::tasks::Task;

/// The most stray files that are looked at for one student.
const MOST_STRAYS: usize = 20;

/// A file that is in no answer, and may be meant as one.
struct Stray<'a> {
    entry: &'a Entry,
    /// The task that its name mentions.
    task: Option<Task>,
    /// Its text, if it is Rust.
    code: Option<String>,
}

/// Takes the mark from each task that is missing or untouched, where some file may be the work.
pub fn allow_for(files: &Files, reader: &Reader, scheme: &Scheme, found: &mut [Found]) {
    let strays = strays(files, reader);
    for (item, one) in scheme.items.iter().zip(found) {
        let Ok(versions) = one else { continue };
        if versions.iter().all(|version| version.answer.is_untouched())
            && let Some(stray) = strays.iter().find(|stray| stray.may_answer(item.task, versions))
        {
            *one = Err(format!("the work may be in '{}'", stray.entry.path));
        }
    }
}

impl Stray<'_> {
    /// Most of a project is `untouched` in any week, so it takes more to doubt that than to doubt
    /// that an answer is missing.
    fn may_answer(&self, task: Task, untouched: &[SentAnswer]) -> bool {
        match (&self.code, self.task) {
            // A copy of an exercise has the ID in its opening comment.
            (Some(code), _) => {
                untouched.is_empty() || task.milestone().is_some() || code.contains(task.id())
            }
            (None, Some(mentioned)) => mentioned == task,
            (None, None) => untouched.is_empty(),
        }
    }
}

/// Rust that is in no game and not among a project's `examples`, documents, and whatever else is
/// named after a task.
fn strays<'a>(files: &Files<'a>, reader: &Reader) -> Vec<Stray<'a>> {
    let unnamed = files.unnamed();
    let games: HashSet<&str> = unnamed
        .clone()
        .filter(|entry| is_main(entry) || entry.name() == "lib.rs")
        .map(Entry::folder)
        .collect();
    let has_a_home = |entry: &Entry| {
        files.projects.is_in_game(entry)
            || files.projects.is_in_examples(entry)
            || games.contains(entry.folder())
    };
    let stray = |entry: &'a Entry| {
        let (name, task) = (entry.name(), task_mentioned(entry.name(), files.tasks));
        if is_rust(name) || name.ends_with(".txt") && holds_code(entry) {
            let is_lost = reader.idle.contains(&entry.path) || !has_a_home(entry);
            is_lost.then(|| Stray { entry, task, code: Some(text_of(entry)) })
        } else {
            (task.is_some() || is_document(name)).then_some(Stray { entry, task, code: None })
        }
    };
    let unused = unnamed.filter(|entry| !reader.used.contains(&entry.path));
    unused.filter_map(stray).take(MOST_STRAYS).collect()
}
