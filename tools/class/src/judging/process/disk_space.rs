//! Tells a program that has filled the disk from one that has only suffered from that.

use std::io::{self, Write};
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::MEGABYTE;
use crate::files;

/// No program starts with fewer megabytes free. That is several times what the compiler needs.
pub const NEEDED_TO_START: u64 = 50;
/// With fewer than this, the disk counts as full.
const NEEDED_TO_GO_ON: u64 = 10;
/// A program that has written more megabytes than this to a full disk is the one that filled it.
const FAIR_SHARE: u64 = 20;

/// How often a program has been stopped for filling the disk. Its files go at once, so the others
/// that were running might never see why they failed.
static FILLINGS: AtomicUsize = AtomicUsize::new(0);

/// The room on the disk, during one run.
pub struct DiskSpace<'a> {
    folder: &'a Path,
    earlier_fillings: usize,
}

impl<'a> DiskSpace<'a> {
    /// Fails unless there is room to start a program in `folder`.
    pub fn for_a_run_in(folder: &'a Path) -> io::Result<DiskSpace<'a>> {
        let earlier_fillings = FILLINGS.load(Ordering::SeqCst);
        match has_less_than(NEEDED_TO_START, folder) {
            true => Err(full()),
            false => Ok(DiskSpace { folder, earlier_fillings }),
        }
    }

    /// Whether the program, which is known to have `written` so many bytes, has filled the disk.
    /// It is an error if something else has.
    pub fn has_been_filled(&self, written: u64) -> io::Result<bool> {
        if !has_less_than(NEEDED_TO_GO_ON, self.folder) {
            return Ok(false);
        }
        let size = |path: &_| self.folder.join(path).symlink_metadata().map_or(0, |one| one.len());
        // One that has locked its own folders is known by what it has `written`.
        let sizes = files::walk(self.folder, |_| true).unwrap_or_default();
        if sizes.iter().map(size).fold(0, u64::saturating_add).max(written) <= FAIR_SHARE * MEGABYTE
        {
            return Err(full());
        }
        FILLINGS.fetch_add(1, Ordering::SeqCst);
        Ok(true)
    }

    /// Fails if a program that has ended by itself may have lacked room.
    pub fn was_enough(&self, has_failed: bool) -> io::Result<()> {
        if has_failed {
            // Only a write finds a quota, or a full disk on Windows. The program may have locked
            // its own folder, which is no fault of the disk's.
            let trial = tempfile::tempfile_in(self.folder);
            let trial = trial.and_then(|mut file| file.write_all(&vec![1; MEGABYTE as usize]));
            let lacks_room = |cause: io::Error| {
                matches!(cause.kind(), io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded)
            };
            if trial.is_err_and(lacks_room) {
                return Err(full());
            }
        }
        if FILLINGS.load(Ordering::SeqCst) == self.earlier_fillings { Ok(()) } else { Err(full()) }
    }
}

fn full() -> io::Error {
    io::ErrorKind::StorageFull.into()
}

#[cfg(unix)]
fn has_less_than(megabytes: u64, folder: &Path) -> bool {
    // Some network disks say that they have no size at all.
    rustix::fs::statvfs(folder).is_ok_and(|disk| {
        disk.f_blocks > 0 && disk.f_bavail.saturating_mul(disk.f_frsize) < megabytes * MEGABYTE
    })
}

#[cfg(not(unix))]
fn has_less_than(_megabytes: u64, _folder: &Path) -> bool {
    false
}
