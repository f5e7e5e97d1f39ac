//! Work as students send it: files, and archives of them.

use std::fs;
use std::io::{Read, Write};
use std::path::Path;

use flate2::read::DeflateDecoder;
use flate2::write::{DeflateEncoder, GzEncoder};
use rawzip::path::EntryPath;
use rawzip::{CompressionMethod, ZipArchive, ZipArchiveWriter};

use super::{solved, untouched};

pub const DIGITS: &str = "step4a_digits";
pub const TWINS: &str = "step4c_twins";

/// A path with `/` between its names, and what the file holds.
pub type Upload = (String, Vec<u8>);

pub fn file(path: impl Into<String>, contents: impl Into<Vec<u8>>) -> Upload {
    (path.into(), contents.into())
}

/// The same files, with `start` before each path.
pub fn under(start: &str, files: Vec<Upload>) -> Vec<Upload> {
    files.into_iter().map(|(path, bytes)| (format!("{start}{path}"), bytes)).collect()
}

/// The solution with its first `old` replaced.
#[track_caller]
pub fn edited(id: &str, old: &str, new: &str) -> String {
    assert!(solved(id).contains(old), "{id} has no {old}");
    solved(id).replacen(old, new, 1)
}

/// An answer to [`DIGITS`] that passes one check of the two.
pub fn half_right() -> String {
    edited(DIGITS, "27 * number", "28 * number")
}

/// A project with this answer to [`DIGITS`], and a right one to [`TWINS`].
pub fn project(digits: impl Into<Vec<u8>>) -> Vec<Upload> {
    vec![
        file("class.toml", "format = 1\nexercises = [\"step1a_grid\"]\n"),
        file("Cargo.toml", ""),
        file("checks/step4a_digits.rs", "// The checks have the name of the exercise."),
        file("backups/step4a_digits.1.rs", "// So has a backup."),
        file("backups/update.1/exercises/step4a_digits.rs", half_right()),
        file("exercises/step1a_grid.rs", untouched("step1a_grid")),
        file("exercises/step4a_digits.rs", digits),
        file("exercises/step4c_twins.rs", solved(TWINS)),
    ]
}

/// A zip archive whose names are exactly these, however wrong.
pub fn zip(files: &[Upload]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut archive = ZipArchiveWriter::new(&mut bytes);
    for (path, contents) in files {
        let start = archive.new_file(EntryPath::verbatim(path.as_bytes()));
        let (mut entry, config) =
            start.compression_method(CompressionMethod::DEFLATE).start().unwrap();
        let mut writer = config.wrap(DeflateEncoder::new(&mut entry, flate2::Compression::fast()));
        writer.write_all(contents).unwrap();
        let (encoder, descriptor) = writer.finish().unwrap();
        encoder.finish().unwrap();
        entry.finish(descriptor).unwrap();
    }
    archive.finish().unwrap();
    bytes
}

/// The files in a zip archive that is deflated.
pub fn unzip(bytes: &[u8]) -> Vec<Upload> {
    let archive = ZipArchive::from_slice(bytes).unwrap();
    let (mut records, mut files) = (archive.entries(), Vec::new());
    while let Some(record) = records.next_entry().unwrap() {
        let entry = archive.get_entry(record.wayfinder()).unwrap();
        let mut contents = Vec::new();
        entry
            .verifying_reader(DeflateDecoder::new(entry.data()))
            .read_to_end(&mut contents)
            .unwrap();
        files.push(file(str::from_utf8(record.file_path().as_bytes()).unwrap(), contents));
    }
    files
}

pub fn tar(files: &[Upload]) -> Vec<u8> {
    let mut archive = tar::Builder::new(Vec::new());
    for (path, contents) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(contents.len() as u64);
        archive.append_data(&mut header, path, &contents[..]).unwrap();
    }
    archive.into_inner().unwrap()
}

pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

pub fn write(folder: &Path, files: &[Upload]) {
    for (path, contents) in files {
        fs::create_dir_all(folder.join(path).parent().unwrap()).unwrap();
        fs::write(folder.join(path), contents).unwrap();
    }
}
