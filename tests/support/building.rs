//! Has cargo build the programs that a test runs.

use std::collections::BTreeSet;
use std::env;
use std::path::PathBuf;
use std::process::Command;
use std::sync::Mutex;

use crate::project_path;

/// The executable of `set-by-step` or of an example, up to date.
pub fn executable(name: &str) -> PathBuf {
    static BUILT: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());

    // Tests that were built for another system run where there is no cargo.
    let programs = env::var_os("PROGRAMS_BUILT_IN").map(PathBuf::from).unwrap_or_else(|| {
        let mut built = BUILT.lock().unwrap();
        if built.insert(name.to_owned()) {
            build(name);
        }
        target_folder().join("debug")
    });
    // These two places are among the few that cargo promises.
    let folder = if name == "set-by-step" { programs } else { programs.join("examples") };
    folder.join(name).with_extension(env::consts::EXE_EXTENSION)
}

/// A folder for what the tests keep from one run to the next.
pub fn scratch_folder() -> PathBuf {
    target_folder().join("tmp")
}

fn target_folder() -> PathBuf {
    project_path("").join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

/// `cargo test --test NAME` builds neither the examples nor another package's command, and would
/// leave us testing stale ones.
fn build(name: &str) {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["build", if name == "set-by-step" { "--bin" } else { "--example" }, name]);
    cargo.arg("--target-dir").arg(target_folder()).current_dir(project_path(""));
    cargo.args(cfg!(feature = "winit").then_some("--features=winit"));
    cargo.args(cfg!(feature = "wayland").then_some("--features=wayland"));
    let output = cargo.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}
