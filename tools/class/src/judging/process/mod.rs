//! Runs a program that may never stop, never stop printing, or start others.

mod disk_space;
mod memory;
mod sandbox;
mod time_limit;
mod usage;
mod watchdog;

use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use set_by_step::stage::{self, Error};

use self::disk_space::{DiskSpace, NEEDED_TO_START};
pub use self::memory::{MOST_MEMORY, MemoryShares, most_memory};
pub use self::sandbox::{Protection, Sandbox, Sandboxing};
pub use self::time_limit::TimeLimit;
use self::usage::Usage;
pub use self::usage::can_be_measured;
use self::watchdog::Watchdog;
use crate::files;

/// The most that a program may print, in megabytes.
pub const MOST_OUTPUT: u64 = 10;
/// The most that it may write to files, in megabytes. Only Linux tells us of this, of its memory
/// and of its processes.
const MOST_WRITTEN: u64 = 200;
/// The most processes that it may be.
pub const MOST_PROCESSES: usize = 20;
const MEGABYTE: u64 = 1_000_000;

static IS_QUITTING: AtomicBool = AtomicBool::new(false);

/// How a program ended. In all but the first two cases, we ended it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    /// By itself, with this status.
    Exited(i32),
    /// By a signal, or a fault such as a full stack.
    Crashed,
    /// It passed its [`TimeLimit`].
    OutOfTime,
    /// It printed more than [`MOST_OUTPUT`].
    TooMuchOutput,
    /// It wrote more than 200 MB to files, or filled the disk.
    TooMuchWritten,
    /// It held more than [`most_memory`].
    TooMuchMemory,
    /// It had more than [`MOST_PROCESSES`].
    TooManyProcesses,
}

/// What came of running a program.
pub struct Outcome {
    /// Why it stopped.
    pub ending: Ending,
    /// The limit that it ran into, if it ran out of time.
    pub time_allowed: Duration,
    /// What it printed to standard output.
    pub stdout: String,
    /// What it printed to standard error.
    pub stderr: String,
}

impl Outcome {
    /// Whether it exited with status 0.
    pub fn is_success(&self) -> bool {
        self.ending == Ending::Exited(0)
    }

    /// Whether it ended as the sandbox or the system's loader does, when it cannot start a program.
    pub fn may_not_have_started(&self) -> bool {
        self.ending == Ending::Exited(127)
            || (self.ending == Ending::Exited(1) && self.stderr.starts_with("bwrap: "))
    }

    /// Makes an error of that, for one of Rust's tools. Only a learner's program could pretend it.
    pub fn of_a_tool(self) -> Result<Outcome, Error> {
        if !self.may_not_have_started() {
            return Ok(self);
        }
        Err(Error::failed(format!(
            "this computer cannot start Rust's tools just now, which is no fault of the code. Try \
             again soon. It says: {}",
            self.stderr.trim_end()
        )))
    }
}

/// Runs `command` in `folder`, with `input` on its standard input. Whatever it starts ends with it.
pub fn run(
    command: Command,
    folder: &Path,
    input: &str,
    limit: impl Into<TimeLimit>,
) -> Result<Outcome, Error> {
    run_while(command, folder, input, limit, &|| true)
}

/// Ends every run with an error, now and from now on. It is for a Ctrl-C that comes as a key.
pub fn quit() {
    IS_QUITTING.store(true, Ordering::SeqCst);
}

/// Whether Ctrl-C has been pressed.
pub fn is_quitting() -> bool {
    IS_QUITTING.load(Ordering::SeqCst) || stage::io::is_interrupted()
}

/// Like [`run`], but the program is out of time as soon as it is no longer wanted.
pub fn run_while(
    mut command: Command,
    folder: &Path,
    input: &str,
    limit: impl Into<TimeLimit>,
    is_wanted: &dyn Fn() -> bool,
) -> Result<Outcome, Error> {
    command.current_dir(folder).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command.env("RUST_BACKTRACE", "0");
    let outcome =
        supervise(&mut command, folder, input, limit.into(), &|| is_wanted() && !is_quitting());
    if is_quitting() {
        return Err(Error::failed("the check was interrupted."));
    }
    outcome.map_err(|cause| {
        if cause.kind() == io::ErrorKind::StorageFull {
            return Error::failed(format!(
                "the disk that holds {} is full, or nearly. That is no fault of the code. Free at \
                 least {NEEDED_TO_START} MB there, and try again.",
                folder.display()
            ));
        }
        let usual = format!(
            "Check that Rust is installed, that the disk has room, and that programs may run in {}.",
            folder.display()
        );
        let (program, cure) = (command.get_program().display(), files::cure_for(&cause, &usual));
        Error::failed(format!("cannot run {program}: {cause}. {cure}"))
    })
}

