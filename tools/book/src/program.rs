//! Writes the steps' examples from the growing programs, which are each kept once.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use set_by_step_class::course::GrowingProgram;
use set_by_step_class::course::program::{Checkpoint, Files, rust_files};

/// Makes each step's example what its growing program says, and names each file that changes.
pub fn write_examples(course: &Path) -> Result<()> {
    for program in GrowingProgram::ALL {
        for step in program.history(course)?.into_iter().skip(1).filter(Checkpoint::ends_a_step) {
            let example = format!("examples/{}", program.example(step.number()));
            write(course, &example, &GrowingProgram::as_an_example(&step))?;
        }
    }
    Ok(())
}

fn write(course: &Path, example: &str, files: &Files) -> Result<()> {
    let folder = course.join(example);
    fs::create_dir_all(&folder)?;
    let old = rust_files(&folder)?;
    for (name, text) in files.iter().filter(|&(name, text)| old.get(name) != Some(text)) {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(&folder))?;
        fs::write(path, text).with_context(|| format!("cannot write {example}/{name}"))?;
        eprintln!("Wrote {example}/{name}");
    }
    for name in old.keys().filter(|&name| !files.contains_key(name)) {
        fs::remove_file(folder.join(name))?;
        eprintln!("Removed {example}/{name}");
    }
    Ok(())
}
