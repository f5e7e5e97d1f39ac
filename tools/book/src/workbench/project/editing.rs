//! Reads and saves a learner's files, and never writes over a change that the writer has not seen.

use std::path::Path;

use serde::Serialize;
use set_by_step::stage::{self, Error};
use set_by_step_class::files::{self, File, file};
use set_by_step_class::history::Event;

use super::paths::{FOLDERS, Program, SourcePath};
use super::{LiveProject, limits, line_ends};
use crate::workbench::content_hash::ContentHash;

/// A file as an editor has it, with `\n` at the ends of its lines.
#[derive(Serialize)]
pub struct Document {
    /// What it says.
    pub text: String,
    /// To be given back with the next change.
    pub version: ContentHash,
}

/// What a save may take the place of.
pub enum Overwrite {
    /// Nothing: the file is a new one.
    Nothing,
    /// The version that was edited.
    Only(ContentHash),
    /// Whatever is there, which stays in the history.
    Anything,
}

/// How a save ended.
pub enum Saving {
    /// The text is on the disk.
    Saved(ContentHash),
    /// Nothing was written, because this is there now, or the file has gone.
    Conflict(Option<Document>),
}

impl Document {
    fn of(file: &stage::File) -> Document {
        let text = file.text();
        Document { version: ContentHash::of(&text), text }
    }
}

impl LiveProject {
    /// Every file that can be edited, in order.
    pub fn documents(&self) -> Result<Vec<(SourcePath, Document)>, Error> {
        let mut documents = Vec::new();
        for path in self.sources()? {
            match self.read(&path) {
                // A link, or a file that is too large, is none.
                Err(error) if error.exit_status() != 1 => {}
                read => documents.extend(read?.map(|document| (path, document))),
            }
        }
        Ok(documents)
    }

    /// The file at `path`, if there is one.
    pub fn read(&self, path: &SourcePath) -> Result<Option<Document>, Error> {
        Ok(self.on_disk(path)?.as_ref().map(Document::of))
    }

    /// Writes `text` at `path`. To save what is there already always succeeds, so a save whose
    /// answer was lost can be sent again.
    pub fn save(&self, path: &SourcePath, text: &str, may: &Overwrite) -> Result<Saving, Error> {
        limits::for_a_file(text)?;
        // This gives it the line ends, and so the version, that it will have when it is read.
        let text = stage::decode(text.as_bytes());
        let event =
            if matches!(may, Overwrite::Anything) { Event::Overwritten } else { Event::Saved };
        self.change(event, |change| {
            let old = self.on_disk(path)?;
            match (old.as_ref().map(Document::of), may) {
                (Some(there), _) if there.text == text => return Ok(Saving::Saved(there.version)),
                (Some(there), Overwrite::Only(base)) if there.version == *base => {}
                (None, Overwrite::Nothing) | (_, Overwrite::Anything) => {}
                (there, _) => return Ok(Saving::Conflict(there)),
            }
            let new = old.as_ref().map_or(text.clone(), |old| line_ends::as_in(old, &text));
            // Whoever is over the limit has to be able to get under it.
            if old.is_none_or(|old| old.bytes.len() < new.len()) {
                self.has_room_for(&[file(path.as_ref(), &*new)])?;
            }
            change.write(path.as_ref(), new);
            Ok(Saving::Saved(ContentHash::of(&text)))
        })
    }

    /// Deletes a file, and says so.
    pub fn delete(&self, path: &SourcePath) -> Result<String, Error> {
        self.change(Event::Deleted, |change| {
            if self.on_disk(path)?.is_none() {
                return Ok(format!("There is no {path}."));
            }
            change.remove(path.as_ref());
            Ok(format!("Deleted {path}. What it held is in History."))
        })
    }

    /// What the compiler is shown: the program's folder, and the texts that it might include.
    pub fn files_of(&self, program: &Program) -> Result<Vec<File>, Error> {
        let _lock = self.hold_still()?;
        let (folder, mut sources) = (program.folder(), Vec::new());
        for path in self.sources()? {
            if path.as_ref().starts_with(&folder) || path.as_str().ends_with(".txt") {
                sources.extend(self.read(&path)?.map(|there| file(path.as_ref(), there.text)));
            }
        }
        match sources.iter().any(|(path, _)| path == program.root().as_ref()) {
            true => Ok(sources),
            false if program.is_a_library() => {
                Err(Error::usage("your picture will be here, once lib.rs has a picture()."))
            }
            false => Err(Error::usage(format!("there is no {}.", program.root()))),
        }
    }

    /// The paths of the files that can be edited, in order.
    pub(super) fn sources(&self) -> Result<Vec<SourcePath>, Error> {
        let is_wanted = |path: &Path| {
            FOLDERS
                .iter()
                .any(|folder| path.starts_with(folder) || Path::new(folder).starts_with(path))
                || SourcePath::found(path).is_some()
        };
        let paths = files::walk(&self.folder, is_wanted)?;
        let mut paths: Vec<_> = paths.iter().filter_map(|path| SourcePath::found(path)).collect();
        paths.sort();
        Ok(paths)
    }

    fn on_disk(&self, path: &SourcePath) -> Result<Option<stage::File>, Error> {
        let whole = self.folder.join(path);
        match files::metadata_if_there(&whole)? {
            Some(found) if found.is_file() => {
                limits::for_reading(path, found.len())?;
                let named = |bytes| stage::File { name: path.to_string(), bytes };
                Ok(files::read_if_there(&whole)?.map(named))
            }
            Some(_) => Err(Error::usage(format!("{path} is not an ordinary file."))),
            None => Ok(None),
        }
    }

    pub(super) fn has_room_for(&self, new: &[File]) -> Result<(), Error> {
        let mut others = self.sources()?;
        others.retain(|other| new.iter().all(|(path, _)| path != other.as_ref()));
        let length = |path: &SourcePath| Some(self.folder.join(path).metadata().ok()?.len());
        let others = others.iter().filter_map(length).map(|length| length as usize);
        limits::for_the_source(others.chain(new.iter().map(|(_, bytes)| bytes.len())))
    }
}
