//! Writes a zip archive.

use std::io::{self, Write};
use std::time::UNIX_EPOCH;

use flate2::Compression;
use flate2::write::DeflateEncoder;
use rawzip::time::{UtcDateTime, ZipDateTimeKind};
use rawzip::{CompressionMethod, ZipArchive, ZipArchiveWriter};
use set_by_step::stage::Error;

use set_by_step_class::files::File;

/// An archive of `files`, dated now, since cargo builds again only what is newer than its last
/// build. A script can be run when it is unpacked.
pub fn pack(files: &[File]) -> Result<Vec<u8>, Error> {
    pack_dated(files, now(), "")
}

/// The present, to the second.
pub(crate) fn now() -> UtcDateTime {
    UtcDateTime::from_unix(UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() as i64)
}

/// When an archive of ours was made, if it has any file.
pub(crate) fn date_of(bytes: &[u8]) -> Option<UtcDateTime> {
    match ZipArchive::from_slice(bytes).ok()?.entries().next_entry().ok()??.last_modified() {
        ZipDateTimeKind::Utc(date) => Some(date),
        ZipDateTimeKind::Local(_) => None,
    }
}

/// An archive of `files` that all have this `date`, with a `comment` at its end.
pub(crate) fn pack_dated(
    files: &[File],
    date: UtcDateTime,
    comment: &str,
) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    write(files, date, comment, &mut bytes)
        .map_err(|cause| Error::failed(format!("cannot make a zip archive: {cause}.")))?;
    Ok(bytes)
}

fn write(files: &[File], date: UtcDateTime, comment: &str, bytes: &mut Vec<u8>) -> io::Result<()> {
    let mut archive = ZipArchiveWriter::new(bytes);
    archive.set_comment(comment);
    for (path, contents) in files {
        let name = path.to_string_lossy().replace('\\', "/");
        let mode = if contents.starts_with(b"#!/") { 0o755 } else { 0o644 };
        let file = archive
            .new_file(&name)
            .last_modified(date)
            .compression_method(CompressionMethod::DEFLATE);
        let (mut entry, config) = file.unix_permissions(mode).start().map_err(io::Error::other)?;
        let mut writer = config.wrap(DeflateEncoder::new(&mut entry, Compression::fast()));
        writer.write_all(contents)?;
        let (encoder, descriptor) = writer.finish().map_err(io::Error::other)?;
        encoder.finish()?;
        entry.finish(descriptor).map_err(io::Error::other)?;
    }
    archive.finish().map(drop).map_err(io::Error::other)
}
