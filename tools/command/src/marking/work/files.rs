//! Chooses the files that answer each task.

use std::path::Path;

use set_by_step::stage;

use super::histories::Histories;
use super::projects::Projects;
use super::reader::{Neighbour, Reader};
use super::sent_answer::{Found, SentAnswer};
use crate::marking::download::{Content, Entry, format_of, narrow};
use crate::marking::file_names::{is_module_or_its_folder, is_rust, original_stem, task_named};
use set_by_step_class::course::GrowingProgram;
use set_by_step_class::project::caught_up;
use set_by_step_class::tasks::{Catalogue, Task};

/// The most files that may each claim to be the answer to one task.
const MOST_VERSIONS: usize = 10;

/// A student's files, with what can be told from their names.
pub struct Files<'a> {
    pub entries: &'a [Entry],
    pub projects: Projects,
    /// Every task, whether or not it is on the list.
    pub tasks: &'a [Task],
    /// The files that may be part of an answer, each with the task that it is named after.
    candidates: Vec<(&'a Entry, Option<Task>)>,
}

impl<'a> Files<'a> {
    pub fn new(entries: &'a [Entry], catalogue: &'a Catalogue) -> Files<'a> {
        let projects = Projects::among(entries);
        let may_answer =
            |entry: &&Entry| entry.is_file() && projects.fixed_part(&entry.path).is_none();
        let named = |entry: &'a Entry| {
            let may_be_it = |task: &Task| match task {
                // In a project's game, `game1.rs` is a module like any other.
                Task::Milestone(_) if projects.is_in_game(entry) => false,
                _ if projects.is_in_kept_game(entry) => false,
                _ => is_rust(entry.name()) || holds_code(entry),
            };
            (entry, task_named(entry.name(), catalogue.tasks()).filter(may_be_it))
        };
        let candidates = entries.iter().filter(may_answer).map(named).collect();
        Files { entries, projects, tasks: catalogue.tasks(), candidates }
    }

    /// Reads each answer to `task` that has to be judged.
    pub fn versions(&self, task: Task, histories: &Histories, reader: &mut Reader) -> Found {
        let mains = match task.milestone() {
            Some(milestone) => self.programs(task, milestone.program()),
            None => self.named(task),
        };
        if mains.len() > MOST_VERSIONS {
            return Err(format!("there are more than {MOST_VERSIONS} versions of it"));
        }
        let mut versions = Vec::new();
        for main in mains {
            let answer = reader.answer(task, main, self.neighbours(task, main), self.entries);
            let answer = answer.map_err(|why| format!("'{}': {why}", main.path))?;
            versions.push(SentAnswer { path: main.path.clone(), answer });
        }

        // A module is part of the program that names it, whatever it is called.
        let mut modules: Vec<String> = Vec::new();
        for version in &versions {
            let is_led_to = |other: &&SentAnswer| {
                let name = other.path.rsplit('/').next().unwrap_or_default();
                let path = Path::new(&task.file()).with_file_name(name);
                path != Path::new(&task.file()) && version.answer.leads_to(&path)
            };
            let others = versions.iter().filter(|other| other.path != version.path);
            modules.extend(others.filter(is_led_to).map(|other| other.path.clone()));
        }
        narrow(&mut versions, |version| !modules.contains(&version.path));
        // A later program no longer passes, so one that has passed comes first.
        let mut passed = 0;
        for program in task.milestone().into_iter().flat_map(|_| histories.programs(task)) {
            if !versions.iter().any(|other| other.answer.files == program.answer.files) {
                reader.keep(&program.answer)?;
                versions.insert(passed, program);
                passed += 1;
            }
        }
        // An untouched original gives way to any that was worked on, and a game's module to an
        // exercise in its own right.
        narrow(&mut versions, |version| !version.answer.is_untouched());
        if task.exercise().is_some() {
            narrow(&mut versions, |version| !self.projects.has_in_game(&version.path));
        }
        Ok(versions)
    }

    /// The files that may be part of an answer, and are not themselves named as one.
    pub fn unnamed(&self) -> impl Iterator<Item = &'a Entry> + Clone {
        self.candidates.iter().filter(|(_, named)| named.is_none()).map(|&(entry, _)| entry)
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

    /// The root of each `program` that may pass a milestone, or the file that is named after it.
    /// The copy that an earlier release kept of a pass comes first, and its others are left out.
    fn programs(&self, task: Task, program: GrowingProgram) -> Vec<&'a Entry> {
        let entries = self.candidates.iter().map(|&(entry, _)| entry);
        let mains = entries.filter(|entry| self.root_of(entry) == Some(program));
        let is_kept = |entry: &&Entry| entry.folder().rsplit('/').nth(2) == Some("milestones");
        let (mut kept, others): (Vec<&Entry>, Vec<&Entry>) = mains.partition(is_kept);
        kept.retain(|entry| entry.folder().rsplit('/').nth(1) == Some(task.id()));
        [kept, self.named(task), others].concat()
    }

    /// The program that the judge would start at `entry`, if any.
    fn root_of(&self, entry: &Entry) -> Option<GrowingProgram> {
        let by_name = match original_stem(entry.name())?.as_str() {
            "main" => GrowingProgram::Game,
            "lib" => GrowingProgram::Pixels,
            _ => return None,
        };
        // Part two has a `main.rs` too, which does without our library.
        let is_the_library = |other: &Entry| {
            other.folder() == entry.folder()
                && original_stem(other.name()).is_some_and(|stem| stem == "lib")
        };
        let program = self.projects.program_of(entry).unwrap_or_else(|| {
            let is_of_pixels = by_name == GrowingProgram::Pixels
                || self.entries.iter().any(is_the_library)
                    && !text_of(entry).contains("set_by_step");
            if is_of_pixels { GrowingProgram::Pixels } else { GrowingProgram::Game }
        });
        (program == by_name).then_some(program)
    }

    /// The files that `main` might need. In a project those are the files beside and below it. Of
    /// loose files only source will do, and it may have been renamed.
    fn neighbours(&self, task: Task, main: &Entry) -> Vec<Neighbour<'a>> {
        let is_in_project = self.projects.is_in_exercises(main) || self.projects.is_in_game(main);
        let neighbour = |&(entry, named): &(&'a Entry, Option<Task>)| {
            let name =
                entry.path.strip_prefix(main.folder()).filter(|_| entry.path != main.path)?;
            // Part two's font is sent along with its source.
            let is_a_font = task.file() == GrowingProgram::Pixels.root() && !is_rust(name);
            let name = if is_in_project || is_a_font || name.split('/').all(is_module_or_its_folder)
            {
                name.to_owned()
            } else if name == entry.name() && is_rust(name) {
                original_stem(name)? + ".rs"
            } else {
                return None;
            };
            // A game has all the Rust in its folder, but loose exercises may lie there too.
            let is_always_taken = task.milestone().is_some()
                && name.ends_with(".rs")
                && (is_in_project || named.is_none());
            let path = Path::new(&task.file()).with_file_name(name);
            Some(Neighbour { entry, path, is_always_taken })
        };
        let mut neighbours: Vec<Neighbour> = self.candidates.iter().filter_map(neighbour).collect();
        // Source comes first. Where two have one name, the one that was not renamed is taken.
        neighbours.sort_by_key(|Neighbour { entry, path, .. }| {
            (!is_rust(entry.name()), !path.ends_with(entry.name()))
        });
        neighbours
    }

    /// An archive or a folder that could not be opened, and might hold any answer.
    pub fn unopened(&self) -> Option<&'a Entry> {
        self.entries.iter().find(|entry| {
            matches!(entry.content, Content::Unopened(_))
                && self.projects.fixed_part(&entry.path).is_none()
        })
    }

    /// The projects' records of `class catch-up`.
    pub fn caught_up(&self) -> String {
        let is_a_record = |entry: &&Entry| {
            self.projects.split(&entry.path).is_some_and(|(_, path)| path == caught_up::PATH)
        };
        self.entries.iter().filter(is_a_record).map(|entry| text_of(entry) + "\n").collect()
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
pub fn holds_code(entry: &Entry) -> bool {
    let starts_a_function = |line: &str| {
        line.split_whitespace().find(|&word| word != "pub") == Some("fn") && line.contains('(')
    };
    text_of(entry).lines().any(starts_a_function)
}

pub fn text_of(entry: &Entry) -> String {
    stage::decode(&entry.read().unwrap_or_default())
}

pub fn is_main(entry: &Entry) -> bool {
    original_stem(entry.name()).is_some_and(|stem| stem == "main")
}
