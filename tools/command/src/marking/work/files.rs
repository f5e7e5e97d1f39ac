//! Chooses the files that answer each task.

use std::collections::HashSet;

use set_by_step::stage;

use super::projects::Projects;
use super::reader::Reader;
use super::sent_answer::{Found, SentAnswer};
use crate::marking::download::{Content, Entry, format_of};
use crate::marking::file_names::{is_module_or_its_folder, is_rust, original_stem, task_named};
use crate::marking::scheme::Scheme;
use set_by_step_class::project::caught_up;
use set_by_step_class::tasks::{Catalogue, Task};

/// The most files that may each claim to be the answer to one task.
const MOST_VERSIONS: usize = 10;

/// A student's files, with what can be told from their names.
pub struct Files<'a> {
    pub entries: &'a [Entry],
    pub projects: Projects,
    /// The files that may be part of an answer, each with the task that it is named after.
    candidates: Vec<(&'a Entry, Option<Task>)>,
}

impl<'a> Files<'a> {
    pub fn new(entries: &'a [Entry], catalogue: &Catalogue) -> Files<'a> {
        let projects = Projects::among(entries);
        let may_answer =
            |entry: &&Entry| entry.is_file() && projects.fixed_part(&entry.path).is_none();
        let named = |entry: &'a Entry| {
            let may_be_it = |task: &Task| match task {
                // In a project's game, `game1.rs` is a module like any other.
                Task::Milestone(_) if projects.is_in_game(entry) => false,
                _ => is_rust(entry.name()) || holds_code(entry),
            };
            (entry, task_named(entry.name(), catalogue.tasks()).filter(may_be_it))
        };
        let candidates = entries.iter().filter(may_answer).map(named).collect();
        Files { entries, projects, candidates }
    }

    /// Reads each answer to `task` that has to be judged.
    pub fn versions(&self, task: Task, reader: &mut Reader) -> Found {
        let mains = if task.milestone().is_some() { self.programs(task) } else { self.named(task) };
        if mains.len() > MOST_VERSIONS {
            return Err(format!("there are more than {MOST_VERSIONS} versions of it"));
        }
        let mut versions = Vec::new();
        for main in mains {
            let answer = reader.answer(task, main, self.neighbours(task, main));
            let answer = answer.map_err(|why| format!("'{}': {why}", main.path))?;
            versions.push(SentAnswer { path: main.path.clone(), answer });
        }

        // An untouched original gives way to the file that was worked on, but a whole project
        // does not give way to another.
        let project =
            |version: &SentAnswer| self.projects.split(&version.path).map(|(at, _)| at.to_owned());
        let worked_on: Vec<Option<String>> =
            versions.iter().filter(|one| !one.answer.is_untouched()).map(project).collect();
        versions.retain(|version| {
            let own = project(version);
            let is_beside =
                |other: &Option<String>| own.is_none() || other.is_none() || own == *other;
            !(version.answer.is_untouched() && worked_on.iter().any(is_beside))
        });
        Ok(versions)
    }

    /// Whether `entry` is named after some task, though perhaps not one on the list.
    pub fn is_answer(&self, entry: &Entry) -> bool {
        self.candidates.iter().any(|(other, named)| named.is_some() && other.path == entry.path)
    }

