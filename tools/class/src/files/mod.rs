//! Reading and writing groups of files. Whatever a user would miss is written by a [`change`].

mod change;
pub(crate) mod disk;
mod lock;
mod scratch;

use std::io::ErrorKind::{NotADirectory, NotFound, OutOfMemory, WouldBlock};
use std::path::{Path, PathBuf};
use std::{fs, io};

use set_by_step::stage::Error;
use walkdir::WalkDir;

pub use change::{Change, change, settle};
#[cfg(test)]
pub use disk::faults;
pub use lock::Lock;
pub use scratch::{LastingScratch, scratch};

/// A path inside some folder, and what the file there holds.
pub type File = (PathBuf, Vec<u8>);

/// A short way to write a [`File`].
pub fn file(path: impl Into<PathBuf>, contents: impl Into<Vec<u8>>) -> File {
    (path.into(), contents.into())
}

/// Writes `files` into a `folder` that has nothing to lose, and makes any folders that they need.
pub fn write_all(folder: &Path, files: &[File]) -> Result<(), Error> {
    for (path, contents) in files {
        let path = folder.join(path);
        let parent = fs::create_dir_all(path.parent().unwrap_or(folder));
        parent.and_then(|()| fs::write(&path, contents)).map_err(cannot_write(&path))?;
    }
    Ok(())
}

/// Fills `folder`, which has to be new, or empty but for `.git`. If this is cut short it can be run
/// again, and even then it writes over nothing.
pub fn create(folder: &Path, files: &[File]) -> Result<(), Error> {
    let is_harmless =
        |entry: fs::DirEntry| [".git", ".DS_Store"].iter().any(|name| entry.file_name() == *name);
    let is_free = folder.symlink_metadata().is_err()
        || folder.join(change::UNFINISHED).is_dir()
        || fs::read_dir(folder).is_ok_and(|entries| entries.flatten().all(is_harmless));
    if !is_free {
        return Err(Error::failed(format!(
            "{} already exists and is not an empty folder. Choose another name.",
            folder.display()
        )));
    }
    let is_missing = |(path, _): &&File| folder.join(path).symlink_metadata().is_err();
    make_folder(folder)?;
    change(folder, |change| {
        change.waits_for_the_disk = false;
        change.write_all(&files.iter().filter(is_missing).cloned().collect::<Vec<_>>());
        Ok(())
    })
}

/// Waits for the disk to have a `folder` that [`create`] has filled, as far as it is `wanted`.
pub(crate) fn sync_all(folder: &Path, is_wanted: &dyn Fn(&Path) -> bool) {
    let folder = folder.join(".");
    let (paths, mut folders) =
        (walk_with(&folder, is_wanted).unwrap_or_default(), vec![Path::new("..")]);
    for path in &paths {
        // A pipe would keep us waiting, and a link leads elsewhere.
        if folder.join(path).symlink_metadata().is_ok_and(|found| found.is_file()) {
            let _ = disk::sync(&folder.join(path));
        }
        folders.extend(path.ancestors().skip(1));
    }
    folders.sort();
    folders.dedup();
    folders.iter().for_each(|inside| disk::sync_folder(&folder.join(inside)));
}

/// Makes `folder` and those above it, as far as they are not there.
pub fn make_folder(folder: &Path) -> Result<(), Error> {
    fs::create_dir_all(folder).map_err(cannot_write(folder))
}

/// Puts all of `files` in place, or none, in a `folder` that is there already.
pub fn update(folder: &Path, files: &[File]) -> Result<(), Error> {
    change(folder, |change| {
        change.write_all(files);
        Ok(())
    })
}

/// The same, and first makes `folder` if need be.
pub fn replace(folder: &Path, files: &[File]) -> Result<(), Error> {
    make_folder(folder).and_then(|()| update(folder, files))
}

/// The same files, moved into `folder`.
pub fn within(folder: &Path, files: &[File]) -> Vec<File> {
    files.iter().map(|(path, contents)| (folder.join(path), contents.clone())).collect()
}

/// Those of `files` that are in `folder`, with paths that start from there.
pub fn out_of(folder: &Path, files: &[File]) -> Vec<File> {
    let moved =
        |(path, contents): &File| Some(file(path.strip_prefix(folder).ok()?, &contents[..]));
    files.iter().filter_map(moved).collect()
}

/// The paths from `folder` of all that is under it, in order, but for the folders themselves.
/// What is not `wanted` is neither listed nor entered, and no link is followed. A folder that
/// is not there has nothing, but one that cannot be read is an error.
pub fn walk(folder: &Path, is_wanted: impl Fn(&Path) -> bool) -> Result<Vec<PathBuf>, Error> {
    // So that the walk is compiled once, and not for each caller.
    walk_with(folder, &is_wanted)
}

