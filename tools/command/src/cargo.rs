//! Asks cargo to build, and reads its messages.
//!
//! Cargo promises nothing about the inside of its build folder, so every path is taken from these.
//! The tests include this file too, so it uses nothing else of the command's.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use tinyjson::JsonValue;

/// A run of `cargo SUBCOMMAND` in `folder`. Its messages go to standard output, for
/// [`Build::read`], and the compiler's errors to standard error.
pub fn command(subcommand: &str, folder: &Path) -> Command {
    // Cargo tells the programs that it runs where it is. Otherwise it is on the path.
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args([subcommand, "--message-format=json-render-diagnostics"]);
    cargo.current_dir(folder).stdin(Stdio::null());
    cargo
}

/// What cargo has said of one build.
#[derive(Default)]
pub struct Build {
    pub artifacts: Vec<Artifact>,
    /// Where build scripts have told the linker to look.
    pub search_paths: Vec<String>,
}

/// One library or program that the build needed.
pub struct Artifact {
    /// The root of its crate, such as `src/main.rs`, as a whole path.
    pub source: PathBuf,
    pub files: Vec<PathBuf>,
    pub executable: Option<PathBuf>,
    /// Whether it was built already.
    pub is_fresh: bool,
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
        let Ok(message) = message.parse() else { return };
        self.search_paths.extend(strings(&message, "linked_paths"));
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
    fn of(message: &JsonValue) -> Option<Artifact> {
        let path = |value: &JsonValue| value.get::<String>().map(PathBuf::from);
        Some(Artifact {
            source: path(member(member(message, "target")?, "src_path")?)?,
            files: strings(message, "filenames").map(PathBuf::from).collect(),
            executable: member(message, "executable").and_then(path),
            is_fresh: *member(message, "fresh")?.get()?,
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

fn member<'a>(value: &'a JsonValue, name: &str) -> Option<&'a JsonValue> {
    let JsonValue::Object(members) = value else { return None };
    members.get(name)
}

fn strings<'a>(value: &'a JsonValue, name: &str) -> impl Iterator<Item = String> + use<'a> {
    let items = member(value, name).and_then(JsonValue::get::<Vec<JsonValue>>);
    items.into_iter().flatten().filter_map(|item| item.get().cloned())
}
