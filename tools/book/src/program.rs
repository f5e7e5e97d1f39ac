//! The growing program, which is kept once, in `book/program`.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use set_by_step_command::course::checkout;
pub use set_by_step_command::course::checkout::history;
pub use set_by_step_command::course::checkpoints::{Checkpoint, Files};

/// Makes `examples/iter1` to `iter9` what `book/program` says, and names each file that changes.
pub fn write_examples(course: &Path) -> Result<()> {
    for (example, files) in checkout::examples(&history(course)?) {
        let folder = course.join(&example);
        fs::create_dir_all(&folder)?;
        let old = checkout::rust_files(&folder)?;
        for (name, text) in files.iter().filter(|&(name, text)| old.get(name) != Some(text)) {
            let shown = example.join(name).display().to_string();
            fs::write(folder.join(name), text).with_context(|| format!("Cannot write {shown}"))?;
            eprintln!("Wrote {shown}");
        }
        for name in old.keys().filter(|&name| !files.contains_key(name)) {
            fs::remove_file(folder.join(name))?;
            eprintln!("Removed {}", example.join(name).display());
        }
    }
    Ok(())
}
