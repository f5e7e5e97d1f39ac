//! `class update`: brings a project to this release, and adds tasks to it.
//!
//! It compares what the project holds with what it should, and goes by no version number.

use std::fs;
use std::path::Path;

use set_by_step::stage::{Error, io};

use super::contents::Contents;
use super::{Choice, counted, format1, merge, workspace};
use crate::course::manifest;
use crate::files::{self, Change, File, file};
use crate::history::{self, Event};
use crate::project::marker::{MARKER, Marker};
use crate::project::{self, Project};
use crate::tasks::{Catalogue, Exercise, ExerciseForm, Task};

/// Brings `project` up to date, adds the tasks of `choice`, and says what it did.
pub fn update(project: &Project, choice: &Choice) -> Result<String, Error> {
    let (teachers, chosen) = choice.among(project.catalogue.clone())?;
    let teachers: Vec<_> = teachers.tasks().iter().copied().filter(is_a_teachers).collect();
    let ((text, has_replaced), before) =
        project.history().change_from(Event::Updated, history::now(), |change| {
            // Another command may have added tasks since the project was opened.
            let project = Project::read(project.folder.clone())?;
            plan(&project, &project.catalogue.clone().with(&teachers), &chosen, change)
        })?;
    Ok(match has_replaced {
        true => format!(
            "{text}Your work is kept. The files that were replaced are in the history, as version {before}.\n"
        ),
        false => text,
    })
}

fn is_a_teachers(task: &Task) -> bool {
    task.exercise().is_some_and(|exercise| !exercise.is_ours())
}

/// Gives what to say, and whether it replaces a file that the student may have written in.
fn plan(
    project: &Project,
    catalogue: &Catalogue,
    chosen: &[Task],
    change: &mut Change,
) -> Result<(String, bool), Error> {
    let folder = &project.folder;
    let is_listed = |task: &Task| project.marker.ids().any(|id| id == task.id());
    let mut tasks = catalogue.tasks().to_vec();
    tasks.retain(|task| is_listed(task) || chosen.contains(task));
    for id in project.marker.ids().filter(|id| catalogue.find(id).is_none()) {
        io::remark(&project::why_unknown(id));
    }

    let Contents { students, ours } =
        Contents::new(&tasks, ExerciseForm::Unsolved, project.marker.clone());
    let stale = stale_in_library(folder, &ours)?;
    let is_missing = |(path, _): &File| folder.join(path).symlink_metadata().is_err();
    let mut changes: Vec<File> = students.into_iter().filter(is_missing).collect();
    changes.extend(format1::brought_forward(project)?);
    if changes.iter().all(|(path, _)| path != Path::new("Cargo.toml")) {
        let theirs = fs::read_to_string(folder.join("Cargo.toml")).unwrap_or_default();
        changes.extend(workspace::without_pixels(&theirs).map(|text| file("Cargo.toml", text)));
    }
    let mut text = String::new();
    for exercise in tasks.iter().filter(|task| is_listed(task)).filter_map(|task| task.exercise()) {
        text += &correct(project, exercise, &mut changes);
    }
    let ours: Vec<_> = ours.into_iter().filter(|new| differs(project, new)).collect();
    // A library with other dependencies comes with the versions of them that we have tried.
    if ours.iter().any(|(path, _)| path == Path::new("library/Cargo.toml")) {
        changes.retain(|change| *change != manifest::lock_file());
        changes.push(manifest::lock_file());
    }
    changes.extend(ours);

    tasks.retain(|task| !is_listed(task));
    text += &match (tasks.is_empty(), changes.is_empty() && stale.is_empty()) {
        (true, true) => "The project is up to date already.\n".to_owned(),
        (true, false) => "The project is up to date.\n".to_owned(),
        (false, _) => format!("Added {}. The project is up to date.\n", counted(&tasks)),
    };

    // We cannot tell an older release's file from one that the student has written in.
    let as_it_was = |(path, _): &File| Some((path.clone(), fs::read(folder.join(path)).ok()?));
    let has_replaced = changes
        .iter()
        .chain(&stale)
        .filter_map(as_it_was)
        .any(|old| !is_only_a_list(project, &old));
    stale.into_iter().for_each(|(path, _)| change.remove(path));
    change.write_all(&changes);
    Ok((text, has_replaced))
}

/// If `exercise` is not the one that the project was given, says so, and adds the student's answer
/// to `changes` with the corrections in it.
fn correct(project: &Project, exercise: &Exercise, changes: &mut Vec<File>) -> String {
    let Some(given) = project.catalogue.find(exercise.id).and_then(Task::exercise) else {
        return String::new();
    };
    let [handout, corrected] = [given, exercise].map(|one| one.text(ExerciseForm::Unsolved));
    let (id, path) = (exercise.id, project.folder.join(exercise.file()));
    if let Some(answer) = io::read_file(&path).ok().filter(|_| handout != corrected) {
        let merged = merge::merged(&handout, &corrected, &answer.text());
        let to_do = match merged.contains(merge::NOTICE) {
            true => "Some of it falls on lines of your own: look for CORRECTED in",
            false => "Read its task again, in",
        };
        changes.push(file(exercise.file(), merged));
        format!("{id} has been corrected. {to_do} {}.\n", path.display())
    } else if given.check_files() != exercise.check_files() {
        format!("The checks of {id} have been corrected. Check your answer again.\n")
    } else {
        String::new()
    }
}

/// The library's sources that this release does not have. One of them could clash with a new one.
fn stale_in_library(folder: &Path, ours: &[File]) -> Result<Vec<File>, Error> {
    let sources = Path::new("library/src");
    let mut stale = files::within(sources, &files::read_all(&folder.join(sources))?);
    stale.retain(|(old, _)| ours.iter().all(|(new, _)| new != old));
    Ok(stale)
}

/// Whether the project lacks this file, or has one that says something else.
fn differs(project: &Project, (path, new): &File) -> bool {
    let Ok(old) = fs::read(project.folder.join(path)) else { return true };
    let (old_text, new_text) = (String::from_utf8_lossy(&old), String::from_utf8_lossy(new));
    if path == Path::new(MARKER) {
        return Marker::parse(&new_text).as_ref() != Ok(&project.marker);
    }
    // Git may have changed the line ends.
    old != *new && str::from_utf8(new) != Ok(&old_text.replace("\r\n", "\n"))
}

/// Whether this is just our own list of the project's tasks, which is not worth a word.
fn is_only_a_list(project: &Project, old: &File) -> bool {
    let (path, _) = old;
    let tasks: Vec<_> = project.tasks().collect();
    (path == Path::new(MARKER) || path == Path::new("exercises/Cargo.toml"))
        && Contents::new(&tasks, ExerciseForm::Unsolved, project.marker.clone()).ours.contains(old)
}
