//! Which of a project's files are the learner's work, and so are followed by its history.

use std::path::Path;

use set_by_step::stage::Error;

use super::FOLDER;
use super::version::stays_inside;
use crate::files;

/// What we hand out. If a command replaces one of these it is kept, as someone may have written in it.
const HANDED_OUT: [&str; 6] =
    ["Cargo.lock", "checks", "exercises/Cargo.toml", "library", "pictures", "teacher"];
/// What the command notes for itself.
const NOTES: [&str; 6] =
    ["backups", "class.toml", "differences", "hints.txt", FOLDER, "milestones"];

/// Code is followed up to this many bytes a file, and anything else up to a tenth of that.
const LARGEST: u64 = 1_000_000;
/// The most files that are followed.
const MOST: usize = 2_000;

/// `path`, as a history writes it, if it is a file to keep when a command replaces it.
pub fn name_of(path: &Path) -> Option<String> {
    let parts: Vec<&str> = path.iter().map(|part| part.to_str()).collect::<Option<_>>()?;
    let is_built =
        matches!(parts[..], ["target", ..] | [_, "target", ..] | ["scratch", _, "target", ..]);
    let is_in_src = parts.first() == Some(&"src");
    let name = parts.join("/");
    let is_proposed = name.ends_with(".snap.new") || name.ends_with(".snap.new.png");
    let is_made = (is_built && !is_in_src) || is_proposed || NOTES.contains(parts.first()?);
    (!is_made && stays_inside(&name)).then_some(name)
}

/// Whether each change to the file with this name and `length` is recorded.
pub fn is_followed(name: &str, length: usize) -> bool {
    let is_code = [".rs", ".txt", ".snap", ".snap.png"].iter().any(|end| name.ends_with(end));
    !is_handed_out(name) && length as u64 <= if is_code { LARGEST } else { LARGEST / 10 }
}

/// Whether the file with this name is one of ours, such as a check or a part of the library.
pub fn is_handed_out(name: &str) -> bool {
    let is_it = |ours: &&str| {
        name.strip_prefix(ours).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
    };
    HANDED_OUT.iter().any(is_it)
}

/// The names of the files in `project` that may be followed, with the Rust first.
pub fn names_in(project: &Path) -> Result<Vec<String>, Error> {
    let is_wanted = |path: &Path| name_of(path).is_some_and(|name| !is_handed_out(&name));
    let top = if project == Path::new("") { Path::new(".") } else { project };
    let mut names: Vec<String> =
        files::walk(top, is_wanted)?.iter().filter_map(|path| name_of(path)).collect();
    names.sort_by_key(|name| !name.ends_with(".rs"));
    names.truncate(MOST);
    Ok(names)
}

/// What the file called `name` holds, if it is an ordinary one, and followed.
pub fn read(project: &Path, name: &str) -> Result<Option<Vec<u8>>, Error> {
    let path = project.join(name);
    // A link could lead to another student's work.
    match files::metadata_if_there(&path)? {
        Some(found) if found.is_file() && is_followed(name, found.len() as usize) => {
            files::read_if_there(&path)
        }
        _ => Ok(None),
    }
}
