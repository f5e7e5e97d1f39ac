//! Lists the files in a tar archive.
//!
//! A tar has no table of contents, so it is read through once. The files that may be wanted are
//! copied, end to end, to one temporary file with no name.

use std::cell::Cell;
use std::fs::File;
use std::io::{self, BufReader, Read, Seek};
use std::rc::Rc;

use flate2::read::MultiGzDecoder;
use tar::EntryType;

use super::entry::{Content, largest};
use super::listing::Listing;
use super::member::TarMember;

/// The most bytes from the end of one file to the start of the next. Those are held in memory.
const LONGEST_HEADER: u64 = 1 << 20;
const GZIP_START: [u8; 2] = [0x1F, 0x8B];

/// Adds what is in a tar file to `listing`, until that is full. All that is unpacked on the way is
/// taken from `bytes_left`, and it is an error of the kind `FileTooLarge` if that runs out, or if
/// the copies come to more than `most_copied`. Only a large file that `is_an_archive` is copied.
pub fn list(
    mut file: File,
    listing: &mut Listing,
    bytes_left: &mut u64,
    most_copied: u64,
    is_an_archive: fn(&str) -> bool,
) -> io::Result<()> {
    // The name cannot say whether it is compressed, since a browser may have undone that.
    let mut start = [0; 2];
    file.rewind().and_then(|()| file.read_exact(&mut start)).and_then(|()| file.rewind())?;
    let source: Box<dyn Read> = match start {
        GZIP_START => Box::new(MultiGzDecoder::new(file)),
        _ => Box::new(BufReader::new(file)),
    };
    let most_unpacked = *bytes_left;
    let next_part = Cell::new(LONGEST_HEADER);
    let mut archive = tar::Archive::new(Metered { source, bytes_left, next_part: &next_part });

    let (copies, mut start) = (Rc::new(tempfile::tempfile()?), 0_u64);
    for member in archive.entries()? {
        let mut member = member?;
        let (kind, size) = (member.header().entry_type(), member.size());
        if kind.is_gnu_sparse() {
            return Err(io::Error::other("it holds a sparse file"));
        }
        next_part.set(size);
        let name = String::from_utf8_lossy(&member.path_bytes()).into_owned();
        let too_large = || io::Error::new(io::ErrorKind::FileTooLarge, format!("with '{name}'"));
        if member.raw_file_position().saturating_add(size) > most_unpacked {
            return Err(too_large());
        }
        if !kind.is_pax_global_extensions()
            && let Some(path) = listing.admit(&name)
        {
            let content = match kind {
                EntryType::Directory => Content::Folder,
                EntryType::Symlink | EntryType::Link => Content::link(),
                _ if size > largest(&path) && !is_an_archive(&path) => Content::too_large(),
                _ if start.saturating_add(size) > most_copied => return Err(too_large()),
                EntryType::Regular | EntryType::Continuous => {
                    if io::copy(&mut member, &mut &*copies)? < size {
                        return Err(io::ErrorKind::UnexpectedEof.into());
                    }
                    start += size;
                    Content::Tarred(TarMember { copies: copies.clone(), start: start - size, size })
                }
                _ => Content::special(),
            };
            listing.add(path, content);
        }
        if listing.is_full() {
            return Ok(());
        }
        io::copy(&mut member, &mut io::sink())?;
        next_part.set(LONGEST_HEADER);
    }
    // Gzip's checksum comes last.
    io::copy(&mut archive.into_inner(), &mut io::sink()).map(drop)
}

/// A reader that fails once it has given too much, in all or of one part of the archive.
struct Metered<'a> {
    source: Box<dyn Read>,
    bytes_left: &'a mut u64,
    next_part: &'a Cell<u64>,
}

impl Read for Metered<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.source.read(buffer)?;
        let too_large = || io::Error::new(io::ErrorKind::FileTooLarge, "unpacked");
        *self.bytes_left = self.bytes_left.checked_sub(count as u64).ok_or_else(too_large)?;
        let of_part = self.next_part.get().checked_sub(count as u64);
        self.next_part.set(of_part.ok_or_else(|| io::Error::other("a header is over 1 MB"))?);
        Ok(count)
    }
}
