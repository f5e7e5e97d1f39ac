//! Lists the files in a zip archive.

use std::fs::File;
use std::rc::Rc;

use rawzip::ZipArchive;

use super::entry::Content;
use super::listing::Listing;
use super::member::ZipMember;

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
            Content::Zipped(ZipMember {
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
