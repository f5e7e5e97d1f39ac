//! The library that marking uses, kept from one run to the next.
//!
//! It is a copy, outside cargo's folders, with a checksum. One that anything has changed since it
//! was built is thrown away, and built again.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs};

use set_by_step::stage::{Error, io};

use super::library::{self, Library};
use super::{Compiler, HARNESS_FILE, find_rustc, harness_sources, version_of};
use crate::course::manifest;
use crate::files::{self, Lock, cannot_write, file};

const CHECKSUM: &str = "checksum.txt";
const SEARCH_PATHS: &str = "search-paths.txt";

impl Compiler {
    /// A compiler whose library is kept in `cache`. Also gives the folder that has all of it.
    pub fn cached_in(cache: &Path) -> Result<(Compiler, PathBuf), Error> {
        files::make_folder(cache)?;
        let _lock = Lock::on(cache).map_err(cannot_write(cache))?;
        let (rustc, sysroot) = find_rustc(cache)?;
        let sources = (manifest::workspace("compiler", "library", ""), harness_sources());
        let fingerprint = hash((sources, version_of(&rustc), env::var_os("RUSTFLAGS")));
        let folder = cache.join(format!("marking-{fingerprint}"));

        if folder.exists() && !is_intact(&folder)? {
            io::remark("The library that was kept has been changed, so it is built again.");
            fs::remove_dir_all(&folder).map_err(cannot_write(&folder))?;
        }
        io::uninterrupted(|| library::make_once(&folder, |draft| build(cache, draft)))?;

        let paths = files::walk(&folder, |_| true)?.into_iter().map(|path| folder.join(path));
        let is_a_crate = |path: &PathBuf| path.extension().is_none_or(|end| end != "txt");
        let search_paths = io::read_file(&folder.join(SEARCH_PATHS))?.text();
        let library = Library {
            crates: paths.filter(is_a_crate).collect(),
            search_paths: search_paths.lines().map(str::to_owned).collect(),
        };
        Ok((Compiler { rustc, sysroot, library, harness: folder.join(HARNESS_FILE) }, folder))
    }
}

/// The user's folder for what can be made again, or the one that `CARGO_TARGET_DIR` names.
pub fn folder() -> Option<PathBuf> {
    let named = |name: &str| env::var_os(name).map(PathBuf::from).filter(|path| path.is_absolute());
    let usual = if cfg!(target_os = "macos") { "Library/Caches" } else { ".cache" };
    let caches = named(if cfg!(windows) { "LOCALAPPDATA" } else { "XDG_CACHE_HOME" });
    let ours = caches.or_else(|| Some(env::home_dir()?.join(usual))).map(|c| c.join("set-by-step"));
    let folder = std::path::absolute(library::shared_target().or(ours)?).ok()?;
    files::scratch(&folder).is_ok().then_some(folder)
}

fn build(cache: &Path, draft: &Path) -> Result<(), Error> {
    let scratch = files::scratch(cache)?;
    let target = if library::shared_target().is_some() { cache } else { scratch.path() };
    let compiler = Compiler::new(|| Library::ours(target), target)?.copied_to(draft)?;
    files::write_all(draft, &[file(SEARCH_PATHS, compiler.library.search_paths.join("\n"))])?;
    files::write_all(draft, &[file(CHECKSUM, checksum(draft)?)])
}

fn is_intact(folder: &Path) -> Result<bool, Error> {
    Ok(files::read_if_there(&folder.join(CHECKSUM))? == Some(checksum(folder)?.into_bytes()))
}

/// It goes by contents and not by dates, which change when a container's image is unpacked.
fn checksum(folder: &Path) -> Result<String, Error> {
    let mut hashes = Vec::new();
    for path in files::walk(folder, |path| path != Path::new(CHECKSUM))? {
        hashes.push((hash(files::read_if_there(&folder.join(&path))?), path));
    }
    Ok(hash(hashes))
}

fn hash(value: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}
