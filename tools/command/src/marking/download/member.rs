//! Reads one file out of a zip or a tar.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::rc::Rc;

use flate2::read::DeflateDecoder;
use rawzip::{CompressionMethod, FileReader, ZipArchive, ZipArchiveEntryWayfinder};

/// What a zip's table of contents says of a file.
pub struct ZipMember {
    pub(super) archive: Rc<ZipArchive<FileReader>>,
    pub(super) place: ZipArchiveEntryWayfinder,
    pub(super) method: CompressionMethod,
    pub(super) is_encrypted: bool,
}

impl ZipMember {
    /// Its size when unpacked, if the archive is to be believed.
    pub fn size(&self) -> u64 {
        self.place.uncompressed_size_hint()
    }

    /// Unpacks at most `limit` bytes, and counts them. A whole file's checksum is checked.
    pub fn copy_to(&self, sink: &mut dyn Write, limit: u64) -> io::Result<u64> {
        if self.is_encrypted {
            return Err(io::Error::other("its archive has a password"));
        }
        let entry = self.archive.get_entry(self.place).map_err(io::Error::other)?;
        let unpacked: Box<dyn Read> = match self.method {
            CompressionMethod::STORE => Box::new(entry.reader()),
            CompressionMethod::DEFLATE => Box::new(DeflateDecoder::new(entry.reader())),
            other => return Err(io::Error::other(format!("it is packed by the method {other}"))),
        };
        io::copy(&mut entry.verifying_reader(unpacked).take(limit), sink)
    }
}

/// Where a file of a tar has been copied to.
pub struct TarMember {
    pub(super) copies: Rc<File>,
    pub(super) start: u64,
    pub(super) size: u64,
}

impl TarMember {
    /// Copies at most `limit` bytes, and counts them.
    pub fn copy_to(&self, sink: &mut dyn Write, limit: u64) -> io::Result<u64> {
        let mut copies: &File = &self.copies;
        copies.seek(SeekFrom::Start(self.start))?;
        io::copy(&mut copies.take(limit.min(self.size)), sink)
    }
}
