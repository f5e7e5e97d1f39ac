//! A student's answer to one task, read into memory.

use std::cell::Cell;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Component, Path, PathBuf};

use set_by_step::stage::{self, Error};

use super::includes;
use crate::course::GrowingProgram;
use crate::files::{self, File, file};
use crate::tasks::{Exercise, ExerciseForm, Task};
use set_by_step_referee::verdict::{Status, Verdict};

/// What people are told in place of a failure, of an answer that is still as it was handed out.
pub const NOT_STARTED: &str = "not started";
/// The most files that one answer may be spread over.
const MOST_FILES: usize = 50;
/// The most bytes that one of them may have.
const LARGEST_FILE: u64 = 1 << 20;
/// The longest path that one of them may have, in bytes. Any system can write that.
const LONGEST_PATH: usize = 120;

/// What a file holds, or why it cannot be read, if there is one.
type Found = Option<Result<Vec<u8>, String>>;
/// Gives the file at a path in a project.
pub type ReadFile<'a> = &'a mut dyn FnMut(&Path) -> Found;

/// All that the compiler is shown of a project. So equal answers earn equal verdicts, whoever
/// wrote them and whenever they were saved.
pub struct Answer {
    /// What it is an answer to.
    pub task: Task,
    /// The task's own file comes first. If it cannot be read, this has the verdict instead.
    pub files: Result<Vec<File>, Verdict>,
}

impl Answer {
    /// The answer in a `project` on disk. If the computer cannot read it, that is no verdict.
    pub fn read(project: &Path, task: Task) -> Result<Answer, Error> {
        let fault = Cell::new(None);
        let read = |path: &Path| {
            let (whole, shown) = (project.join(path), path.display());
            // A link could lead to another student's work, and reading a pipe might never end.
            let bytes = match whole.symlink_metadata() {
                Ok(found) if !found.is_file() => {
                    return Err(format!("{shown} is not an ordinary file."));
                }
                Ok(found) if found.len() > LARGEST_FILE => {
                    return Err(format!("{shown} is larger than the limit of 1 MB."));
                }
                _ => fs::read(&whole).map_err(files::cannot_read(&whole)),
            };
            Ok(bytes.map_err(|error| fault.set(Some(error))).unwrap_or_default())
        };
        let is_a_folder =
            |path: &Path| project.join(path).symlink_metadata().is_ok_and(|found| found.is_dir());
        let is_there = |path: &Path| {
            path.ancestors().skip(1).all(|folder| folder == Path::new("") || is_a_folder(folder))
                && project.join(path).is_file()
        };
        let answer = Answer { task, files: gather(task, paths_under(project, task)?, &read) };
        let answer = answer.with_includes(&mut |path| is_there(path).then(|| read(path)));
        fault.take().map_or(Ok(answer), Err)
    }

    /// Adds the files that it names elsewhere in its project, as `include_str!("../title.txt")` does.
    pub fn with_includes(self, read: ReadFile) -> Answer {
        Answer { files: self.files.and_then(|files| add_includes(files, read)), ..self }
    }

    /// The answer among `files`, whose paths are as in a project.
    pub fn from_files(task: Task, files: &[File]) -> Answer {
        let read = |path: &Path| {
            let found = files.iter().find(|(other, _)| other == path);
            Ok(found.map(|(_, bytes)| bytes.clone()).unwrap_or_default())
        };
        let paths = files.iter().map(|(path, _)| path.clone()).collect();
        Answer { task, files: gather(task, paths, &read) }
    }

    /// The answer in a project that has these `paths`, of which only what it needs is `read`.
    pub(crate) fn among(task: Task, paths: Vec<PathBuf>, read: &dyn Fn(&Path) -> Found) -> Answer {
        let files = gather(task, paths, &|path| read(path).unwrap_or(Ok(Vec::new())));
        Answer { task, files }.with_includes(&mut |path| read(path))
    }

    /// An exercise as it is handed out, or solved.
    pub fn of(exercise: &'static Exercise, form: ExerciseForm) -> Answer {
        let files = vec![file(exercise.file(), exercise.text(form))];
        Answer { task: Task::Exercise(exercise), files: Ok(files) }
    }

    /// Whether it is still as it was handed out.
    pub fn is_untouched(&self) -> bool {
        self.files.as_ref().is_ok_and(|files| self.task.is_as_handed_out(&files[0].1))
    }

    /// Whether the compiler could come to its file at `path`. A game may hold Rust that it never uses.
    pub fn leads_to(&self, path: &Path) -> bool {
        let files = self.files.as_deref().unwrap_or_default();
        let names_it =
            |(other, bytes): &File| other != path && names(&String::from_utf8_lossy(bytes), path);
        // The judge never compiles part two's `main.rs`, but cargo does.
        let is_a_main =
            self.task.milestone().is_some() && path == folder_of(self.task).join("main.rs");
        path == Path::new(&self.task.file()) || is_a_main || files.iter().any(names_it)
    }

    /// The status, for people: a task that nobody has tried is not held against them.
    pub fn standing(&self, verdict: &Verdict) -> &'static str {
        if !verdict.is_pass() && self.is_untouched() { NOT_STARTED } else { verdict.status.name() }
    }

    /// A number that differs between answers that do, and between versions of an exercise.
    pub fn fingerprint(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        (self.task.id(), self.task.exercise(), &self.files).hash(&mut hasher);
        hasher.finish()
    }
}

