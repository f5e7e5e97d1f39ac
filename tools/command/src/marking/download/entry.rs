//! One file of a download, which is read only if it turns out to be wanted.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::PathBuf;

use super::member::{TarMember, ZipMember};
use set_by_step_class::history;

/// The most bytes in a file of an answer.
const LARGEST_SOURCE: u64 = 1 << 20;
const TOO_LARGE: &str = "it is larger than 1 MB";

/// The most bytes that could be of use in the file at `path`.
pub(super) fn largest(path: &str) -> u64 {
    let is_a_history = [history::VERSIONS, history::VERDICTS].iter().any(|it| path.ends_with(it));
    if is_a_history { history::LARGEST as u64 } else { LARGEST_SOURCE }
}

/// A file, on disk or in an archive.
pub struct Entry {
    /// Where it lies, with `/` between the names. An archive counts as a folder.
    pub path: String,
    pub content: Content,
}

/// What stands behind an entry's name.
pub enum Content {
    OnDisk(PathBuf),
    Zipped(ZipMember),
    Tarred(TarMember),
    /// A file that we will not or cannot read, and why.
    Refused(String),
    /// An archive or a folder that we cannot look into, and why. Any answer might be in there.
    Unopened(String),
    /// What a system or a tool has made for itself, with all that is in it.
    Clutter,
    /// A folder with perhaps nothing in it, which may be all that a student has sent.
    Folder,
}

impl Content {
    /// A student's link could lead to a classmate's work.
    pub fn link() -> Content {
        Content::Refused("it is a link".to_owned())
    }

    /// No answer could use it, so it is not worth a copy.
    pub fn too_large() -> Content {
        Content::Refused(TOO_LARGE.to_owned())
    }

    /// Reading a pipe or a device might never end.
    pub fn special() -> Content {
        Content::Refused("it is not an ordinary file".to_owned())
    }
}

impl Entry {
    /// The last name in its path.
    pub fn name(&self) -> &str {
        self.path.rsplit('/').next().unwrap_or_default()
    }

    /// Its path without its name: empty, or ending in `/`.
    pub fn folder(&self) -> &str {
        &self.path[..self.path.len() - self.name().len()]
    }

    /// The same entry, seen from outside the `folder` that it is in.
    pub fn under(self, folder: &str) -> Entry {
        Entry { path: format!("{folder}/{}", self.path), ..self }
    }

    /// Whether it is a file, though perhaps one that cannot be read.
    pub fn is_file(&self) -> bool {
        !matches!(self.content, Content::Unopened(_) | Content::Clutter | Content::Folder)
    }

    /// The whole of a source file, or why not.
    pub fn read(&self) -> Result<Vec<u8>, String> {
        let mut bytes = Vec::new();
        match self.copy_to(&mut bytes, LARGEST_SOURCE + 1)? {
            0..=LARGEST_SOURCE => Ok(bytes),
            _ => Err(TOO_LARGE.to_owned()),
        }
    }

    /// Copies at most `limit` bytes, whatever size an archive claims, and counts them.
    pub fn copy_to(&self, sink: &mut dyn Write, limit: u64) -> Result<u64, String> {
        let copied = match &self.content {
            Content::OnDisk(path) => {
                File::open(path).and_then(|file| io::copy(&mut file.take(limit), sink))
            }
            Content::Zipped(member) => member.copy_to(sink, limit),
            Content::Tarred(member) => member.copy_to(sink, limit),
            Content::Refused(why) | Content::Unopened(why) => return Err(why.clone()),
            Content::Clutter | Content::Folder => return Err("it is not a file".to_owned()),
        };
        copied.map_err(|cause| format!("it cannot be read ({cause})"))
    }
}
