//! The growing program, which is kept once, in `book/program`.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use set_by_step_class::course::GrowingProgram;
pub use set_by_step_class::course::program::{Checkpoint, Files};
use set_by_step_class::course::program::{Source, rust_files};

/// Every checkpoint of the checkout at `course`, from the blank program on.
pub fn history(course: &Path) -> Result<Vec<Checkpoint>> {
    Ok(Source::read(&course.join(GrowingProgram::Game.folder()))?.history())
}

/// Makes `examples/iter1` to `iter9` what `book/program` says, and names each file that changes.
pub fn write_examples(course: &Path) -> Result<()> {
    let steps = history(course)?.into_iter().skip(1).filter(Checkpoint::ends_a_step);
    for Checkpoint { name: step, files } in steps {
        let example = format!("examples/iter{step}");
        let folder = course.join(&example);
        fs::create_dir_all(&folder)?;
        let old = rust_files(&folder)?;
        for (name, text) in files.iter().filter(|&(name, text)| old.get(name) != Some(text)) {
            let cannot_write = || format!("cannot write {example}/{name}");
            fs::write(folder.join(name), text).with_context(cannot_write)?;
            eprintln!("Wrote {example}/{name}");
        }
        for name in old.keys().filter(|&name| !files.contains_key(name)) {
            fs::remove_file(folder.join(name))?;
            eprintln!("Removed {example}/{name}");
        }
    }
    Ok(())
}
