//! One folder of a download, on disk or in an archive, which may be where the students are.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::archive::{Archive, MOST_BYTES, archive_stem};
use super::entry::{Content, Entry};
use super::on_disk::{self, Links};

/// The file that tells a folder of our feedback pages from a student's folder.
pub const FEEDBACK_MARKER: &str = ".set-by-step-feedback";
/// The comment that tells a zip of our feedback from a student's.
pub const FEEDBACK_COMMENT: &str = "Feedback from set-by-step";

/// The most files and folders in a download, not counting what is in `target`.
const MOST_ENTRIES: usize = 500_000;

/// A folder, with everything in and below it.
pub struct Level {
    storage: Storage,
    /// Its own name, without an archive's ending.
    pub name: String,
    /// Its path in the download: empty, or ending in `/`.
    pub path: String,
    /// What lies directly in it, but for clutter.
    pub items: BTreeMap<String, Kind>,
    pub entries: Vec<Entry>,
}

/// What one of a level's items is.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Folder,
    Archive,
    File,
    /// The pages or the zip of feedback from an earlier run.
    Feedback,
}

/// Where a level's files are kept.
enum Storage {
    OnDisk(PathBuf, Links),
    /// With the names that lead to the folder.
    Packed(Rc<Archive>, Vec<String>),
}

impl Level {
    /// The folder or the archive at `path`, or why it cannot be read.
    pub fn open(path: &Path, links: Links) -> Result<Level, String> {
        let real = path.canonicalize().map_err(|cause| format!("{cause}. Check the path"))?;
        let name = real.file_name().unwrap_or_default().to_string_lossy().into_owned();
        if real.is_dir() {
            return Level::at(Storage::OnDisk(real, links), &name, String::new());
        }
        let entry = Entry { path: name, content: Content::OnDisk(real) };
        let level = Archive::open(&entry, &mut 0).and_then(|archive| {
            let name = archive_stem(&entry.path).unwrap_or(&entry.path);
            Level::at(Storage::Packed(Rc::new(archive), Vec::new()), name, String::new())
        });
        level.map_err(|why| format!("{why}. Name a folder or a zip file"))
    }

    /// The level that one of its folders or archives is, if that can be read.
    pub fn inside(&self, item: &str) -> Option<Level> {
        let path = format!("{}{item}/", self.path);
        if self.items.get(item) == Some(&Kind::Folder) {
            return Level::at(self.storage.join(item), item, path).ok();
        }
        let entry = self.entries.iter().find(|entry| entry.path == item)?;
        let archive = Archive::open(entry, &mut { MOST_BYTES }).ok()?;
        Level::at(Storage::Packed(Rc::new(archive), Vec::new()), archive_stem(item)?, path).ok()
    }

    /// Whether it is the top of a project.
    pub fn is_a_project(&self) -> bool {
        self.items.contains_key("class.toml")
    }

    /// Lists a folder called `target` after all, unless it is cargo's. It may be a student's.
    pub fn with_target(mut self) -> Level {
        let is_cargos = |entry: &Entry| ["CACHEDIR.TAG", "debug"].contains(&entry.path.as_str());
        if let Some(place) = self.entries.iter().position(|entry| entry.path == "target")
            && !self.is_a_project()
            && !self.items.contains_key("Cargo.toml")
            && let Ok(inside) = self.storage.join("target").list()
            && !inside.iter().any(is_cargos)
        {
            self.entries[place].content = Content::Folder;
            self.entries.extend(inside.into_iter().map(|entry| entry.under("target")));
            self.items.insert("target".to_owned(), Kind::Folder);
        }
        self
    }

    fn at(storage: Storage, name: &str, path: String) -> Result<Level, String> {
        let entries = storage.list()?;
        let mut items = BTreeMap::new();
        for entry in &entries {
            let (item, kind) = match entry.path.split_once('/') {
                Some((item, FEEDBACK_MARKER)) => (item, Kind::Feedback),
                Some(("..", _)) => (&entry.path[..], Kind::File),
                Some((item, _)) => (item, Kind::Folder),
                None if matches!(entry.content, Content::Clutter) => continue,
                None if !entry.is_file() => (&entry.path[..], Kind::Folder),
                None if archive_stem(&entry.path).is_none() => (&entry.path[..], Kind::File),
                None if is_feedback_zip(entry) => (&entry.path[..], Kind::Feedback),
                None => (&entry.path[..], Kind::Archive),
            };
            if kind == Kind::Feedback || !items.contains_key(item) {
                items.insert(item.to_owned(), kind);
            }
        }
        Ok(Level { storage, name: name.to_owned(), path, items, entries })
    }
}

impl Storage {
    fn join(&self, folder: &str) -> Storage {
        match self {
            Storage::OnDisk(path, _) => Storage::OnDisk(path.join(folder), Links::Never),
            Storage::Packed(archive, names) => {
                Storage::Packed(Rc::clone(archive), [names, &[folder.to_owned()][..]].concat())
            }
        }
    }

    fn list(&self) -> Result<Vec<Entry>, String> {
        let entries = match self {
            Storage::OnDisk(path, links) => {
                on_disk::list(path, *links, MOST_ENTRIES).map_err(|cause| cause.to_string())?
            }
            Storage::Packed(archive, names) => {
                // What is skipped counts for nothing, or one student's log could stop the class.
                archive.list(names, MOST_ENTRIES, &mut { u64::MAX })?
            }
        };
        if entries.len() > MOST_ENTRIES {
            return Err(format!("it holds more than {MOST_ENTRIES} files, so mark it in parts"));
        }
        Ok(entries)
    }
}

/// A zip file ends with its comment.
fn is_feedback_zip(entry: &Entry) -> bool {
    let Content::OnDisk(path) = &entry.content else { return false };
    let mut end = vec![0; FEEDBACK_COMMENT.len()];
    let read = File::open(path).and_then(|mut file| {
        file.seek(SeekFrom::End(-(end.len() as i64)))?;
        file.read_exact(&mut end)
    });
    read.is_ok() && end == FEEDBACK_COMMENT.as_bytes()
}
