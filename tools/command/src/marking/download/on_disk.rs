//! Lists the files in a folder on disk.

use std::io;
use std::path::Path;

use walkdir::WalkDir;

use super::clutter::is_clutter;
use super::entry::{Content, Entry};

/// Whether a link to a folder is followed.
#[derive(Clone, Copy, PartialEq)]
pub enum Links {
    /// Only in the folder itself, where a link is the teacher's.
    FollowAtTop,
    Never,
}

/// Everything in and below `folder`, or a little over `most` entries if there are more.
pub fn list(folder: &Path, links: Links, most: usize) -> io::Result<Vec<Entry>> {
    let inside = |path: &Path| {
        let names = path.strip_prefix(folder).unwrap_or(path).iter();
        names.map(|name| name.to_string_lossy()).collect::<Vec<_>>().join("/")
    };
    let (mut entries, mut walk) = (Vec::new(), WalkDir::new(folder).min_depth(1).into_iter());
    while entries.len() <= most
        && let Some(found) = walk.next()
    {
        let child = match found {
            Ok(child) => child,
            Err(fault) if fault.depth() == 0 => return Err(fault.into()),
            Err(fault) => {
                let path = fault.path().map(inside).unwrap_or_default();
                let cause = fault.io_error().map(io::Error::to_string).unwrap_or_default();
                let content = Content::Unopened(format!("it cannot be read ({cause})"));
                entries.push(Entry { path, content });
                continue;
            }
        };
        let (path, kind) = (inside(child.path()), child.file_type());
        let content = if is_clutter(&child.file_name().to_string_lossy()) {
            if kind.is_dir() {
                walk.skip_current_dir();
            }
            Content::Clutter
        } else if kind.is_file() {
            Content::OnDisk(child.into_path())
        } else if kind.is_dir() {
            Content::Folder
        } else if links == Links::FollowAtTop && child.depth() == 1 && child.path().is_dir() {
            match list(child.path(), Links::Never, most - entries.len()) {
                Ok(linked) => {
                    entries.extend(linked.into_iter().map(|entry| entry.under(&path)));
                    Content::Folder
                }
                Err(cause) => Content::Unopened(format!("it cannot be read ({cause})")),
            }
        } else if kind.is_symlink() {
            Content::link()
        } else {
            Content::special()
        };
        entries.push(Entry { path, content });
    }
    Ok(entries)
}
