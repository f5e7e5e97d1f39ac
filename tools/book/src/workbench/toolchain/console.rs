//! Builds `console_crate.rs`, through which a program's printing and panics reach the page.

use std::path::{Path, PathBuf};
use std::process::Command;

use set_by_step::stage::Error;
use set_by_step_class::files::{self, file};
use set_by_step_class::judging::compiling::library;

use crate::workbench::content_hash::ContentHash;

/// It goes at the end of a program's root, so that every line keeps its number.
pub const IMPORT: &str = "\n#[allow(unused_imports)] #[macro_use] extern crate workbench_console;";

/// Builds it in `parent`, which takes a moment, and so finds out early if the target is missing.
pub fn build(
    rustc: &Path,
    sysroot: &Path,
    target_flag: &str,
    parent: &Path,
) -> Result<PathBuf, Error> {
    const SOURCE: &str = include_str!("console_crate.rs");
    let hash = ContentHash::of((SOURCE, library::stamp([rustc, &sysroot.join("lib/rustlib")])));
    let folder = parent.join(format!("console-{hash}"));
    library::make_once(&folder, |draft| {
        files::write_all(draft, &[file("workbench_console.rs", SOURCE)])?;
        let mut rustc = Command::new(rustc);
        rustc.args(["workbench_console.rs", "--edition=2024", "--crate-type=rlib", target_flag]);
        // Every allocation goes through it.
        rustc.arg("-Copt-level=1");
        match rustc.current_dir(draft).output() {
            Ok(output) if output.status.success() => Ok(()),
            _ => Err(Error::failed(
                "the workbench builds programs for a web page, and this Rust cannot do that yet. \
                 Run: rustup target add wasm32-unknown-unknown",
            )),
        }
    })?;
    Ok(folder.join("libworkbench_console.rlib"))
}
