//! Tells archives by their names, and opens those that are zips or tars.

use std::fs::File;
use std::io::ErrorKind;

use super::entry::{Content, Entry};
use super::listing::Listing;
use super::{tar, zip};

/// The most bytes that are unpacked for one student: 2 GB. A zip on disk takes none of them.
pub const MOST_BYTES: u64 = 2 << 30;
const TOO_LARGE: &str = "the archives come to more than 2 GB";

/// How an archive is packed.
#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Zip,
    Tar,
    /// One that we know for an archive, and cannot open.
    Other,
}

/// An archive that is ready to be listed.
pub struct Archive {
    file: File,
    format: Format,
}

/// The name without its endings, if it is an archive's.
pub fn archive_stem(name: &str) -> Option<&str> {
    split(name).map(|(stem, _)| stem)
}

/// How a file of this name is packed, if it is an archive.
pub fn format_of(name: &str) -> Option<Format> {
    split(name).map(|(_, format)| format)
}

fn split(name: &str) -> Option<(&str, Format)> {
    let (stem, ending) = name.rsplit_once('.')?;
    // A second `work.tar.gz` is `work.tar-1.gz` to Canvas, and `work.tar (1).gz` to a browser.
    let is_tar = |ending: &str| {
        ending.trim_end_matches(|c: char| !c.is_alphabetic()).eq_ignore_ascii_case("tar")
    };
    let before_tar = stem.rsplit_once('.').filter(|(_, end)| is_tar(end)).map(|(stem, _)| stem);
    Some(match (ending.to_lowercase().as_str(), before_tar) {
        ("zip", _) => (stem, Format::Zip),
        ("tar" | "tgz", _) => (stem, Format::Tar),
        ("gz", Some(stem)) => (stem, Format::Tar),
        ("7z" | "rar" | "gz" | "xz" | "bz2" | "zst", _) => {
            (before_tar.unwrap_or(stem), Format::Other)
        }
        _ => return None,
    })
}

impl Archive {
    /// Opens `entry`. One that lies in another archive has to be copied out, which is taken from
    /// `bytes_left`. A file with no archive's ending is tried as a zip.
    pub fn open(entry: &Entry, bytes_left: &mut u64) -> Result<Archive, String> {
        let format = format_of(entry.name()).unwrap_or(Format::Zip);
        let file = match &entry.content {
            _ if format == Format::Other => {
                return Err("only zip and tar archives are opened, so unpack it".to_owned());
            }
            Content::OnDisk(path) => File::open(path).map_err(cannot_be_read)?,
            Content::Zipped(member) if member.size() > *bytes_left => {
                return Err(TOO_LARGE.to_owned());
            }
            _ => copy_out(entry, bytes_left)?,
        };
        Ok(Archive { file, format })
    }

    /// What is in and below its `folder`, or a little over `most` entries if there are more.
    pub fn list(
        &self,
        folder: &[String],
        most: usize,
        bytes_left: &mut u64,
    ) -> Result<Vec<Entry>, String> {
        let (file, mut listing) = (self.file.try_clone(), Listing::new(folder, most));
        let file = file.map_err(cannot_be_read)?;
        if self.format == Format::Zip {
            let listed = zip::list(file, &mut listing);
            listed.map_err(|cause| format!("it is not a whole zip archive ({cause})"))?;
        } else {
            let is_an_archive = |name: &str| format_of(name).is_some();
            let listed = tar::list(file, &mut listing, bytes_left, MOST_BYTES, is_an_archive);
            listed.map_err(|cause| match cause.kind() {
                ErrorKind::FileTooLarge => format!("{TOO_LARGE}, {cause}"),
                _ => format!("it is not a whole tar archive ({cause})"),
            })?;
        }
        Ok(listing.entries)
    }
}

/// It may be too large for memory, so it goes to a file with no name, which vanishes when closed.
fn copy_out(entry: &Entry, bytes_left: &mut u64) -> Result<File, String> {
    let mut file = tempfile::tempfile()
        .map_err(|cause| format!("there is no temporary file to open it in ({cause})"))?;
    let copied = entry.copy_to(&mut file, bytes_left.saturating_add(1));
    // A copy that failed half way has taken its time too.
    let left = bytes_left.checked_sub(file.metadata().map_or(u64::MAX, |file| file.len()));
    *bytes_left = left.unwrap_or(0);
    copied.and(left.ok_or(TOO_LARGE.to_owned())).map(|_| file)
}

fn cannot_be_read(cause: std::io::Error) -> String {
    format!("it cannot be read ({cause})")
}

#[test]
fn a_tar_is_unpacked_only_as_far_as_the_bytes_that_are_left() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let gzip = flate2::write::GzEncoder::new(&file, flate2::Compression::fast());
    let (mut builder, mut header) = (::tar::Builder::new(gzip), ::tar::Header::new_gnu());
    header.set_size(9_000);
    builder.append_data(&mut header, "target/a", &[0; 9_000][..]).unwrap();
    builder.into_inner().unwrap().finish().unwrap();

    let entry = Entry { path: "a.tgz".to_owned(), content: Content::OnDisk(file.path().into()) };
    let list = |mut bytes_left: u64| Archive::open(&entry, &mut 0)?.list(&[], 9, &mut bytes_left);
    assert_eq!(list(20_000).map(|entries| entries.len()), Ok(1));
    assert!(list(8_000).is_err_and(|why| why.contains("more than 2 GB")));
}
