//! The snapshots of a learner's tests. They lie where insta has them, so cargo finds them too.
//!
//! `NAME.snap` has a heading and a text, and beside it may be `NAME.snap.png`. One that waits to
//! be accepted has `.snap.new` in place of `.snap`.

use std::path::{Path, PathBuf};

use set_by_step::stage::{self, Error, io, quoted};
use set_by_step_class::files::{self, File, file};
use set_by_step_class::history::Event;
use set_by_step_class::judging::process;

use super::paths::{Program, SCRATCH, is_plain};
use super::{LiveProject, limits};
use crate::workbench::content_hash::ContentHash;

const FOLDER: &str = "tests/snapshots";
const ACCEPTED: &str = ".snap";
const NEW: &str = ".snap.new";
/// The most files that one run of the tests may propose.
const MOST_NEW: usize = 40;

/// A snapshot that waits to be accepted.
pub struct Snapshot {
    /// Its path in the project, without the ending.
    pub name: String,
    /// To accept it, this has to be given back. So nobody accepts what they have not seen.
    pub version: ContentHash,
    /// What the test has made.
    pub new: Contents,
    /// What was accepted before, if anything.
    pub old: Option<Contents>,
}

/// What a snapshot holds.
#[derive(Hash)]
pub enum Contents {
    /// A PNG file.
    Picture(Vec<u8>),
    /// Without insta's heading.
    Text(String),
}

impl LiveProject {
    /// Puts the new snapshot called `name` in the place of the old.
    pub fn accept_snapshot(&self, name: &str, version: &ContentHash) -> Result<(), Error> {
        let is_in_its_place = matches!(
            name.split('/').collect::<Vec<_>>()[..],
            ["tests", "snapshots", _] | [SCRATCH, _, "tests", "snapshots", _]
        );
        let is_a_name = is_in_its_place && name.split('/').all(is_plain);
        self.change(Event::Saved, |change| {
            if !is_a_name || self.snapshot(name)?.is_none_or(|new| new.version != *version) {
                let name = quoted(name);
                return Err(Error::usage(format!("{name} is no longer waiting. Test again.")));
            }
            for picture in [".png", ""] {
                let new = format!("{name}{NEW}{picture}");
                if let Some(waiting) = files::read_if_there(&self.folder.join(&new))? {
                    change.write(format!("{name}{ACCEPTED}{picture}"), waiting);
                    change.remove(new);
                }
            }
            Ok(())
        })
    }

    /// The snapshots that the tests of `program` are held to, with paths from its package.
    pub fn accepted_snapshots(&self, program: &Program) -> Result<Vec<File>, Error> {
        let mut all = files::read_all(&self.folder.join(program.package()).join(FOLDER))?;
        all.retain(|(path, _)| !is_new(path));
        Ok(files::within(Path::new(FOLDER), &all))
    }

    /// Has `new` wait to be accepted, in place of those that did.
    pub fn propose_snapshots(
        &self,
        program: &Program,
        new: &[File],
    ) -> Result<Vec<Snapshot>, Error> {
        let inside = program.package().join(FOLDER);
        files::change(&self.folder, |change| {
            let mut all = files::read_all(&self.folder.join(&inside))?;
            all.retain(|(path, _)| !is_new(path));
            all.extend_from_slice(new);
            limits::for_snapshots(&all)?;
            change.replace_folder(&inside, &all)
        })?;

        let folder = inside.to_string_lossy().replace('\\', "/");
        let names = new.iter().filter_map(|(path, _)| path.to_str()?.strip_suffix(NEW));
        names.filter_map(|name| self.snapshot(&format!("{folder}/{name}")).transpose()).collect()
    }

    fn snapshot(&self, name: &str) -> Result<Option<Snapshot>, Error> {
        let Some(new) = self.contents_of(&format!("{name}{NEW}"))? else { return Ok(None) };
        let old = self.contents_of(&format!("{name}{ACCEPTED}"))?;
        Ok(Some(Snapshot { name: name.to_owned(), version: ContentHash::of(&new), new, old }))
    }

    fn contents_of(&self, path: &str) -> Result<Option<Contents>, Error> {
        let read = |path: &str| files::read_if_there(&self.folder.join(path));
        let Some(bytes) = read(path)? else { return Ok(None) };
        let text = stage::decode(&bytes);
        let after_heading = text.lines().skip(1).skip_while(|&line| line != "---").skip(1);
        Ok(Some(match read(&format!("{path}.png"))? {
            Some(picture) => Contents::Picture(picture),
            None => Contents::Text(after_heading.collect::<Vec<_>>().join("\n")),
        }))
    }
}

/// The new snapshots that tests have left in `folder`.
pub fn take_new(folder: &Path) -> Result<Vec<File>, Error> {
    // A link could lead to another student's snapshots. Once moved, a folder cannot become one.
    let take_folder = |parent: PathBuf, name: &str| {
        let taken = folder.with_file_name(name);
        io::rename(&parent.join(name), &taken).ok()?;
        taken.symlink_metadata().ok()?.is_dir().then_some(taken)
    };
    let Some(taken) = FOLDER.split('/').try_fold(folder.to_owned(), take_folder) else {
        return Ok(Vec::new());
    };
    let is_wanted = |path: &Path| path.to_str().is_some_and(is_plain) && is_new(path);
    let mut new = Vec::new();
    for path in files::walk(&taken, is_wanted)?.into_iter().take(MOST_NEW) {
        let bytes = process::take_file(&taken, &path.to_string_lossy())?;
        new.extend(bytes.map(|bytes| file(path, bytes)));
    }
    Ok(new)
}

fn is_new(path: &Path) -> bool {
    let name = path.to_string_lossy();
    name.trim_end_matches(".png").ends_with(NEW)
}
