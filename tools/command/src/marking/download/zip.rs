//! Lists and reads the files in a zip archive.

use std::fs::File;
use std::io::{self, Read, Write};
use std::rc::Rc;

use flate2::read::DeflateDecoder;
use rawzip::{CompressionMethod, FileReader, ZipArchive, ZipArchiveEntryWayfinder};

use super::entry::Content;
use super::listing::Listing;

/// What an archive's table of contents says of a file.
pub struct Member {
    archive: Rc<ZipArchive<FileReader>>,
    place: ZipArchiveEntryWayfinder,
    method: CompressionMethod,
    is_encrypted: bool,
}

/// Adds what is in a zip file to `listing`, until that is full.
pub fn list(file: File, listing: &mut Listing) -> Result<(), rawzip::Error> {
    let mut buffer = vec![0; rawzip::RECOMMENDED_BUFFER_SIZE];
    let archive = Rc::new(ZipArchive::from_file(file, &mut buffer)?);
    let mut records = archive.entries(&mut buffer);
    while !listing.is_full()
        && let Some(record) = records.next_entry()?
    {
        let name = decode(record.file_path().as_bytes());
        let Some(path) = listing.admit(&name) else { continue };
        let content = if name.ends_with(['/', '\\']) {
            Content::Folder
        } else if record.mode().is_symlink() {
            Content::link()
        } else {
            Content::Zipped(Member {
                archive: Rc::clone(&archive),
                place: record.wayfinder(),
                method: record.compression_method(),
                is_encrypted: record.flags().is_encrypted(),
            })
        };
        listing.add(path, content);
    }
    Ok(())
}

impl Member {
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

/// A name is in UTF-8, or else in code page 437, as the zip format began.
fn decode(name: &[u8]) -> String {
    /// That code page from 0x80 on, as far as it has accented letters.
    const LETTERS: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑ";
    let letter = |&byte: &u8| match byte.checked_sub(0x80) {
        None => char::from(byte),
        Some(index) => LETTERS.chars().nth(index.into()).unwrap_or(char::REPLACEMENT_CHARACTER),
    };
    str::from_utf8(name).map_or_else(|_| name.iter().map(letter).collect(), str::to_owned)
}
