//! `history/versions`: the log, read whole. Each version follows the contents that it brings.

use std::collections::BTreeMap;

use set_by_step::stage::Error;

use super::record::{self, Digest, Fields, Record};
use super::{Version, VersionId, content};

/// It rises when this release could no longer add to a history without harm.
const FORMAT: u64 = 1;

/// What each file held at some moment, by its path.
pub type Tree = BTreeMap<String, Digest>;

/// Where a content is stored: the starts of its line, and of the line that has its base. For one
/// that is stored whole they are the same.
#[derive(Clone, Copy)]
pub struct Place {
    pub line: usize,
    pub base: usize,
}

/// All that is undamaged in a log.
pub struct Log {
    pub bytes: Vec<u8>,
    /// Oldest first.
    pub versions: Vec<Version>,
    pub places: BTreeMap<Digest, Place>,
    /// Its length and its count of versions, when it was last thinned.
    pub thinned: (usize, usize),
    /// Whether any line had to be left out.
    pub is_damaged: bool,
}

impl Log {
    pub fn parse(bytes: Vec<u8>) -> Result<Log, Error> {
        let (mut versions, mut thinned): (Vec<Version>, _) = (Vec::new(), (0, 0));
        let mut places: BTreeMap<Digest, Place> = BTreeMap::new();
        let mut is_damaged = false;
        for (line, text) in record::lines(&bytes) {
            let Some((kind, mut fields)) = Fields::of(text) else {
                is_damaged |= !text.trim_ascii().is_empty();
                continue;
            };
            match kind {
                "history" => check_format(fields)?,
                "version" => versions.extend(Version::read(fields)),
                "whole" => {
                    places.extend(fields.digest().map(|it| (it, Place { line, base: line })))
                }
                "edit" => {
                    if let (Some(digest), Some(base)) = (fields.digest(), fields.digest())
                        && let Some(&base) = places.get(&base).filter(|it| it.line == it.base)
                    {
                        places.entry(digest).or_insert(Place { line, base: base.line });
                    }
                }
                "thinned" => thinned = (line, versions.len()),
                _ => {}
            }
        }
        // A merge in git can leave two versions with one number. The first keeps it.
        versions.sort_by_key(|version| version.id);
        versions.dedup_by_key(|version| version.id);
        Ok(Log { bytes, versions, places, thinned, is_damaged })
    }

    /// The line that starts at `start`, without its end.
    pub fn line(&self, start: usize) -> &[u8] {
        record::lines(&self.bytes[start..]).next().map_or(&[], |(_, line)| line)
    }

    pub fn content(&self, digest: Digest) -> Option<Vec<u8>> {
        let place = self.places.get(&digest)?;
        content::read(self.line(place.line), self.line(place.base))
    }

    /// The project's files as they were on the disk at version `id`.
    pub fn on_disk(&self, id: VersionId) -> Tree {
        let mut latest: BTreeMap<&str, Option<Digest>> = BTreeMap::new();
        for version in self.versions.iter().take_while(|version| version.id <= id) {
            for file in &version.changes {
                latest.insert(&file.path, file.content);
            }
        }
        latest.into_iter().filter_map(|(path, content)| Some((path.to_owned(), content?))).collect()
    }

    /// The same, with the files that only `version` has.
    pub fn tree(&self, version: &Version) -> Tree {
        with_aside(self.on_disk(version.id), version)
    }
}

/// `tree`, with the files that only `version` has.
pub fn with_aside(mut tree: Tree, version: &Version) -> Tree {
    for file in &version.aside {
        match file.content {
            Some(digest) => tree.insert(file.path.clone(), digest),
            None => tree.remove(&file.path),
        };
    }
    tree
}

/// The first line of each of a history's files. Its zero byte tells git that this is not text.
pub fn heading() -> Vec<u8> {
    let mut line = Vec::new();
    Record::new("history").number(FORMAT).text("\0").add_to(&mut line);
    line
}

/// Refuses the fields of a [`heading`] that a later release has written.
pub fn check_format(mut fields: Fields) -> Result<(), Error> {
    match fields.number::<u64>() {
        Some(later) if later > FORMAT => Err(Error::failed(format!(
            "this project's history has format {later}, from a later set-by-step. Install the latest."
        ))),
        _ => Ok(()),
    }
}
