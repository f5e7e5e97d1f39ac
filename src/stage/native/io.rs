//! The outside world: files, standard output, the date and a fresh seed.
//!
//! A [`Program`](crate::stage::Program) needs none of this, because its host does it. It is for a
//! program that is its own host, as a game in the terminal is, and it is not there in a web page.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Read, Write};
use std::path::Path;
use std::time::{Duration, SystemTime};
use std::{fs, process};

use super::drafts::replace;
pub use super::drafts::{is_interrupted, rename, uninterrupted};
use crate::stage::{Day, Error, File, Seed};

/// The most bytes that we read from one file: 1 MB.
const LARGEST_FILE: u64 = 1 << 20;
const DAY: Duration = Duration::from_secs(24 * 60 * 60);

/// Reads a file of at most 1 MB. The path `-` is standard input.
pub fn read_file(path: &Path) -> Result<File, Error> {
    let piped = path == Path::new("-");
    let name = if piped { "standard input".to_owned() } else { path.display().to_string() };

    let mut bytes = Vec::new();
    let mut read = |source: &mut dyn Read| source.take(LARGEST_FILE + 1).read_to_end(&mut bytes);
    let outcome = if piped {
        read(&mut io::stdin())
    } else {
        fs::File::open(path).and_then(|mut file| read(&mut file))
    };
    match outcome {
        Err(cause) => Err(Error::failed(format!("cannot read {name}: {cause}. Check the path."))),
        Ok(length) if length as u64 > LARGEST_FILE => Err(Error::failed(format!(
            "{name} is larger than the limit of 1 MB. Check that it is the right file."
        ))),
        Ok(_) => Ok(File { name, bytes }),
    }
}

/// Writes a file whole or not at all. It replaces an older one only if the name ends in
/// `extension`, so that a slip on the command line cannot put a picture over a card file.
pub fn write_file(path: &Path, extension: &str, bytes: &[u8]) -> Result<(), Error> {
    let named_right = path.extension().is_some_and(|end| end.eq_ignore_ascii_case(extension));
    if !named_right && fs::metadata(path).is_ok_and(|old| old.is_file() && old.len() > 0) {
        return Err(Error::failed(format!(
            "{} already exists and is not a .{extension} file. Choose another name.",
            path.display()
        )));
    }
    overwrite(path, bytes)
}

/// Writes a file whole or not at all, whatever it held.
pub(super) fn overwrite(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    let outcome = match fs::metadata(path) {
        // A pipe or a device has to be written where it is; a folder gives the fitting error.
        Ok(old) if !old.is_file() => fs::write(path, bytes),
        Ok(old) if old.permissions().readonly() => Err(io::ErrorKind::PermissionDenied.into()),
        Ok(_) => fs::canonicalize(path).and_then(|target| replace(&target, bytes)),
        Err(_) => replace(path, bytes),
    };
    outcome.map_err(|cause| cannot_write(path, &cause))
}

pub(super) fn cannot_write(path: &Path, cause: &io::Error) -> Error {
    Error::failed(format!(
        "cannot write {}: {cause}. Name a file in a folder that exists and has room.",
        path.display()
    ))
}

/// Prints `text`. If the reader has closed the pipe, as `head` does, the process ends quietly.
pub fn print(text: &str) -> Result<(), Error> {
    let mut out = io::stdout().lock();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Ok(()) => Ok(()),
        Err(cause) if cause.kind() == io::ErrorKind::BrokenPipe => process::exit(0),
        Err(cause) => Err(Error::failed(format!("cannot write to standard output: {cause}."))),
    }
}

/// Prints a line on standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn remark(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}

/// Ends the process with the error's sentence and exit status, if there is an error.
pub fn exit_on_error(outcome: Result<(), Error>) {
    if let Err(error) = outcome {
        remark(&format!("error: {error}"));
        process::exit(error.exit_status().into());
    }
}

/// A seed that differs from run to run, and is short enough to read out to a class.
pub fn fresh_seed() -> Seed {
    // The standard library seeds its hash maps from the system, which saves us a crate.
    Seed(RandomState::new().hash_one(()) % 1_000_000)
}

pub(super) fn today() -> Day {
    Day((since_1970().as_secs() / DAY.as_secs()) as u32)
}

pub(super) fn until_midnight() -> Duration {
    (DAY * (today().0 + 1)).saturating_sub(since_1970())
}

fn since_1970() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}