    /// The files that are named after `task`.
    fn named(&self, task: Task) -> Vec<&'a Entry> {
        let candidates = self.candidates.iter().filter(|(_, named)| *named == Some(task));
        candidates.map(|&(entry, _)| entry).collect()
    }

    /// The `main.rs` of each program that may pass a milestone, or the file that is named after it.
    /// The copy that was kept when it passed comes first, and those for other milestones are left out.
    fn programs(&self, task: Task) -> Vec<&'a Entry> {
        let mains = self.candidates.iter().map(|&(entry, _)| entry).filter(|entry| is_main(entry));
        let is_kept = |entry: &&Entry| entry.folder().rsplit('/').nth(2) == Some("milestones");
        let (mut kept, others): (Vec<&Entry>, Vec<&Entry>) = mains.partition(is_kept);
        kept.retain(|entry| entry.folder().rsplit('/').nth(1) == Some(task.id()));
        [kept, self.named(task), others].concat()
    }

    /// The files that `main` might need, and its names for them. In a project those are the files
    /// beside and below it. Of loose files only source will do, and it may have been renamed.
    fn neighbours(&self, task: Task, main: &Entry) -> Vec<(&'a Entry, String)> {
        let is_in_project = self.projects.is_in_exercises(main) || self.projects.is_in_game(main);
        let with_name = |&(entry, named): &(&'a Entry, Option<Task>)| {
            let name = entry.path.strip_prefix(main.folder())?;
            if entry.path == main.path || named.is_some() && task.milestone().is_some() {
                None
            } else if is_in_project || name.split('/').all(is_module_or_its_folder) {
                Some((entry, name.to_owned()))
            } else if name == entry.name() && is_rust(name) {
                Some((entry, original_stem(name)? + ".rs"))
            } else {
                None
            }
        };
        let mut neighbours: Vec<(&Entry, String)> =
            self.candidates.iter().filter_map(with_name).collect();
        // Where two have one name, the one that was not renamed is taken.
        neighbours.sort_by_key(|(entry, name)| !entry.path.ends_with(name));
        neighbours
    }

    /// An archive or a folder that could not be opened, and might hold any answer.
    pub fn unopened(&self) -> Option<&'a Entry> {
        self.entries.iter().find(|entry| {
            matches!(entry.content, Content::Unopened(_))
                && self.projects.fixed_part(&entry.path).is_none()
        })
    }

    /// A task with no answer gets no mark if there is Rust that nobody has read, for that may be it.
    /// So does a game that is still blank.
    pub fn allow_for_misnamed(&self, scheme: &Scheme, found: &mut [Found], reader: &Reader) {
        let Some(stray) = self.stray_rust(reader) else { return };
        for (item, one) in scheme.items.iter().zip(found) {
            let is_blank_game = |version: &SentAnswer| {
                item.task.milestone().is_some() && version.answer.is_untouched()
            };
            if one.as_ref().is_ok_and(|versions| versions.iter().all(is_blank_game)) {
                *one = Err(format!("the work may be in '{}'", stray.path));
            }
        }
    }

    /// A file of Rust that is in no answer, in no game, and not among a project's `examples`.
    fn stray_rust(&self, reader: &Reader) -> Option<&'a Entry> {
        let unnamed = self.candidates.iter().filter(|(_, named)| named.is_none());
        let mut unnamed = unnamed.map(|&(entry, _)| entry);
        let games: HashSet<&str> =
            unnamed.clone().filter(|entry| is_main(entry)).map(Entry::folder).collect();
        let has_a_home = |entry: &Entry| {
            self.projects.is_in_game(entry)
                || self.projects.is_in_examples(entry)
                || games.contains(entry.folder())
        };
        unnamed.find(|entry| {
            is_rust(entry.name())
                && !reader.used.contains(&entry.path)
                && (reader.idle.contains(&entry.path) || !has_a_home(entry))
        })
    }

    /// The checkpoints in the projects' records of `class catch-up`.
    pub fn caught_up(&self) -> Vec<String> {
        let is_a_record = |entry: &&Entry| {
            self.projects.split(&entry.path).is_some_and(|(_, path)| path == caught_up::PATH)
        };
        let records: String = self.entries.iter().filter(is_a_record).map(text_of).collect();
        caught_up::checkpoints(&records).map(str::to_owned).collect()
    }

    /// Says where the project was, if it was not where it might be expected.
    pub fn notes(&self) -> Vec<String> {
        match self.projects.folders() {
            [only] if !only.is_empty() && only.split('/').all(|name| format_of(name).is_none()) => {
                vec![format!("nested: found in '{}'", only.trim_end_matches('/'))]
            }
            _ => Vec::new(),
        }
    }
}

/// Whether a `.txt` file is an answer that has lost its ending, and not some notes about one.
fn holds_code(entry: &Entry) -> bool {
    let starts_a_function = |line: &str| {
        line.split_whitespace().find(|&word| word != "pub") == Some("fn") && line.contains('(')
    };
    text_of(entry).lines().any(starts_a_function)
}

fn text_of(entry: &Entry) -> String {
    stage::File { name: String::new(), bytes: entry.read().unwrap_or_default() }.text()
}

fn is_main(entry: &Entry) -> bool {
    original_stem(entry.name()).is_some_and(|stem| stem == "main")
}
