//! What lies among a student's files and is no part of their work.

use super::moodle;

/// Whether a name is one that a system or a tool makes for itself.
///
/// Nothing inside such a folder is even listed, so a large `target` takes no memory.
pub fn is_clutter(name: &str) -> bool {
    // Moodle wants two names, and someone who has only one may be given a full stop for the other.
    let is_student = moodle::sender(name).is_some() && !name.starts_with("._");
    let is_hidden = name.starts_with('.') && name != ".." && !is_student;
    is_hidden || ["target", "__MACOSX", "Thumbs.db", "desktop.ini"].contains(&name)
}
