//! Builds, tests and judges learners' programs, with libraries that are built once for them all.

pub mod compiling;
mod console;
mod pixels;
pub mod problems;
pub mod testing;

use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, Mutex, PoisonError};

use set_by_step::stage::Error;
pub use set_by_step_class::cargo::FOR_THE_WEB;
use set_by_step_class::checking::checker;
use set_by_step_class::files::{self, cannot_write, file};
use set_by_step_class::judging::compiling::library::{self, Library};
use set_by_step_class::judging::compiling::{FLAGS, find_rustc};
use set_by_step_class::judging::process::{Protection, Sandbox, Sandboxing};
use set_by_step_class::judging::{Answer, Judge, TimeLimit, Verdict};
use tempfile::TempDir;

use super::project::LiveProject;

/// An answer can put what it likes in its picture, which is then kept in its project.
const LARGEST_PICTURE: usize = 1_000_000;

/// Compiles and judges, from any number of threads.
pub struct Toolchain {
    rustc: PathBuf,
    sysroot: PathBuf,
    /// Cargo's folder for the libraries, which are kept from one day to the next.
    target: PathBuf,
    /// Where each job has a folder of its own.
    jobs: PathBuf,
    whose: Whose,
    /// The crate that carries a program's printing to the page.
    console: PathBuf,
    judge: Built<Judge>,
    web_library: Built<Vec<String>>,
    test_library: Built<Vec<String>>,
}

/// Whose code it is given.
enum Whose {
    /// That of the one learner whose project this is.
    Own(PathBuf),
    /// Anybody's. The sandbox sees a copy of the libraries, and nothing else of `target`.
    Strangers { sandbox: Sandbox, libraries: PathBuf },
}

/// Something that is built when it is first wanted. After a failure, it is tried again.
struct Built<T>(Mutex<Option<Arc<T>>>);

impl<T> Built<T> {
    fn new() -> Built<T> {
        Built(Mutex::new(None))
    }

    fn or(&self, build: impl FnOnce() -> Result<T, Error>) -> Result<Arc<T>, Error> {
        let mut built = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        match &*built {
            Some(built) => Ok(Arc::clone(built)),
            None => Ok(Arc::clone(built.insert(Arc::new(build()?)))),
        }
    }
}

impl Toolchain {
    /// For one learner's own code. It keeps its libraries in `cache`, and builds none of them yet.
    pub fn for_a_learner(project: &LiveProject, cache: &Path) -> Result<Toolchain, Error> {
        let own = |_: &Path| Ok(Whose::Own(project.folder().to_owned()));
        Toolchain::new(cache, &project.folder().join("target"), own)
    }

    /// For strangers' code, which it compiles and runs in the empty folder `jobs`. It builds
    /// everything now, and fails unless it has a sandbox that works and that hides `secret`.
    pub fn for_a_room(cache: &Path, jobs: &Path, secret: &Path) -> Result<Toolchain, Error> {
        let libraries = jobs.join("libraries");
        let toolchain = Toolchain::new(cache, jobs, |sysroot| {
            let sandbox = sandbox_with([sysroot.to_owned(), libraries.clone()])?;
            Ok(Whose::Strangers { sandbox, libraries })
        })?;
        if let Protection::Unconfined(reason) = toolchain.judge()?.protection() {
            return Err(no_sandbox(reason));
        }
        toolchain.web_library()?;
        toolchain.test_library()?;
        if toolchain.can_read(secret)? {
            return Err(Error::failed(format!(
                "the students' code could read {}, since that is among the system's or Rust's own \
                 folders. Keep the room somewhere else, such as your home folder.",
                secret.display()
            )));
        }
        Ok(toolchain)
    }

    fn new(
        cache: &Path,
        jobs: &Path,
        whose: impl FnOnce(&Path) -> Result<Whose, Error>,
    ) -> Result<Toolchain, Error> {
        let target = library::shared_target().unwrap_or(cache.to_owned());
        let target = path::absolute(&target).map_err(cannot_write(&target))?;
        files::make_folder(&target)?;
        let (rustc, sysroot) = find_rustc(&target)?;
        let whose = whose(&sysroot)?;
        let console = match &whose {
            Whose::Own(_) => console::build(&rustc, &sysroot, FOR_THE_WEB, &target)?,
            Whose::Strangers { libraries, .. } => {
                console::build(&rustc, &sysroot, FOR_THE_WEB, libraries)?
            }
        };
        Ok(Toolchain {
            whose,
            console,
            rustc,
            sysroot,
            target,
            jobs: jobs.to_owned(),
            judge: Built::new(),
            web_library: Built::new(),
            test_library: Built::new(),
        })
    }

