//! Finds a student's answers among the files that they sent.

mod elsewhere;
mod files;
mod histories;
mod leftovers;
mod projects;
mod reader;
mod sent_answer;

use files::Files;
use histories::Histories;
pub use leftovers::Leftovers;
use reader::Reader;
pub use sent_answer::{Found, SentAnswer};

use super::download::{Entry, open_archives};
use super::scheme::{Item, Scheme};
use set_by_step_class::tasks::Catalogue;

/// The answers of one student or group, in memory. Nothing on disk can change them any more.
#[derive(Default)]
pub struct Work {
    /// For each task on the list.
    pub found: Vec<Found>,
    /// The path of an archive that could not be opened. Better answers may be in there.
    pub unopened: Option<String>,
    /// The same for a history, in which a milestone may have been passed.
    pub unread_history: Option<String>,
    /// The projects' own records of `class catch-up`.
    pub caught_up: String,
    /// How it was handed in, where that is out of the ordinary.
    pub notes: Vec<String>,
    pub leftovers: Leftovers,
}

impl Work {
    pub fn read(entries: Vec<Entry>, scheme: &Scheme, catalogue: &Catalogue) -> Work {
        let entries = match open_archives(entries) {
            Ok(entries) => entries,
            Err(why) => return Work::unmarkable(&why, scheme),
        };
        let files = Files::new(&entries, catalogue);
        let mut reader = Reader::default();
        let histories = match scheme.items.iter().any(|item| item.task.milestone().is_some()) {
            true => Histories::among(&entries, &files.projects),
            false => Histories::default(),
        };
        let versions = |item: &Item| files.versions(item.task, &histories, &mut reader);
        let mut found: Vec<Found> = scheme.items.iter().map(versions).collect();

        // A task with no answer counts as missing only if there is other work.
        let unopened = files.unopened().map(|entry| entry.path.clone());
        if unopened.is_none() && found.iter().all(|one| one.as_ref().is_ok_and(Vec::is_empty)) {
            found = Work::unmarkable("no file answers anything on the list", scheme).found;
        }
        elsewhere::allow_for(&files, &reader, scheme, &mut found);
        let leftovers = Leftovers::among(&files, &reader);
        let (caught_up, notes) = (files.caught_up(), files.notes());
        Work { found, unopened, unread_history: histories.unread, caught_up, notes, leftovers }
    }

    /// Work that gets no mark for any task, and why.
    pub fn unmarkable(why: &str, scheme: &Scheme) -> Work {
        Work {
            found: scheme.items.iter().map(|_| Err(why.to_owned())).collect(),
            ..Work::default()
        }
    }

    /// Whether there is some answer to the task in this `column`.
    pub fn answers(&self, column: usize) -> bool {
        self.found[column].as_ref().is_ok_and(|versions| !versions.is_empty())
    }
}
