//! Compiles answers, against a library that cargo has built once.
//!
//! Each answer goes straight to rustc, in a folder of its own. Cargo decides by dates what to
//! build again, and could hand one student the program of another.

pub mod advice;
mod diagnostic;
pub mod library;
pub mod library_cache;
pub mod rules;

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Mutex;
use std::time::Duration;
use std::{env, fs};

use set_by_step::stage::Error;

pub use self::diagnostic::{Diagnostic, Diagnostics};
use self::library::Library;
use super::process::{self, Sandbox};
use crate::course::embedded;
use crate::files::{self, File, cannot_write, file};
use crate::tasks;

const TIME_TO_COMPILE: Duration = Duration::from_secs(120);

/// Whatever makes rustc quick, and lets it be understood.
#[rustfmt::skip]
pub const FLAGS: [&str; 8] = [
    "--edition=2024", "--error-format=json", "-Ccodegen-units=1", "-Cembed-bitcode=no",
    "-Cstrip=debuginfo", "-Adead_code", "-Aunused_imports",
    // With `unsafe`, an answer could replace the functions that the checks rely on.
    "-Funsafe_code",
];

/// The argument for a crate that is not to have our library.
pub const STANDS_ALONE: &str = "--cfg=stands_alone";

/// The root of the crate that every exercise's checks share.
const HARNESS: &str = "pub mod kit;\npub mod runner;\n";
const HARNESS_FILE: &str = "libharness.rlib";

/// rustc, set up to link an answer with the library.
#[derive(Hash)]
pub struct Compiler {
    rustc: PathBuf,
    /// The folder of Rust's own tools and libraries.
    sysroot: PathBuf,
    library: Library,
    /// The kit and the runner, compiled once, when they are first needed.
    harness: PathBuf,
}

impl Compiler {
    /// A compiler for the library that `library` builds. It keeps what it builds for itself in the folder `target`.
    pub fn new(
        library: impl FnOnce() -> Result<Library, Error>,
        target: &Path,
    ) -> Result<Compiler, Error> {
        files::make_folder(target)?;
        // Each of the two waits for a program to start, so they wait together.
        let (library, found) = std::thread::scope(|scope| {
            let finding = scope.spawn(|| find_rustc(target));
            (library(), finding.join().expect("it does not panic"))
        });
        let (library, (rustc, sysroot)) = (library?, found?);
        let mut hasher = DefaultHasher::new();
        (harness_sources(), &sysroot, library.stamp()).hash(&mut hasher);
        let harness = target.join(format!("harness-{:016x}", hasher.finish())).join(HARNESS_FILE);
        Ok(Compiler { rustc, sysroot, library, harness })
    }

    fn built_harness(&self) -> Result<&Path, Error> {
        static BUILDING: Mutex<()> = Mutex::new(());
        let _alone = BUILDING.lock();
        library::make_once(self.harness.parent().unwrap_or(&self.harness), |draft| {
            files::write_all(draft, &harness_sources())?;
            self.compile_ours(None, draft, &["checks/harness.rs", "--crate-type=rlib"])
        })?;
        Ok(&self.harness)
    }

    /// The same compiler, with its library and harness copied to `folder`.
    pub fn copied_to(self, folder: &Path) -> Result<Compiler, Error> {
        let harness = folder.join(HARNESS_FILE);
        fs::copy(self.built_harness()?, &harness).map_err(cannot_write(&harness))?;
        Ok(Compiler { library: self.library.copied_to(folder)?, harness, ..self })
    }

    /// The folder of Rust's own tools and libraries.
    pub fn sysroot(&self) -> &Path {
        &self.sysroot
    }

    /// The flag that gives a program the crate `harness`.
    pub fn harness_flag(&self) -> Result<String, Error> {
        Ok(format!("--extern=harness={}", self.built_harness()?.display()))
    }

    /// Runs rustc in `folder`. An error means that it could not be started.
    pub fn compile(
        &self,
        sandbox: Option<&Sandbox>,
        folder: &Path,
        arguments: &[&str],
    ) -> Result<Diagnostics, Error> {
        self.run(&self.rustc, sandbox, folder, arguments)
    }

    /// Runs clippy in the same way.
    pub fn lint(
        &self,
        sandbox: Option<&Sandbox>,
        folder: &Path,
        arguments: &[&str],
    ) -> Result<Diagnostics, Error> {
        let clippy =
            self.sysroot.join("bin/clippy-driver").with_extension(env::consts::EXE_EXTENSION);
        if !clippy.is_file() {
            return Err(Error::failed("clippy is not installed. Run: rustup component add clippy"));
        }
        self.run(&clippy, sandbox, folder, arguments)
    }

    fn run(
        &self,
        rustc: &Path,
        sandbox: Option<&Sandbox>,
        folder: &Path,
        arguments: &[&str],
    ) -> Result<Diagnostics, Error> {
        let mut rustc = match sandbox {
            Some(sandbox) => sandbox.for_compiling(rustc, folder),
            None => Command::new(rustc),
        };
        rustc.args(FLAGS).args(arguments);
        if !arguments.contains(&STANDS_ALONE) {
            rustc.args(self.library.flags());
        }
        Ok(Diagnostics::of(&process::run(rustc, folder, "", TIME_TO_COMPILE)?))
    }

    /// Compiles code that is known to be right, so that a failure is this computer's fault.
    pub fn compile_ours(
        &self,
        sandbox: Option<&Sandbox>,
        folder: &Path,
        arguments: &[&str],
    ) -> Result<(), Error> {
        let diagnostics = self.compile(sandbox, folder, arguments)?;
        if diagnostics.is_success() {
            return Ok(());
        }
        Err(Error::failed(format!(
            "rustc cannot build even our own code on this computer, so nothing was judged. Check \
             that the disk has room and that `cargo run` works here. rustc says:\n{}",
            diagnostics.in_full()
        )))
    }
}

fn harness_sources() -> Vec<File> {
    let mut sources = tasks::kit_files();
    sources.push(file("checks/runner.rs", embedded::text("book/exercises/checks/runner.rs")));
    sources.push(file("checks/harness.rs", HARNESS));
    sources
}

/// All that `rustc` says of its version. A library can be used only by the compiler that built it.
fn version_of(rustc: &Path) -> Option<Vec<u8>> {
    Some(Command::new(rustc).arg("-vV").stdin(Stdio::null()).output().ok()?.stdout)
}

/// The compiler that cargo uses in `folder`, and its sysroot. To call it without rustup's proxy
/// saves time on every answer, and works in a sandbox.
pub fn find_rustc(folder: &Path) -> Result<(PathBuf, PathBuf), Error> {
    let chosen = env::var_os("RUSTC").map(PathBuf::from);
    let proxy = chosen.clone().unwrap_or("rustc".into());
    let mut rustc = Command::new(&proxy);
    rustc.arg("--print=sysroot").current_dir(folder).stdin(Stdio::null());
    let output = rustc.output().map_err(|cause| {
        Error::failed(format!("cannot run rustc: {cause}. Install Rust, and open a new terminal."))
    })?;
    let sysroot = PathBuf::from(String::from_utf8_lossy(&output.stdout).trim_end());
    let direct = sysroot.join("bin/rustc").with_extension(env::consts::EXE_EXTENSION);
    Ok((if chosen.is_none() && direct.is_file() { direct } else { proxy }, sysroot))
}