    /// Builds what the first Run and the first check will need. They report any failure.
    pub fn warm_up(&self) {
        let _ = (self.web_library(), self.judge());
    }

    /// Does `class check` for the task with this `id`.
    pub fn check(&self, project: &LiveProject, id: &str) -> Result<Verdict, Error> {
        let answer = Answer::read(project.folder(), project.task(id)?)?;
        let mut verdict = self.judge()?.judge(&answer)?;
        verdict.picture.take_if(|png| png.len() > LARGEST_PICTURE);
        // It adds where the picture and the script have been left. A page shows them itself.
        checker::record(&*project.current()?, &answer, verdict.clone())?;
        Ok(verdict)
    }

    fn sandbox(&self) -> Option<&Sandbox> {
        match &self.whose {
            Whose::Own(_) => None,
            Whose::Strangers { sandbox, .. } => Some(sandbox),
        }
    }

    /// A new folder for one job. It goes when this is dropped.
    fn folder(&self) -> Result<TempDir, Error> {
        files::scratch(&self.jobs)
    }

    /// A command for one of Rust's tools. In a room, it sees nobody's files but those in `folder`.
    fn tool(&self, program: &Path, folder: &Path) -> Command {
        let confined = |sandbox: &Sandbox| sandbox.for_compiling(program, folder);
        self.sandbox().map_or_else(|| Command::new(program), confined)
    }

    /// The flags that give a page's program the library, and the crate `workbench_console`.
    fn web_library(&self) -> Result<Arc<Vec<String>>, Error> {
        self.web_library.or(|| {
            let mut flags = self.library("web", &["--release", FOR_THE_WEB])?;
            flags.push(self.console_flag());
            Ok(flags)
        })
    }

    fn console_flag(&self) -> String {
        format!("--extern=workbench_console={}", self.console.display())
    }

    /// The flags that give a learner's tests the library, and insta.
    fn test_library(&self) -> Result<Arc<Vec<String>>, Error> {
        self.test_library.or(|| self.library("tests", &["--tests"]))
    }

    /// The judge of all checks. It is built when it is first wanted.
    pub fn judge(&self) -> Result<Arc<Judge>, Error> {
        self.judge.or(|| match &self.whose {
            Whose::Own(project) => Judge::for_student(project, TimeLimit::AT_THE_KEYBOARD),
            // `for_a_room` refuses a judge that has no sandbox, in words of its own.
            Whose::Strangers { .. } => {
                Judge::for_marking(TimeLimit::AT_THE_KEYBOARD, Sandboxing::IfItWorks)
            }
        })
    }

    fn library(&self, name: &str, cargo_arguments: &[&str]) -> Result<Vec<String>, Error> {
        let library = Library::ours_with(&self.target, cargo_arguments)?;
        let Whose::Strangers { libraries, .. } = &self.whose else { return Ok(library.flags()) };
        let copy = libraries.join(name);
        files::make_folder(&copy)?;
        Ok(library.copied_to(&copy)?.flags())
    }

    fn can_read(&self, secret: &Path) -> Result<bool, Error> {
        let folder = self.folder()?;
        let source = format!("const _: &[u8] = include_bytes!({secret:?});");
        files::write_all(folder.path(), &[file("probe.rs", source)])?;
        let mut rustc = self.tool(&self.rustc, folder.path());
        rustc.args(FLAGS).args(["probe.rs", "--crate-type=rlib", "--emit=metadata"]);
        Ok(rustc.current_dir(folder.path()).output().is_ok_and(|output| output.status.success()))
    }
}

/// A sandbox in which the compiler can read `folders`, or else how to get one.
pub fn sandbox_with(folders: [PathBuf; 2]) -> Result<Sandbox, Error> {
    match Protection::strongest(folders) {
        Protection::Sandbox(sandbox) => Ok(sandbox),
        Protection::Unconfined(reason) => Err(no_sandbox(&reason)),
    }
}

fn no_sandbox(reason: &str) -> Error {
    Error::failed(format!(
        "a room runs strangers' code, so it does not open without a sandbox, and there is none \
         ({reason}). It needs Linux and bubblewrap. The book's page \"A room\" says more."
    ))
}