/// Takes the file called `name` that a program has left in `folder`, if it is an ordinary one.
pub fn take_file(folder: &Path, name: &str) -> Result<Option<Vec<u8>>, Error> {
    // A link could lead to a file of the teacher's. Once moved, it cannot be swapped for one.
    let taken = folder.with_extension("taken");
    let moved = stage::io::rename(&folder.join(name), &taken);
    let Ok(found) = moved.and_then(|()| taken.symlink_metadata()) else { return Ok(None) };
    let is_ordinary = found.is_file() && found.len() <= MOST_OUTPUT * MEGABYTE;
    let bytes = is_ordinary.then(|| fs::read(&taken)).transpose();
    let _ = fs::remove_file(&taken);
    match bytes {
        // That is the program's own doing.
        Err(cause) if cause.kind() == io::ErrorKind::PermissionDenied => Ok(None),
        bytes => bytes.map_err(files::cannot_read(&taken)),
    }
}

fn supervise(
    command: &mut Command,
    folder: &Path,
    input: &str,
    limit: TimeLimit,
    is_wanted: &dyn Fn() -> bool,
) -> io::Result<Outcome> {
    let _share = memory::wait_for_a_share();
    let disk = DiskSpace::for_a_run_in(folder)?;
    // Unlike a pipe, a file cannot fill up, or be held open by a program that this one started.
    let logs = [tempfile::tempfile_in(folder)?, tempfile::tempfile_in(folder)?];
    command.stdin(Stdio::piped()).stdout(logs[0].try_clone()?).stderr(logs[1].try_clone()?);
    let watchdog = Watchdog::over(command);
    let mut child = command.spawn()?;
    if let Some(mut stdin) = child.stdin.take().filter(|_| !input.is_empty()) {
        // The program may never read it.
        let input = input.to_owned();
        thread::spawn(move || stdin.write_all(input.as_bytes()));
    }

    let ending = watch(&mut child, &logs, &disk, limit, is_wanted);
    // These do nothing to a program that has already ended.
    let _ = child.kill().and_then(|()| child.wait());
    drop(watchdog);
    let (ending, time_allowed) = ending?;
    Ok(Outcome { ending, time_allowed, stdout: text_of(&logs[0])?, stderr: text_of(&logs[1])? })
}

/// Waits until the program ends or has to be ended. Also gives the time limit that it came to first.
fn watch(
    child: &mut Child,
    logs: &[File; 2],
    disk: &DiskSpace,
    limit: TimeLimit,
    is_wanted: &dyn Fn() -> bool,
) -> io::Result<(Ending, Duration)> {
    let (start, mut usage) = (Instant::now(), Usage::new(child.id()));
    let (mut printed, mut silent_since) = (0, Duration::ZERO);
    let ending = loop {
        let exit = child.try_wait()?;
        let length = logs[0].metadata()?.len() + logs[1].metadata()?.len();
        if length > MOST_OUTPUT * MEGABYTE {
            break Ending::TooMuchOutput;
        } else if disk.has_been_filled(usage.written)? {
            break Ending::TooMuchWritten;
        } else if let Some(status) = exit {
            disk.was_enough(!status.success())?;
            // A crash has no code on Unix, a huge one on Windows, and 128 and up in the sandbox.
            let code = status.code().filter(|code| (0..128).contains(code));
            break code.map_or(Ending::Crashed, Ending::Exited);
        }
        usage.update();
        if length > printed {
            (printed, silent_since) = (length, usage.time);
        }
        if usage.written > MOST_WRITTEN * MEGABYTE {
            break Ending::TooMuchWritten;
        } else if usage.memory > most_memory() * MEGABYTE {
            break Ending::TooMuchMemory;
        } else if usage.processes > MOST_PROCESSES {
            break Ending::TooManyProcesses;
        } else if usage.time > limit.in_all || !is_wanted() {
            break Ending::OutOfTime;
        } else if usage.time > silent_since + limit.in_silence {
            return Ok((Ending::OutOfTime, limit.in_silence));
        }
        // Most runs take a millisecond or two, and should not be kept waiting.
        let pause = start.elapsed() / 16;
        thread::sleep(pause.clamp(Duration::from_micros(250), Duration::from_millis(5)));
    };
    Ok((ending, limit.in_all))
}

fn text_of(mut log: &File) -> io::Result<String> {
    let mut bytes = Vec::new();
    log.rewind()?;
    log.take(MOST_OUTPUT * MEGABYTE).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
