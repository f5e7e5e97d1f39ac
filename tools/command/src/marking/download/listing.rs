//! Collects the entries of an archive, whatever its kind.
//!
//! No archive is unpacked. So no name in one is a path on disk, and none can lead out of it.

use std::collections::HashSet;

use super::clutter::is_clutter;
use super::entry::{Content, Entry};

/// The entries so far of one folder in an archive.
pub struct Listing<'a> {
    /// The names that lead to that folder.
    folder: &'a [String],
    most: usize,
    clutter: HashSet<String>,
    pub entries: Vec<Entry>,
}

impl<'a> Listing<'a> {
    /// It is full when it has more than `most` entries.
    pub fn new(folder: &'a [String], most: usize) -> Listing<'a> {
        Listing { folder, most, clutter: HashSet::new(), entries: Vec::new() }
    }

    pub fn is_full(&self) -> bool {
        self.entries.len() > self.most
    }

    /// The path to add a member of this name under, unless it is dealt with already. Clutter is
    /// listed once, for all that is in it.
    pub fn admit(&mut self, name: &str) -> Option<String> {
        // Some of Windows' tools write backslashes, though the formats forbid it.
        let mut names = name.split(['/', '\\']).filter(|name| !["", "."].contains(name));
        if !self.folder.iter().all(|folder| names.next() == Some(folder)) {
            return None;
        }
        let names: Vec<&str> = names.collect();
        if let Some(last) = names.iter().position(|name| is_clutter(name)) {
            let path = names[..=last].join("/");
            if self.clutter.insert(path.clone()) {
                self.add(path, Content::Clutter);
            }
            None
        } else if names.contains(&"..") {
            let why = "its name leads out of its archive".to_owned();
            self.add(names.join("/"), Content::Refused(why));
            None
        } else {
            (!names.is_empty()).then(|| names.join("/"))
        }
    }

    pub fn add(&mut self, path: String, content: Content) {
        self.entries.push(Entry { path, content });
    }
}
