//! Reads a student's files into answers, and remembers which of them it has used.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

use crate::marking::download::Entry;
use crate::marking::file_names::is_rust;
use set_by_step_class::files::{File, file};
use set_by_step_class::judging::Answer;
use set_by_step_class::project::Project;
use set_by_step_class::tasks::Task;

/// The most bytes that are read for one student, not counting archives: 16 MB.
const MOST_BYTES: usize = 16 << 20;
const TOO_MUCH: &str = "the work comes to more than 16 MB";
/// The most files that are offered to an answer as its modules or its data.
const MOST_NEIGHBOURS: usize = 200;

/// A file that an answer might need.
pub struct Neighbour<'a> {
    pub entry: &'a Entry,
    /// Where the answer would look for it, in a project.
    pub path: PathBuf,
    /// If not, it is read only when the answer names it.
    pub is_always_taken: bool,
}

/// Reads each file at most once.
#[derive(Default)]
pub struct Reader {
    contents: HashMap<String, Result<Vec<u8>, String>>,
    bytes_read: usize,
    /// Each answer has its own copy of a file that several of them need.
    bytes_kept: usize,
    /// The paths of the files that are part of some answer.
    pub used: HashSet<String>,
    /// Those that lie in a game which has no `mod` line for them.
    pub idle: HashSet<String>,
}

impl Reader {
    /// The answer in the file `main`, with those of its `neighbours` that it needs, and those of the
    /// student's other `entries` that it includes from its project.
    pub fn answer(
        &mut self,
        task: Task,
        main: &Entry,
        mut neighbours: Vec<Neighbour>,
        entries: &[Entry],
    ) -> Result<Answer, String> {
        self.used.insert(main.path.clone());
        let mut offered: Vec<File> = vec![file(task.file(), self.read(main)?)];
        let mut sources: Vec<&Entry> = vec![main];
        neighbours.truncate(MOST_NEIGHBOURS);
        let answer = loop {
            let answer = Answer::from_files(task, &offered);
            let is_wanted = |one: &mut Neighbour| one.is_always_taken || answer.leads_to(&one.path);
            let wanted: Vec<Neighbour> = neighbours.extract_if(.., is_wanted).collect();
            if wanted.is_empty() {
                break answer;
            }
            for Neighbour { entry, path, .. } in wanted {
                if offered.iter().any(|(other, _)| *other == path) {
                    continue;
                }
                match self.read(entry) {
                    Ok(bytes) => {
                        offered.push(file(path, bytes));
                        sources.push(entry);
                    }
                    Err(why) if is_rust(entry.name()) => {
                        return Err(format!("it needs '{}', but {why}", entry.path));
                    }
                    // A program also names the files that it writes, such as its log.
                    Err(_) => {}
                }
            }
        };
        let answer = answer.with_includes(&mut |path| {
            let path = top_of_project(task, main)? + path.to_str()?;
            let entry = entries.iter().find(|entry| entry.path == path && entry.is_file())?;
            self.used.insert(path);
            Some(self.read(entry).map_err(|why| format!("it needs '{}', but {why}", entry.path)))
        });
        let needed = self.keep(&answer)?;
        for ((path, _), source) in offered.iter().zip(sources) {
            if needed.iter().any(|(needed, _)| needed == path) {
                let paths = if answer.leads_to(path) { &mut self.used } else { &mut self.idle };
                paths.insert(source.path.clone());
            }
        }
        Ok(answer)
    }

    /// Counts the files of `answer` against the limit, and gives them.
    pub fn keep<'a>(&mut self, answer: &'a Answer) -> Result<&'a [File], String> {
        let files = answer.files.as_ref().map_err(|verdict| verdict.detail.clone())?;
        self.bytes_kept += files.iter().map(|(_, bytes)| bytes.len()).sum::<usize>();
        if self.bytes_kept > MOST_BYTES { Err(TOO_MUCH.to_owned()) } else { Ok(files) }
    }

    fn read(&mut self, entry: &Entry) -> Result<Vec<u8>, String> {
        let read = self.contents.entry(entry.path.clone()).or_insert_with(|| {
            if self.bytes_read > MOST_BYTES {
                return Err(TOO_MUCH.to_owned());
            }
            entry.read().inspect(|bytes| self.bytes_read += bytes.len())
        });
        read.clone()
    }
}

/// The folder that stands for the top of the project, if `main` lies as it would in one.
fn top_of_project(task: Task, main: &Entry) -> Option<String> {
    let folder = main.folder();
    if folder.rsplit('/').nth(2) == Some("milestones") {
        return Some(format!("{folder}{}/", Project::INCLUDED));
    }
    let top = folder.strip_suffix('/')?.strip_suffix(task.file().rsplit_once('/')?.0)?;
    Some(top.to_owned())
}
