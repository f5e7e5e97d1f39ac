//! How much of the disk one learner may fill. `book/src/room.md` states these.

use set_by_step::stage::Error;
use set_by_step_class::files::File;
use set_by_step_class::history::History;

use super::paths::SourcePath;

const KILOBYTE: usize = 1_000;
const MEGABYTE: usize = 1_000_000;
/// The least that a file takes of a disk.
const BLOCK: usize = 4_000;

const LARGEST_FILE: usize = 100 * KILOBYTE;
const MOST_SOURCE: usize = 3 * MEGABYTE;
const MOST_SNAPSHOTS: usize = 5 * MEGABYTE;
/// A history thins its saves, and so comes to this only by what it keeps for good.
const MOST_HISTORY: usize = 10 * MEGABYTE;

/// Refuses text that is too long for one file.
pub fn for_a_file(text: &str) -> Result<(), Error> {
    if text.len() <= LARGEST_FILE {
        return Ok(());
    }
    let most = LARGEST_FILE / KILOBYTE;
    Err(Error::usage(format!("a file may have at most {most} KB. Part this one in two.")))
}

/// Refuses to open a file of this `length`, which something else has put at `path`.
pub fn for_reading(path: &SourcePath, length: u64) -> Result<(), Error> {
    if length <= 1 << 20 {
        return Ok(());
    }
    Err(Error::usage(format!("{path} is larger than the limit of 1 MB. Move it elsewhere.")))
}

/// Refuses a project whose files would have these lengths.
pub fn for_the_source(lengths: impl Iterator<Item = usize>) -> Result<(), Error> {
    within(MOST_SOURCE, lengths, "your files", "Delete some that you do not need.")
}

/// Refuses these, as all the snapshots of one program.
pub fn for_snapshots(snapshots: &[File]) -> Result<(), Error> {
    let lengths = snapshots.iter().map(|(_, bytes)| bytes.len());
    within(MOST_SNAPSHOTS, lengths, "your snapshots", "Take fewer, or smaller ones.")
}

/// Refuses to go on if `history` has no room for another version that is never thinned.
pub fn for_a_lasting_version(history: &History) -> Result<(), Error> {
    let cure = "Saving and checking still work, so make this change by typing it.";
    within(MOST_HISTORY, [history.size()? as usize].into_iter(), "your history", cure)
}

fn within(
    most: usize,
    lengths: impl Iterator<Item = usize>,
    what: &str,
    cure: &str,
) -> Result<(), Error> {
    if lengths.map(|length| length.max(BLOCK)).sum::<usize>() <= most {
        return Ok(());
    }
    Err(Error::usage(format!("{what} may take at most {} MB in all. {cure}", most / MEGABYTE)))
}
