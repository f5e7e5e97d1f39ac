//! Each single write that a change is made of. A test can make any one of them fail.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

/// Writes a new file, and the folders that it needs.
pub fn write(path: &Path, contents: &[u8]) -> io::Result<()> {
    make_room_for(path)?;
    let mut file = fs::File::create(path)?;
    may_fail()?;
    file.write_all(contents)
}

/// Waits until a file would survive a power cut.
pub fn sync(path: &Path) -> io::Result<()> {
    may_fail()?;
    // No test cuts the power, and some write thousands of files.
    if cfg!(test) { Ok(()) } else { fs::File::options().write(true).open(path)?.sync_all() }
}

/// Adds to the end of a file, which is made if it is not there, and waits for the disk to have it.
pub fn append(path: &Path, contents: &[u8]) -> io::Result<()> {
    let mut file = fs::File::options().create(true).append(true).open(path)?;
    // In two halves, so that a test can leave it torn.
    let (first, second) = contents.split_at(if cfg!(test) { contents.len() / 2 } else { 0 });
    file.write_all(first)?;
    may_fail()?;
    file.write_all(second)?;
    if cfg!(test) { Ok(()) } else { file.sync_data() }
}

/// Waits until the names in a folder would survive a power cut. Windows and some network drives
/// have no way to ask for that, so a failure is no error.
pub fn sync_folder(path: &Path) {
    if cfg!(all(unix, not(test))) {
        let _ = fs::File::open(path.join(".")).and_then(|folder| folder.sync_all());
    }
}

/// Moves a file or a folder, and makes any folders that its new place needs.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    may_fail()?;
    make_room_for(to)?;
    set_by_step::stage::io::rename(from, to)
}

/// Deletes any file at `path` in `folder`, and the folders between them that are then empty.
pub fn remove(folder: &Path, path: &Path) -> io::Result<()> {
    may_fail()?;
    if folder.join(path).is_file() {
        fs::remove_file(folder.join(path))?;
    }
    let between = path.ancestors().skip(1).filter(|path| *path != Path::new(""));
    between.for_each(|path| drop(fs::remove_dir(folder.join(path))));
    Ok(())
}

/// Deletes a folder with all that is in it, if it is there.
pub fn remove_folder(folder: &Path) -> io::Result<()> {
    may_fail()?;
    if folder.exists() { fs::remove_dir_all(folder) } else { Ok(()) }
}

fn make_room_for(path: &Path) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(Path::new("")))
}

#[cfg(not(test))]
fn may_fail() -> io::Result<()> {
    Ok(())
}

#[cfg(test)]
use faults::may_fail;

/// Lets a test make the disk fail at a chosen step.
#[cfg(test)]
pub mod faults {
    use std::cell::{Cell, RefCell};
    use std::io;
    use std::ops::Range;

    thread_local! {
        static WRITES: Cell<usize> = const { Cell::new(0) };
        static FAILING: RefCell<Range<usize>> = const { RefCell::new(0..0) };
    }

    /// Does `work` while the writes with these numbers fail. Also says whether it came to one.
    pub fn with_failing<T>(writes: Range<usize>, work: impl FnOnce() -> T) -> (T, bool) {
        WRITES.set(0);
        FAILING.set(writes);
        let outcome = work();
        (outcome, WRITES.get() > FAILING.take().start)
    }

    pub(super) fn may_fail() -> io::Result<()> {
        let number = WRITES.replace(WRITES.get() + 1);
        let fails = FAILING.with_borrow(|failing| failing.contains(&number));
        if fails { Err(io::ErrorKind::StorageFull.into()) } else { Ok(()) }
    }
}
