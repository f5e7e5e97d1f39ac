//! The programs in a handed-in history that may have passed a milestone.
//!
//! A student can write what they like there, so it says only where to look. Each is judged again.

use super::projects::Projects;
use super::sent_answer::SentAnswer;
use crate::marking::download::Entry;
use set_by_step_class::history::{self, Archive, Rule, Standing};
use set_by_step_class::judging::Status;
use set_by_step_class::tasks::{Milestone, Task};

/// The most histories that are read for one student.
const MOST_HISTORIES: usize = 4;
/// The most programs that one history may offer for one milestone.
const MOST_CLAIMS: usize = 3;

/// Those of one student's projects.
#[derive(Default)]
pub struct Histories {
    /// Each with the folder of its project.
    read: Vec<(String, Archive)>,
    /// One that is damaged, or past a limit.
    pub unread: Option<String>,
}

impl Histories {
    pub fn among(entries: &[Entry], projects: &Projects) -> Histories {
        let mut histories = Histories::default();
        for project in projects.folders() {
            let [versions, verdicts] = [history::VERSIONS, history::VERDICTS].map(|name| {
                entries.iter().find(|entry| entry.path.strip_prefix(project) == Some(name))
            });
            let Some(versions) = versions else { continue };
            let archive = || {
                let verdicts = verdicts.map_or(Some(Vec::new()), bytes_of)?;
                Archive::from_bytes(bytes_of(versions)?, &verdicts).ok()
            };
            let archive = (histories.read.len() < MOST_HISTORIES).then(archive).flatten();
            if !archive.as_ref().is_some_and(has_its_passes) {
                histories.unread = Some(format!("{project}{}", history::FOLDER));
            }
            histories.read.extend(archive.map(|archive| (project.clone(), archive)));
        }
        histories
    }

    /// The programs that may have passed `task`, the likeliest first.
    pub fn programs(&self, task: Task) -> impl Iterator<Item = SentAnswer> {
        self.read.iter().flat_map(move |(project, archive)| {
            // Not its last version: the files that were handed in may be newer.
            let candidates = archive.passes(task, Rule::Alone).into_iter();
            let hopeful = candidates.filter(|it| it.status.is_none_or(|it| it == Status::Pass));
            let sent = hopeful.take(MOST_CLAIMS).map(move |candidate| SentAnswer {
                path: format!("{project}history (version {})/{}", candidate.version, task.file()),
                answer: archive.answer(candidate.version, task),
            });
            sent.filter(|sent| sent.answer.files.is_ok())
        })
    }
}

/// Whether it still has each program that it says has passed. Damage takes versions away.
fn has_its_passes(archive: &Archive) -> bool {
    let is_there = |task: Task| match archive.standings().of(task, Rule::Alone) {
        Standing::Passed { version, .. } => archive.answer(version, task).files.is_ok(),
        _ => true,
    };
    !archive.versions().is_empty() && Milestone::all().map(Task::Milestone).all(is_there)
}

fn bytes_of(entry: &Entry) -> Option<Vec<u8>> {
    let (mut bytes, most) = (Vec::new(), history::LARGEST as u64);
    (entry.copy_to(&mut bytes, most + 1).ok()? <= most).then_some(bytes)
}
