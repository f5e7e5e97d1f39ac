//! Asks cargo to build, and reads its messages.
//!
//! Cargo promises nothing about the inside of its build folder, so every path is taken from these.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use serde_json::Value;
use set_by_step::stage::Error;

/// The flag that has cargo or rustc build for a web page.
pub const FOR_THE_WEB: &str = "--target=wasm32-unknown-unknown";

/// A run of `cargo SUBCOMMAND` in `folder`. Its messages go to standard output, for
/// [`Build::read`], and the compiler's errors to standard error.
pub fn command(subcommand: &str, folder: &Path) -> Command {
    // Cargo tells the programs that it runs where it is. Otherwise it is on the path.
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args([subcommand, "--message-format=json-render-diagnostics"]);
    cargo.current_dir(folder).stdin(Stdio::null());
    cargo
}

/// Checks that the Rust which is used in `folder` has the standard library for the web.
pub fn check_web_target(folder: &Path) -> Result<(), Error> {
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    let output = run(rustc.args(["--print=target-libdir", FOR_THE_WEB]).current_dir(folder))?;
    if !output.status.success() {
        return Err(Error::failed("rustc does not work here, for the reason given above."));
    }
    if !Path::new(String::from_utf8_lossy(&output.stdout).trim()).is_dir() {
        return Err(Error::failed(
            "Rust cannot build for the web yet. Run: rustup target add wasm32-unknown-unknown",
        ));
    }
    Ok(())
}

/// Builds for the web what `arguments` choose of the package in `folder`. Cargo's progress and
/// errors go to standard error.
pub fn build_for_the_web(folder: &Path, arguments: &[&str]) -> Result<Build, Error> {
    // Without this, cargo would fail with a page of errors about a missing `core`.
    check_web_target(folder)?;
    let mut cargo = command("build", folder);
    cargo.args(["--profile=web", FOR_THE_WEB]);
    // A program holds the paths of its source files, for panics, and they may hold a user's name.
    if let Some(home) = env::home_dir() {
        cargo.arg(renaming(&home, "~"));
    }
    let output = run(cargo.args(arguments))?;
    if !output.status.success() {
        return Err(Error::failed("the game did not build for the web. Mend the errors above."));
    }
    Ok(Build::read(&output.stdout))
}

/// The argument with which a program for the web calls a `folder` of its source by another `name`.
/// Where two apply to a file, the later one holds.
pub fn renaming(folder: &Path, name: &str) -> String {
    let flags = toml::Value::from(vec![format!("--remap-path-prefix={}={name}", folder.display())]);
    format!("--config=target.wasm32-unknown-unknown.rustflags={flags}")
}

/// The argument with which build scripts find `folder` in their environment's `variable`.
pub fn setting(variable: &str, folder: &Path) -> String {
    format!("--config=env.{variable}={}", toml::Value::from(folder.display().to_string()))
}

fn run(command: &mut Command) -> Result<Output, Error> {
    command.stderr(Stdio::inherit()).output().map_err(|cause| {
        let name = command.get_program().display();
        Error::failed(format!("cannot run {name}: {cause}. Install Rust, or put it on the PATH."))
    })
}

/// What cargo has said of one build.
#[derive(Default)]
pub struct Build {
    /// In the order that cargo reported them.
    pub artifacts: Vec<Artifact>,
    /// Where build scripts have told the linker to look.
    pub search_paths: Vec<String>,
}

/// One library or program that the build needed.
pub struct Artifact {
    /// Its name in the manifest.
    pub name: String,
    /// The root of its crate, such as `src/main.rs`, as a whole path.
    pub source: PathBuf,
    /// All that was built for it.
    pub files: Vec<PathBuf>,
    /// The one to run, if it is a program.
    pub executable: Option<PathBuf>,
    /// Whether it was built already.
    pub is_fresh: bool,
    /// Whether it is a program that runs tests.
    pub is_a_test: bool,
}

impl Build {
    /// Reads what a [`command`] has printed.
    pub fn read(messages: &[u8]) -> Build {
        let mut build = Build::default();
        String::from_utf8_lossy(messages).lines().for_each(|message| build.add(message));
        build
    }

    /// Takes in one more line of messages.
    pub fn add(&mut self, message: &str) {
        let Ok(message) = message.parse::<Value>() else { return };
        self.search_paths.extend(strings(&message["linked_paths"]));
        self.artifacts.extend(Artifact::of(&message));
    }

    /// The program whose source ends in `source`, as in `src/main.rs`.
    pub fn program(&self, source: &str) -> Option<&Path> {
        let mut from_it = self.artifacts.iter().filter(|one| one.source.ends_with(source));
        from_it.find_map(|one| one.executable.as_deref())
    }

    /// The files of every crate that a program could be linked with, in order.
    pub fn crates(&self) -> Vec<PathBuf> {
        let kinds = ["rlib", "rmeta", env::consts::DLL_EXTENSION];
        let is_a_crate =
            |path: &&PathBuf| path.extension().is_some_and(|end| kinds.iter().any(|&k| end == k));
        let files = self.artifacts.iter().flat_map(|artifact| &artifact.files);
        let mut crates: Vec<PathBuf> = files.filter(is_a_crate).cloned().collect();
        // Cargo reports in the order that its jobs end.
        crates.sort();
        crates
    }
}

impl Artifact {
    fn of(message: &Value) -> Option<Artifact> {
        Some(Artifact {
            name: message["target"]["name"].as_str()?.to_owned(),
            source: message["target"]["src_path"].as_str()?.into(),
            files: strings(&message["filenames"]).map(PathBuf::from).collect(),
            executable: message["executable"].as_str().map(PathBuf::from),
            is_fresh: message["fresh"].as_bool()?,
            is_a_test: message["profile"]["test"] == true,
        })
    }
}

/// The flags with which rustc finds `crates`, and lets a program use the library and insta.
pub fn rustc_flags(crates: &[PathBuf], search_paths: &[String]) -> Vec<String> {
    let mut flags: Vec<String> = search_paths.iter().map(|path| format!("-L{path}")).collect();
    for path in crates {
        // Each crate may have a folder of its own.
        flags.extend(path.parent().map(|folder| format!("-Ldependency={}", folder.display())));
        // rustc itself knows a crate's file by its name: libNAME, and perhaps a dash and a hash.
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let name = stem.split('-').next().and_then(|name| name.strip_prefix("lib"));
        if let Some(name @ ("set_by_step" | "insta")) = name {
            flags.push(format!("--extern={name}={}", path.display()));
        }
    }
    flags.sort();
    flags.dedup();
    flags
}

fn strings(list: &Value) -> impl Iterator<Item = String> {
    list.as_array().into_iter().flatten().filter_map(Value::as_str).map(str::to_owned)
}
