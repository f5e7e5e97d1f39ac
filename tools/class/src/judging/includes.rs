//! The files that an answer takes in from the rest of its project, as `"../title.txt"`.
//!
//! This only chooses what the compiler is shown. What it then read is held to `rules::reads_only`.

use std::path::{Path, PathBuf};

use set_by_step_referee::text::tidy_path;

/// The folders of a project that hold nothing of the student's own making.
const NOT_THEIRS: [&str; 4] = ["checks", "library", "target", "teacher"];

/// The paths, from the top of the project, that the Rust `text` at `path` gives to an `include`
/// macro or to `#[path]`. One may lead out of the project.
pub fn named_in(path: &Path, text: &str) -> Vec<PathBuf> {
    let takes_a_path = |before: &str| {
        let before = before.trim_end_matches(|c: char| c.is_whitespace() || "r#(=!".contains(c));
        // The `r` of `include_str` has gone with that of a raw string.
        ["include", "include_st", "include_bytes", "path"].iter().any(|end| before.ends_with(end))
    };
    let mut paths = Vec::new();
    for (before, quoted) in text.split('"').zip(text.split('"').skip(1)) {
        if takes_a_path(before) {
            let named = path.with_file_name("").join(quoted.replace(r"\\", "/"));
            paths.push(PathBuf::from(tidy_path(&named.to_string_lossy())));
        }
    }
    paths.retain(|path| !NOT_THEIRS.iter().any(|folder| path.starts_with(folder)));
    paths
}
