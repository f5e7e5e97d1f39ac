//! The learner's running program, which comes back after each save with their play replayed.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, PipeReader, Read};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::{fs, thread};

use set_by_step::stage::Error;
use tempfile::TempDir;

use crate::cargo::{self, Build};
use crate::course::manifest;
use crate::files::{self, cannot_write};
use crate::tasks::Task;

/// How many of the last lines that the program printed are kept.
const KEPT_LINES: usize = 10;
/// The most bytes in one of them.
const LONGEST_LINE: u64 = 400;

pub struct Window {
    /// The folder to run cargo in.
    package: PathBuf,
    /// The arguments that tell cargo which program to build.
    target: Vec<String>,
    /// The file that has the program's `main`.
    source: String,
    /// Holds the recording, and a copy of the program: Windows cannot rebuild one that is running.
    scratch: TempDir,
    running: Option<Running>,
    printed: VecDeque<String>,
}

struct Running {
    child: Child,
    lines: Receiver<String>,
}

impl Window {
    /// A window that has not opened yet. It will start by playing `script`, if there is one.
    pub fn new(
        project: &Path,
        task: Task,
        features: Option<&str>,
        script: Option<&Path>,
    ) -> Result<Window, Error> {
        let project = std::path::absolute(project.join(".")).map_err(cannot_write(project))?;
        let scratch = files::scratch(&project.join("target"))?;
        let package = task.milestone().map_or("", |milestone| milestone.program().package());
        let mut target = match task {
            Task::Exercise(exercise) => vec![format!("--example={}", exercise.id)],
            Task::Milestone(_) => vec!["--bins".to_owned()],
        };
        // They are the library's features, and part two does without that.
        target.extend(
            features
                .filter(|_| package.is_empty())
                .map(|features| format!("--features={features}")),
        );
        let window = Window {
            package: project.join(package),
            target,
            source: task.exercise().map_or("src/main.rs".to_owned(), |exercise| exercise.file()),
            scratch,
            running: None,
            printed: VecDeque::new(),
        };
        if let Some(script) = script {
            fs::copy(script, window.script()).map_err(cannot_write(&window.script()))?;
        }
        Ok(window)
    }

    fn script(&self) -> PathBuf {
        self.scratch.path().join("script.txt")
    }

    fn recording(&self) -> PathBuf {
        self.scratch.path().join("recording.txt")
    }

    /// The library in a project of format 1 cannot, and part two has none.
    fn can_record(&self) -> bool {
        manifest::has_our_library(&self.package)
    }

    /// Builds the program and starts it where the last one had got to. If it does not build, the
    /// last one stays open.
    pub fn open(&mut self) -> Result<(), Error> {
        let built = self.build()?;
        self.close();
        self.printed.clear();
        let program = self.scratch.path().join(built.file_name().unwrap_or_default());
        // macOS remembers the signature of a file that has run, so this has to be a new one.
        let _ = fs::remove_file(&program);
        fs::copy(built, &program).map_err(cannot_write(&program))?;

        let mut command = Command::new(&program);
        let recording = self.recording();
        if let Some(script) = [&recording, &self.script()].into_iter().find(|path| path.exists()) {
            command.arg("--script").arg(script);
        }
        if self.can_record() {
            command.arg("--record").arg(&recording);
        }
        command.current_dir(&self.package);
        let started = Running::start(command).map_err(|cause| {
            Error::failed(format!("cannot run {}: {cause}. Try `cargo run`.", program.display()))
        })?;
        self.running = Some(started);
        Ok(())
    }

    fn build(&self) -> Result<PathBuf, Error> {
        let output =
            cargo::command("build", &self.package).arg("--quiet").args(&self.target).output();
        let output =
            output.map_err(|cause| Error::failed(format!("cannot run cargo: {cause}.")))?;
        Build::read(&output.stdout).program(&self.source).map(Path::to_owned).ok_or_else(|| {
            let complaint = String::from_utf8_lossy(&output.stderr);
            Error::failed(format!("It cannot run yet. Cargo says:\n{}", complaint.trim_end()))
        })
    }

    fn close(&mut self) {
        if let Some(mut running) = self.running.take() {
            let _ = running.child.kill().and_then(|()| running.child.wait());
        }
    }

    /// Takes in what the program has printed since the last call, and says whether it had.
    pub fn has_printed(&mut self) -> bool {
        let Some(running) = &self.running else { return false };
        let new: Vec<String> = running.lines.try_iter().take(1000).collect();
        let has_printed = !new.is_empty();
        self.printed.extend(new);
        self.printed.drain(..self.printed.len().saturating_sub(KEPT_LINES));
        has_printed
    }

    /// The last lines that it printed.
    pub fn printed(&self) -> impl Iterator<Item = &str> {
        self.printed.iter().map(String::as_str)
    }

    /// Whether the learner has closed it. A program that panicked is still wanted, and so is one
    /// that only prints, which is known by its leaving no recording.
    pub fn was_closed(&mut self) -> bool {
        let status = self.running.as_mut().and_then(|running| running.child.try_wait().ok()?);
        let had_a_window = self.recording().exists() || !self.can_record();
        had_a_window && status.is_some_and(|status| status.success())
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        self.close();
    }
}

impl Running {
    fn start(mut command: Command) -> io::Result<Running> {
        let (reader, writer) = io::pipe()?;
        let child =
            command.stdin(Stdio::null()).stdout(writer.try_clone()?).stderr(writer).spawn()?;
        Ok(Running { child, lines: lines_of(reader) })
    }
}

/// The lines that come down a pipe, with nothing in them that a terminal would obey.
fn lines_of(pipe: PipeReader) -> Receiver<String> {
    let (sender, lines) = mpsc::sync_channel(1000);
    thread::spawn(move || {
        let (mut pipe, mut line) = (BufReader::new(pipe), Vec::new());
        while pipe.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line).is_ok_and(|n| n > 0)
            && sender.send(String::from_utf8_lossy(&line).replace(char::is_control, " ")).is_ok()
        {
            line.clear();
        }
    });
    lines
}