fn walk_with(folder: &Path, is_wanted: &dyn Fn(&Path) -> bool) -> Result<Vec<PathBuf>, Error> {
    let inside = |entry: &walkdir::DirEntry| -> PathBuf {
        entry.path().strip_prefix(folder).unwrap_or(entry.path()).to_owned()
    };
    let entries = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
    let mut paths = Vec::new();
    for entry in entries.filter_entry(|entry| is_wanted(&inside(entry))) {
        match entry {
            Ok(entry) if entry.file_type().is_dir() => {}
            Ok(entry) => paths.push(inside(&entry)),
            Err(fault) => {
                let path = fault.path().unwrap_or(folder).to_owned();
                if let Some(cause) = fault.into_io_error().filter(|cause| !is_absence(cause)) {
                    return Err(cannot_read(&path)(cause));
                }
            }
        }
    }
    Ok(paths)
}

/// What the file at `path` holds, if there is one. One that cannot be read is an error.
pub fn read_if_there(path: &Path) -> Result<Option<Vec<u8>>, Error> {
    match fs::read(path) {
        Err(cause) if is_absence(&cause) => Ok(None),
        read => read.map(Some).map_err(cannot_read(path)),
    }
}

/// What is at `path`, if anything. A link is not followed.
pub fn metadata_if_there(path: &Path) -> Result<Option<fs::Metadata>, Error> {
    match path.symlink_metadata() {
        Err(cause) if is_absence(&cause) => Ok(None),
        found => found.map(Some).map_err(cannot_read(path)),
    }
}

fn is_absence(cause: &io::Error) -> bool {
    matches!(cause.kind(), NotFound | NotADirectory)
}

/// Whether the last part of `path` starts with a dot.
pub fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

/// The files under `folder`, in order, but for hidden ones and links to folders.
pub fn read_all(folder: &Path) -> Result<Vec<File>, Error> {
    let read = |inside: PathBuf| {
        let path = folder.join(&inside);
        Ok((inside, fs::read(&path).map_err(cannot_read(&path))?))
    };
    let paths = walk(folder, |path| !is_hidden(path))?.into_iter();
    paths.filter(|path| folder.join(path).is_file()).map(read).collect()
}

/// The first of `name(1)`, `name(2)`, … that nothing has yet.
pub fn free_name(name: impl Fn(u64) -> PathBuf) -> PathBuf {
    (1..).map(name).find(|name| name.symlink_metadata().is_err()).unwrap_or_default()
}

/// Copies a file to the first of `name(1)`, `name(2)`, … that is free, and gives that name.
pub fn back_up(path: &Path, name: impl Fn(u64) -> PathBuf) -> Result<PathBuf, Error> {
    let backup = free_name(name);
    let contents = fs::read(path).map_err(cannot_read(path))?;
    set_by_step::stage::io::write_file(&backup, "", &contents)?;
    Ok(backup)
}

/// Words the failure to write at `path`.
pub fn cannot_write(path: &Path) -> impl Fn(std::io::Error) -> Error {
    move |cause| {
        let cure = cure_for(&cause, "Check that you may write there, and that the disk has room.");
        Error::failed(format!("cannot write {}: {cause}. {cure}", path.display()))
    }
}

/// Words the failure to read `path`.
pub fn cannot_read(path: &Path) -> impl Fn(std::io::Error) -> Error {
    move |cause| {
        let cure = cure_for(&cause, "Check that you may read it.");
        Error::failed(format!("cannot read {}: {cause}. {cure}", path.display()))
    }
}

/// The `usual` cure, unless the computer has run short of open files, processes or memory.
pub(crate) fn cure_for<'a>(cause: &io::Error, usual: &'a str) -> &'a str {
    // Every Unix has these numbers for too many open files, and Rust has no name for them.
    let lacks_files = cfg!(unix) && matches!(cause.raw_os_error(), Some(23 | 24));
    match lacks_files || matches!(cause.kind(), OutOfMemory | WouldBlock) {
        true => "The computer is overloaded, which is no fault of the code. Try again soon.",
        false => usual,
    }
}

/// Reads the TOML in the file called `name`. An error names the file and the line.
pub fn parse_toml(name: &str, text: &str) -> Result<toml::Table, Error> {
    text.parse().map_err(|fault| {
        Error::failed(format!("{name} is damaged at {}. Mend that line.", toml_fault(text, &fault)))
    })
}

/// Where the `fault` in `text` is, and what it is, as in `line 3: duplicate key`.
pub(crate) fn toml_fault(text: &str, fault: &toml::de::Error) -> String {
    let before = text.bytes().take(fault.span().map_or(0, |span| span.start));
    format!("line {}: {}", 1 + before.filter(|&byte| byte == b'\n').count(), fault.message())
}
