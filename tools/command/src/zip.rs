//! Writes a zip archive.

use std::io::{self, Write};

use flate2::Compression;
use flate2::write::DeflateEncoder;
use rawzip::{CompressionMethod, ZipArchiveWriter};
use set_by_step::stage::Error;

use set_by_step_class::files::File;

/// An archive of `files`. It has no dates, so the same files always give the same bytes. A script
/// can be run when it is unpacked.
pub fn pack(files: &[File]) -> Result<Vec<u8>, Error> {
    pack_with_comment(files, "")
}

/// The same, with a `comment` at its end.
pub fn pack_with_comment(files: &[File], comment: &str) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    write(files, comment, &mut bytes)
        .map_err(|cause| Error::failed(format!("cannot make a zip archive: {cause}.")))?;
    Ok(bytes)
}

fn write(files: &[File], comment: &str, bytes: &mut Vec<u8>) -> io::Result<()> {
    let mut archive = ZipArchiveWriter::new(bytes);
    archive.set_comment(comment);
    for (path, contents) in files {
        let name = path.to_string_lossy().replace('\\', "/");
        let mode = if contents.starts_with(b"#!/") { 0o755 } else { 0o644 };
        let file = archive.new_file(&name).compression_method(CompressionMethod::DEFLATE);
        let (mut entry, config) = file.unix_permissions(mode).start().map_err(io::Error::other)?;
        let mut writer = config.wrap(DeflateEncoder::new(&mut entry, Compression::fast()));
        writer.write_all(contents)?;
        let (encoder, descriptor) = writer.finish().map_err(io::Error::other)?;
        encoder.finish()?;
        entry.finish(descriptor).map_err(io::Error::other)?;
    }
    archive.finish().map(drop).map_err(io::Error::other)
}
