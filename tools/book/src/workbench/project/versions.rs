//! Shows what a version changed, and brings one back. `pages/history.d.ts` describes the JSON.

use std::collections::BTreeSet;
use std::path::Path;

use serde::{Deserialize, Serialize};
use set_by_step::stage::{self, Error};
use set_by_step_class::files::file;
use set_by_step_class::history::{Time, VersionId, now};

use super::difference::{self, Line};
use super::paths::{FOLDERS, SourcePath};
use super::timeline::is_within;
use super::{LiveProject, limits};

/// Which two versions to compare.
#[derive(Deserialize)]
pub struct ChangesQuery {
    pub version: u64,
    /// With none, the files of `version` are compared with the project's present ones.
    pub since: Option<u64>,
    /// Only this file, or this folder if it ends in `/`.
    pub path: Option<String>,
}

/// The files that differ between two versions.
#[derive(Serialize)]
pub struct Changes {
    files: Vec<ChangedFile>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct ChangedFile {
    path: String,
    is_new: bool,
    is_gone: bool,
    /// A picture has none.
    lines: Option<Vec<Line>>,
}

impl LiveProject {
    /// What differs between two versions.
    pub fn changes(&self, query: &ChangesQuery) -> Result<Changes, Error> {
        let archive = self.history().read()?;
        let (all, last) = (archive.versions(), archive.version(VersionId(query.version))?);
        let (old, touched): (_, Vec<_>) = match query.since.map(VersionId) {
            Some(since) => {
                let between = all.iter().filter(|it| since < it.id && it.id <= last.id);
                (since, between.flat_map(|version| &version.changes).collect())
            }
            None => (archive.last_by(Time::MAX).unwrap_or(last).id, last.files().collect()),
        };
        let paths: BTreeSet<&str> = touched.iter().map(|file| file.path.as_str()).collect();
        let mut files = Vec::new();
        for path in paths.into_iter().filter(|path| is_within(path, query.path.as_deref())) {
            let (before, after) = (archive.file(old, path)?, archive.file(last.id, path)?);
            files.extend((before != after).then(|| ChangedFile::of(path, before, after)));
        }
        Ok(Changes { files })
    }

    /// Does `class restore`. Gives the version that undoes it, if anything has changed.
    pub fn restore(&self, id: VersionId, path: Option<&str>) -> Result<Option<VersionId>, Error> {
        let (history, archive) = (self.history(), self.history().read()?);
        limits::for_a_lasting_version(&history)?;
        let is_handed_out = |name: &&str| {
            SourcePath::new(name).is_err()
                && !FOLDERS.iter().any(|it| Path::new(name).starts_with(it))
        };
        let aside = archive.version(id)?.aside.iter().map(|file| file.path.as_str());
        let mut chosen = aside.filter(|name| Path::new(name).starts_with(path.unwrap_or_default()));
        // Else a student could bring back checks that their teacher has replaced.
        if let Some(name) = chosen.find(is_handed_out) {
            return Err(Error::usage(format!(
                "{name} is not a file that the workbench changes. In a terminal, \
                 `set-by-step class restore {id}` brings it back."
            )));
        }
        // A whole project has fitted before, but its files from different times may not.
        if let Some(source) = path.and_then(|path| SourcePath::new(path).ok())
            && let Some(bytes) = archive.file(id, source.as_str())?
            && self.read(&source)?.is_none_or(|there| there.text.len() < bytes.len())
        {
            self.has_room_for(&[file(source.as_ref(), bytes)])?;
        }
        let restored = history.restore(id, path, now())?;
        Ok((!restored.paths.is_empty()).then_some(restored.undo))
    }

    /// Keeps a text that was never saved as a version, and leaves the file as it is.
    pub fn set_aside(&self, path: &SourcePath, text: &str) -> Result<(), Error> {
        limits::for_a_file(text)?;
        limits::for_a_lasting_version(&self.history())?;
        self.history().set_aside(&[file(path.as_ref(), text)], now()).map(drop)
    }
}

impl ChangedFile {
    fn of(path: &str, before: Option<Vec<u8>>, after: Option<Vec<u8>>) -> ChangedFile {
        let (is_new, is_gone) = (before.is_none(), after.is_none());
        let text = |bytes: Option<Vec<u8>>| stage::decode(&bytes.unwrap_or_default());
        let lines = (!path.ends_with(".png"))
            .then(|| difference::between(&text(before), &text(after), |line| line));
        ChangedFile { path: path.to_owned(), is_new, is_gone, lines }
    }
}
