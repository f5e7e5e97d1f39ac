//! Has cargo build what a test needs, and takes the paths from its messages.

#[path = "../../src/command/cargo.rs"]
mod cargo;

use std::collections::BTreeMap;
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{LazyLock, Mutex};

use cargo::Build;

const COMMAND: &str = env!("CARGO_BIN_EXE_set-by-step");

/// The executable of `set-by-step` or of an example, up to date.
pub fn executable(name: &str) -> PathBuf {
    static BUILT: Mutex<BTreeMap<String, PathBuf>> = Mutex::new(BTreeMap::new());

    if name == "set-by-step" {
        return COMMAND.into();
    }
    // Tests that were built for another system run where there is no cargo. It promises this place.
    if env::var_os("EXAMPLES_ARE_BUILT").is_some() {
        let examples = Path::new(COMMAND).with_file_name("examples");
        return examples.join(name).with_extension(env::consts::EXE_EXTENSION);
    }
    // `cargo test --test NAME` builds no examples, and would leave us testing stale ones.
    let build = || {
        let mut artifacts = build_example(name).artifacts.into_iter();
        artifacts.rfind(|artifact| artifact.executable.is_some()).unwrap().executable.unwrap()
    };
    BUILT.lock().unwrap().entry(name.to_owned()).or_insert_with(build).clone()
}

/// The flags with which rustc lets a program use the built library, and insta.
pub fn library_flags() -> &'static [String] {
    static FLAGS: LazyLock<Vec<String>> = LazyLock::new(|| {
        // An example is given the dev-dependencies too.
        let build = build_example("iter1");
        cargo::rustc_flags(&build.crates(), &build.search_paths)
    });
    &FLAGS
}

/// A run of rustc with those flags.
pub fn rustc() -> Command {
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc.arg("--edition=2024").args(library_flags());
    rustc
}

/// Builds an example as the tests themselves were built, so that nothing else is built again.
fn build_example(name: &str) -> Build {
    let profile = Path::new(COMMAND).parent().unwrap();
    let mut cargo = cargo::command("build", &super::project_path(""));
    cargo.args(["--example", name, "--target-dir"]).arg(profile.parent().unwrap());
    cargo.args(profile.ends_with("release").then_some("--release"));
    cargo.args(cfg!(feature = "winit").then_some("--features=winit"));
    cargo.args(cfg!(feature = "wayland").then_some("--features=wayland"));
    let output = cargo.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Build::read(&output.stdout)
}
