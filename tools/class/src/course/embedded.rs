//! The files that the command carries, so that it needs no checkout. `build.rs` lists them.

/// Each file's path in the repository, and what it holds, in the order of the paths.
pub static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/embedded.rs"));

/// What the file at `path` holds, if we carry it.
pub fn bytes(path: &str) -> Option<&'static [u8]> {
    FILES.iter().find(|&&(name, _)| name == path).map(|&(_, bytes)| bytes)
}

/// A text file that we carry, with `\n` line ends however it was checked out.
pub fn text(path: &str) -> String {
    let bytes = bytes(path).unwrap_or_else(|| panic!("build.rs has not listed {path}"));
    String::from_utf8_lossy(bytes).replace("\r\n", "\n")
}

/// The paths of the files in `folder`, at any depth. `folder` ends in a slash.
pub fn paths_in(folder: &str) -> impl Iterator<Item = &'static str> {
    FILES.iter().map(|&(path, _)| path).filter(move |path| path.starts_with(folder))
}
