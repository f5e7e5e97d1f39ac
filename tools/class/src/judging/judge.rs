//! Gives verdicts, and makes sure that no fault of the computer's is taken for one.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, RwLock, mpsc};
use std::{env, thread};

use set_by_step::stage::{Error, io};

use super::answer::Answer;
use super::build_folder::BuildFolder;
use super::compiling::library::{self, Library};
use super::compiling::{Compiler, library_cache};
use super::process::{self, Protection, Sandboxing, TimeLimit};
use super::seal::Seal;
use super::{exercise, game, pixels};
use crate::files::{self, File, LastingScratch, cannot_write};
use crate::progress::Progress;
use crate::tasks::{Exercise, ExerciseForm, Milestone, Task};
use set_by_step_referee::stop::Stop;
use set_by_step_referee::verdict::{Status, Verdict, Verdicts};

/// Compiles answers, runs them within limits, and says how they fared.
pub struct Judge {
    compiler: Compiler,
    protection: Protection,
    /// How long the checks of one exercise may run, or one run of a game.
    time_limit: TimeLimit,
    /// The folder that each answer's own is made in.
    folder: PathBuf,
    /// When marking: a seal on the library.
    seal: Option<Seal>,
    /// Holds the library, where there is no folder to keep it in.
    _temporary_cache: Option<LastingScratch>,
    /// Every answer shares this, but for one that has to run alone.
    computer: RwLock<()>,
}

impl Judge {
    /// A judge of a student's own work, in their `project`.
    pub fn for_student(project: &Path, time_limit: impl Into<TimeLimit>) -> Result<Judge, Error> {
        let folder = target_or(project.join("target"))?;
        let library = || Library::in_project(project).map_or_else(|| Library::ours(&folder), Ok);
        Ok(Judge {
            compiler: Compiler::new(library, &folder)?,
            protection: Protection::Unconfined("the code is your own".into()),
            time_limit: time_limit.into(),
            folder,
            seal: None,
            _temporary_cache: None,
            computer: RwLock::default(),
        })
    }

    /// A judge of other people's work, with our own library, and in a sandbox if one works.
    pub fn for_marking(
        time_limit: impl Into<TimeLimit>,
        sandboxing: Sandboxing,
    ) -> Result<Judge, Error> {
        // Nobody should wait for the library only to be refused.
        Protection::strongest(Default::default()).meets(sandboxing)?;
        let folder = env::temp_dir();
        let folder = std::path::absolute(&folder).map_err(cannot_write(&folder))?;
        let mut temporary_cache = None;
        let cache = match library_cache::folder() {
            Some(cache) => cache,
            None => temporary_cache.insert(LastingScratch::new(&folder)?).path().to_owned(),
        };
        let (compiler, library) = Compiler::cached_in(&cache)?;

        let mut judge = Judge {
            seal: Some(Seal::on(&library)?),
            _temporary_cache: temporary_cache,
            protection: Protection::strongest([compiler.sysroot().to_owned(), library]),
            compiler,
            time_limit: time_limit.into(),
            folder,
            computer: RwLock::default(),
        };
        let mut proof = judge.pass_our_solution();
        if let Some(sandbox) = judge.protection.sandbox().filter(|_| proof.is_err()) {
            let reason = judge.in_a_build_folder(judge.time_limit, |build| {
                Ok(sandbox.why_it_fails(build.folder))
            })?;
            // Our own solution needs no sandbox, and shows whether that is what fails.
            judge.protection = Protection::Unconfined(reason);
            proof = judge.pass_our_solution();
        }
        proof.and(judge.protection.meets(sandboxing)).map(|()| judge)
    }

    /// What keeps the answers from the rest of the computer.
    pub fn protection(&self) -> &Protection {
        &self.protection
    }

    /// A number that differs between judges that could disagree.
    pub fn fingerprint(&self) -> u64 {
        // The referees of the milestones are part of this command.
        let command = library::stamp(env::current_exe().as_deref());
        let mut hasher = DefaultHasher::new();
        (&self.compiler, self.time_limit, command).hash(&mut hasher);
        hasher.finish()
    }

