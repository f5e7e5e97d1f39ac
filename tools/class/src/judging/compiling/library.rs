//! The built library that answers are linked with. Cargo builds it, and says where it is.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{BufRead, BufReader, Seek};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::SystemTime;
use std::{env, fs};

use set_by_step::stage::{Error, io};

use crate::cargo::{self, Build};
use crate::course::manifest;
use crate::files::{self, cannot_write, file};

/// Where a build of the library and its crates lies.
#[derive(Default, Hash)]
pub struct Library {
    /// The compiled crates: the library, and all that it depends on.
    pub(super) crates: Vec<PathBuf>,
    /// Where the linker finds the system's own libraries.
    pub(super) search_paths: Vec<String>,
}

impl Library {
    /// The library in a student's `project`, if that is ours unchanged. It is the very build that
    /// `cargo run` needs, so the student waits for it once.
    pub fn in_project(project: &Path) -> Option<Library> {
        // In a folder that projects share, cargo could take another's library for this one's.
        if shared_target().is_some() || !manifest::has_our_library(project) {
            return None;
        }
        let folder = std::path::absolute(project.join(".")).ok()?;
        build(&folder, &folder.join("target"), &["--package=set-by-step"]).ok()
    }

    /// The command's own copy, built in cargo's folder `target`.
    pub fn ours(target: &Path) -> Result<Library, Error> {
        Library::ours_with(target, &[])
    }

    /// The same, with more `arguments` for `cargo build`. With `--tests`, it has insta too.
    pub fn ours_with(target: &Path, arguments: &[&str]) -> Result<Library, Error> {
        // Under a name of its own, one release's library is never taken for another's.
        let mut hasher = DefaultHasher::new();
        manifest::workspace("compiler", "library", "").hash(&mut hasher);
        let name = format!("class-{:08x}", hasher.finish() as u32);
        let folder = target.join(&name);
        make_once(&folder, |draft| {
            let mut files = manifest::workspace("compiler", &name, "");
            files.push(file("src/lib.rs", ""));
            files::write_all(draft, &files)
        })?;
        build(&folder, target, &[&["--package=compiler"], arguments].concat())
    }

    /// A copy in `folder`, so that nothing an answer does can reach a build that is kept.
    pub fn copied_to(&self, folder: &Path) -> Result<Library, Error> {
        let copy = |path: &PathBuf| {
            let copy = folder.join(path.file_name().unwrap_or_default());
            fs::copy(path, &copy).map_err(cannot_write(&copy)).map(|_| copy)
        };
        let crates = self.crates.iter().map(copy).collect::<Result<_, _>>()?;
        Ok(Library { crates, search_paths: self.search_paths.clone() })
    }

    /// The flags that let rustc use it.
    pub fn flags(&self) -> Vec<String> {
        cargo::rustc_flags(&self.crates, &self.search_paths)
    }

    /// A number that changes when any of its files does.
    pub fn stamp(&self) -> u64 {
        stamp(self.crates.iter().map(PathBuf::as_path))
    }
}

/// A number that changes when anything at these paths is written, moved or removed.
pub fn stamp<'a>(paths: impl IntoIterator<Item = &'a Path>) -> u64 {
    let mut hasher = DefaultHasher::new();
    for path in paths {
        let found = path.metadata().ok();
        let state = |found: &fs::Metadata| -> (u64, Option<SystemTime>) {
            (found.len(), found.modified().ok())
        };
        (path, found.as_ref().map(state)).hash(&mut hasher);
    }
    hasher.finish()
}

/// The folder that `CARGO_TARGET_DIR` names, if it is set.
pub fn shared_target() -> Option<PathBuf> {
    env::var_os("CARGO_TARGET_DIR").filter(|name| !name.is_empty()).map(PathBuf::from)
}

/// Makes `folder`, whole or not at all, unless it is there already.
pub fn make_once(
    folder: &Path,
    fill: impl FnOnce(&Path) -> Result<(), Error>,
) -> Result<(), Error> {
    if !folder.exists() {
        let draft = files::scratch(folder.parent().unwrap_or(folder))?;
        fill(draft.path())?;
        // If another run has got there first, its work is as good.
        if let Err(cause) = io::rename(draft.path(), folder)
            && !folder.exists()
        {
            return Err(cannot_write(folder)(cause));
        }
    }
    Ok(())
}

fn build(folder: &Path, target: &Path, arguments: &[&str]) -> Result<Library, Error> {
    let cannot_run = |cause: std::io::Error| {
        Error::failed(format!("cannot run cargo: {cause}. Install Rust, and open a new terminal."))
    };
    let log = fs::create_dir_all(target).and_then(|()| tempfile::tempfile_in(target));
    let mut log = log.map_err(cannot_write(target))?;
    let mut cargo = cargo::command("build", folder);
    cargo.arg("--quiet").args(arguments).arg("--target-dir").arg(target);
    cargo.stdout(Stdio::piped()).stderr(log.try_clone().map_err(cannot_write(target))?);
    let mut cargo = cargo.spawn().map_err(cannot_run)?;

    let (mut build, mut is_announced) = (Build::default(), false);
    let messages = cargo.stdout.take().into_iter().flat_map(|out| BufReader::new(out).lines());
    for message in messages.map_while(Result::ok) {
        build.add(&message);
        if !is_announced && build.artifacts.last().is_some_and(|artifact| !artifact.is_fresh) {
            io::remark("Building the library. The first time, this can take a minute.");
            is_announced = true;
        }
    }
    if !cargo.wait().map_err(cannot_run)?.success() {
        let complaint = log.rewind().and_then(|()| std::io::read_to_string(log));
        return Err(Error::failed(format!(
            "cargo cannot build the library. The first build needs the network and a C compiler; \
             if it has both, delete {} and try again. Cargo says:\n{}",
            folder.display(),
            complaint.unwrap_or_default().trim_end()
        )));
    }
    build.search_paths.sort();
    Ok(Library { crates: build.crates(), search_paths: build.search_paths })
}
