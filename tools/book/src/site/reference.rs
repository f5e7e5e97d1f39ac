//! The library's reference, for a learner who has only a browser and cannot run `cargo doc`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use set_by_step_class::cargo::{self, Build};

/// Has rustdoc write it, if the library has changed, and gives the folder that it is in.
pub fn build(course: &Path) -> Result<PathBuf> {
    let mut doc = cargo::command("doc", course);
    doc.args(["--locked", "--no-deps", "--lib", "--package=set-by-step-library"]);
    // The usual folder holds whatever else was ever documented there, and is locked while the games
    // are built.
    let output = doc.arg("--target-dir=target/reference").output().context("cannot run cargo")?;
    ensure!(
        output.status.success(),
        "the library's reference did not build:\n{}",
        String::from_utf8_lossy(&output.stderr)
    );
    let mut files = Build::read(&output.stdout).artifacts.into_iter().flat_map(|built| built.files);
    let front_page = files.find(|file| file.ends_with("set_by_step/index.html"));
    let folder = front_page.as_deref().and_then(|page| page.ancestors().nth(2));
    Ok(folder.context("cargo did not say where it put the library's reference")?.to_owned())
}