    /// Adds a verdict for each of `answers` that has none yet, using every core.
    pub fn judge_all(&self, answers: &[&Answer], verdicts: &mut Verdicts) -> Result<(), Error> {
        let mut seen: HashSet<u64> = verdicts.keys().copied().collect();
        let new: Vec<_> = answers.iter().filter(|one| seen.insert(one.fingerprint())).collect();
        let mut progress = Progress::new(new.len() as u64, "answers");
        let waiting = Mutex::new(new.into_iter());
        let next = || waiting.lock().ok()?.next();

        thread::scope(|scope| {
            let (sender, finished) = mpsc::channel();
            for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
                let sender = sender.clone();
                scope.spawn(move || {
                    while let Some(answer) = next()
                        && sender.send((answer.fingerprint(), self.judge(answer))).is_ok()
                    {
                    }
                });
            }
            drop(sender);
            for (done, (fingerprint, verdict)) in (1..).zip(finished) {
                verdicts.insert(fingerprint, verdict?);
                progress.show(done);
            }
            Ok(())
        })
    }

    /// An error is a fault of this computer's. The faults of the answer are in the verdict.
    pub fn judge(&self, answer: &Answer) -> Result<Verdict, Error> {
        let verdict = self.judge_twice_if_in_doubt(answer).or_else(|error| {
            if process::is_quitting() {
                return Err(error);
            }
            // Another answer may have filled the disk, until it was stopped.
            let _alone = self.computer.write();
            self.in_a_build_folder(self.time_limit, |build| build.test_the_computer())?;
            self.try_once(answer, self.time_limit)
        });
        if self.seal.as_ref().map_or(Ok(false), Seal::is_broken)? {
            if self.protection.sandbox().is_some() {
                return Err(Error::failed(
                    "something else on this computer has changed the built library, so nothing \
                     was judged. That is no fault of the code. Start the marking or the room again.",
                ));
            }
            return Err(Error::failed(format!(
                "the library was damaged during the marking, perhaps by an answer to {}, so no \
                 marks were written. Mark on Linux with bubblewrap, where no answer can reach it.",
                answer.task.id()
            )));
        }
        verdict
    }

    /// The last of `milestones` that `program` passes, with its verdict.
    pub fn furthest_passed(
        &self,
        milestones: &[Milestone],
        program: &[File],
    ) -> Result<Option<(Milestone, Verdict)>, Error> {
        self.in_a_build_folder(self.time_limit, |build| {
            let furthest = match milestones.first().and_then(|first| first.for_the_referee()) {
                Some(_) => game::furthest_passed(build, milestones, program),
                None => pixels::furthest_passed(build, milestones, program),
            };
            furthest.or_else(|stop| stop.into_verdict().map(|_| None))
        })
    }

    /// Clippy's remarks on an answer. One that does not compile has none.
    pub fn clippy(&self, answer: &Answer) -> Result<Vec<String>, Error> {
        let Ok(files) = &answer.files else { return Ok(Vec::new()) };
        self.in_a_build_folder(self.time_limit, |build| build.lint(files))
    }

    /// A program can also be stopped by the system, or be starved of time by other programs.
    fn judge_twice_if_in_doubt(&self, answer: &Answer) -> Result<Verdict, Error> {
        let shared = self.computer.read();
        let verdict = self.try_once(answer, self.time_limit)?;
        match verdict.status {
            Status::Crash | Status::EarlyExit => {
                self.in_a_build_folder(self.time_limit, |build| build.test_the_computer())?;
                self.try_once(answer, self.time_limit)
            }
            Status::Timeout if !process::can_be_measured() => {
                drop(shared);
                let _alone = self.computer.write();
                let second = self.try_once(answer, self.time_limit.lengthened())?;
                Ok(if second.status == Status::Timeout { verdict } else { second })
            }
            _ => Ok(verdict),
        }
    }

    fn try_once(&self, answer: &Answer, time_limit: TimeLimit) -> Result<Verdict, Error> {
        let files = match &answer.files {
            Ok(files) => files,
            Err(verdict) => return Ok(verdict.clone()),
        };
        self.in_a_build_folder(time_limit, |build| {
            let verdict = match answer.task {
                Task::Exercise(exercise) => exercise::judge(build, exercise, files),
                Task::Milestone(milestone) => match milestone.for_the_referee() {
                    Some(refereed) => game::judge(build, refereed, files),
                    None => pixels::judge(build, milestone, files),
                },
            };
            verdict.or_else(Stop::into_verdict)
        })
    }

    fn in_a_build_folder<T>(
        &self,
        time_limit: TimeLimit,
        work: impl FnOnce(&BuildFolder) -> Result<T, Error>,
    ) -> Result<T, Error> {
        // Ctrl-C ends the programs at once, and this command when the folder has been removed.
        io::uninterrupted(|| {
            let (scratch, sandbox) = (files::scratch(&self.folder)?, self.protection.sandbox());
            work(&BuildFolder {
                compiler: &self.compiler,
                sandbox,
                folder: scratch.path(),
                time_limit,
            })
        })
    }

    /// A computer that cannot build or run the checks must not give the whole class nought.
    fn pass_our_solution(&self) -> Result<(), Error> {
        let verdict = self.judge(&Answer::of(&Exercise::all()[0], ExerciseForm::Solved))?;
        if verdict.is_pass() {
            return Ok(());
        }
        Err(Error::failed(format!(
            "our own solution fails on this computer, so no marks were written. Check that \
             `cargo run` works here. The failure:\n{}",
            verdict.detail
        )))
    }
}

/// Cargo's folder for what it builds: the one that `CARGO_TARGET_DIR` names, or else `usual`.
fn target_or(usual: PathBuf) -> Result<PathBuf, Error> {
    let target = library::shared_target().unwrap_or(usual);
    std::path::absolute(&target).map_err(cannot_write(&target))
}
