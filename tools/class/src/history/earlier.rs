//! Takes in what earlier releases kept in `backups` and `milestones/ID`, which stay as they are.

use std::fs;
use std::path::Path;
use std::time::SystemTime;

use set_by_step::stage::Error;

use super::judged::in_place_of_the_present;
use super::log::with_aside;
use super::record::Digest;
use super::verdicts::Finding;
use super::writer::Edit;
use super::{Event, History, Time, content, work};
use crate::course::GrowingProgram;
use crate::files::{self, File, file};
use crate::judging::{Answer, Status};
use crate::project::Project;
use crate::tasks::{Milestone, Task};

/// A backup, or a program that passed.
struct Kept {
    /// As in `backups/src.1`.
    path: String,
    time: Time,
    passed: Option<Milestone>,
}

impl History {
    /// Makes a version of each that it has not met. Gives the milestones that those had passed.
    pub(crate) fn take_in(&self, now: Time) -> Result<Vec<Milestone>, Error> {
        let (mut all, mut passed) = (kept_in(&self.project, now), Vec::new());
        if !all.is_empty() {
            let known = self.verdicts()?.taken_in;
            all.retain(|kept| !known.contains(&kept.digest()));
        }
        if all.is_empty() {
            return Ok(passed);
        }
        self.edit(&mut |writer, verdicts| {
            for kept in &all {
                let files = kept.files(&self.project)?;
                if !verdicts.taken_in.insert(kept.digest()) || files.is_empty() {
                    continue;
                }
                let (event, task) =
                    (Event::Backup(kept.path.clone()), kept.passed.map(Task::Milestone));
                let aside: Vec<Edit> = match task {
                    Some(task) => in_place_of_the_present(task, &files, writer),
                    None => super::writer::named(&files),
                };
                let version = writer.add(event, kept.time, &[], &aside);
                if let Some(task) = task {
                    let (answer, tree) = (Answer { task, files: Ok(files) }, writer.head.tree());
                    let pass =
                        Finding::new(&answer, Status::Pass, &version, &with_aside(tree, &version));
                    verdicts.add(pass.by_the_first_checks());
                    passed.extend(kept.passed);
                }
            }
            writer.look(now)
        })?;
        Ok(passed)
    }
}

/// The program of which the backup at `path` is a whole copy, if it is one.
pub fn program_in(path: &str) -> Option<GrowingProgram> {
    match path.split(['/', '.']).collect::<Vec<_>>()[..] {
        ["backups", "src", _] => Some(GrowingProgram::Game),
        ["backups", "pixels", _] => Some(GrowingProgram::Pixels),
        ["milestones", id] => Some(Milestone::named(id)?.program()),
        _ => None,
    }
}

/// All that `project` has, oldest first.
fn kept_in(project: &Path, now: Time) -> Vec<Kept> {
    let mut all = Vec::new();
    for folder in ["backups", "milestones"] {
        for entry in fs::read_dir(project.join(folder)).into_iter().flatten().flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            let has_its_root =
                |it: &Milestone| entry.path().join(it.program().root_name()).is_file();
            let passed = Milestone::named(&name).filter(has_its_root);
            let time = entry.metadata().and_then(|found| found.modified()).ok();
            let time = time.and_then(|time| time.duration_since(SystemTime::UNIX_EPOCH).ok());
            let time = time.map_or(now, |time| time.as_secs().min(now));
            let is_a_link = entry.file_type().is_ok_and(|kind| kind.is_symlink());
            if !is_a_link && !name.starts_with('.') && (folder == "backups" || passed.is_some()) {
                all.push(Kept { path: format!("{folder}/{name}"), time, passed });
            }
        }
    }
    all.sort_by_key(|kept| (kept.time, kept.path.len(), kept.path.clone()));
    all
}

impl Kept {
    /// What it is known by. Its date would change with each copy of the project.
    fn digest(&self) -> Digest {
        Digest::of(self.path.as_bytes())
    }

    /// Its files, each at the path that it had in the project.
    fn files(&self, project: &Path) -> Result<Vec<File>, Error> {
        let (top, program) = (project.join(&self.path), program_in(&self.path));
        let read = |path: &Path| match files::metadata_if_there(path)? {
            Some(found) if found.is_file() && found.len() <= content::LONGEST as u64 => {
                files::read_if_there(path)
            }
            _ => Ok(None),
        };
        if let ["backups", id, _, "rs"] = self.path.split(['/', '.']).collect::<Vec<_>>()[..] {
            return Ok(Vec::from_iter(
                read(&top)?.map(|it| file(format!("exercises/{id}.rs"), it)),
            ));
        }
        let home = match program {
            Some(GrowingProgram::Pixels) if self.passed.is_none() => "pixels".to_owned(),
            _ => program.map(GrowingProgram::src).unwrap_or_default(),
        };
        let mut files = Vec::new();
        for inside in &files::walk(&top, |_| true)? {
            let included =
                inside.strip_prefix(Project::INCLUDED).ok().filter(|_| self.passed.is_some());
            let path = included.map_or_else(|| Path::new(&home).join(inside), Path::to_owned);
            if let Some(name) = work::name_of(&path) {
                files.extend(read(&top.join(inside))?.map(|bytes| file(name, bytes)));
            }
        }
        Ok(files)
    }
}