/// The folder of a project that an answer to `task` lies in.
fn folder_of(task: Task) -> PathBuf {
    PathBuf::from(task.file()).with_file_name("")
}

/// Reads the task's own file, and whichever of its neighbours in `paths` it names, as
/// `mod helper;` does. A game has all the Rust in its folder.
fn gather(
    task: Task,
    mut paths: Vec<PathBuf>,
    read: &dyn Fn(&Path) -> Result<Vec<u8>, String>,
) -> Result<Vec<File>, Verdict> {
    let (own, folder) = (PathBuf::from(task.file()), folder_of(task));
    if !paths.contains(&own) {
        if task.milestone().is_some_and(|one| one.program() == GrowingProgram::Pixels) {
            let detail = format!(
                "There is no {} yet. The checks call the library that starts there,\nand never run \
                 main.rs.",
                task.file()
            );
            return Err(Verdict::new(Status::Missing, detail));
        }
        let cure = match task {
            Task::Exercise(exercise) => format!("reset {}", exercise.id),
            Task::Milestone(milestone) => format!("catch-up {}", milestone.start()),
        };
        let detail =
            format!("There is no {}. `set-by-step class {cure}` restores it.", task.file());
        return Err(Verdict::new(Status::Missing, detail));
    }
    paths.retain(|path| *path != own && path.starts_with(&folder) && is_plain(path));
    paths.sort();
    // An archive can hold one name twice, or a file and a folder of one name. A disk cannot.
    paths.dedup_by(|later, earlier| later.starts_with(earlier));
    paths.retain(|path| !path.starts_with(&own));

    let (mut files, mut waiting): (Vec<File>, _) = (Vec::new(), vec![own]);
    while let Some(path) = waiting.pop() {
        if files.len() == MOST_FILES {
            return Err(too_many_files());
        }
        let bytes = read(&path).map_err(unreadable)?;
        if is_rust(&path) {
            // Notepad may have saved it as UTF-16, or with a letter that is not UTF-8.
            let text = stage::decode(&bytes);
            let is_game = task.milestone().is_some();
            let is_wanted =
                |other: &mut PathBuf| (is_game && is_rust(other)) || names(&text, other);
            waiting.extend(paths.extract_if(.., is_wanted));
            files.push(file(path, text));
        } else {
            files.push(file(path, bytes));
        }
    }
    Ok(files)
}

fn add_includes(mut files: Vec<File>, read: ReadFile) -> Result<Vec<File>, Verdict> {
    let mut next = 0;
    while let Some((path, bytes)) = files.get(next) {
        next += 1;
        if !is_rust(path) {
            continue;
        }
        for path in includes::named_in(path, &String::from_utf8_lossy(bytes)) {
            let clashes = |(other, _): &File| other.starts_with(&path) || path.starts_with(other);
            if is_plain(&path)
                && !files.iter().any(clashes)
                && let Some(bytes) = read(&path)
            {
                if files.len() == MOST_FILES {
                    return Err(too_many_files());
                }
                files.push((path, bytes.map_err(unreadable)?));
            }
        }
    }
    Ok(files)
}

fn unreadable(why: String) -> Verdict {
    Verdict::new(Status::Unreadable, why)
}

fn too_many_files() -> Verdict {
    unreadable(format!("An answer may have at most {MOST_FILES} files."))
}

fn is_rust(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "rs")
}

/// Whether `path` stays in its folder, is not hidden, and can be written on any system.
fn is_plain(path: &Path) -> bool {
    let is_odd = |c: char| c.is_control() || r#"<>:"\|?*"#.contains(c);
    let is_plain = |part: Component| {
        let name = part.as_os_str().to_str().filter(|_| matches!(part, Component::Normal(_)));
        name.is_some_and(|name| !name.starts_with('.') && !name.contains(is_odd))
    };
    path.as_os_str().len() <= LONGEST_PATH && path.components().all(is_plain)
}

/// Whether `text` could refer to the file at `path`: as a module, or in a string. To take in a
/// file too many does no harm.
fn names(text: &str, path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let module = if name == "mod.rs" { path.parent().unwrap_or(path) } else { path };
    let module = module.file_stem().unwrap_or_default().to_string_lossy();
    let words = || text.split(|c: char| c.is_whitespace() || c == ';').filter(|w| !w.is_empty());
    let declares_it = || words().zip(words().skip(1)).any(|pair| pair == ("mod", &*module));
    // Each exercise is asked about all the others, so the quick search comes first.
    text.contains(&format!("{name}\""))
        || (is_rust(path) && text.contains(&*module) && declares_it())
}

/// All that is under `folder` in `project`. No link is followed.
fn paths_under(project: &Path, task: Task) -> Result<Vec<PathBuf>, Error> {
    let folder = folder_of(task);
    let inside = files::walk(&project.join(&folder), |path| is_plain(&folder.join(path)))?;
    let mut paths: Vec<PathBuf> = inside.iter().map(|path| folder.join(path)).collect();
    // A folder in the place of the task's file is unreadable, and not missing.
    paths.extend(project.join(task.file()).is_dir().then(|| task.file().into()));
    Ok(paths)
}
